//! The search: ever longer phase 1 solutions of each variant, each tried with phase 2.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use untwist_cube::{Pieces, Turn};

use super::ball::{Ball, Phase};
use super::classes::bits;
use super::phase1;
use super::phase2::{self, Orders};
use super::sequences::{
    ALL_TURNS, ENDING_OPENERS, PHASE1_AFTER, PHASE1_CLOSERS, PHASE2_AFTER, merged, phase2_openings,
};
use super::tables::Coordinates;
use super::variant::Variant;

/// No solution is ever longer: phase 1 needs at most 12 moves, and phase 2 at most 18.
pub const LONGEST_SOLUTION: usize = 30;

/// A deeper phase 2 costs more than trying further phase 1 solutions, so it is left until last.
const PHASE2_CAP: usize = 12;
/// Phase 1 is always searched this deep, so a cube within nine moves gets a shortest solution.
const ALWAYS_DEPTH: usize = 8;
/// A solution this short is improved until it is proved shortest, which takes about a millisecond.
const ALWAYS_PROVE: usize = 12;
/// Moves are set aside for the ending only while phase 1 keeps this depth. A shallower phase 1 so
/// seldom has a solution that setting it up costs more than it finds.
const DEPTH_WITH_ENDING: usize = 8;
/// Below this length the search is mostly proving, and a proof has no use for endings.
const BOUND_WITH_ENDING: usize = 17;
/// After this many phase 1 solutions without success, a cube counts as hard.
const PATIENCE: u64 = 20_000;
/// The observer is asked once in this many nodes, a few times a millisecond.
const POLL_INTERVAL: u64 = 1 << 12;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The length that is good enough.
    pub max_length: usize,
    /// Whether a hard cube may get longer solutions on the way, to settle for if it is stopped.
    pub accept_longer: bool,
    /// Whether to go on shortening after a good enough solution.
    pub keep_shortening: bool,
}

/// Watches a search, and can stop it.
pub trait Observer {
    /// Called with each solution that is shorter than all before.
    fn improved(&mut self, solution: &[Turn]);
    /// Called a few times a millisecond.
    fn should_stop(&mut self) -> bool;
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The shortest solution found.
    pub best: Option<Vec<Turn>>,
    /// Whether nothing shorter exists or, with no solution, nothing within the goal's length.
    pub exhausted: bool,
    /// The nodes expanded in both phases.
    pub nodes: u64,
}

pub(super) struct Search<'a> {
    coordinates: &'a Coordinates,
    balls: [Ball<'a>; 2],
    goal: Goal,
    observer: &'a mut dyn Observer,
    /// A new solution must be shorter than this.
    bound: usize,
    phase2_cap: usize,
    best: Option<Vec<Turn>>,
    path: [Turn; LONGEST_SOLUTION],
    /// The solution's last moves, which are chosen before phase 1.
    ending: VecDeque<Turn>,
    /// The pieces after each start of the path. They are brought up to date only when phase 2
    /// needs them, and are right for the first `orders_known` moves.
    orders: [Orders; LONGEST_SOLUTION + 1],
    orders_known: usize,
    turn_orders: [Orders; 18],
    nodes: u64,
    probes: u64,
    stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        coordinates: &'a Coordinates,
        balls: [Ball<'a>; 2],
        goal: Goal,
        observer: &'a mut dyn Observer,
    ) -> Search<'a> {
        Search {
            coordinates,
            balls,
            goal,
            observer,
            bound: goal.max_length.min(LONGEST_SOLUTION) + 1,
            phase2_cap: PHASE2_CAP,
            best: None,
            path: [Turn::ALL[0]; LONGEST_SOLUTION],
            ending: VecDeque::new(),
            orders: [Orders::default(); LONGEST_SOLUTION + 1],
            orders_known: 0,
            turn_orders: Turn::ALL.map(|turn| Orders::of(Pieces::of_turn(turn))),
            nodes: 0,
            probes: 0,
            stopped: false,
        }
    }

    pub fn run(mut self, cube: &Pieces) -> Outcome {
        let variants = Variant::distinct(cube);
        self.deepen(&variants, Search::wants_depth);
        if self.is_thorough() {
            let cap = std::mem::replace(&mut self.phase2_cap, LONGEST_SOLUTION);
            self.deepen(&variants, |search, depth| depth + cap + 1 < search.bound);
        }
        Outcome {
            exhausted: self.is_thorough() && !self.stopped,
            best: self.best,
            nodes: self.nodes,
        }
    }

    /// Whether the search goes on until nothing shorter can exist.
    fn is_thorough(&self) -> bool {
        let is_good_enough =
            |best: &Vec<Turn>| (ALWAYS_PROVE + 1..=self.goal.max_length).contains(&best.len());
        self.goal.keep_shortening || !self.best.as_ref().is_some_and(is_good_enough)
    }

    fn wants_depth(&self, depth: usize) -> bool {
        // A solution's last turn belongs to phase 2 on its own axis, so phase 1 never needs it.
        let can_improve = depth == 0 || depth + 1 < self.bound;
        can_improve && (depth <= ALWAYS_DEPTH || self.is_thorough())
    }

    fn deepen(&mut self, variants: &[Variant], wanted: impl Fn(&Self, usize) -> bool) {
        for depth in 0.. {
            for variant in variants {
                if self.stopped || !wanted(self, depth) {
                    return;
                }
                self.ending.clear();
                let _ = self.with_endings(variant, &variant.pieces, depth);
            }
        }
    }

    /// Spends `depth` moves on phase 1 and on the ending, in every proportion that is worthwhile.
    ///
    /// Whatever solves "the ending, then the cube" solves the cube when the ending follows it. So
    /// each ending is one more cube to try, with phase 1 solutions of its own.
    fn with_endings(&mut self, variant: &Variant, cube: &Pieces, depth: usize) -> ControlFlow<()> {
        let first = self.ending.front().copied();
        if first.is_none_or(|first| ENDING_OPENERS >> first.index() & 1 == 1) {
            self.orders[0] = Orders::of(cube);
            self.orders_known = 0;
            self.phase1(variant, self.coordinates.phase1.state_of(cube), 0, depth)?;
        }
        if depth > DEPTH_WITH_ENDING && self.bound > BOUND_WITH_ENDING {
            let useful = if depth - 1 == DEPTH_WITH_ENDING { ENDING_OPENERS } else { ALL_TURNS };
            for step in bits(useful & self.turns_after(first, variant)) {
                let turn = Turn::ALL[step];
                self.ending.push_front(turn);
                self.with_endings(variant, &Pieces::of_turn(turn).then(cube), depth - 1)?;
                self.ending.pop_front();
            }
        }
        Continue(())
    }

    fn phase1(
        &mut self,
        variant: &Variant,
        state: phase1::State,
        length: usize,
        to_go: usize,
    ) -> ControlFlow<()> {
        if to_go == 0 {
            return if state == phase1::State::default() {
                self.probe(variant, length)
            } else {
                Continue(())
            };
        }
        self.count_node()?;
        let phase = &self.coordinates.phase1;
        let moves = if to_go == 1 {
            PHASE1_CLOSERS
        } else {
            self.balls[0].moves_towards(phase, state, to_go - 1)
        };
        for step in bits(moves & self.turns_after(self.path[..length].last().copied(), variant)) {
            let next = phase.step(state, step);
            if to_go > 1 || next == phase1::State::default() {
                self.path[length] = Turn::ALL[step];
                self.orders_known = self.orders_known.min(length);
                self.phase1(variant, next, length + 1, to_go - 1)?;
            }
        }
        Continue(())
    }

    /// Tries to finish the phase 1 solution at the start of the path.
    fn probe(&mut self, variant: &Variant, depth: usize) -> ControlFlow<()> {
        self.probes += 1;
        if self.probes == PATIENCE && self.goal.accept_longer && self.best.is_none() {
            self.bound = LONGEST_SOLUTION + 1;
        }
        for known in self.orders_known..depth {
            self.orders[known + 1] =
                self.orders[known].then(&self.turn_orders[self.path[known].index()]);
        }
        self.orders_known = depth;

        self.finish(variant, depth, self.orders[depth], None)?;
        // The opener turned the other way has the same phase 1 solutions, and another phase 2.
        if let Some(half_turn) = self.ending.front().and_then(|first| Turn::new(first.face(), 2)) {
            let orders = self.turn_orders[half_turn.index()].then(&self.orders[depth]);
            self.finish(variant, depth, orders, Some(half_turn))?;
        }
        if self.wants_depth(depth + self.ending.len()) { Continue(()) } else { Break(()) }
    }

    /// Reports ever shorter solutions from one start of phase 2. `reversal` joins the ending's opener.
    fn finish(
        &mut self,
        variant: &Variant,
        depth: usize,
        orders: Orders,
        reversal: Option<Turn>,
    ) -> ControlFlow<()> {
        let (state, openings) = (orders.state(), phase2_openings(&self.path[..depth]));
        let spent = depth + self.ending.len();
        while let Some(room) =
            self.bound.checked_sub(spent + 1).map(|room| room.min(self.phase2_cap))
            && self.balls[1].admits(&self.coordinates.phase2, state, room)
            && let Some(length) = self.phase2(state, depth, room, openings)?
        {
            let turns = self.path[..length].iter().chain(&reversal).chain(&self.ending);
            let solution = variant.restore(&merged(turns.copied()));
            self.observer.improved(&solution);
            self.bound = solution.len();
            self.best = Some(solution);
        }
        Continue(())
    }

    /// The path's length, once it has been extended to a solution by at most `room` moves.
    fn phase2(
        &mut self,
        state: phase2::State,
        length: usize,
        room: usize,
        allowed: u32,
    ) -> ControlFlow<(), Option<usize>> {
        if state == phase2::State::default() {
            return Continue(Some(length));
        }
        if room == 0 {
            return Continue(None);
        }
        self.count_node()?;
        let phase = &self.coordinates.phase2;
        for step in bits(allowed & self.balls[1].moves_towards(phase, state, room - 1)) {
            let turn = phase2::TURNS[step];
            self.path[length] = turn;
            let allowed = PHASE2_AFTER[turn.face().index()];
            if let Some(length) =
                self.phase2(phase.step(state, step), length + 1, room - 1, allowed)?
            {
                return Continue(Some(length));
            }
        }
        Continue(None)
    }

    #[inline]
    fn turns_after(&self, last: Option<Turn>, variant: &Variant) -> u32 {
        match last {
            Some(last) => PHASE1_AFTER[last.face().index()],
            // An ending breaks the cube's symmetry.
            None if self.ending.is_empty() => variant.leading_turns,
            None => ALL_TURNS,
        }
    }

    fn count_node(&mut self) -> ControlFlow<()> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) && self.observer.should_stop() {
            self.stopped = true;
            return Break(());
        }
        Continue(())
    }
}

#[cfg(test)]
mod tests;
