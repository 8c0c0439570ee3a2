//! Stopping work that is no longer wanted.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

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

impl Job {
    pub(crate) fn thread_count(&self) -> usize {
        thread_count(self.threads)
    }
}

/// So many threads, or one for each core, as far as there is room for them.
pub(crate) fn thread_count(threads: Option<NonZeroUsize>) -> usize {
    // Asking the system takes longer than a quick solve.
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    threads.map_or_else(|| *CORES, usize::from).min(crate::most_threads())
}

/// The threads for work in the background, which leave a window a core of its own.
pub fn all_cores_but_one() -> NonZeroUsize {
    NonZeroUsize::new(thread_count(None) - 1).unwrap_or(NonZeroUsize::MIN)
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
