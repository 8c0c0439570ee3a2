//! The solvers' tables: which are in use, and keeping the larger ones between runs.

mod device;
mod file;
mod header;
mod optimal;
mod prover;
mod reduction;
mod two_phase;

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, TryLockError};
use std::time::Duration;

use untwist_cube::words::message;
use untwist_solve::optimal::TableSize;
use untwist_solve::reduction::TableSet;
use untwist_solve::two_phase::{self as solver, Coordinates, TwoPhaseSolver};
use untwist_solve::{Metric, TableError};

use crate::platform::Platform;
use crate::{Cancel, Error, Job};
pub use file::CachedTable;
use file::{Bytes, TableFile};
use prover::Prover;

/// A table that can be cached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// For two-phase, and small enough for a phone.
    Default,
    /// For proving solutions shortest.
    Optimal,
    /// For proving solutions shortest in quarter turns.
    OptimalQuarterTurns,
    /// For the 4x4, and the 6x6.
    Four,
    /// For the 5x5 and all that are larger.
    Five,
}

impl Tier {
    /// Every tier.
    pub fn all() -> &'static [Tier] {
        &[Tier::Default, Tier::Optimal, Tier::OptimalQuarterTurns, Tier::Four, Tier::Five]
    }

    fn of_set(set: TableSet) -> Tier {
        match set {
            TableSet::Four => Tier::Four,
            TableSet::Five => Tier::Five,
        }
    }

    fn of_proofs(metric: Metric) -> Tier {
        match metric {
            Metric::HalfTurn => Tier::Optimal,
            Metric::QuarterTurn => Tier::OptimalQuarterTurns,
        }
    }

    fn name(self) -> &'static str {
        ["two-phase-default", "optimal", "optimal-qtm", "reduction-4x4", "reduction-5x5"]
            [self as usize]
    }

    fn metric(self) -> Metric {
        if self == Tier::OptimalQuarterTurns { Metric::QuarterTurn } else { Metric::HalfTurn }
    }
}

/// A table that is being built, or could be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Building {
    /// Its size.
    pub bytes: u64,
    /// Roughly how long it takes in all.
    pub seconds: f64,
    /// The share that is done, from 0 to 1.
    pub done: f64,
}

impl Building {
    /// How many whole percent are done.
    pub fn percent(&self) -> u8 {
        (self.done * 100.0) as u8
    }
}

/// Hears of a table's progress, first before any work is done.
pub type Watcher<'a> = &'a (dyn Fn(Building) + Sync);

/// The tables in memory and in the cache.
pub struct Tables {
    platform: Arc<dyn Platform>,
    coordinates: OnceLock<Arc<Coordinates>>,
    two_phase: Mutex<Option<Arc<TwoPhaseSolver>>>,
    quarter_turns: Mutex<Option<Arc<TwoPhaseSolver>>>,
    starter: Mutex<Option<Arc<TwoPhaseSolver>>>,
    optimal: Mutex<Option<Arc<Prover>>>,
    reductions: [Mutex<Option<Arc<Bytes>>>; 2],
}

impl Tables {
    pub(crate) fn new(platform: Arc<dyn Platform>) -> Tables {
        Tables {
            platform,
            coordinates: OnceLock::new(),
            two_phase: Mutex::default(),
            quarter_turns: Mutex::default(),
            starter: Mutex::default(),
            optimal: Mutex::default(),
            reductions: Default::default(),
        }
    }

    /// The table of a tier, if it is in the cache, sound or not.
    pub fn cached(&self, tier: Tier) -> Option<CachedTable> {
        self.file(tier).ok()?.describe()
    }

    /// Puts a tier in the cache and in use, unless a sound one is there already. `memory` sizes a
    /// tier for proofs, which otherwise suits the device.
    ///
    /// If it cannot be saved, that is an error, but it stays in use until the program ends.
    pub fn build(
        &self,
        tier: Tier,
        memory: Option<u64>,
        job: &Job,
        watcher: Watcher,
    ) -> Result<(), Error> {
        self.remove_abandoned();
        match tier {
            Tier::Default => self.build_two_phase(&job.cancel, watcher),
            Tier::Four => self.build_reduction(TableSet::Four, &job.cancel, watcher),
            Tier::Five => self.build_reduction(TableSet::Five, &job.cancel, watcher),
            _ => self.build_optimal(tier.metric(), memory, job, watcher),
        }
    }

    /// Checks a cached table: its checksum, and that a 3x3's admits the ends of random walks.
    pub fn verify(&self, tier: Tier) -> Result<(), Error> {
        self.remove_abandoned();
        let verdict = match tier {
            Tier::Default => self.load_two_phase()?.map(|solver| solver.verify()),
            Tier::Four => self.load_reduction(TableSet::Four)?.map(|_| Ok(())),
            Tier::Five => self.load_reduction(TableSet::Five)?.map(|_| Ok(())),
            _ => self.load_optimal(tier.metric())?.map(|prover| prover.solver.verify()),
        };
        match verdict {
            Some(Err(_)) => Err(self.file(tier)?.damaged("table-missing-states")),
            _ => Ok(()),
        }
    }

    /// Deletes a cached table, and nothing else.
    pub fn clear(&self, tier: Tier) -> Result<(), Error> {
        self.file(tier).map_or(Ok(()), |file| file.remove())
    }

    /// Deletes what killed builds of any tier have left.
    fn remove_abandoned(&self) {
        Tier::all()
            .iter()
            .flat_map(|&tier| self.file(tier))
            .for_each(|file| file.remove_abandoned());
    }

    fn file(&self, tier: Tier) -> Result<TableFile<'_>, Error> {
        let homeless = Error::Unsupported(message!("table-no-cache"));
        let version = match tier {
            Tier::Default => solver::Tier::VERSION,
            Tier::Four | Tier::Five => TableSet::VERSION,
            _ => TableSize::VERSION,
        };
        let seed = u64::from(tier == Tier::OptimalQuarterTurns);
        Ok(TableFile::new(self.platform.cache().ok_or(homeless)?, tier.name(), version, seed))
    }

    /// A cached table, provided that `scratch` bytes are left beside it.
    fn read(
        &self,
        tier: Tier,
        is_right_size: impl Fn(u64) -> bool,
        scratch: u64,
    ) -> Result<Option<Bytes>, Error> {
        let allocate = |bytes| self.allocate(bytes, scratch);
        self.file(tier).map_or(Ok(None), |file| file.read(is_right_size, allocate))
    }

    /// Announces a table, and then has `fill` write it and tell how far it is. That takes
    /// `scratch` bytes beside the table.
    fn generate(
        &self,
        plan: Building,
        scratch: u64,
        cancel: &Cancel,
        watcher: Watcher,
        fill: impl FnOnce(&mut [u8], &(dyn Fn(f64) -> ControlFlow<()> + Sync)) -> Result<(), TableError>,
    ) -> Result<Bytes, Error> {
        let mut bytes = self.allocate(plan.bytes, scratch)?;
        watcher(plan);
        fill((*bytes).as_mut(), &|done| {
            watcher(Building { done, ..plan });
            if cancel.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(bytes)
    }

    /// Zeroed memory for a table, provided that `scratch` bytes are left.
    fn allocate(&self, bytes: u64, scratch: u64) -> Result<Bytes, Error> {
        let fits = bytes + scratch <= self.platform.room_for_tables();
        let size = usize::try_from(bytes).ok().filter(|_| fits);
        size.and_then(|size| self.platform.allocate(size)).ok_or_else(|| {
            Error::OutOfRange(message!("table-no-memory", megabytes = bytes.div_ceil(1_000_000)))
        })
    }
}

/// Another job may be building a table for a long while, and this one can be cancelled meanwhile.
fn when_free<'a, T>(table: &'a Mutex<T>, cancel: &Cancel) -> Result<MutexGuard<'a, T>, Error> {
    loop {
        match table.try_lock() {
            Ok(in_use) => return Ok(in_use),
            Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
        }
        cancel.check()?;
    }
}

impl From<TableError> for Error {
    fn from(error: TableError) -> Error {
        match error {
            TableError::Cancelled => Error::Cancelled,
            other => Error::Internal(other.to_string()),
        }
    }
}
