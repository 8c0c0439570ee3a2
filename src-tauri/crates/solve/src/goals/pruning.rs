//! A pruning table that grows: for each distance up to a radius, a Bloom filter of the states
//! that are so near the goal.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::ControlFlow::{self, Continue};

use zerocopy::FromZeros;

use super::runs::Run;
use super::tracking::{State, Tracking};
use crate::bloom::{Word, contains, insert};

/// Up to this many states are listed, so that each is expanded once. Further ones come from
/// making every sequence of moves, which needs no memory.
const MOST_LISTED: usize = 1 << 19;
/// A listed state takes about this much, with its key and the room that both grow into.
const LISTED_BYTES: usize = 64;
/// Lists may take one part in this many of the memory.
const LISTS_SHARE: usize = 4;
const BEST_BITS: usize = 16;
/// With fewer bits for each state, a filter lets so much through that it gains nothing.
const FEWEST_BITS: usize = 6;
/// Adding a state takes as long as looking up so many.
const INSERT_COST: f64 = 2.0;
const LIST_COST: f64 = 4.0;
/// Where few sequences meet, as with two faces, a table of up to so many states is quicker made than listed.
const MOST_UNLISTED: f64 = 1e5;

pub(super) struct PruningTable {
    pub tracking: Tracking,
    filters: Vec<Vec<Word>>,
    /// The states at each distance, as far as they are listed.
    layers: Vec<Vec<State>>,
    listed: HashSet<u64, BuildHasherDefault<Unhashed>>,
    /// About how many states are within the radius.
    states: f64,
    /// How many states have been looked up since it last grew.
    pub lookups: f64,
}

/// Keys are hashes already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(0, u64::from_ne_bytes);
    }
}

impl PruningTable {
    pub fn new(tracking: Tracking) -> PruningTable {
        let (filters, layers, listed) = Default::default();
        let mut table =
            PruningTable { tracking, filters, layers, listed, states: 0.0, lookups: 0.0 };
        let sources = table.tracking.sources.iter().copied();
        let distinct = sources.filter(|state| table.listed.insert(table.tracking.key(state)));
        let layer = distinct.collect();
        table.add_layer(layer);
        table
    }

    pub fn bytes(&self) -> usize {
        let words: usize = self.filters.iter().map(Vec::len).sum();
        words * size_of::<Word>() + self.listed.len() * LISTED_BYTES
    }

    /// With this much, nothing about its next growth depends on memory.
    pub fn bytes_wanted(&self) -> usize {
        self.bytes()
            .saturating_add((self.next_states() * (LISTS_SHARE * LISTED_BYTES) as f64) as usize)
    }

    /// Those of some moves that may leave a state near enough, with so much of a length to go.
    #[inline]
    pub fn moves_towards(&self, state: &State, moves: u64, to_go: usize) -> u64 {
        let Tracking { costs, of_cost, .. } = &self.tracking;
        if to_go + 1 >= self.filters.len() + of_cost.len() {
            return moves;
        }
        // No branch depends on a read, so their cache misses overlap.
        let mut refused = 0;
        self.tracking.for_each_key(state, moves, |step, key| {
            if let Some(filter) = self.filters.get(to_go - costs[step]) {
                refused |= u64::from(!contains(filter, key)) << step;
            }
        });
        moves ^ refused
    }

    /// How much the number of states grows with each unit of distance, as far as is known.
    pub fn branching(&self) -> f64 {
        let size = |back: usize| {
            let layers = self.layers.iter().rev().skip(back).take(2);
            layers.map(Vec::len).sum::<usize>() as f64
        };
        if self.layers.len() < 4 {
            self.tracking.costs.len() as f64
        } else {
            (size(0) / size(2).max(1.0)).sqrt()
        }
    }

    /// Whether one more filter would pay for itself, before a search of so many lookups.
    pub fn should_grow(&self, lookups: f64, length: usize, room: usize) -> bool {
        let cost = match self.can_list(room) {
            true => LIST_COST * (self.frontier() * self.tracking.costs.len()) as f64,
            false => INSERT_COST * self.next_states(),
        };
        self.filters.len() < length
            && self.frontier() > 0
            && self.lookups + lookups >= cost
            && self.next_states() * FEWEST_BITS as f64 / 8.0 <= room as f64
    }

    /// Adds a filter, within so many bytes, and says whether it could. `progress` gets its size
    /// and the share that is done.
    pub fn grow(
        &mut self,
        room: usize,
        progress: &mut dyn FnMut(usize, f64) -> ControlFlow<()>,
    ) -> ControlFlow<(), bool> {
        if self.can_list(room) {
            let radius = self.filters.len();
            self.filters.truncate(self.layers.len());
            (self.layers.len()..=radius).for_each(|_| self.list());
            return Continue(true);
        }
        let (radius, states) = (self.filters.len(), self.next_states());
        let bytes = room.min(states as usize * BEST_BITS / 8);
        let Ok(mut filter) = Word::new_vec_zeroed(bytes / size_of::<Word>() + 1) else {
            return Continue(false);
        };
        self.listed.iter().for_each(|&key| insert(&mut filter, key));
        let (mut done, mut keys) = (0, Vec::new());
        for (distance, layer) in self.last_layers() {
            // A move that stays among the listed states is the start of another layer's sequence.
            let leaving = self.tracking.of_cost.iter().skip(self.layers.len() - distance).sum();
            for state in layer {
                self.walk(state, leaving, Run::NONE, radius - distance, &mut keys, &mut |keys| {
                    keys.drain(..).for_each(|key| insert(&mut filter, key));
                    progress(bytes, done as f64 / self.frontier() as f64)
                })?;
                done += 1;
            }
        }
        keys.into_iter().for_each(|key| insert(&mut filter, key));
        self.filters.push(filter);
        (self.states, self.lookups) = (states, 0.0);
        Continue(true)
    }

    fn walk(
        &self,
        state: &State,
        moves: u64,
        run: Run,
        to_go: usize,
        keys: &mut Vec<u64>,
        flush: &mut dyn FnMut(&mut Vec<u64>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        const BATCH: usize = 1 << 12;
        let Tracking { runs, costs, of_cost, .. } = &self.tracking;
        let within = |cost: usize| moves & of_cost.iter().take(cost + 1).sum::<u64>();
        self.tracking.for_each_key(state, within(to_go), |_, key| keys.push(key));
        if keys.len() >= BATCH {
            flush(keys)?;
        }
        crate::turns::bits(within(to_go.saturating_sub(1))).try_for_each(|step| {
            let (next, run) = (self.tracking.step(state, step), runs.after(run, step));
            self.walk(&next, runs.followers(run), run, to_go - costs[step], keys, flush)
        })
    }

    /// The next layer of Dijkstra's algorithm.
    fn list(&mut self) {
        let (mut next, tracking) = (Vec::new(), &self.tracking);
        for (layer, &moves) in self.layers.iter().rev().zip(&tracking.of_cost[1..]) {
            for state in layer {
                tracking.for_each_key(state, moves, |step, key| {
                    if self.listed.insert(key) {
                        next.push(tracking.step(state, step));
                    }
                });
            }
        }
        self.add_layer(next);
    }

    fn add_layer(&mut self, layer: Vec<State>) {
        // Small filters are asked most, and can spare the room to be nearly exact.
        let words = (self.listed.len() * BEST_BITS / 64).max(self.listed.len().min(1 << 12));
        let mut filter = vec![Word::default(); words];
        self.listed.iter().for_each(|&key| insert(&mut filter, key));
        self.filters.push(filter);
        self.layers.push(layer);
        (self.states, self.lookups) = (self.listed.len() as f64, 0.0);
    }

    fn can_list(&self, room: usize) -> bool {
        let runs = &self.tracking.runs;
        let followers = || f64::from(runs.followers(runs.after(Run::NONE, 0)).count_ones());
        let is_tree = self.layers.len() > 4 && self.branching() >= 0.95 * followers();
        let fewest = if is_tree { MOST_UNLISTED } else { 0.0 };
        let most = MOST_LISTED.min(room / LISTS_SHARE / LISTED_BYTES) as f64;
        (is_tree || self.layers.len() == self.filters.len())
            && (fewest..=most).contains(&self.next_states())
    }

    /// The layers from which one move can leave the listed states.
    fn last_layers(&self) -> impl Iterator<Item = (usize, &Vec<State>)> {
        self.layers.iter().enumerate().rev().take(self.tracking.of_cost.len() - 1)
    }

    fn frontier(&self) -> usize {
        self.last_layers().map(|(_, layer)| layer.len()).sum()
    }

    fn next_states(&self) -> f64 {
        let beyond = self.filters.len() + 1 - self.layers.len();
        self.states + self.frontier() as f64 * self.branching().max(1.5).powi(beyond as i32)
    }
}
