//! The one builder of pruning tables: the states at each distance from a goal, and Bloom filters of them.
//!
//! Near layers are listed, so that each state is expanded once. Filters cannot stand in for the
//! lists: a wrong yes would drop a state, and all that lies beyond it. Further layers are too large
//! to list, and go straight into their filter.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeBounds;

use crate::bloom::{Word, insert};

/// So many keys are worked out before any is inserted, so that their cache misses overlap.
const BATCH: usize = 1 << 12;

/// The states that some moves lead through.
pub(crate) trait Space {
    type State: Copy;

    /// The cost of the costliest move.
    fn longest_move(&self) -> usize;

    /// The keys that a state is looked up by.
    fn keys(&self, state: &Self::State) -> impl Iterator<Item = u64>;

    /// Adds the states that one move of this cost leads to.
    fn expand(&mut self, state: &Self::State, cost: usize, next: &mut Vec<Self::State>);

    /// Leaves each state once, and none of the nearer layers, unless `expand` has seen to that.
    fn keep_new(&self, _next: &mut Vec<Self::State>, _nearer: &[Vec<Self::State>]) {}

    /// Adds the keys of all that is within `reach` of a state, by a first move of at least `least_cost`.
    fn walk(
        &self,
        state: &Self::State,
        least_cost: usize,
        reach: usize,
        batch: &mut Batch,
    ) -> ControlFlow<()>;
}

/// Keys on their way into a filter.
pub(crate) struct Batch<'a> {
    pub keys: Vec<u64>,
    filter: &'a mut [Word],
    done: f64,
    progress: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
}

impl Batch<'_> {
    #[inline]
    pub fn flush_if_full(&mut self) -> ControlFlow<()> {
        if self.keys.len() < BATCH { Continue(()) } else { self.flush() }
    }

    fn flush(&mut self) -> ControlFlow<()> {
        self.keys.drain(..).for_each(|key| insert(self.filter, key));
        (self.progress)(self.done)
    }
}

/// The states at each distance from 0, as far as they are listed.
pub(crate) struct Layers<S: Space> {
    pub space: S,
    listed: Vec<Vec<S::State>>,
}

impl<S: Space> Layers<S> {
    pub fn around(goal: Vec<S::State>, space: S) -> Layers<S> {
        Layers { space, listed: vec![goal] }
    }

    /// How many states each layer has.
    pub fn sizes(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.listed.iter().map(Vec::len)
    }

    /// How many states can leave the listed ones by one move.
    pub fn frontier(&self) -> usize {
        self.sizes().rev().take(self.space.longest_move()).sum()
    }

    /// Lists the next layer, as Dijkstra's algorithm does.
    pub fn list_next(&mut self) {
        let mut next = Vec::new();
        for (layer, cost) in self.listed.iter().rev().zip(1..=self.space.longest_move()) {
            layer.iter().for_each(|state| self.space.expand(state, cost, &mut next));
        }
        self.space.keep_new(&mut next, &self.listed);
        next.shrink_to_fit();
        self.listed.push(next);
    }

    /// Puts the listed states at some distances in a filter.
    pub fn fill(&self, filter: &mut [Word], distances: impl RangeBounds<usize>) {
        let layers = self.listed.iter().enumerate().filter(|(at, _)| distances.contains(at));
        for state in layers.flat_map(|(_, layer)| layer) {
            self.space.keys(state).for_each(|key| insert(filter, key));
        }
    }

    /// Adds the states that are not listed, up to a radius. `progress` gets the share that is done.
    pub fn fill_beyond(
        &self,
        filter: &mut [Word],
        radius: usize,
        progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut batch = Batch { keys: Vec::new(), filter, done: 0.0, progress };
        let share = 1.0 / self.frontier() as f64;
        let outer = self.listed.iter().enumerate().rev().take(self.space.longest_move());
        for (distance, layer) in outer {
            // A cheaper move stays among the listed states, whose own walks go on from there.
            let least_cost = self.listed.len() - distance;
            for state in layer {
                self.space.walk(state, least_cost, radius - distance, &mut batch)?;
                batch.done += share;
            }
        }
        batch.flush()
    }
}
