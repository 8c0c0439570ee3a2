//! One thread's search for the solutions of one plan.
//!
//! Nearly all of the time goes on asking the outermost filters about each listed cube, in batches.

use std::ops::ControlFlow::{self, Break, Continue};

use untwist_cube::{CubieCube, Turn};

use super::batch::{Batch, Node};
use super::branches::{Branch, HALF_TURNS, Path, after, kinds};
use super::cosets::{COSETS, Coset, Cosets};
use super::filter::{contains, cube_key};
use super::plans::Plan;
use super::simd::Simd;
use super::table_size::NEAR;
use crate::Metric;
use crate::turns::{FACES, bits};

/// The caller is asked whether to stop after this many reads or so.
const POLL_INTERVAL: u64 = 1 << 13;

pub(super) struct PruningTable<'a> {
    pub near: &'a [u64],
    /// One for each distance from 0.
    pub cosets: Vec<&'a [u64]>,
}

pub(super) struct Search<'a, V> {
    simd: V,
    cosets: &'static Cosets,
    filters: &'a PruningTable<'a>,
    metric: Metric,
    plan: Plan,
    /// The cube that the plan is for, already inverted if it says so.
    cube: CubieCube,
    /// Takes each solution, and says whether to go on.
    found: &'a (dyn Fn(Vec<Turn>) -> ControlFlow<()> + Sync),
    should_stop: &'a (dyn Fn() -> bool + Sync),
    /// One for each distance from the edge of the window, until the inverse can be judged.
    batches: Vec<Batch>,
    pub reads: u64,
    next_poll: u64,
}

impl<'a, V: Simd> Search<'a, V> {
    pub fn new(
        simd: V,
        filters: &'a PruningTable<'a>,
        (metric, plan, cube): (Metric, Plan, CubieCube),
        found: &'a (dyn Fn(Vec<Turn>) -> ControlFlow<()> + Sync),
        should_stop: &'a (dyn Fn() -> bool + Sync),
    ) -> Search<'a, V> {
        let batches =
            (0..=plan.half_turns.max(1).min(plan.window)).map(|_| Batch::default()).collect();
        Search {
            simd,
            cosets: &COSETS,
            filters,
            metric,
            plan,
            cube,
            found,
            should_stop,
            batches,
            reads: 0,
            next_poll: 0,
        }
    }

    /// Searches a branch in which at least one move of the start is still to be listed.
    pub fn explore(&mut self, branch: Branch) -> ControlFlow<()> {
        if branch.listed < self.plan.premoves {
            return branch
                .children(self.plan, self.metric)
                .try_for_each(|child| self.explore(child));
        }
        let node = Node {
            coset: self.cosets.of(self.simd, &branch.cube),
            premoves: branch.premoves,
            start: branch.start,
        };
        self.list(&node, branch.listed - self.plan.premoves, branch.allowed)
    }

    /// Deals with all that is still waiting in the batches.
    pub fn finish(&mut self) -> ControlFlow<()> {
        (0..self.batches.len()).try_for_each(|depth| self.answer(depth))
    }

    fn list(&mut self, node: &Node, listed: usize, allowed: u32) -> ControlFlow<()> {
        self.simd.enabled(
            #[inline(always)]
            || {
                let turns = allowed
                    & kinds(listed < self.plan.quarter_start || self.metric == Metric::QuarterTurn);
                if listed + 1 == self.plan.start {
                    return self.ask(0, node, turns);
                }
                for turn in bits(turns) {
                    self.list(
                        &node.turned(self.simd, self.cosets, turn),
                        listed + 1,
                        after(turn, self.metric),
                    )?;
                }
                Continue(())
            },
        )
    }

    /// Asks, sooner or later, which turns may leave a node this many moves into the window.
    #[inline(always)]
    fn ask(&mut self, depth: usize, node: &Node, turns: u32) -> ControlFlow<()> {
        let words = self.filters.cosets[self.plan.window - depth].len();
        self.reads += u64::from(turns.count_ones());
        let is_full = self.batches[depth].add(self.simd, self.cosets, node, turns, words);
        if is_full { self.answer(depth) } else { Continue(()) }
    }

    fn answer(&mut self, depth: usize) -> ControlFlow<()> {
        self.simd.enabled(
            #[inline(always)]
            || {
                let left = self.plan.window - depth;
                self.batches[depth].read(self.filters.cosets[left]);
                while let Some((parent, turn)) = self.batches[depth].next_admitted() {
                    let node = parent.turned(self.simd, self.cosets, turn);
                    if depth + 1 < self.batches.len() {
                        self.ask(depth + 1, &node, after(turn, self.metric))?;
                        continue;
                    }
                    let mut turns: Vec<Turn> = node.start.latest_first().rev().collect();
                    let before = node
                        .premoves
                        .latest_first()
                        .rev()
                        .fold(self.cube, |cube, turn| CubieCube::of_turn(turn).then(&cube));
                    let cube = turns
                        .iter()
                        .fold(before, |cube, &turn| cube.then(CubieCube::of_turn(turn)));
                    self.descend(
                        &node.coset,
                        &cube,
                        &mut turns,
                        node.premoves,
                        left + self.plan.half_turns,
                    )?;
                }
                self.poll()
            },
        )
    }

    /// Finishes a solution with whole cubes, which the inverse and the near filter can judge too.
    fn descend(
        &mut self,
        coset: &Coset,
        cube: &CubieCube,
        turns: &mut Vec<Turn>,
        premoves: Path,
        left: usize,
    ) -> ControlFlow<()> {
        self.simd.enabled(
            #[inline(always)]
            || {
                if left == 0 {
                    return if *cube == CubieCube::SOLVED {
                        (self.found)(turns.iter().copied().chain(premoves.latest_first()).collect())
                    } else {
                        Continue(())
                    };
                }
                self.reads += 1;
                let is_in_reach = match self.filters.cosets.get(left) {
                    _ if left <= NEAR => contains(self.filters.near, cube_key(cube)),
                    Some(filter) => {
                        contains(filter, self.cosets.of(self.simd, &cube.inverse()).key())
                    }
                    None => true,
                };
                if !is_in_reach {
                    return Continue(());
                }
                let last = turns.last().map_or(0, |turn| turn.index());
                // The half turns may come in either order with a turn of the opposite face.
                let allowed = if left <= self.plan.half_turns {
                    HALF_TURNS & !FACES[last / 3]
                } else {
                    after(last, self.metric)
                };
                let filter = self.filters.cosets[(left - 1).saturating_sub(self.plan.half_turns)];
                let mut passed = 0;
                for turn in bits(allowed) {
                    passed |= u32::from(contains(
                        filter,
                        self.cosets.turned(self.simd, coset, turn).key(),
                    )) << turn;
                }
                self.reads += u64::from(allowed.count_ones());
                for turn in bits(passed) {
                    turns.push(Turn::ALL[turn]);
                    let next = self.cosets.turned(self.simd, coset, turn);
                    self.descend(
                        &next,
                        &cube.then(CubieCube::of_turn(Turn::ALL[turn])),
                        turns,
                        premoves,
                        left - 1,
                    )?;
                    turns.pop();
                }
                self.poll()
            },
        )
    }

    #[inline(always)]
    fn poll(&mut self) -> ControlFlow<()> {
        if self.reads < self.next_poll {
            return Continue(());
        }
        self.next_poll = self.reads + POLL_INTERVAL;
        if (self.should_stop)() { Break(()) } else { Continue(()) }
    }
}
