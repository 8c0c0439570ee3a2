//! What a search is for, and what its threads share on the way.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use untwist_cube::Turn;

use super::rules::Rules;
use crate::Metric;
use crate::turns::canonical;

/// No solution is ever longer: phase 1 needs at most 12 moves, and phase 2 at most 18.
pub const LONGEST_SOLUTION: usize = 30;
/// Nor is one in quarter turns, or with five faces, longer than this.
pub(super) const LONGEST_OF_ANY: usize = 60;
/// Phase 1 is always searched this deep, so a cube within nine moves gets a shortest solution.
const ALWAYS_DEPTH: usize = 8;
/// A solution this short is improved until it is proved shortest, which takes about a millisecond.
const ALWAYS_PROVE: usize = 12;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The length that is good enough.
    pub max_length: usize,
    /// Whether a hard cube may get longer solutions on the way, to settle for if it is stopped.
    pub accept_longer: bool,
    /// Whether to go on shortening after a good enough solution.
    pub keep_shortening: bool,
    /// How many threads a long search may use. With one, it always finds the same solutions.
    pub threads: usize,
}

/// Watches a search, and can stop it.
pub trait Observer: Send {
    /// Called with each solution that is shorter than all before or, where several are
    /// wanted, among the shortest so far.
    fn improved(&mut self, solution: &[Turn]);
    /// Called a few times a millisecond.
    fn should_stop(&mut self) -> bool;
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The shortest solution found.
    pub best: Option<Vec<Turn>>,
    /// Whether nothing shorter exists or, with no solution, nothing within the goal's length.
    pub exhausted: bool,
    /// The nodes expanded in both phases.
    pub nodes: u64,
}

struct Record<'a> {
    best: Option<Vec<Turn>>,
    /// The shortest few, by length and in their canonical form.
    shortest: BTreeSet<(usize, Vec<Turn>)>,
    observer: &'a mut dyn Observer,
}

/// What the threads of one search share.
pub(super) struct Search<'a> {
    pub goal: Goal,
    pub metric: Metric,
    pub rules: Rules,
    record: Mutex<Record<'a>>,
    bound: AtomicUsize,
    is_thorough: AtomicBool,
    is_stopped: AtomicBool,
}

impl<'a> Search<'a> {
    pub fn new(
        goal: Goal,
        metric: Metric,
        rules: Rules,
        observer: &'a mut dyn Observer,
    ) -> Search<'a> {
        Search {
            goal,
            metric,
            rules,
            record: Mutex::new(Record { best: None, shortest: BTreeSet::new(), observer }),
            bound: (goal.max_length.min(longest(metric, rules)) + 1).into(),
            is_thorough: true.into(),
            is_stopped: false.into(),
        }
    }

    /// A new solution must be shorter than this.
    #[inline]
    pub fn bound(&self) -> usize {
        self.bound.load(Relaxed)
    }

    /// Whether the search goes on until nothing shorter can exist.
    pub fn is_thorough(&self) -> bool {
        self.is_thorough.load(Relaxed)
    }

    /// Whether phase 1 solutions of this length are still worth looking for.
    #[inline]
    pub fn wants_depth(&self, depth: usize) -> bool {
        // A solution's last turn belongs to phase 2 on its own axis, so phase 1 never needs it.
        let can_improve = depth == 0 || depth + 1 < self.bound();
        can_improve
            && (depth <= ALWAYS_DEPTH || self.is_thorough())
            && !self.is_stopped.load(Relaxed)
    }

    /// Takes a solution, unless another thread has just found one that is as short.
    pub fn offer(&self, solution: Vec<Turn>) {
        let mut record = self.record();
        let length = self.metric.length(&solution);
        if length >= self.bound()
            || !record.shortest.insert((length, canonical(solution.iter().copied())))
        {
            return;
        }
        if record.shortest.len() > self.rules.count {
            record.shortest.pop_last();
        }
        if record.shortest.len() == self.rules.count
            && let Some(&(longest, _)) = record.shortest.last()
        {
            let is_good_enough = (ALWAYS_PROVE + 1..=self.goal.max_length).contains(&longest);
            self.bound.store(longest, Relaxed);
            self.is_thorough.store(self.goal.keep_shortening || !is_good_enough, Relaxed);
        }
        record.observer.improved(&solution);
        if record.best.as_ref().is_none_or(|best| length < self.metric.length(best)) {
            record.best = Some(solution);
        }
    }

    /// Lets a hard cube have any solution for now, if the goal allows that.
    pub fn relax_bound(&self) {
        let record = self.record();
        if self.goal.accept_longer && record.shortest.len() < self.rules.count {
            self.bound.store(longest(self.metric, self.rules) + 1, Relaxed);
        }
    }

    pub fn poll(&self) {
        if self.record().observer.should_stop() {
            self.is_stopped.store(true, Relaxed);
        }
    }

    pub fn outcome(self, nodes: u64) -> Outcome {
        let exhausted = self.is_thorough() && !self.is_stopped.load(Relaxed);
        Outcome { best: self.record().best.take(), exhausted, nodes }
    }

    fn record(&self) -> MutexGuard<'_, Record<'a>> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn longest(metric: Metric, rules: Rules) -> usize {
    if metric == Metric::HalfTurn && rules.spared.is_none() {
        LONGEST_SOLUTION
    } else {
        LONGEST_OF_ANY
    }
}
