//! The tiers of tables: how large each is, how it is generated, and how it is checked.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use untwist_cube::{Cube, Face, Turn};

use super::coordinates::Coordinates;
use super::descents::Descents;
use super::pruning::{self, Phase, PruningTable};
use super::rules::{Rules, Tuning};
use super::search::{Goal, Observer, Outcome, Search};
use super::{ida_star, reduction};
use crate::threads::side_by_side;
use crate::{Metric, TableError};

/// A size of pruning tables. Every tier of a metric finds the same solutions; larger ones find them sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Quick enough to generate at every start.
    Starter,
    /// Worth keeping on disk, and small enough for a phone.
    Default,
    /// Counts quarter turns, and is quick enough to generate when it is needed.
    QuarterTurn,
}

/// For each phase, the kibibytes of the filter for each distance from 0.
type FilterSizes = [&'static [usize]; 2];

impl Tier {
    /// Changes whenever the same tier would be generated differently.
    pub const VERSION: u32 = 2;

    /// The size of the tier's tables.
    pub fn bytes(self) -> usize {
        self.filter_sizes().into_iter().map(total_bytes).sum()
    }

    /// Its filters, provided that they take so many bytes.
    fn filters_in(self, bytes: usize) -> Result<FilterSizes, TableError> {
        (self.bytes() == bytes).then(|| self.filter_sizes()).ok_or(TableError::WrongSize)
    }

    fn filter_sizes(self) -> FilterSizes {
        match self {
            Tier::Starter => [&[1, 1, 1, 1, 8, 48, 384, 2048], &[1, 1, 1, 1, 4, 16, 64, 256, 1024]],
            Tier::Default => [
                &[1, 1, 1, 1, 8, 48, 384, 3072, 16384],
                &[1, 1, 1, 1, 4, 16, 64, 256, 1024, 3072, 10240],
            ],
            Tier::QuarterTurn => [
                &[1, 1, 1, 1, 4, 16, 128, 1024, 4096],
                &[1, 1, 1, 1, 1, 1, 2, 4, 8, 16, 48, 128, 384, 1024, 3072],
            ],
        }
    }

    fn metric(self) -> Metric {
        if self == Tier::QuarterTurn { Metric::QuarterTurn } else { Metric::HalfTurn }
    }
}

fn total_bytes(filter_sizes: &[usize]) -> usize {
    filter_sizes.iter().sum::<usize>() * 1024
}

impl Coordinates {
    /// Writes a tier's tables into zeroed bytes. `progress` gets the share done, and can cancel.
    pub fn generate(
        &self,
        tier: Tier,
        bytes: &mut [u8],
        progress: &(dyn Fn(f64) -> ControlFlow<()> + Sync),
    ) -> Result<(), TableError> {
        let [sizes1, sizes2] = tier.filters_in(bytes.len())?;
        let (bytes1, bytes2) = bytes.split_at_mut(total_bytes(sizes1));
        let shares = Mutex::new([0.0f64; 2]);
        let report = |phase: usize, done: f64| {
            let mut shares = shares.lock().unwrap_or_else(PoisonError::into_inner);
            shares[phase] = done;
            progress((shares[0] + shares[1]) / 2.0)
        };
        let (flow1, flow2) = side_by_side(
            self.threads,
            || {
                pruning::generate(&self.phase1, tier.metric(), bytes1, sizes1, &|done| {
                    report(0, done)
                })
            },
            || {
                pruning::generate(&self.phase2, tier.metric(), bytes2, sizes2, &|done| {
                    report(1, done)
                })
            },
        );
        let finished = flow1.is_continue() && flow2.is_continue();
        if finished { Ok(()) } else { Err(TableError::Cancelled) }
    }
}

/// A 3x3 solver with one tier of tables.
pub struct TwoPhaseSolver {
    coordinates: Arc<Coordinates>,
    tier: Tier,
    sizes: FilterSizes,
    bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
    descents: Descents,
}

impl TwoPhaseSolver {
    /// A solver over what [`Coordinates::generate`] wrote, wherever that is kept.
    pub fn new(
        coordinates: Arc<Coordinates>,
        tier: Tier,
        bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
    ) -> Result<TwoPhaseSolver, TableError> {
        let sizes = tier.filters_in((*bytes).as_ref().len())?;
        Ok(TwoPhaseSolver { coordinates, tier, sizes, bytes, descents: Descents::default() })
    }

    /// The tier in use.
    pub fn tier(&self) -> Tier {
        self.tier
    }

    /// Searches until the goal is met, the observer stops it, or nothing shorter can exist. Lengths
    /// are in the tier's metric.
    pub fn search(
        &self,
        rules: Rules,
        cube: &Cube,
        goal: Goal,
        observer: &mut dyn Observer,
    ) -> Outcome {
        let (metric, rules) = (self.tier.metric(), Rules { count: rules.count.max(1), ..rules });
        let (search, tuning) =
            (Search::new(goal, metric, rules, observer), Tuning::of(metric, rules));
        let run = if metric == Metric::QuarterTurn {
            ida_star::run::<true>
        } else {
            ida_star::run::<false>
        };
        let nodes =
            run(&self.coordinates, &self.pruning(), &self.descents, &search, cube.cubies(), tuning);
        search.outcome(nodes)
    }

    /// A shortest domino reduction in half turns, on the axis of a face or else on the best.
    /// Tables that count quarter turns give none.
    pub fn domino_reduction(&self, cube: &Cube, face: Option<Face>) -> Option<Vec<Turn>> {
        let [table, _] = self.pruning();
        (self.tier.metric() == Metric::HalfTurn)
            .then(|| reduction::shortest(&self.coordinates.phase1, &table, cube, face))
    }

    /// Checks the tables without generating them again: a state that `n` random moves lead to
    /// must be admitted at distance `n`.
    pub fn verify(&self) -> Result<(), TableError> {
        let [table1, table2] = self.pruning();
        let [radius1, radius2] = self.sizes.map(|sizes| sizes.len() - 1);
        let sound = admits_walks(&self.coordinates.phase1, &table1, radius1, self.tier.metric())
            && admits_walks(&self.coordinates.phase2, &table2, radius2, self.tier.metric());
        if sound { Ok(()) } else { Err(TableError::MissingState) }
    }

    fn pruning(&self) -> [PruningTable<'_>; 2] {
        let [sizes1, sizes2] = self.sizes;
        let (bytes1, bytes2) = (*self.bytes).as_ref().split_at(total_bytes(sizes1));
        [PruningTable::new(bytes1, sizes1), PruningTable::new(bytes2, sizes2)]
    }
}

fn admits_walks<P: Phase>(phase: &P, table: &PruningTable, radius: usize, metric: Metric) -> bool {
    const WALKS: usize = 200_000;
    let mut hash = 1u64;
    (0..WALKS).all(|_| {
        let (mut state, mut distance) = (P::State::default(), 0);
        (0..radius).all(|_| {
            hash = crate::hash::next(hash);
            let step = (hash >> 33) as usize % P::MOVES;
            (state, distance) =
                (phase.step(state, step), distance + metric.length(&[P::TURNS[step]]));
            table.admits(phase, state, distance)
                || state == P::State::default() && distance < P::SHORTEST_DETOUR
        })
    })
}
