//! A pruning table that grows: for each distance up to a radius, a Bloom filter of the states
//! that are so near the goal.

use std::ops::ControlFlow::{self, Continue};

use zerocopy::FromZeros;

use super::runs::Run;
use super::space::Tracked;
use super::tracking::{State, Tracking};
use crate::bloom::{Word, contains};
use crate::layers::Layers;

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
    layers: Layers<Tracked>,
    filters: Vec<Vec<Word>>,
    /// About how many states are within the radius.
    states: f64,
    /// How many states have been looked up since it last grew.
    pub lookups: f64,
}

impl PruningTable {
    pub fn new(tracking: Tracking) -> PruningTable {
        let layers = Tracked::layers(tracking);
        let mut table = PruningTable { layers, filters: Vec::new(), states: 0.0, lookups: 0.0 };
        table.filter_listed();
        table
    }

    #[inline]
    pub fn tracking(&self) -> &Tracking {
        &self.layers.space.tracking
    }

    pub fn bytes(&self) -> usize {
        let words: usize = self.filters.iter().map(Vec::len).sum();
        words * size_of::<Word>() + self.listed() * LISTED_BYTES
    }

    /// With this much, nothing about its next growth depends on memory.
    pub fn bytes_wanted(&self) -> usize {
        self.bytes()
            .saturating_add((self.next_states() * (LISTS_SHARE * LISTED_BYTES) as f64) as usize)
    }

    /// Those of some moves that may leave a state near enough, with so much of a length to go.
    #[inline]
    pub fn moves_towards(&self, state: &State, moves: u64, to_go: usize) -> u64 {
        let Tracking { costs, of_cost, .. } = self.tracking();
        if to_go + 1 >= self.filters.len() + of_cost.len() {
            return moves;
        }
        // No branch depends on a read, so their cache misses overlap.
        let mut refused = 0;
        self.tracking().for_each_key(state, moves, |step, key| {
            if let Some(filter) = self.filters.get(to_go - costs[step]) {
                refused |= u64::from(!contains(filter, key)) << step;
            }
        });
        moves ^ refused
    }

    /// How much the number of states grows with each unit of distance, as far as is known.
    pub fn branching(&self) -> f64 {
        let size = |back: usize| self.layers.sizes().rev().skip(back).take(2).sum::<usize>() as f64;
        if self.depth() < 4 {
            self.tracking().costs.len() as f64
        } else {
            (size(0) / size(2).max(1.0)).sqrt()
        }
    }

    /// Whether one more filter would pay for itself, before a search of so many lookups.
    pub fn should_grow(&self, lookups: f64, length: usize, room: usize) -> bool {
        let cost = match self.can_list(room) {
            true => LIST_COST * (self.layers.frontier() * self.tracking().costs.len()) as f64,
            false => INSERT_COST * self.next_states(),
        };
        self.filters.len() < length
            && self.layers.frontier() > 0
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
            self.filters.truncate(self.depth());
            for _ in self.depth()..=radius {
                self.layers.list_next();
                self.filter_listed();
            }
            return Continue(true);
        }
        let (radius, states) = (self.filters.len(), self.next_states());
        let bytes = room.min(states as usize * BEST_BITS / 8);
        let Ok(mut filter) = Word::new_vec_zeroed(bytes / size_of::<Word>() + 1) else {
            return Continue(false);
        };
        self.layers.fill(&mut filter, ..);
        self.layers.fill_beyond(&mut filter, radius, &mut |done| progress(bytes, done))?;
        self.filters.push(filter);
        (self.states, self.lookups) = (states, 0.0);
        Continue(true)
    }

    fn listed(&self) -> usize {
        self.layers.sizes().sum()
    }

    /// How many layers are listed.
    fn depth(&self) -> usize {
        self.layers.sizes().len()
    }

    /// Adds the filter of the listed states.
    fn filter_listed(&mut self) {
        // Small filters are asked most, and can spare the room to be nearly exact.
        let words = (self.listed() * BEST_BITS / 64).max(self.listed().min(1 << 12));
        let mut filter = vec![Word::default(); words];
        self.layers.fill(&mut filter, ..);
        self.filters.push(filter);
        (self.states, self.lookups) = (self.listed() as f64, 0.0);
    }

    fn can_list(&self, room: usize) -> bool {
        let runs = &self.tracking().runs;
        let followers = || f64::from(runs.followers(runs.after(Run::NONE, 0)).count_ones());
        let is_tree = self.depth() > 4 && self.branching() >= 0.95 * followers();
        let fewest = if is_tree { MOST_UNLISTED } else { 0.0 };
        let most = MOST_LISTED.min(room / LISTS_SHARE / LISTED_BYTES) as f64;
        (is_tree || self.depth() == self.filters.len())
            && (fewest..=most).contains(&self.next_states())
    }

    fn next_states(&self) -> f64 {
        let beyond = self.filters.len() + 1 - self.depth();
        self.states + self.layers.frontier() as f64 * self.branching().max(1.5).powi(beyond as i32)
    }
}
