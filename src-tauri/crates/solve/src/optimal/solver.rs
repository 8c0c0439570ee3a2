//! A pruning table, and the iterations of IDA* over it, on any number of threads.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use untwist_cube::pieces::is_odd;
use untwist_cube::{Cube, CubieCube, Symmetry, Turn};
use zerocopy::FromBytes;

use super::branches::Branch;
use super::cosets::COSETS;
use super::filter::{contains, cube_key};
use super::generation::{self, Progress};
use super::plans::{self, Plan};
use super::search::{PruningTable, Search};
use super::simd::{Instructions, Portable, Simd, with_simd};
use super::table_size::{NEAR, TableSize};
use crate::threads::on_threads;
use crate::turns::{ALL_TURNS, canonical};
use crate::{Metric, TableError};

/// Threads share out the branches at this depth, and symmetric ones among them are dropped.
const BRANCH_DEPTH: usize = 3;
/// A plan that lists fewer moves is over before a thread could start.
const LISTED_FOR_THREADS: usize = 4;

/// A question about the solutions of one length. No shorter solution may exist.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    /// The length.
    pub length: usize,
    /// How it is counted.
    pub metric: Metric,
    /// Whether to find every solution, or stop at the first.
    pub all: bool,
    /// How many threads to use.
    pub threads: usize,
    /// Which instructions to use.
    pub instructions: Instructions,
    /// Asked by each thread about ten times a millisecond.
    pub should_stop: &'a (dyn Fn() -> bool + Sync),
}

/// What a search of one length found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The solutions. `U D` and `D U` count once.
    pub solutions: Vec<Vec<Turn>>,
    /// Whether it was stopped before it could answer, so that there may be solutions that it missed.
    pub stopped: bool,
    /// How often it read the table.
    pub reads: u64,
}

/// Finds the shortest solutions of a 3x3.
pub struct OptimalSolver {
    size: TableSize,
    bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
}

impl OptimalSolver {
    /// Writes a table into zeroed bytes that are aligned for `u64`. `progress` can cancel.
    pub fn generate(
        size: TableSize,
        bytes: &mut [u8],
        threads: usize,
        progress: Progress,
    ) -> Result<(), TableError> {
        let has_size = bytes.len() as u64 == size.bytes();
        let words = <[AtomicU64]>::mut_from_bytes(bytes)
            .ok()
            .filter(|_| has_size)
            .ok_or(TableError::WrongSize)?;
        let flow = with_simd!(Instructions::Fastest, |simd| generation::generate(
            simd, size, words, threads, progress
        ));
        if flow.is_continue() { Ok(()) } else { Err(TableError::Cancelled) }
    }

    /// A solver over what [`OptimalSolver::generate`] wrote, wherever that is kept.
    pub fn new(bytes: Box<dyn AsRef<[u8]> + Send + Sync>) -> Result<OptimalSolver, TableError> {
        let length = size_of_val(
            <[u64]>::ref_from_bytes((*bytes).as_ref()).map_err(|_| TableError::WrongSize)?,
        ) as u64;
        let size = TableSize::within(length);
        if size.bytes() == length {
            Ok(OptimalSolver { size, bytes })
        } else {
            Err(TableError::WrongSize)
        }
    }

    /// The size of its table.
    pub fn size(&self) -> TableSize {
        self.size
    }

    /// Checks the table without generating it again: a cube that `n` random moves lead to must be
    /// admitted at distance `n`.
    pub fn verify(&self) -> Result<(), TableError> {
        const WALKS: usize = 200_000;
        let (filters, mut hash) = (self.filters(), 1u64);
        let is_sound = (0..WALKS).all(|_| {
            let mut cube = CubieCube::SOLVED;
            filters.cosets.iter().enumerate().skip(1).all(|(distance, filter)| {
                hash = crate::hash::next(hash);
                cube = cube
                    .then(CubieCube::of_turn(Turn::ALL[(hash >> 33) as usize % Turn::ALL.len()]));
                contains(filter, COSETS.of(Portable, &cube).key())
                    && (distance > NEAR || contains(filters.near, cube_key(&cube)))
            })
        });
        if is_sound { Ok(()) } else { Err(TableError::MissingState) }
    }

    /// The solutions of exactly one length.
    pub fn search(&self, cube: &Cube, query: &Query) -> Found {
        let (cube, &Query { length, metric, .. }) = (cube.cubies(), query);
        // Each quarter turn changes the corners' parity.
        if metric == Metric::QuarterTurn && is_odd(&cube.corners) != (length % 2 == 1) {
            return Found::default();
        }
        if length == 0 {
            return Found {
                solutions: (*cube == CubieCube::SOLVED).then(Vec::new).into_iter().collect(),
                ..Found::default()
            };
        }
        let lucky =
            if query.all { Vec::new() } else { plans::lucky(length, self.size.radius(), metric) };
        let mut iteration = Iteration {
            filters: self.filters(),
            query,
            solutions: Mutex::default(),
            is_over: AtomicBool::new(false),
        };
        let mut reads = 0;
        for plan in lucky.into_iter().chain(plans::complete(length, self.size.radius(), metric)) {
            if !*iteration.is_over.get_mut() {
                reads += with_simd!(query.instructions, |simd| iteration.follow(simd, plan, cube));
            }
        }
        let solutions = Vec::from_iter(
            iteration.solutions.into_inner().unwrap_or_else(PoisonError::into_inner),
        );
        Found {
            stopped: iteration.is_over.into_inner() && (query.all || solutions.is_empty()),
            solutions,
            reads,
        }
    }

    fn filters(&self) -> PruningTable<'_> {
        let mut words =
            <[u64]>::ref_from_bytes((*self.bytes).as_ref()).expect("the bytes were checked");
        let mut cosets: Vec<&[u64]> =
            self.size.words().map_while(|count| words.split_off(..count as usize)).collect();
        PruningTable { near: cosets.remove(0), cosets }
    }
}

/// One iteration of IDA*: what the threads that search one length share.
struct Iteration<'a> {
    filters: PruningTable<'a>,
    query: &'a Query<'a>,
    solutions: Mutex<BTreeSet<Vec<Turn>>>,
    is_over: AtomicBool,
}

impl Iteration<'_> {
    /// Gives the number of reads.
    fn follow(&self, simd: impl Simd, plan: Plan, cube: &CubieCube) -> u64 {
        let cube = if plan.inverted { cube.inverse() } else { *cube };
        let (branches, taken) = (self.branches(plan, cube), AtomicUsize::new(0));
        let found = |turns: Vec<Turn>| {
            self.solutions
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(tidy(turns, plan.inverted));
            if self.query.all { Continue(()) } else { Break(()) }
        };
        let should_stop = || self.is_over.load(Relaxed) || (self.query.should_stop)();
        let work = || {
            let mut search = Search::new(
                simd,
                &self.filters,
                (self.query.metric, plan, cube),
                &found,
                &should_stop,
            );
            let mut mine = std::iter::from_fn(|| branches.get(taken.fetch_add(1, Relaxed)));
            if mine.try_for_each(|&branch| search.explore(branch)).is_break()
                || search.finish().is_break()
            {
                self.is_over.store(true, Relaxed);
            }
            search.reads
        };
        let threads =
            if plan.start + plan.premoves < LISTED_FOR_THREADS { 1 } else { self.query.threads };
        on_threads(threads, work).into_iter().sum()
    }

    fn branches(&self, plan: Plan, cube: CubieCube) -> Vec<Branch> {
        let depth = BRANCH_DEPTH.min((plan.start + plan.premoves).saturating_sub(2));
        let deeper = |branches: Vec<Branch>, _| {
            branches
                .into_iter()
                .flat_map(|branch| branch.children(plan, self.query.metric))
                .collect()
        };
        let mut branches = (0..depth).fold(vec![Branch::root(cube)], deeper);

        let own: Vec<&Symmetry> =
            Symmetry::all().iter().filter(|symmetry| symmetry.conjugate(&cube) == cube).collect();
        if own.len() > 1 && !self.query.all {
            let mut seen = HashSet::new();
            branches.retain(|branch| {
                seen.insert(own.iter().map(|symmetry| symmetry.conjugate(&branch.cube)).min())
            });
            // A branch now stands for others, in which opposite faces may have come in the other order.
            branches.iter_mut().for_each(|branch| branch.allowed = ALL_TURNS);
        }
        branches
    }
}

/// A solution of the cube that was asked about, with opposite faces in their usual order.
fn tidy(mut turns: Vec<Turn>, inverted: bool) -> Vec<Turn> {
    if inverted {
        turns = turns.into_iter().rev().map(Turn::inverse).collect();
    }
    canonical(turns.into_iter())
}
