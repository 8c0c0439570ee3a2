//! The table for proofs: loading, building and keeping it.

use std::sync::Arc;

use untwist_solve::optimal::{OptimalSolver, TableSize};
use untwist_solve::{Metric, Part};

use super::device::{Choice, Device, LENGTH_FOR_CACHED, SCRATCH_SHARE};
use super::{Building, Bytes, Prover, Tables, Tier, Watcher, when_free};
use crate::{Error, Job};

/// A table that takes less to build is built about as soon as it is read.
const SECONDS_WORTH_CACHING: f64 = 0.1;

/// A search takes at most one part in this many beside its table.
const SEARCH_SHARE: u64 = 16;

impl Tables {
    /// The table for proofs that suits this device, if that is larger than what proofs now use.
    pub fn optimal_on_offer(&self) -> Option<Building> {
        let metric = Metric::HalfTurn;
        let device = Device::now(&*self.platform, metric, 0);
        let (size, unasked) = (device.suited(), device.unasked());
        let present = self.cached_size(metric).map_or(unasked, |cached| cached.max(unasked));
        (size.radius() > present.radius()).then(|| self.plan(size, &Job::default()))
    }

    /// A solver for one length of a proof. Of a proof's parts, only the first caches a table.
    pub(crate) fn optimal(
        &self,
        length: usize,
        metric: Metric,
        memory: Option<u64>,
        part: Part,
        job: &Job,
        watcher: Watcher,
    ) -> Result<Arc<Prover>, Error> {
        let mut in_use = when_free(&self.optimal, &job.cancel)?;
        let replaced = in_use.as_ref().map_or(0, |prover| prover.solver.size().bytes());
        let mut device = Device::now(&*self.platform, metric, replaced);
        if metric == Metric::QuarterTurn {
            device.granted = self.cached_size(Metric::HalfTurn).map_or(0, TableSize::bytes);
        }
        let written = self.written_size(metric);
        // Where building is slow, even the smallest table is not worth it beside a cached one.
        let is_cached_sooner = written.is_some() && self.platform.is_slow_to_build();
        let length = if is_cached_sooner { length.max(LENGTH_FOR_CACHED) } else { length };
        let mut choice =
            device.choose(length, memory, written.or_else(|| self.cached_size(metric)))?;
        if let Some(prover) = in_use.as_ref().filter(|prover| prover.is_intact())
            && prover.solver.size().metric() == metric
            && prover.solver.size().radius() >= choice.wanted.radius()
            && prover.solver.size() <= choice.largest
        {
            return Ok(prover.clone());
        }
        *in_use = None;
        self.remove_abandoned();

        let mut is_damaged = false;
        if choice.is_cached {
            match self.load_optimal(metric) {
                Ok(Some(cached)) => return Ok(in_use.insert(Arc::new(cached)).clone()),
                failure => is_damaged = matches!(failure, Err(Error::DamagedTable { .. })),
            }
            // The length of a damaged file says nothing of the table that it held.
            if !is_damaged || written.is_none() {
                choice = device.choose(length, memory, None)?;
            }
        }
        let bytes = self.generate_optimal(choice.wanted, job, watcher)?;
        if part.is_first()
            && (is_damaged || self.is_worth_caching(&choice, memory.is_some(), &device))
        {
            // On a full or read-only disk the table lives in memory.
            let _ = self.file(Tier::of_proofs(metric)).and_then(|file| file.write(&bytes));
        }
        Ok(in_use.insert(Arc::new(Prover::over(metric, bytes)?)).clone())
    }

    pub(super) fn build_optimal(
        &self,
        metric: Metric,
        memory: Option<u64>,
        job: &Job,
        watcher: Watcher,
    ) -> Result<(), Error> {
        let mut in_use = when_free(&self.optimal, &job.cancel)?;
        *in_use = None;
        let device = Device::now(&*self.platform, metric, 0);
        let asked = memory.map(|bytes| device.within(bytes)).transpose()?;
        if asked.is_none_or(|asked| self.cached_size(metric) == Some(asked)) {
            match self.load_optimal(metric) {
                Ok(Some(cached)) => {
                    *in_use = Some(Arc::new(cached));
                    return Ok(());
                }
                // It may well be sound, so a smaller one does not take its place.
                Err(too_large @ Error::OutOfRange(_)) => return Err(too_large),
                Ok(None) | Err(_) => {}
            }
        }
        let written =
            self.written_size(metric).filter(|size| size.bytes() <= device.largest_table());
        let bytes =
            self.generate_optimal(asked.or(written).unwrap_or(device.suited()), job, watcher)?;
        let saved = self.file(Tier::of_proofs(metric)).and_then(|file| file.write(&bytes));
        *in_use = Some(Arc::new(Prover::over(metric, bytes)?));
        saved
    }

    pub(super) fn load_optimal(&self, metric: Metric) -> Result<Option<Prover>, Error> {
        let is_right_size = |bytes| size_of_table(metric, bytes).is_some();
        let bytes = self.cached(Tier::of_proofs(metric)).map_or(0, |table| table.bytes);
        let scratch = bytes / SEARCH_SHARE;
        if let Ok(file) = self.file(Tier::of_proofs(metric))
            && bytes + scratch <= self.platform.room_for_tables()
            && let Some(table) = file.map(is_right_size)?
        {
            return Prover::mapped(metric, table).map(Some);
        }
        self.read(Tier::of_proofs(metric), is_right_size, scratch)?
            .map(|bytes| Prover::over(metric, bytes))
            .transpose()
    }

    /// A proof keeps the table that was asked for, or one in place of a damaged file. It keeps
    /// neither the small ones on the way there, nor one that is no better than the cached one.
    /// Where building is slow, it also keeps the largest that it builds unasked.
    fn is_worth_caching(&self, choice: &Choice, is_asked: bool, device: &Device) -> bool {
        let Choice { wanted, largest, .. } = *choice;
        let metric = wanted.metric();
        if self.platform.is_slow_to_build() && self.cached(Tier::of_proofs(metric)).is_none() {
            return wanted.radius() == largest.radius() && metric == Metric::HalfTurn;
        }
        let is_on_the_way = wanted < largest && wanted.radius() <= device.unasked().radius();
        let is_needed = match self.cached_size(metric) {
            Some(cached) => is_asked && cached < wanted,
            None => is_asked || self.cached(Tier::of_proofs(metric)).is_some(),
        };
        is_needed && !is_on_the_way && wanted.core_seconds() >= SECONDS_WORTH_CACHING
    }

    /// That of the cached table, unless it is plainly damaged.
    fn cached_size(&self, metric: Metric) -> Option<TableSize> {
        size_of_table(metric, self.file(Tier::of_proofs(metric)).ok()?.table_bytes()?)
    }

    /// The one that the cached table was written with, if its file says so.
    fn written_size(&self, metric: Metric) -> Option<TableSize> {
        size_of_table(metric, self.file(Tier::of_proofs(metric)).ok()?.written_bytes()?)
    }

    fn plan(&self, size: TableSize, job: &Job) -> Building {
        Building {
            bytes: size.bytes(),
            seconds: size.core_seconds() / self.platform.threads(job.threads) as f64,
            done: 0.0,
        }
    }

    fn generate_optimal(
        &self,
        size: TableSize,
        job: &Job,
        watcher: Watcher,
    ) -> Result<Bytes, Error> {
        let scratch = size.bytes() / SCRATCH_SHARE;
        self.generate(self.plan(size, job), scratch, &job.cancel, watcher, |bytes, progress| {
            OptimalSolver::generate(size, bytes, self.platform.threads(job.threads), progress)
        })
    }
}

fn size_of_table(metric: Metric, bytes: u64) -> Option<TableSize> {
    Some(TableSize::within(metric, bytes)).filter(|size| size.bytes() == bytes)
}
