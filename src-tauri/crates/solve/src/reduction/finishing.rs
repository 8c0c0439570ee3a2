//! From reductions to whole solutions, by the two-phase solver, and the shortest of those so far.

use std::sync::{Mutex, MutexGuard, PoisonError};

use untwist_cube::{Move, Stickers, Turn};

use super::step::{Step, append};
use super::three::{after, reduced, side_of};
use crate::two_phase::{self, Goal, Rules, TwoPhaseSolver};

/// Every 3x3 has a solution this short.
const USUAL_LENGTH: usize = 20;
/// A hard 3x3 gets so many polls, or about a second, to reach that.
const PATIENCE: usize = 10_000;
/// A reduction that is one step longer is so many times less likely to give the best solution.
const ODDS: f64 = 8.0;

/// Watches a search, and gives it a clock. Any of its threads may call it.
pub trait Observer: Sync {
    /// Called with solutions that are shorter than all before, but for those that two-phase
    /// finds on its way to twenty turns.
    fn improved(&self, solution: &[Move]);
    /// The share of the search's time that has gone. It stays 0 where there is no limit.
    fn time_used(&self) -> f64;
    /// Whether to stop, even with no solution.
    fn is_cancelled(&self) -> bool;
}

pub(super) struct Finisher<'a> {
    pub stickers: &'a Stickers,
    pub observer: &'a dyn Observer,
    two_phase: &'a TwoPhaseSolver,
    best: Mutex<Option<Vec<Move>>>,
}

impl<'a> Finisher<'a> {
    pub fn new(
        stickers: &'a Stickers,
        two_phase: &'a TwoPhaseSolver,
        observer: &'a dyn Observer,
    ) -> Self {
        Finisher { stickers, observer, two_phase, best: Mutex::new(None) }
    }

    pub fn best(&self) -> MutexGuard<'_, Option<Vec<Move>>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn length(&self) -> Option<usize> {
        self.best().as_ref().map(Vec::len)
    }

    /// Takes a solution if it is the shortest so far. `is_news` says whether to tell of it then.
    pub fn offer(&self, steps: impl Iterator<Item = Step>, is_news: bool) {
        let mut merged = Vec::new();
        steps.for_each(|step| append(&mut merged, step));
        let mut best = self.best();
        if best.as_ref().is_none_or(|best| merged.len() < best.len()) {
            let moves = merged.iter().map(|step| step.as_move(side_of(self.stickers)));
            let best = best.insert(moves.collect());
            if is_news {
                self.observer.improved(best);
            }
        }
    }

    /// Shares a budget among reductions, the shortest first. `spent` is the share of it that has
    /// gone after so many polls of the two-phase search. Says whether nothing shorter is left.
    pub fn finish(
        &self,
        reductions: &[Vec<Step>],
        threads: usize,
        spent: &(dyn Fn(usize) -> f64 + Sync),
    ) -> bool {
        let shortest = reductions.first().map_or(0, Vec::len);
        let promise = |reduction: &Vec<Step>| ODDS.powi(shortest as i32 - reduction.len() as i32);
        let mut rest: f64 = reductions.iter().map(promise).sum();
        let mut watch = Watch {
            finisher: self,
            reduction: &[],
            spent,
            until: 0.0,
            polls: 0,
            is_usual: self.length().is_some(),
        };
        let mut is_exhausted = true;
        for reduction in reductions {
            let begun = spent(watch.polls);
            (watch.reduction, watch.until) =
                (reduction, begun + (1.0 - begun) * (promise(reduction) / rest).min(1.0));
            rest -= promise(reduction);
            let max_length = self
                .length()
                .map_or(Some(USUAL_LENGTH), |best| best.checked_sub(reduction.len() + 1));
            let (Some(max_length), Some(cube)) =
                (max_length, reduced(&after(self.stickers, reduction)))
            else {
                continue;
            };
            let goal = Goal {
                max_length,
                accept_longer: self.length().is_none(),
                keep_shortening: true,
                threads,
            };
            is_exhausted &=
                self.two_phase.search(Rules::default(), &cube, goal, &mut watch).exhausted;
            if self.observer.is_cancelled() || self.observer.time_used() >= 1.0 {
                return false;
            }
        }
        is_exhausted
    }
}

struct Watch<'a> {
    finisher: &'a Finisher<'a>,
    reduction: &'a [Step],
    spent: &'a (dyn Fn(usize) -> f64 + Sync),
    until: f64,
    polls: usize,
    /// Whether there is a solution whose 3x3 has the usual length.
    is_usual: bool,
}

impl two_phase::Observer for Watch<'_> {
    fn improved(&mut self, turns: &[Turn]) {
        self.is_usual |= turns.len() <= USUAL_LENGTH;
        self.finisher.offer(
            self.reduction.iter().copied().chain(turns.iter().map(|&turn| turn.into())),
            self.is_usual,
        );
    }

    fn should_stop(&mut self) -> bool {
        self.polls += 1;
        let may_end = self.is_usual || self.polls > PATIENCE && self.finisher.length().is_some();
        self.finisher.observer.is_cancelled() || may_end && (self.spent)(self.polls) >= self.until
    }
}
