//! Stopping work that is no longer wanted.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

/// A flag that long work polls. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the work has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A place for one job at a time: each new job cancels the one that it replaces.
#[derive(Debug, Default)]
pub struct JobSlot(Mutex<Cancel>);

impl JobSlot {
    /// Cancels the present job, and gives the flag for the next.
    pub fn replace(&self) -> Cancel {
        let mut present = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::take(&mut *present).cancel();
        present.clone()
    }
}
