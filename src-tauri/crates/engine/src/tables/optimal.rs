//! Which table a proof uses. It grows with the proof, so that a short one never waits for a large table.

use std::sync::{Arc, LazyLock, MutexGuard, TryLockError};
use std::time::Duration;

use memmap2::MmapMut;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};
use untwist_solve::optimal::{Layout, OptimalSolver};

use super::{Building, Tables, Tier, Watcher, generate};
use crate::{Cancel, Error, Job};

/// The most that is ever built unasked.
const UNASKED_BYTES: u64 = 200_000_000;
/// The next radius takes minutes to build, so it is only for those who ask.
const SUITED_RADIUS: usize = 10;
/// A search that has to list this many moves takes about as long as building the next table.
const LISTED_MOVES: usize = 7;
/// From this length, reading the cached table is quicker than building a smaller one.
const LENGTH_FOR_CACHED: usize = 16;

/// The device's memory, or this process's share of it.
static DEVICE_BYTES: LazyLock<u64> = LazyLock::new(|| {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
    );
    let total = system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory);
    if total == 0 { u64::MAX } else { total }
});

impl Tables {
    /// The table for proofs that suits this device, if that is larger than what proofs now use.
    pub fn optimal_on_offer(&self) -> Option<Building> {
        let layout = suited_to_device();
        let present = self.cached_layout().unwrap_or_else(unasked);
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
        let fits = |layout: &Layout| layout.bytes() <= memory.unwrap_or(u64::MAX);
        let cached = self.cached_layout().filter(fits);
        let largest = match memory {
            Some(bytes) => within_device(bytes)?,
            None => cached.map_or_else(unasked, |cached| cached.max(unasked())),
        };
        let cached = cached
            .filter(|cached| cached.radius() >= largest.radius() && length >= LENGTH_FOR_CACHED);
        let wanted = cached.unwrap_or(
            Layout::with_radius(length.saturating_sub(LISTED_MOVES).max(LISTED_MOVES)).min(largest),
        );

        let mut in_use = self.optimal_in_use(&job.cancel)?;
        if let Some(solver) = in_use.as_ref().filter(|solver| {
            solver.layout().radius() >= wanted.radius() && solver.layout() <= largest.max(wanted)
        }) {
            return Ok(solver.clone());
        }
        *in_use = None;
        let solver = match cached.and_then(|_| self.load_optimal().ok().flatten()) {
            Some(solver) => solver,
            None => {
                let bytes = generate_optimal(wanted, job, watcher)?;
                if cached.is_some() || wanted.radius() > unasked().radius() {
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
            || Ok(self.cached_layout().unwrap_or_else(suited_to_device)),
            within_device,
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

fn suited_to_device() -> Layout {
    Layout::within(*DEVICE_BYTES / 4).min(Layout::with_radius(SUITED_RADIUS))
}

fn unasked() -> Layout {
    Layout::within(UNASKED_BYTES.min(*DEVICE_BYTES / 8))
}

fn within_device(bytes: u64) -> Result<Layout, Error> {
    let (layout, megabytes) = (Layout::within(bytes), |bytes: u64| bytes.div_ceil(1_000_000));
    if layout.bytes() > bytes {
        return Err(Error::OutOfRange(format!(
            "A table for proofs needs at least {} MB.",
            megabytes(layout.bytes())
        )));
    }
    if layout.bytes() > *DEVICE_BYTES {
        return Err(Error::OutOfRange(format!(
            "That table takes {} MB, and this device has {} MB.",
            megabytes(layout.bytes()),
            megabytes(*DEVICE_BYTES)
        )));
    }
    Ok(layout)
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
