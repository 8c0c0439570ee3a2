//! The 3x3 solver's tables: which tier is in use, and keeping the default tier between runs.

mod file;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use memmap2::MmapMut;
use untwist_solve::two_phase::{Coordinates, TableError, Tier, TwoPhaseSolver};

use crate::{Cancel, Error};
use file::TableFile;

const DEFAULT_TABLE: &str = "two-phase-default";

/// A table in the cache.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CachedTable {
    /// Its name.
    pub name: &'static str,
    /// The size of its file.
    pub bytes: u64,
    /// Where its file is.
    pub path: PathBuf,
}

/// The tables in memory and in the cache.
pub struct Tables {
    file: Option<TableFile>,
    coordinates: OnceLock<Arc<Coordinates>>,
    in_use: Mutex<Option<Arc<TwoPhaseSolver>>>,
}

impl Tables {
    pub(crate) fn new(folder: Option<PathBuf>) -> Tables {
        let file = folder.map(|folder| TableFile::new(folder, DEFAULT_TABLE, Tier::Default));
        Tables { file, coordinates: OnceLock::new(), in_use: Mutex::new(None) }
    }

    /// The tables in the cache, sound or not.
    pub fn list(&self) -> Vec<CachedTable> {
        self.file.iter().filter_map(TableFile::describe).collect()
    }

    /// Puts the default tier in the cache and in use, unless a sound one is there already.
    ///
    /// If it cannot be saved, that is an error, but it stays in use until the program ends.
    pub fn build(&self, cancel: &Cancel, progress: &(dyn Fn(f64) + Sync)) -> Result<(), Error> {
        if let Ok(Some(cached)) = self.load() {
            *self.in_use() = Some(Arc::new(cached));
            return Ok(());
        }
        let bytes = self.generate(Tier::Default, cancel, progress)?;
        let saved = self.save(&bytes);
        *self.in_use() = Some(Arc::new(self.solver_over(Tier::Default, bytes)?));
        saved
    }

    /// Makes the solver ready at once, then moves it up to the default tier. Solving can go on
    /// meanwhile.
    pub fn warm_up(&self) -> Result<(), Error> {
        match self.solver()?.tier() {
            Tier::Starter => self.build(&Cancel::default(), &|_| ()),
            _ => Ok(()),
        }
    }

    /// Checks each cached table: its checksum, and that it admits the ends of random walks.
    pub fn verify(&self) -> Result<Vec<CachedTable>, Error> {
        if let (Some(solver), Some(file)) = (self.load()?, &self.file) {
            solver.verify().map_err(|error| file.damaged(error))?;
        }
        Ok(self.list())
    }

    /// Deletes the cached tables and nothing else, and says which there were.
    pub fn clear(&self) -> Result<Vec<CachedTable>, Error> {
        let tables = self.list();
        self.file.iter().try_for_each(TableFile::remove)?;
        Ok(tables)
    }

    /// The solver with the best tier that is present.
    pub(crate) fn solver(&self) -> Result<Arc<TwoPhaseSolver>, Error> {
        let mut in_use = self.in_use();
        if let Some(solver) = &*in_use {
            return Ok(solver.clone());
        }
        let generate = |tier| self.generate(tier, &Cancel::default(), &|_| ());
        let solver = match self.load() {
            Ok(Some(cached)) => cached,
            Err(Error::DamagedTable { .. }) => {
                let bytes = generate(Tier::Default)?;
                // On a full or read-only disk the table lives in memory.
                let _ = self.save(&bytes);
                self.solver_over(Tier::Default, bytes)?
            }
            Ok(None) | Err(_) => self.solver_over(Tier::Starter, generate(Tier::Starter)?)?,
        };
        Ok(in_use.insert(Arc::new(solver)).clone())
    }

    fn load(&self) -> Result<Option<TwoPhaseSolver>, Error> {
        let bytes = self.file.as_ref().map(TableFile::read).transpose()?.flatten();
        bytes.map(|bytes| self.solver_over(Tier::Default, bytes)).transpose()
    }

    fn save(&self, bytes: &[u8]) -> Result<(), Error> {
        let homeless =
            Error::Unsupported("This user has no cache folder: set UNTWIST_CACHE_DIR to one.");
        self.file.as_ref().ok_or(homeless)?.write(bytes)
    }

    fn generate(
        &self,
        tier: Tier,
        cancel: &Cancel,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<MmapMut, Error> {
        let mut bytes = allocate(tier)?;
        let report = |done| {
            progress(done);
            if cancel.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.coordinates().generate(tier, &mut bytes, &report)?;
        Ok(bytes)
    }

    fn solver_over(&self, tier: Tier, bytes: MmapMut) -> Result<TwoPhaseSolver, Error> {
        Ok(TwoPhaseSolver::new(self.coordinates().clone(), tier, Box::new(bytes))?)
    }

    fn coordinates(&self) -> &Arc<Coordinates> {
        self.coordinates.get_or_init(Arc::default)
    }

    fn in_use(&self) -> MutexGuard<'_, Option<Arc<TwoPhaseSolver>>> {
        self.in_use.lock().unwrap_or_else(PoisonError::into_inner)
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

/// Zeroed memory for a tier. The search reads it at random, so huge pages help where there are any.
fn allocate(tier: Tier) -> Result<MmapMut, Error> {
    let bytes = MmapMut::map_anon(tier.bytes()).map_err(Error::io("find memory for the tables"))?;
    #[cfg(target_os = "linux")]
    let _ = bytes.advise(memmap2::Advice::HugePage);
    Ok(bytes)
}
