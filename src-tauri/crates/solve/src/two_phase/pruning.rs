//! Pruning tables: for each distance up to a radius, a Bloom filter of the states that near the goal.
//!
//! The search only ever asks "could this be within `n` moves?". A filter never says no wrongly, so
//! no solution is lost, and a wrong yes costs one more node. The filters for the short distances,
//! which are asked most, are small enough to stay in the processor's caches.

use std::ops::ControlFlow;

use untwist_cube::Turn;

use crate::Metric;
use crate::bloom::{Word, contains, locate};
use crate::coordinates::remove_sorted;
use crate::layers::{Batch, Layers, Space};
use crate::simd::prefetch;

/// The state space of one phase, reduced by symmetry.
pub(super) trait Phase {
    /// A state's coordinates. The default is the goal.
    type State: Copy + Default + PartialEq;
    /// The phase's moves.
    const TURNS: &[Turn];
    const MOVES: usize = Self::TURNS.len();
    /// The search never needs to pass through the goal with fewer moves to go than this.
    const SHORTEST_DETOUR: usize;

    fn step(&self, state: Self::State, step: usize) -> Self::State;
    /// What a state is looked up by. Symmetric states mostly share a key.
    fn key(&self, state: Self::State) -> u64;
    /// Every key that any state symmetric to this one has.
    fn symmetric_keys(&self, state: Self::State) -> impl Iterator<Item = u64>;
    /// Some state that has this key.
    fn state(&self, key: u64) -> Self::State;
}

const MOST_MOVES: usize = 18;

/// The pruning table of one phase: a filter for each distance from 0 up.
pub(super) struct PruningTable<'a>(Vec<&'a [Word]>);

/// Whether a state may be within some distance of the goal. The default says yes.
#[derive(Clone, Copy)]
pub(super) struct Lookup<'a> {
    word: &'a Word,
    bits: u64,
}

impl Default for Lookup<'_> {
    fn default() -> Self {
        Lookup { word: &[0; 8], bits: 0 }
    }
}

impl Lookup<'_> {
    #[inline(always)]
    pub fn answer(self) -> bool {
        u64::from_le_bytes(*self.word) & self.bits == self.bits
    }
}

impl<'a> PruningTable<'a> {
    /// Views generated filters, given the size of each in kibibytes.
    pub fn new(mut bytes: &'a [u8], sizes: &[usize]) -> PruningTable<'a> {
        let filters = sizes.iter().map_while(|size| bytes.split_off(..size * 1024));
        PruningTable(filters.map(|filter| filter.as_chunks().0).collect())
    }

    /// Whether a state may be within this many moves of the goal.
    #[inline]
    pub fn admits<P: Phase>(&self, phase: &P, state: P::State, distance: usize) -> bool {
        self.0.get(distance).is_none_or(|filter| contains(filter, phase.key(state)))
    }

    /// The furthest distance that it can judge.
    pub fn radius(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// Starts to fetch what [`PruningTable::admits`] would read.
    #[inline(always)]
    pub fn ask<P: Phase>(&self, phase: &P, state: P::State, distance: usize) -> Lookup<'a> {
        let Some(filter) = self.0.get(distance) else { return Lookup::default() };
        let (word, bits) = locate(phase.key(state), filter.len());
        prefetch(&filter[word]);
        Lookup { word: &filter[word], bits }
    }

    /// Those of the moves `AMONG`, as bits, that may bring a state within this many moves of the goal.
    #[inline]
    pub fn moves_towards<P: Phase, const AMONG: u32>(
        &self,
        phase: &P,
        state: P::State,
        distance: usize,
    ) -> u32 {
        let Some(filter) = self.0.get(distance) else { return AMONG };
        // The reads come together and no branch depends on one, so their cache misses overlap.
        let (steps, count) = const { listed(AMONG & ((1 << P::MOVES) - 1)) };
        let mut places = [(0, 0); MOST_MOVES];
        for (&step, place) in steps.iter().zip(&mut places[..count]) {
            *place = locate(phase.key(phase.step(state, step)), filter.len());
        }
        (steps.iter().zip(&places[..count])).fold(0, |moves, (step, &(word, bits))| {
            moves | u32::from(u64::from_le_bytes(filter[word]) & bits == bits) << step
        })
    }
}

/// The moves of a bit set, and how many they are.
const fn listed(mut moves: u32) -> ([usize; MOST_MOVES], usize) {
    let (mut steps, mut count) = ([0; MOST_MOVES], 0);
    while moves != 0 {
        steps[count] = moves.trailing_zeros() as usize;
        (moves, count) = (moves & (moves - 1), count + 1);
    }
    (steps, count)
}

/// A phase's classes of symmetric states, each as its least key.
struct Classes<'a, P> {
    phase: &'a P,
    /// The moves that cost one, and those that cost two.
    steps: [Vec<usize>; 2],
}

impl<'a, P: Phase> Classes<'a, P> {
    fn new(phase: &'a P, metric: Metric) -> Classes<'a, P> {
        // A half turn that costs two is needed only where its quarter turns are no moves.
        let is_alone =
            |turn: Turn| P::TURNS.iter().all(|it| it.face() != turn.face() || *it == turn);
        let steps = [1, 2].map(|cost| {
            Vec::from_iter((0..P::MOVES).filter(|&step| {
                metric.length(&[P::TURNS[step]]) == cost && (cost == 1 || is_alone(P::TURNS[step]))
            }))
        });
        Classes { phase, steps }
    }

    fn neighbours(&self, key: u64, cost: usize) -> impl Iterator<Item = P::State> {
        let state = self.phase.state(key);
        self.steps[cost - 1].iter().map(move |&step| self.phase.step(state, step))
    }
}

impl<P: Phase> Space for Classes<'_, P> {
    type State = u64;

    fn longest_move(&self) -> usize {
        if self.steps[1].is_empty() { 1 } else { 2 }
    }

    fn keys(&self, &key: &u64) -> impl Iterator<Item = u64> {
        self.phase.symmetric_keys(self.phase.state(key))
    }

    fn expand(&mut self, &key: &u64, cost: usize, next: &mut Vec<u64>) {
        let least_key = |state| self.phase.symmetric_keys(state).min();
        next.extend(self.neighbours(key, cost).filter_map(least_key));
    }

    /// Sorted lists take half the memory of a set.
    fn keep_new(&self, next: &mut Vec<u64>, nearer: &[Vec<u64>]) {
        next.sort_unstable();
        next.dedup();
        let within_reach = nearer.iter().rev().take(2 * self.longest_move());
        within_reach.for_each(|layer| remove_sorted(next, layer));
    }

    /// All but the outermost layer are listed, so a walk is one move.
    fn walk(&self, &key: &u64, cost: usize, _: usize, batch: &mut Batch) -> ControlFlow<()> {
        let states = self.neighbours(key, cost);
        states.for_each(|state| batch.keys.extend(self.phase.symmetric_keys(state)));
        batch.flush_if_full()
    }
}

/// Fills zeroed filters. `progress` gets the share done of the last, which is nearly all of the work.
pub(super) fn generate<P: Phase>(
    phase: &P,
    metric: Metric,
    mut bytes: &mut [u8],
    sizes: &[usize],
    progress: &dyn Fn(f64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let filters = sizes.iter().map_while(|size| bytes.split_off_mut(..size * 1024));
    let goal = vec![phase.key(P::State::default())];
    let (mut layers, radius) = (Layers::around(goal, Classes::new(phase, metric)), sizes.len() - 1);
    for (reach, filter) in filters.map(|filter| filter.as_chunks_mut().0).enumerate() {
        progress(0.0)?;
        if (1..radius).contains(&reach) {
            layers.list_next();
        }
        let has_goal = reach == 0 || reach >= P::SHORTEST_DETOUR;
        layers.fill(filter, usize::from(!has_goal)..);
        if reach == radius {
            layers.fill_beyond(filter, radius, &mut |done| progress(done))?;
        }
    }
    ControlFlow::Continue(())
}
