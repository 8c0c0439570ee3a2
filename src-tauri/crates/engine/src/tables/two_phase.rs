//! Which tier the two-phase solver uses: the best that is present.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::Builder;

use untwist_solve::two_phase::{self as solver, Coordinates, TwoPhaseSolver};

use super::{Building, Bytes, Tables, Tier, Watcher};
use crate::{Cancel, Error};

impl Tables {
    /// Makes the solver ready with the best tier that is at hand, and builds no larger one.
    pub fn make_ready(&self) -> Result<(), Error> {
        self.two_phase().map(drop)
    }

    /// Makes the solver ready at once, then moves it up to the default tier. Solving can go on
    /// meanwhile.
    pub fn warm_up(&self) -> Result<(), Error> {
        match self.two_phase()?.tier() {
            solver::Tier::Starter => self.build_two_phase(&Cancel::default(), &|_| ()),
            _ => Ok(()),
        }
    }

    /// The bytes of the default tier, for a host whose threads share neither memory nor a cache.
    pub fn generate_default(&self) -> Result<Vec<u8>, Error> {
        let bytes = self.generate_two_phase(solver::Tier::Default, &Cancel::default(), &|_| ())?;
        Ok((*bytes).as_ref().to_vec())
    }

    /// Moves the solver up to such bytes.
    pub fn use_default(&self, bytes: &[u8]) -> Result<(), Error> {
        let mut own = self.allocate(bytes.len() as u64, 0)?;
        (*own).as_mut().copy_from_slice(bytes);
        *self.two_phase_in_use() = Some(Arc::new(self.solver_over(solver::Tier::Default, own)?));
        Ok(())
    }

    pub(crate) fn two_phase(&self) -> Result<Arc<TwoPhaseSolver>, Error> {
        let mut in_use = self.two_phase_in_use();
        if let Some(solver) = &*in_use {
            return Ok(solver.clone());
        }
        self.remove_abandoned();
        let best = self.load_two_phase();
        let solver = if let Ok(Some(cached)) = best {
            cached
        } else if matches!(best, Err(Error::DamagedTable { .. }))
            && let Ok(bytes) =
                self.generate_two_phase(solver::Tier::Default, &Cancel::default(), &|_| ())
        {
            // On a full or read-only disk the table lives in memory.
            let _ = self.file(Tier::Default)?.write(&bytes);
            self.solver_over(solver::Tier::Default, bytes)?
        } else {
            return Ok(in_use.insert(self.starter()?).clone());
        };
        Ok(in_use.insert(Arc::new(solver)).clone())
    }

    /// The solver that counts quarter turns. Its tables are never cached.
    pub(crate) fn quarter_turns(&self) -> Result<Arc<TwoPhaseSolver>, Error> {
        self.uncached(&self.quarter_turns, solver::Tier::QuarterTurn)
    }

    /// The solver that takes least memory, whatever else is at hand.
    pub(crate) fn starter(&self) -> Result<Arc<TwoPhaseSolver>, Error> {
        self.uncached(&self.starter, solver::Tier::Starter)
    }

    fn uncached(
        &self,
        kept: &Mutex<Option<Arc<TwoPhaseSolver>>>,
        tier: solver::Tier,
    ) -> Result<Arc<TwoPhaseSolver>, Error> {
        let mut in_use = kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(solver) = &*in_use {
            return Ok(solver.clone());
        }
        let bytes = self.generate_two_phase(tier, &Cancel::default(), &|_| ())?;
        Ok(in_use.insert(Arc::new(self.solver_over(tier, bytes)?)).clone())
    }

    pub(super) fn build_two_phase(&self, cancel: &Cancel, watcher: Watcher) -> Result<(), Error> {
        let (tier, size) = (Tier::Default, solver::Tier::Default);
        if let Ok(Some(cached)) = self.load_two_phase() {
            *self.two_phase_in_use() = Some(Arc::new(cached));
            return Ok(());
        }
        let bytes = self.generate_two_phase(size, cancel, watcher)?;
        let saved = self.file(tier).and_then(|file| file.write(&bytes));
        *self.two_phase_in_use() = Some(Arc::new(self.solver_over(size, bytes)?));
        saved
    }

    pub(super) fn load_two_phase(&self) -> Result<Option<TwoPhaseSolver>, Error> {
        let (tier, size) = (Tier::Default, solver::Tier::Default);
        if self.cached(tier).is_none() {
            return Ok(None);
        }
        // The move tables are generated while the file is read.
        let bytes = std::thread::scope(|scope| {
            if self.threads() > 1 {
                // Without this thread they are generated afterwards.
                let _ = Builder::new().spawn_scoped(scope, || self.coordinates());
            }
            self.read(tier, |bytes| bytes == size.bytes() as u64, 0)
        });
        bytes?.map(|bytes| self.solver_over(size, bytes)).transpose()
    }

    fn generate_two_phase(
        &self,
        tier: solver::Tier,
        cancel: &Cancel,
        watcher: Watcher,
    ) -> Result<Bytes, Error> {
        const BYTES_PER_SECOND: f64 = 25e6;
        let bytes = tier.bytes() as u64;
        let plan = Building { bytes, seconds: bytes as f64 / BYTES_PER_SECOND, done: 0.0 };
        let coordinates = self.coordinates();
        // The lists of states that it is made from are up to twice its size.
        self.generate(plan, 2 * bytes, cancel, watcher, |bytes, progress| {
            coordinates.generate(tier, bytes, progress)
        })
    }

    fn solver_over(&self, tier: solver::Tier, bytes: Bytes) -> Result<TwoPhaseSolver, Error> {
        Ok(TwoPhaseSolver::new(self.coordinates().clone(), tier, bytes)?)
    }

    /// One for each phase, if the platform has them.
    fn threads(&self) -> usize {
        self.platform.threads(NonZeroUsize::new(2))
    }

    fn coordinates(&self) -> &Arc<Coordinates> {
        self.coordinates.get_or_init(|| Arc::new(Coordinates::on_threads(self.threads())))
    }

    fn two_phase_in_use(&self) -> MutexGuard<'_, Option<Arc<TwoPhaseSolver>>> {
        self.two_phase.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
