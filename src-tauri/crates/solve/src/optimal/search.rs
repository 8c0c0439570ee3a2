//! One thread's way from listed cubes into the window, and on to their solutions.

use std::ops::ControlFlow::{self, Break, Continue};

use untwist_cube::{CubieCube, Turn};

use super::batch::{Batch, Node};
use super::branches::{Branch, HALF_TURNS, Path, after};
use super::cosets::{COSETS, Coset, Cosets};
use super::filter::{Filter, Place, contains, cube_key};
use super::table_size::NEAR;
use crate::Metric;
use crate::simd::{Simd, prefetch};
use crate::turns::{FACES, bits};

/// The caller is asked whether to stop after this many reads or so.
const POLL_INTERVAL: u64 = 1 << 13;
/// So many cubes wait for the filter's word on their inverse.
const MOST_SUSPECTS: usize = 32;

pub(super) struct PruningTable<'a> {
    pub near: &'a [u64],
    /// One for each distance from 0.
    pub cosets: Vec<Filter<'a>>,
}

/// What all threads of a search share. Its plans have one window.
pub(super) struct Task<'a> {
    pub filters: &'a PruningTable<'a>,
    pub metric: Metric,
    pub window: usize,
    /// Takes each solution, and whether it is of the inverse cube. It says whether to go on.
    pub found: &'a (dyn Fn(Vec<Turn>, bool) -> ControlFlow<()> + Sync),
    pub should_stop: &'a (dyn Fn() -> bool + Sync),
}

pub(super) struct Search<'a, V> {
    pub simd: V,
    pub task: &'a Task<'a>,
    cosets: &'static Cosets,
    /// One for each distance from the edge of the window, until the inverse can be judged.
    batches: Vec<Batch<'a>>,
    /// Nodes that are near enough for their inverse to be judged, and the moves that they have left.
    suspects: Vec<(Node<'a>, usize)>,
    pub reads: u64,
    next_poll: u64,
}

impl<'a, V: Simd> Search<'a, V> {
    pub fn new(simd: V, task: &'a Task<'a>) -> Search<'a, V> {
        let (batches, suspects) = (Vec::new(), Vec::new());
        Search { simd, task, cosets: &COSETS, batches, suspects, reads: 0, next_poll: 0 }
    }

    /// Searches a branch that has only the last one or two moves of its start to list.
    pub fn explore(&mut self, branch: &'a Branch<'a>) -> ControlFlow<()> {
        self.simd.enabled(
            #[inline(always)]
            || {
                let coset = self.cosets.of(self.simd, &branch.cube);
                let (node, metric) = (
                    Node {
                        coset,
                        branch,
                        half_turns: branch.plan.half_turns as u8,
                        path: Path::default(),
                    },
                    self.task.metric,
                );
                if branch.unlisted() == 1 {
                    return self.ask(0, &node, branch.next_turns(metric));
                }
                for turn in bits(branch.next_turns(metric)) {
                    self.ask(0, &node.turned(self.simd, self.cosets, turn), after(turn, metric))?;
                }
                Continue(())
            },
        )
    }

    /// Deals with all that is still waiting.
    pub fn finish(&mut self) -> ControlFlow<()> {
        let mut depth = 0;
        while depth < self.batches.len() {
            self.answer(depth)?;
            depth += 1;
        }
        self.judge_suspects()
    }

    /// Goes on from a node that has been admitted so many moves into the window, after a turn.
    #[inline(always)]
    pub fn admit(&mut self, depth: usize, node: Node<'a>, turn: usize) -> ControlFlow<()> {
        let half_turns = usize::from(node.half_turns);
        if depth < half_turns.min(self.task.window) {
            return self.ask(depth + 1, &node, after(turn, Metric::HalfTurn));
        }
        prefetch(&node.branch.cube);
        self.suspects.push((node, self.task.window - depth + half_turns));
        if self.suspects.len() < MOST_SUSPECTS { Continue(()) } else { self.judge_suspects() }
    }

    /// Asks, sooner or later, which turns may leave a node this many moves into the window.
    #[inline(always)]
    fn ask(&mut self, depth: usize, node: &Node<'a>, turns: u32) -> ControlFlow<()> {
        if self.batches.len() <= depth {
            self.batches.resize_with(depth + 1, Batch::default);
        }
        let filter = &self.task.filters.cosets[self.task.window - depth];
        self.reads += u64::from(turns.count_ones());
        let is_full = self.batches[depth].add(self.simd, self.cosets, node, turns, filter);
        if is_full { self.answer(depth) } else { Continue(()) }
    }

    fn answer(&mut self, depth: usize) -> ControlFlow<()> {
        self.simd.enabled(
            #[inline(always)]
            || {
                self.batches[depth].read(self.task.filters.cosets[self.task.window - depth].words);
                while let Some((parent, turn)) = self.batches[depth].next_admitted() {
                    self.admit(depth, parent.turned(self.simd, self.cosets, turn), turn)?;
                }
                self.poll()
            },
        )
    }

    fn judge_suspects(&mut self) -> ControlFlow<()> {
        self.simd.enabled(
            #[inline(always)]
            || {
                let filters = &self.task.filters.cosets;
                let mut cubes = [(CubieCube::SOLVED, Place::default()); MOST_SUSPECTS];
                for ((node, left), (cube, inverse)) in self.suspects.iter().zip(&mut cubes) {
                    *cube = node.branch.cube;
                    for turn in node.path.latest_first().rev() {
                        *cube = cube.then(CubieCube::of_turn(turn));
                    }
                    if let Some(filter) = filters.get(*left) {
                        *inverse = filter.place(&self.cosets.of(self.simd, &cube.inverse()));
                    }
                }
                for ((_, left), (_, inverse)) in self.suspects.iter().zip(&cubes) {
                    filters.get(*left).inspect(|filter| prefetch(&filter.words[inverse.word]));
                }
                while let Some((node, left)) = self.suspects.pop() {
                    let (cube, inverse) = &cubes[self.suspects.len()];
                    self.reads += 1;
                    if filters.get(left).is_none_or(|filter| inverse.is_in(filter.words)) {
                        let start = node.branch.start.latest_first().rev();
                        let mut turns = Vec::from_iter(start.chain(node.path.latest_first().rev()));
                        self.descend(&node.coset, cube, &mut turns, node.branch, left)?;
                    }
                }
                Continue(())
            },
        )
    }

    /// Finishes a solution with whole cubes, which the inverse and the near filter can judge too.
    fn descend(
        &mut self,
        coset: &Coset,
        cube: &CubieCube,
        turns: &mut Vec<Turn>,
        branch: &Branch,
        left: usize,
    ) -> ControlFlow<()> {
        self.simd.enabled(
            #[inline(always)]
            || {
                if left == 0 {
                    return if *cube == CubieCube::SOLVED {
                        let turns = turns.iter().copied().chain(branch.premoves.latest_first());
                        (self.task.found)(turns.collect(), branch.plan.inverted)
                    } else {
                        Continue(())
                    };
                }
                self.reads += 1;
                let (filters, half_turns) = (self.task.filters, branch.plan.half_turns);
                let is_in_reach = match filters.cosets.get(left) {
                    _ if left <= NEAR => contains(filters.near, cube_key(cube)),
                    Some(filter) => filter.contains(&self.cosets.of(self.simd, &cube.inverse())),
                    None => true,
                };
                if !is_in_reach {
                    return Continue(());
                }
                let last = turns.last().map_or(0, |turn| turn.index());
                // The half turns may come in either order with a turn of the opposite face.
                let allowed = if left <= half_turns {
                    HALF_TURNS & !FACES[last / 3]
                } else {
                    after(last, self.task.metric)
                };
                let filter = filters.cosets[(left - 1).saturating_sub(half_turns)];
                let mut passed = 0;
                for turn in bits(allowed) {
                    passed |=
                        u32::from(filter.contains(&self.cosets.turned(self.simd, coset, turn)))
                            << turn;
                }
                self.reads += u64::from(allowed.count_ones());
                for turn in bits(passed) {
                    turns.push(Turn::ALL[turn]);
                    let next = self.cosets.turned(self.simd, coset, turn);
                    self.descend(
                        &next,
                        &cube.then(CubieCube::of_turn(Turn::ALL[turn])),
                        turns,
                        branch,
                        left - 1,
                    )?;
                    turns.pop();
                }
                self.poll()
            },
        )
    }

    #[inline(always)]
    pub fn poll(&mut self) -> ControlFlow<()> {
        if self.reads < self.next_poll {
            return Continue(());
        }
        self.next_poll = self.reads + POLL_INTERVAL;
        if (self.task.should_stop)() { Break(()) } else { Continue(()) }
    }
}
