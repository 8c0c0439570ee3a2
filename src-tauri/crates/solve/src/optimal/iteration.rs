//! One iteration of IDA*: lists the branches of some plans, and shares them among threads.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use untwist_cube::{CubieCube, Symmetry, Turn};

use super::branches::Branch;
use super::cosets::CLASSES;
use super::plans::Plan;
use super::query::{Found, Query};
use super::search::{PruningTable, Search, Task};
use super::sweep::Sweep;
use crate::simd::Simd;
use crate::threads::on_threads;
use crate::turns::{ALL_TURNS, canonical};

/// Symmetric branches are dropped at this depth.
const BRANCH_DEPTH: usize = 3;
/// Fewer branches are done before a thread could start.
const BRANCHES_FOR_THREADS: usize = 64;
/// Fewer are too few in each class for a sweep to pay.
const BRANCHES_FOR_SWEEP: usize = 7 * CLASSES;
/// A sweep reads all of the outermost filter, so it takes a branch for each so many of its words,
const WORDS_FOR_A_BRANCH: usize = 512;
/// or else this many.
const USUAL_BRANCHES: usize = 1 << 16;

pub(super) struct Iteration<'a> {
    filters: PruningTable<'a>,
    query: &'a Query<'a>,
    solutions: Mutex<BTreeSet<Vec<Turn>>>,
    is_over: AtomicBool,
    reads: AtomicU64,
}

impl<'a> Iteration<'a> {
    pub fn new(filters: PruningTable<'a>, query: &'a Query<'a>) -> Iteration<'a> {
        let (solutions, is_over, reads) = Default::default();
        Iteration { filters, query, solutions, is_over, reads }
    }

    pub fn found(self) -> Found {
        let solutions = self.solutions.into_inner().unwrap_or_else(PoisonError::into_inner);
        Found {
            stopped: self.is_over.into_inner() && (self.query.all || solutions.is_empty()),
            solutions: Vec::from_iter(solutions),
            reads: self.reads.into_inner(),
        }
    }

    /// Searches by plans that have one window.
    pub fn follow(&self, simd: impl Simd, plans: &[Plan], cube: &CubieCube) {
        let found = |turns: Vec<Turn>, is_inverted| {
            let mut solutions = self.solutions.lock().unwrap_or_else(PoisonError::into_inner);
            solutions.insert(tidy(turns, is_inverted));
            if self.query.all { Continue(()) } else { Break(()) }
        };
        let should_stop = || self.is_over.load(Relaxed) || (self.query.should_stop)();
        let Some(&Plan { window, .. }) = plans.first() else { return };
        let (filters, metric) = (&self.filters, self.query.metric);
        let task = Task { filters, metric, window, found: &found, should_stop: &should_stop };
        let most = (filters.cosets[window].words.len() / WORDS_FOR_A_BRANCH).max(USUAL_BRANCHES);

        let (mut branches, mut listed) = (Vec::new(), 0);
        for unlisted in [2, 1] {
            let plans = plans.iter().filter(|plan| plan.start.min(2) == unlisted);
            let mut open = Vec::from_iter(plans.flat_map(|plan| self.branches(plan, *cube)));
            while !open.is_empty() && !self.is_over.load(Relaxed) {
                branches.clear();
                while let Some(branch) = open.pop_if(|_| branches.len() < most) {
                    if branch.unlisted() == unlisted {
                        listed += 1;
                        branches.extend(self.query.part.takes(listed).then_some(branch));
                    } else {
                        open.extend(branch.children(metric));
                    }
                }
                self.search(simd, &task, &branches);
            }
        }
    }

    fn search<V: Simd>(&self, simd: V, task: &Task, branches: &[Branch]) {
        let is_swept = branches.len() >= BRANCHES_FOR_SWEEP && branches[0].unlisted() == 2;
        let sweep = is_swept.then(|| Sweep::new(simd, branches, task.metric));
        let taken = AtomicUsize::new(0);
        let work = || {
            let mut search = Search::new(simd, task);
            let mine = std::iter::repeat_with(|| taken.fetch_add(1, Relaxed));
            let flow: ControlFlow<()> = match &sweep {
                Some(sweep) => sweep.ask(
                    &mut search,
                    mine.take_while(|&class| class < CLASSES).map(|class| class as u16),
                ),
                None => (mine
                    .map_while(|share| branches.chunks(BRANCHES_FOR_THREADS / 4).nth(share)))
                .flatten()
                .try_for_each(|branch| search.explore(branch)),
            };
            if flow.is_break() || search.finish().is_break() {
                self.is_over.store(true, Relaxed);
            }
            self.reads.fetch_add(search.reads, Relaxed);
        };
        on_threads(
            if branches.len() < BRANCHES_FOR_THREADS { 1 } else { self.query.threads },
            work,
        );
    }

    /// The first few moves of a plan, in all ways that do not mirror each other.
    fn branches<'p>(&self, plan: &'p Plan, cube: CubieCube) -> Vec<Branch<'p>> {
        let root = Branch::root(plan, cube);
        let deeper = |branches: Vec<Branch<'p>>, _| {
            branches.into_iter().flat_map(|branch| branch.children(self.query.metric)).collect()
        };
        let own = Symmetry::all().iter().filter(|it| it.conjugate(&root.cube) == root.cube);
        let own: Vec<&Symmetry> = own.collect();
        if own.len() == 1 || self.query.all {
            return vec![root];
        }
        let mut branches =
            (0..BRANCH_DEPTH.min(root.unlisted().saturating_sub(2))).fold(vec![root], deeper);
        let mut seen = HashSet::new();
        branches.retain(|branch| {
            seen.insert(own.iter().map(|symmetry| symmetry.conjugate(&branch.cube)).min())
        });
        // A branch now stands for others, in which opposite faces may have come in the other order.
        branches.iter_mut().for_each(|branch| branch.allowed = ALL_TURNS);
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
