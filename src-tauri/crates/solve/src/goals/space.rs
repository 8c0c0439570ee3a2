//! The states of the pieces that a goal cares about, as a pruning table is built from them.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::ControlFlow;

use super::runs::Run;
use super::tracking::{State, Tracking};
use crate::layers::{Batch, Layers, Space};
use crate::turns::bits;

pub(super) struct Tracked {
    pub tracking: Tracking,
    /// The keys of the listed states. A state is made only if its key is new.
    listed: HashSet<u64, BuildHasherDefault<Unhashed>>,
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

impl Tracked {
    /// The first layer alone: the states that meet the goal.
    pub fn layers(tracking: Tracking) -> Layers<Tracked> {
        let mut listed = HashSet::default();
        let goal = tracking.sources.iter().map(|state| (tracking.key(state), *state));
        let goal = goal.filter(|(key, _)| listed.insert(*key)).collect();
        Layers::around(goal, Tracked { tracking, listed })
    }

    /// Makes every sequence that starts with one of some moves, which needs no memory.
    fn follow(
        &self,
        state: &State,
        moves: u64,
        run: Run,
        to_go: usize,
        batch: &mut Batch,
    ) -> ControlFlow<()> {
        let Tracking { runs, costs, of_cost, .. } = &self.tracking;
        let within = |cost: usize| moves & of_cost.iter().take(cost + 1).sum::<u64>();
        self.tracking.for_each_key(state, within(to_go), |_, key| batch.keys.push(key));
        batch.flush_if_full()?;
        bits(within(to_go.saturating_sub(1))).try_for_each(|step| {
            let (next, run) = (self.tracking.step(state, step), runs.after(run, step));
            self.follow(&next, runs.followers(run), run, to_go - costs[step], batch)
        })
    }
}

impl Space for Tracked {
    /// With its key, which takes long to work out afresh.
    type State = (u64, State);

    fn longest_move(&self) -> usize {
        self.tracking.of_cost.len() - 1
    }

    fn keys(&self, &(key, _): &Self::State) -> impl Iterator<Item = u64> {
        std::iter::once(key)
    }

    fn expand(&mut self, (_, state): &Self::State, cost: usize, next: &mut Vec<Self::State>) {
        let Tracked { tracking, listed } = self;
        tracking.for_each_key(state, tracking.of_cost[cost], |step, key| {
            if listed.insert(key) {
                next.push((key, tracking.step(state, step)));
            }
        });
    }

    fn walk(
        &self,
        (_, state): &Self::State,
        least_cost: usize,
        reach: usize,
        batch: &mut Batch,
    ) -> ControlFlow<()> {
        let moves = self.tracking.of_cost.iter().skip(least_cost).sum();
        self.follow(state, moves, Run::NONE, reach, batch)
    }
}
