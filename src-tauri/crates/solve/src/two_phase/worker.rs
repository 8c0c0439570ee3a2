//! What one thread of a search keeps. `frontier` takes it through phase 1, and `finishing` through phase 2.

use std::ops::ControlFlow::{self, Break, Continue};

use untwist_cube::{CubieCube, Turn};

use super::coordinates::Coordinates;
use super::descents::{self, Descents};
use super::phase1::State;
use super::phase2::{self, Permutations};
use super::pruning::{Lookup, PruningTable};
use super::rules::Tuning;
use super::search::{LONGEST_OF_ANY, Search};
use crate::turns::ALL_TURNS;

/// The observer is asked once in this many nodes, a few times a millisecond.
const POLL_INTERVAL: u64 = 1 << 12;
/// A node's turns are five bits each in one word.
pub(super) const MOST_TO_GO: usize = 12;

/// A cube that IDA* has reached.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    pub permutations: Permutations,
    /// Phase 1 is at its start. At its end are the solution's last moves, which are chosen first.
    pub path: [Turn; LONGEST_OF_ANY],
    pub length: usize,
    pub premoves: usize,
}

impl Anchor {
    pub fn premoves(&self) -> &[Turn] {
        &self.path[LONGEST_OF_ANY - self.premoves..]
    }
}

/// A state some turns beyond an anchor.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub state: State,
    pub anchor: u16,
    pub to_go: u8,
    pub allowed: u32,
    /// The latest is lowest, and each is one more than its index.
    pub turns: u64,
}

impl Node {
    #[inline(always)]
    pub fn turns(&self) -> impl Iterator<Item = usize> {
        let (turns, count) = (self.turns, (u64::BITS - self.turns.leading_zeros()).div_ceil(5));
        (0..count).rev().map(move |age| (turns >> (5 * age) & 31) as usize - 1)
    }
}

#[derive(Default)]
pub(super) struct Frontier<'a> {
    pub anchors: Vec<Anchor>,
    pub nodes: Vec<Node>,
    pub next: Vec<Node>,
    /// What the table has been asked: about each anchor at first, and then about the nodes' children.
    pub lookups: Vec<Lookup<'a>>,
    pub slots: Vec<descents::Slot>,
}

/// Where phase 2 starts.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub state: phase2::State,
    pub node: u32,
    /// The half turn that turns the first premove the other way, which has the same phase 1 solutions.
    pub reversal: Option<Turn>,
}

/// One thread's part of a search.
pub(super) struct Worker<'a, 'search, const QUARTERS: bool> {
    pub coordinates: &'a Coordinates,
    pub pruning: &'a [PruningTable<'a>; 2],
    pub descents: &'a Descents,
    pub search: &'a Search<'search>,
    pub tuning: Tuning,
    /// Whether every solution has an odd number of quarter turns.
    pub is_odd: bool,
    /// The moves that phase 1 and the premoves have between them.
    pub depth: usize,
    /// The turns that this thread may choose first.
    pub share: u32,
    pub frontier: Frontier<'a>,
    pub probes: Vec<Probe>,
    /// Phase 2's moves.
    pub ending: [Turn; LONGEST_OF_ANY],
    pub turn_permutations: [Permutations; 18],
    pub nodes: u64,
    pub phase1_solutions: usize,
}

impl<'a, 'search, const QUARTERS: bool> Worker<'a, 'search, QUARTERS> {
    pub fn new(
        coordinates: &'a Coordinates,
        pruning: &'a [PruningTable<'a>; 2],
        descents: &'a Descents,
        search: &'a Search<'search>,
        tuning: Tuning,
        is_odd: bool,
    ) -> Self {
        Worker {
            coordinates,
            pruning,
            search,
            tuning,
            is_odd,
            depth: 0,
            share: ALL_TURNS,
            descents,
            frontier: Frontier::default(),
            probes: Vec::new(),
            ending: [Turn::ALL[0]; LONGEST_OF_ANY],
            turn_permutations: Turn::ALL.map(|turn| Permutations::of(CubieCube::of_turn(turn))),
            nodes: 0,
            phase1_solutions: 0,
        }
    }

    #[inline]
    pub fn cost(turn: Turn) -> usize {
        1 + usize::from(QUARTERS && turn.quarters() == 2)
    }

    pub fn count_nodes(&mut self, count: usize) -> ControlFlow<()> {
        self.nodes += count as u64;
        if self.nodes % POLL_INTERVAL >= count as u64 {
            return Continue(());
        }
        self.search.poll();
        if self.search.wants_depth(self.depth) { Continue(()) } else { Break(()) }
    }
}
