//! IDA* in both phases: ever longer phase 1 solutions of each variant, each tried with phase 2.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Mutex, PoisonError};

use untwist_cube::pieces::is_odd;
use untwist_cube::{CubieCube, Turn};

use super::coordinates::Coordinates;
use super::phase1;
use super::phase2::{self, Permutations};
use super::pruning::{Phase, PruningTable};
use super::rules::Tuning;
use super::search::{LONGEST_OF_ANY, Search};
use super::sequences::{
    HALF_TURNS, PHASE1_CLOSERS, PHASE2_AFTER, PHASE2_HALF_TURNS, PREMOVE_OPENERS, QUARTER_TURNS,
    phase2_openings,
};
use super::variant::Variant;
use crate::threads::on_threads;
use crate::turns::{AFTER_FACE, ALL_TURNS, FACES, bits, merged};

/// After this many phase 1 solutions without success, a cube counts as hard.
const PATIENCE: u64 = 20_000;
/// The observer is asked once in this many nodes, a few times a millisecond.
const POLL_INTERVAL: u64 = 1 << 12;

/// Most searches are over within this many nodes, and sooner than more threads would pay.
const NODES_ALONE: u64 = 1 << 15;
/// From this depth, threads share a variant by the face that is turned first.
const DEPTH_BY_FACE: usize = 10;

/// Searches until the search is over, and gives the number of nodes. `QUARTERS` is whether a half turn counts as two.
pub(super) fn run<const QUARTERS: bool>(
    coordinates: &Coordinates,
    pruning: &[PruningTable; 2],
    search: &Search,
    cube: &CubieCube,
    tuning: Tuning,
) -> u64 {
    let (variants, cap) = (Variant::distinct(cube, search.rules.spared), tuning.phase2_cap);
    let deepen = |phase2_cap: usize, is_wanted: &(dyn Fn(usize) -> bool + Sync)| {
        let shares = |depth: usize| {
            if depth >= DEPTH_BY_FACE && search.goal.threads > 1 {
                &FACES[..]
            } else {
                &[ALL_TURNS]
            }
        };
        let of_depth = |depth| {
            variants.iter().flat_map(move |variant| {
                shares(depth).iter().map(move |&share| (depth, variant, share))
            })
        };
        let tasks = Mutex::new((0..).flat_map(of_depth));
        let work = |until_nodes: u64| {
            let mut worker = IdaStar::<QUARTERS>::new(
                coordinates,
                pruning,
                search,
                Tuning { phase2_cap, ..tuning },
                is_odd(&cube.corners),
            );
            while worker.nodes < until_nodes {
                let task = tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
                let Some((depth, variant, share)) = task.filter(|task| is_wanted(task.0)) else {
                    break;
                };
                (worker.depth, worker.share) = (depth, share);
                worker.premoves.clear();
                let _ = worker.with_premoves(variant, &variant.cubies, depth);
            }
            worker.nodes
        };
        let alone = work(if search.goal.threads > 1 { NODES_ALONE } else { u64::MAX });
        let helpers = if alone >= NODES_ALONE && search.goal.threads > 1 {
            on_threads(search.goal.threads, || work(u64::MAX))
        } else {
            Vec::new()
        };
        alone + helpers.iter().sum::<u64>()
    };
    let nodes = deepen(cap, &|depth| search.wants_depth(depth));
    // Only a proof has to go back to where the cap on phase 2 may have hidden a solution.
    nodes
        + deepen(LONGEST_OF_ANY, &|depth| {
            search.is_thorough() && search.wants_depth(depth) && depth + cap + 1 < search.bound()
        })
}

/// One thread's part of a search.
struct IdaStar<'a, 'search, const QUARTERS: bool> {
    coordinates: &'a Coordinates,
    pruning: &'a [PruningTable<'a>; 2],
    search: &'a Search<'search>,
    tuning: Tuning,
    /// Whether every solution has an odd number of quarter turns.
    is_odd: bool,
    /// The moves that phase 1 and the premoves have between them.
    depth: usize,
    /// The turns that this thread may choose first.
    share: u32,
    path: [Turn; LONGEST_OF_ANY],
    /// The solution's last moves, which are chosen before phase 1.
    premoves: VecDeque<Turn>,
    /// The cubies after each start of the path. They are brought up to date only when phase 2
    /// needs them, and are right for the first `orders_known` moves.
    permutations: [Permutations; LONGEST_OF_ANY + 1],
    permutations_known: usize,
    turn_permutations: [Permutations; 18],
    nodes: u64,
    probes: u64,
}

impl<'a, 'search, const QUARTERS: bool> IdaStar<'a, 'search, QUARTERS> {
    fn new(
        coordinates: &'a Coordinates,
        pruning: &'a [PruningTable<'a>; 2],
        search: &'a Search<'search>,
        tuning: Tuning,
        is_odd: bool,
    ) -> Self {
        IdaStar {
            coordinates,
            pruning,
            search,
            tuning,
            is_odd,
            depth: 0,
            share: ALL_TURNS,
            path: [Turn::ALL[0]; LONGEST_OF_ANY],
            premoves: VecDeque::new(),
            permutations: [Permutations::default(); LONGEST_OF_ANY + 1],
            permutations_known: 0,
            turn_permutations: Turn::ALL.map(|turn| Permutations::of(CubieCube::of_turn(turn))),
            nodes: 0,
            probes: 0,
        }
    }

    /// Spends `depth` moves on phase 1 and on premoves, in every proportion that is worthwhile.
    ///
    /// Whatever solves "the premoves, then the cube" solves the cube when the premoves follow it. So
    /// each sequence of them is one more cube to try, with phase 1 solutions of its own.
    fn with_premoves(
        &mut self,
        variant: &Variant,
        cube: &CubieCube,
        depth: usize,
    ) -> ControlFlow<()> {
        let first = self.premoves.front().copied();
        if first.is_none_or(|first| PREMOVE_OPENERS >> first.index() & 1 == 1) {
            let state = self.coordinates.phase1.state_of(cube);
            if self.pruning[0].admits(&self.coordinates.phase1, state, depth) {
                (self.permutations[0], self.permutations_known) = (Permutations::of(cube), 0);
                self.phase1(variant, state, 0, depth)?;
            } else {
                self.count_node()?;
            }
        }
        let Tuning { depth_with_premoves, bound_with_premoves, .. } = self.tuning;
        if depth > depth_with_premoves && self.search.bound() > bound_with_premoves {
            let useful = if depth - 1 == depth_with_premoves { PREMOVE_OPENERS } else { ALL_TURNS };
            for step in bits(useful & self.turns_after(first, variant)) {
                let turn = Turn::ALL[step];
                self.premoves.push_front(turn);
                self.with_premoves(
                    variant,
                    &CubieCube::of_turn(turn).then(cube),
                    depth - Self::cost(turn),
                )?;
                self.premoves.pop_front();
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
        let allowed = self.turns_after(self.path[..length].last().copied(), variant);
        let moves = if to_go == 1 {
            allowed & PHASE1_CLOSERS
        } else if QUARTERS {
            // A half turn can lead nearer only if its first quarter does.
            let table = &self.pruning[0];
            let quarters = table.moves_towards::<_, QUARTER_TURNS>(phase, state, to_go - 1);
            let halves = bits(if to_go > 2 { allowed & HALF_TURNS & quarters << 1 } else { 0 });
            let nearer =
                halves.filter(|&step| table.admits(phase, phase.step(state, step), to_go - 2));
            nearer.fold(allowed & quarters, |moves, step| moves | 1 << step)
        } else {
            allowed & self.pruning[0].moves_towards::<_, ALL_TURNS>(phase, state, to_go - 1)
        };
        for step in bits(moves) {
            let (next, to_go) = (phase.step(state, step), to_go - Self::cost(Turn::ALL[step]));
            if to_go > 0 || next == phase1::State::default() {
                self.path[length] = Turn::ALL[step];
                self.permutations_known = self.permutations_known.min(length);
                self.phase1(variant, next, length + 1, to_go)?;
            }
        }
        Continue(())
    }

    /// Tries to finish the phase 1 solution at the start of the path.
    fn probe(&mut self, variant: &Variant, depth: usize) -> ControlFlow<()> {
        self.probes += 1;
        if self.probes == PATIENCE {
            self.search.relax_bound();
        }
        for known in self.permutations_known..depth {
            self.permutations[known + 1] =
                self.permutations[known].then(&self.turn_permutations[self.path[known].index()]);
        }
        self.permutations_known = depth;

        self.finish(variant, depth, self.permutations[depth], None)?;
        // The first premove turned the other way has the same phase 1 solutions, and another phase 2.
        if let Some(half_turn) = self.premoves.front().and_then(|first| Turn::new(first.face(), 2))
        {
            let permutations =
                self.turn_permutations[half_turn.index()].then(&self.permutations[depth]);
            self.finish(variant, depth, permutations, Some(half_turn))?;
        }
        if self.search.wants_depth(self.depth) { Continue(()) } else { Break(()) }
    }

    /// Reports ever shorter solutions from one start of phase 2. `reversal` joins the first premove.
    fn finish(
        &mut self,
        variant: &Variant,
        depth: usize,
        permutations: Permutations,
        reversal: Option<Turn>,
    ) -> ControlFlow<()> {
        let (state, openings) = (permutations.state(), phase2_openings(&self.path[..depth]));
        let mut limit = usize::MAX;
        while let Some(room) = self.room(limit)
            && self.pruning[1].admits(&self.coordinates.phase2, state, room)
            && let Some(length) = self.phase2(variant, state, depth, room, openings)?
        {
            let turns = self.path[..length].iter().chain(&reversal).chain(&self.premoves);
            self.search.offer(variant.restore(&merged(turns.copied())));
            limit = self.depth + self.search.metric.length(&self.path[depth..length]);
        }
        Continue(())
    }

    /// How long phase 2 may be, for a solution that is shorter than both the bound and a limit.
    #[inline]
    fn room(&self, limit: usize) -> Option<usize> {
        let longest = (self.search.bound().min(limit).checked_sub(1)?)
            .min(self.depth + self.tuning.phase2_cap);
        let is_wrong_parity = QUARTERS && (longest % 2 == 1) != self.is_odd;
        longest.checked_sub(self.depth + usize::from(is_wrong_parity))
    }

    /// The path's length, once it has been extended to a solution by at most `room` moves.
    fn phase2(
        &mut self,
        variant: &Variant,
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
        let table = &self.pruning[1];
        let moves = match (QUARTERS, room) {
            (false, _) => table.moves_towards::<_, ALL_TURNS>(phase, state, room - 1),
            (true, 1) => table.moves_towards::<_, { !PHASE2_HALF_TURNS }>(phase, state, 0),
            (true, _) => {
                table.moves_towards::<_, { !PHASE2_HALF_TURNS }>(phase, state, room - 1)
                    | table.moves_towards::<_, PHASE2_HALF_TURNS>(phase, state, room - 2)
            }
        };
        for step in bits(allowed & variant.phase2_moves & moves) {
            let turn = phase2::TURNS[step];
            self.path[length] = turn;
            let allowed = PHASE2_AFTER[turn.face().index()];
            if let Some(length) = self.phase2(
                variant,
                phase.step(state, step),
                length + 1,
                room - Self::cost(turn),
                allowed,
            )? {
                return Continue(Some(length));
            }
        }
        Continue(None)
    }

    #[inline]
    fn cost(turn: Turn) -> usize {
        1 + usize::from(QUARTERS && turn.quarters() == 2)
    }

    #[inline]
    fn turns_after(&self, last: Option<Turn>, variant: &Variant) -> u32 {
        match last {
            Some(last) => AFTER_FACE[last.face().index()] & variant.turns,
            // A premove breaks the cube's symmetry.
            None if self.premoves.is_empty() => variant.leading_turns & self.share,
            None => variant.turns,
        }
    }

    fn count_node(&mut self) -> ControlFlow<()> {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(POLL_INTERVAL) {
            return Continue(());
        }
        self.search.poll();
        if self.search.wants_depth(self.depth) { Continue(()) } else { Break(()) }
    }
}

#[cfg(test)]
mod tests;
