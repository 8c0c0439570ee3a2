//! The search: ever longer phase 1 solutions of each variant, each tried with phase 2.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Mutex, PoisonError};

use untwist_cube::{Pieces, Turn};

use super::ball::{Ball, Phase};
use super::phase1;
use super::phase2::{self, Orders};
use super::quest::{LONGEST_SOLUTION, Quest};
use super::sequences::{ENDING_OPENERS, PHASE1_CLOSERS, PHASE2_AFTER, phase2_openings};
use super::tables::Coordinates;
use super::variant::Variant;
use crate::threads::on_threads;
use crate::turns::{AFTER_FACE, ALL_TURNS, FACES, bits, merged};

/// A deeper phase 2 costs more than trying further phase 1 solutions, so it is left until last.
pub(super) const PHASE2_CAP: usize = 12;
/// Moves are set aside for the ending only while phase 1 keeps this depth. A shallower phase 1 so
/// seldom has a solution that setting it up costs more than it finds.
const DEPTH_WITH_ENDING: usize = 8;
/// Below this length the search is mostly proving, and a proof has no use for endings.
const BOUND_WITH_ENDING: usize = 17;
/// After this many phase 1 solutions without success, a cube counts as hard.
const PATIENCE: u64 = 20_000;
/// The observer is asked once in this many nodes, a few times a millisecond.
const POLL_INTERVAL: u64 = 1 << 12;

/// Most searches are over within this many nodes, and sooner than more threads would pay.
const NODES_ALONE: u64 = 1 << 15;
/// From this depth, threads share a variant by the face that is turned first.
const DEPTH_BY_FACE: usize = 10;

/// Searches until the quest is over, and gives the number of nodes.
pub(super) fn run(
    coordinates: &Coordinates,
    balls: &[Ball; 2],
    quest: &Quest,
    cube: &Pieces,
    cap: usize,
) -> u64 {
    let variants = Variant::distinct(cube);
    let deepen = |phase2_cap: usize, is_wanted: &(dyn Fn(usize) -> bool + Sync)| {
        let shares = |depth: usize| {
            if depth >= DEPTH_BY_FACE && quest.goal.threads > 1 { &FACES[..] } else { &[ALL_TURNS] }
        };
        let of_depth = |depth| {
            variants.iter().flat_map(move |variant| {
                shares(depth).iter().map(move |&share| (depth, variant, share))
            })
        };
        let tasks = Mutex::new((0..).flat_map(of_depth));
        let work = |until_nodes: u64| {
            let mut search = Search::new(coordinates, balls, quest, phase2_cap);
            while search.nodes < until_nodes {
                let task = tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
                let Some((depth, variant, share)) = task.filter(|task| is_wanted(task.0)) else {
                    break;
                };
                (search.depth, search.share) = (depth, share);
                search.ending.clear();
                let _ = search.with_endings(variant, &variant.pieces, depth);
            }
            search.nodes
        };
        let alone = work(if quest.goal.threads > 1 { NODES_ALONE } else { u64::MAX });
        let helpers = if alone >= NODES_ALONE && quest.goal.threads > 1 {
            on_threads(quest.goal.threads, || work(u64::MAX))
        } else {
            Vec::new()
        };
        alone + helpers.iter().sum::<u64>()
    };
    let nodes = deepen(cap, &|depth| quest.wants_depth(depth));
    // Only a proof has to go back to where the cap on phase 2 may have hidden a solution.
    nodes
        + deepen(LONGEST_SOLUTION, &|depth| {
            quest.is_thorough() && quest.wants_depth(depth) && depth + cap + 1 < quest.bound()
        })
}

/// One thread's part of a quest.
struct Search<'a, 'quest> {
    coordinates: &'a Coordinates,
    balls: &'a [Ball<'a>; 2],
    quest: &'a Quest<'quest>,
    phase2_cap: usize,
    /// The moves that phase 1 and the ending have between them.
    depth: usize,
    /// The turns that this thread may choose first.
    share: u32,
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
}

impl<'a, 'quest> Search<'a, 'quest> {
    fn new(
        coordinates: &'a Coordinates,
        balls: &'a [Ball<'a>; 2],
        quest: &'a Quest<'quest>,
        phase2_cap: usize,
    ) -> Self {
        Search {
            coordinates,
            balls,
            quest,
            phase2_cap,
            depth: 0,
            share: ALL_TURNS,
            path: [Turn::ALL[0]; LONGEST_SOLUTION],
            ending: VecDeque::new(),
            orders: [Orders::default(); LONGEST_SOLUTION + 1],
            orders_known: 0,
            turn_orders: Turn::ALL.map(|turn| Orders::of(Pieces::of_turn(turn))),
            nodes: 0,
            probes: 0,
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
        if depth > DEPTH_WITH_ENDING && self.quest.bound() > BOUND_WITH_ENDING {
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
        if self.probes == PATIENCE {
            self.quest.lose_patience();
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
        if self.quest.wants_depth(self.depth) { Continue(()) } else { Break(()) }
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
            self.quest.bound().checked_sub(spent + 1).map(|room| room.min(self.phase2_cap))
            && self.balls[1].admits(&self.coordinates.phase2, state, room)
            && let Some(length) = self.phase2(state, depth, room, openings)?
        {
            let turns = self.path[..length].iter().chain(&reversal).chain(&self.ending);
            self.quest.offer(variant.restore(&merged(turns.copied())));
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
            Some(last) => AFTER_FACE[last.face().index()],
            // An ending breaks the cube's symmetry.
            None if self.ending.is_empty() => variant.leading_turns & self.share,
            None => ALL_TURNS,
        }
    }

    fn count_node(&mut self) -> ControlFlow<()> {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(POLL_INTERVAL) {
            return Continue(());
        }
        self.quest.poll();
        if self.quest.wants_depth(self.depth) { Continue(()) } else { Break(()) }
    }
}

#[cfg(test)]
mod tests;
