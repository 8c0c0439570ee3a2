//! Pruning tables: for each distance up to a radius, a Bloom filter of the states that near the goal.
//!
//! The search only ever asks "could this be within `n` moves?". A filter never says no wrongly, so
//! no solution is lost, and a wrong yes costs one more node. The filters for the short distances,
//! which are asked most, are small enough to stay in the processor's caches.

use std::ops::ControlFlow;

use untwist_cube::Turn;

use crate::Metric;
use crate::bloom::{Word, contains, insert, locate};
use crate::coordinates::remove_sorted;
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
pub(super) struct Question<'a> {
    word: &'a Word,
    bits: u64,
}

impl Default for Question<'_> {
    fn default() -> Self {
        Question { word: &[0; 8], bits: 0 }
    }
}

impl Question<'_> {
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
    pub fn ask<P: Phase>(&self, phase: &P, state: P::State, distance: usize) -> Question<'a> {
        let Some(filter) = self.0.get(distance) else { return Question::default() };
        let (word, bits) = locate(phase.key(state), filter.len());
        prefetch(&filter[word]);
        Question { word: &filter[word], bits }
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

/// Fills zeroed filters by a breadth-first search from the goal.
///
/// `progress` gets the share done of the last layer, which is nearly all of the work.
pub(super) fn generate<P: Phase>(
    phase: &P,
    metric: Metric,
    mut bytes: &mut [u8],
    sizes: &[usize],
    progress: &dyn Fn(f64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    const BATCH: usize = 1 << 10;
    let mut filters: Vec<&mut [Word]> = (sizes.iter())
        .map_while(|size| bytes.split_off_mut(..size * 1024))
        .map(|filter| filter.as_chunks_mut().0)
        .collect();
    let radius = filters.len() - 1;
    // A half turn that costs two is needed only where its quarter turns are no moves.
    let steps = [1, 2].map(|cost| {
        Vec::from_iter((0..P::MOVES).filter(|&step| {
            let turn = P::TURNS[step];
            metric.length(&[turn]) == cost
                && (cost == 1
                    || !P::TURNS.iter().any(|other| other.face() == turn.face() && *other != turn))
        }))
    });
    let neighbours = |key: u64, cost: usize| {
        let state = phase.state(key);
        steps[cost - 1].iter().map(move |&step| phase.step(state, step))
    };

    // A layer has the least key of each class at one distance. Filters cannot stand in for it
    // here: a wrong yes would drop a state, and everything that lies beyond.
    let mut layers = vec![vec![phase.key(P::State::default())]];
    for distance in 0..radius {
        for (reach, filter) in filters.iter_mut().enumerate().skip(distance) {
            if distance > 0 || reach == 0 || reach >= P::SHORTEST_DETOUR {
                let keys =
                    layers[distance].iter().flat_map(|&key| phase.symmetric_keys(phase.state(key)));
                keys.for_each(|key| insert(filter, key));
            }
        }
        if distance + 1 < radius {
            progress(0.0)?;
            let mut next = Vec::new();
            for (layer, cost) in layers.iter().rev().zip(1..=2) {
                let states = layer.iter().flat_map(|&key| neighbours(key, cost));
                next.extend(states.filter_map(|state| phase.symmetric_keys(state).min()));
            }
            next.sort_unstable();
            next.dedup();
            layers.iter().rev().take(4).for_each(|layer| remove_sorted(&mut next, layer));
            next.shrink_to_fit();
            layers.push(next);
        }
    }

    // The outermost layer is never expanded, so it needs no list of its own.
    let mut keys = Vec::new();
    let outer = layers.iter().rev().zip(1..=2);
    let batches = Vec::from_iter(
        outer.flat_map(|(layer, cost)| layer.chunks(BATCH).map(move |batch| (batch, cost))),
    );
    for (done, &(batch, cost)) in batches.iter().enumerate() {
        progress(done as f64 / batches.len() as f64)?;
        let states = batch.iter().flat_map(|&key| neighbours(key, cost));
        states.for_each(|state| keys.extend(phase.symmetric_keys(state)));
        keys.drain(..).for_each(|key| insert(filters[radius], key));
    }
    ControlFlow::Continue(())
}
