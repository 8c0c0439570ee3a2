//! Pruning tables: for each distance up to a radius, a Bloom filter of the states that near the goal.
//!
//! The search only ever asks "could this be within `n` moves?". A filter never says no wrongly, so
//! no solution is lost, and a wrong yes costs one more node. The filters for the short distances,
//! which are asked most, are small enough to stay in the processor's caches.

use std::ops::ControlFlow;

use crate::coordinates::remove_sorted;

/// The state space of one phase, reduced by symmetry.
pub(super) trait Phase {
    /// A state's coordinates. The default is the goal.
    type State: Copy + Default + PartialEq;
    /// How many moves the phase has.
    const MOVES: usize;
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

type Word = [u8; 8];

/// The pruning table of one phase: a filter for each distance from 0 up.
pub(super) struct PruningTable<'a>(Vec<&'a [Word]>);

/// The word of a filter that holds a key, and the key's bits within it.
#[inline]
fn locate(key: u64, words: usize) -> (usize, u64) {
    let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let word = ((hash >> 32) * words as u64) >> 32;
    (word as usize, 1 << (hash >> 26 & 63) | 1 << (hash >> 20 & 63))
}

#[inline]
fn contains(filter: &[Word], key: u64) -> bool {
    let (word, bits) = locate(key, filter.len());
    u64::from_le_bytes(filter[word]) & bits == bits
}

#[inline]
fn insert(filter: &mut [Word], key: u64) {
    let (word, bits) = locate(key, filter.len());
    filter[word] = (u64::from_le_bytes(filter[word]) | bits).to_le_bytes();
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

    /// A bit for each move that may bring a state within this many moves of the goal.
    #[inline]
    pub fn moves_towards<P: Phase>(&self, phase: &P, state: P::State, distance: usize) -> u32 {
        let Some(filter) = self.0.get(distance) else { return u32::MAX };
        // The reads come together and no branch depends on one, so their cache misses overlap.
        let mut places = [(0, 0); MOST_MOVES];
        for (step, place) in places[..P::MOVES].iter_mut().enumerate() {
            *place = locate(phase.key(phase.step(state, step)), filter.len());
        }
        (places[..P::MOVES].iter().enumerate()).fold(0, |moves, (step, &(word, bits))| {
            moves | u32::from(u64::from_le_bytes(filter[word]) & bits == bits) << step
        })
    }
}

/// Fills zeroed filters by a breadth-first search from the goal.
///
/// `progress` gets the share done of the last layer, which is nearly all of the work.
pub(super) fn generate<P: Phase>(
    phase: &P,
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
    let neighbours = |&key: &u64| {
        let state = phase.state(key);
        (0..P::MOVES).map(move |step| phase.step(state, step))
    };

    // A layer has the least key of each class at one distance. Filters cannot stand in for it
    // here: a wrong yes would drop a state, and everything that lies beyond.
    let (mut inner, mut layer) = (Vec::new(), vec![phase.key(P::State::default())]);
    for distance in 0..radius {
        for (reach, filter) in filters.iter_mut().enumerate().skip(distance) {
            if distance > 0 || reach == 0 || reach >= P::SHORTEST_DETOUR {
                let keys = layer.iter().flat_map(|&key| phase.symmetric_keys(phase.state(key)));
                keys.for_each(|key| insert(filter, key));
            }
        }
        if distance + 1 < radius {
            progress(0.0)?;
            let mut next: Vec<u64> = layer
                .iter()
                .flat_map(neighbours)
                .filter_map(|state| phase.symmetric_keys(state).min())
                .collect();
            next.sort_unstable();
            next.dedup();
            remove_sorted(&mut next, &layer);
            remove_sorted(&mut next, &inner);
            inner = std::mem::replace(&mut layer, next);
        }
    }

    // The outermost layer is never expanded, so it needs no list of its own.
    let mut keys = Vec::new();
    for (done, batch) in layer.chunks(BATCH).enumerate() {
        progress((done * BATCH) as f64 / layer.len() as f64)?;
        batch
            .iter()
            .flat_map(neighbours)
            .for_each(|state| keys.extend(phase.symmetric_keys(state)));
        keys.drain(..).for_each(|key| insert(filters[radius], key));
    }
    ControlFlow::Continue(())
}
