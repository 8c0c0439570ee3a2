//! The tables for large cubes: loading, building and keeping them.

use std::num::NonZeroUsize;
use std::sync::Arc;

use untwist_solve::reduction::TableSet;

use super::{Building, Bytes, Tables, Tier, Watcher, when_free};
use crate::{Cancel, Error};

/// Each thread fills one table at a time, with memory of its own beside it.
const MOST_THREADS: Option<NonZeroUsize> = NonZeroUsize::new(2);
const BYTES_PER_SECOND: f64 = 18e6;

impl Building {
    /// The progress of several sets, from that of the one that is being built.
    pub(crate) fn among(self, sets: &[TableSet], at: usize) -> Building {
        let bytes = |sets: &[TableSet]| sets.iter().map(|set| set.bytes() as u64).sum::<u64>();
        let (all, done) = (bytes(sets), bytes(&sets[..at]) as f64 + self.done * self.bytes as f64);
        Building { bytes: all, seconds: all as f64 / BYTES_PER_SECOND, done: done / all as f64 }
    }
}

impl Tables {
    /// A set from memory or the cache, or else built and cached.
    pub(crate) fn reduction(
        &self,
        set: TableSet,
        cancel: &Cancel,
        watcher: Watcher,
    ) -> Result<Arc<Bytes>, Error> {
        let mut in_use = when_free(&self.reductions[set as usize], cancel)?;
        if let Some(table) = &*in_use {
            return Ok(table.clone());
        }
        self.remove_abandoned();
        if let Ok(Some(cached)) = self.load_reduction(set) {
            return Ok(in_use.insert(Arc::new(cached)).clone());
        }
        let bytes = self.generate_reduction(set, cancel, watcher)?;
        // On a full or read-only disk the table lives in memory.
        let _ = self.file(Tier::of_set(set)).and_then(|file| file.write(&bytes));
        Ok(in_use.insert(Arc::new(bytes)).clone())
    }

    pub(super) fn build_reduction(
        &self,
        set: TableSet,
        cancel: &Cancel,
        watcher: Watcher,
    ) -> Result<(), Error> {
        if matches!(self.load_reduction(set), Ok(Some(_))) {
            return Ok(());
        }
        let mut in_use = when_free(&self.reductions[set as usize], cancel)?;
        let bytes = in_use.insert(Arc::new(self.generate_reduction(set, cancel, watcher)?));
        self.file(Tier::of_set(set))?.write(bytes)
    }

    pub(super) fn load_reduction(&self, set: TableSet) -> Result<Option<Bytes>, Error> {
        self.read(Tier::of_set(set), |bytes| bytes == set.bytes() as u64, 0)
    }

    fn generate_reduction(
        &self,
        set: TableSet,
        cancel: &Cancel,
        watcher: Watcher,
    ) -> Result<Bytes, Error> {
        let bytes = set.bytes() as u64;
        let plan = Building { bytes, seconds: bytes as f64 / BYTES_PER_SECOND, done: 0.0 };
        self.generate(plan, set.scratch_bytes() as u64, cancel, watcher, |bytes, progress| {
            set.generate(bytes, self.platform.threads(MOST_THREADS), progress)
        })
    }
}
