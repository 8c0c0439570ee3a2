//! Stopping work that is no longer wanted.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use crate::Error;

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

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

/// The means for a piece of long work.
#[derive(Clone, Debug, Default)]
pub struct Job {
    /// Stops it.
    pub cancel: Cancel,
    /// How many threads it may use; one for each core if not given.
    pub threads: Option<NonZeroUsize>,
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

/// A [`JobSlot`] for each of any number of names.
#[derive(Debug, Default)]
pub struct JobSlots(Mutex<HashMap<String, JobSlot>>);

impl JobSlots {
    /// Cancels the job of this name, and gives the flag for the next.
    pub fn replace(&self, name: String) -> Cancel {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(name).or_default().replace()
    }
}
