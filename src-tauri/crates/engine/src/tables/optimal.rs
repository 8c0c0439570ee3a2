//! The table for proofs: loading, building and keeping it.

use std::sync::{Arc, MutexGuard, TryLockError};
use std::time::Duration;

use memmap2::MmapMut;
use untwist_solve::optimal::{Layout, OptimalSolver};

use super::device::{Choice, THIS_DEVICE};
use super::{Building, Tables, Tier, Watcher, generate};
use crate::{Cancel, Error, Job};

impl Tables {
    /// The table for proofs that suits this device, if that is larger than what proofs now use.
    pub fn optimal_on_offer(&self) -> Option<Building> {
        let layout = THIS_DEVICE.suited();
        let present = self.cached_layout().unwrap_or_else(|| THIS_DEVICE.unasked());
        (layout.radius() > present.radius()).then(|| plan(layout, &Job::default()))
    }

    /// A solver for one length of a proof.
    pub(crate) fn optimal(
        &self,
        length: usize,
        memory: Option<u64>,
        job: &Job,
        watcher: Watcher,
    ) -> Result<Arc<OptimalSolver>, Error> {
        let Choice { wanted, is_cached, largest } =
            THIS_DEVICE.choose(length, memory, self.cached_layout())?;
        let mut in_use = self.optimal_in_use(&job.cancel)?;
        if let Some(solver) = in_use.as_ref().filter(|solver| {
            solver.layout().radius() >= wanted.radius() && solver.layout() <= largest
        }) {
            return Ok(solver.clone());
        }
        *in_use = None;
        let solver = match is_cached.then(|| self.load_optimal().ok().flatten()).flatten() {
            Some(solver) => solver,
            None => {
                let bytes = generate_optimal(wanted, job, watcher)?;
                if is_cached || wanted.radius() > THIS_DEVICE.unasked().radius() {
                    // On a full or read-only disk the table lives in memory.
                    let _ = self.file(Tier::Optimal).and_then(|file| file.write(&bytes));
                }
                OptimalSolver::new(Box::new(bytes))?
            }
        };
        Ok(in_use.insert(Arc::new(solver)).clone())
    }

    pub(super) fn build_optimal(
        &self,
        memory: Option<u64>,
        job: &Job,
        watcher: Watcher,
    ) -> Result<(), Error> {
        let layout = memory.map_or_else(
            || Ok(self.cached_layout().unwrap_or_else(|| THIS_DEVICE.suited())),
            |bytes| THIS_DEVICE.within(bytes),
        )?;
        let mut in_use = self.optimal_in_use(&job.cancel)?;
        *in_use = None;
        if self.cached_layout() == Some(layout)
            && let Ok(Some(cached)) = self.load_optimal()
        {
            *in_use = Some(Arc::new(cached));
            return Ok(());
        }
        let bytes = generate_optimal(layout, job, watcher)?;
        let saved = self.file(Tier::Optimal).and_then(|file| file.write(&bytes));
        *in_use = Some(Arc::new(OptimalSolver::new(Box::new(bytes))?));
        saved
    }

    pub(super) fn load_optimal(&self) -> Result<Option<OptimalSolver>, Error> {
        let bytes = self.read(Tier::Optimal, |bytes| layout_of(bytes).is_some())?;
        Ok(bytes.map(|bytes| OptimalSolver::new(Box::new(bytes))).transpose()?)
    }

    fn cached_layout(&self) -> Option<Layout> {
        layout_of(self.file(Tier::Optimal).ok()?.table_bytes()?)
    }

    /// Another job may be building a table for a long while, and this one can be cancelled meanwhile.
    fn optimal_in_use(
        &self,
        cancel: &Cancel,
    ) -> Result<MutexGuard<'_, Option<Arc<OptimalSolver>>>, Error> {
        loop {
            match self.optimal.try_lock() {
                Ok(in_use) => return Ok(in_use),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            }
            cancel.check()?;
        }
    }
}

fn layout_of(bytes: u64) -> Option<Layout> {
    Some(Layout::within(bytes)).filter(|layout| layout.bytes() == bytes)
}

fn plan(layout: Layout, job: &Job) -> Building {
    Building {
        bytes: layout.bytes(),
        seconds: layout.core_seconds() / job.thread_count() as f64,
        done: 0.0,
    }
}

fn generate_optimal(layout: Layout, job: &Job, watcher: Watcher) -> Result<MmapMut, Error> {
    generate(plan(layout, job), &job.cancel, watcher, |bytes, progress| {
        OptimalSolver::generate(layout, bytes, job.thread_count(), progress)
    })
}
