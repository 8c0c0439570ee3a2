//! One iteration of IDA*: the solutions of one length.

use std::ops::ControlFlow::{self, Continue};

use super::pruning::PruningTable;
use super::runs::Run;
use super::tracking::{State, Tracking};
use crate::turns::bits;

/// The caller hears once in this many nodes, a few times a millisecond.
const POLL_INTERVAL: u64 = 1 << 12;

/// Gets each solution, as indices of moves, and now and then `None` to ask whether to go on.
pub(super) type Listener<'a> = &'a mut dyn FnMut(Option<&[usize]>) -> ControlFlow<()>;

pub(super) struct IdaStar<'a> {
    pub lookups: u64,
    /// Whether a longer search could find more.
    pub is_cut_short: bool,
    table: &'a PruningTable,
    listener: Listener<'a>,
    /// The signatures along the path. Only a solution that is not a shortest one can loop.
    trail: Option<Vec<u64>>,
    path: Vec<usize>,
    nodes: u64,
}

impl<'a> IdaStar<'a> {
    pub fn new(table: &'a PruningTable, may_loop: bool, listener: Listener<'a>) -> Self {
        let (trail, path) = (may_loop.then(Vec::new), Vec::new());
        IdaStar { lookups: 0, is_cut_short: false, table, listener, trail, path, nodes: 0 }
    }

    pub fn descend(&mut self, state: &State, run: Run, to_go: usize) -> ControlFlow<()> {
        let tracking = self.table.tracking();
        let Tracking { runs, costs, of_cost, .. } = tracking;
        if to_go == 0 {
            let is_goal = tracking.is_goal(state);
            self.is_cut_short |= !is_goal;
            return if is_goal { (self.listener)(Some(&self.path)) } else { Continue(()) };
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            (self.listener)(None)?;
        }
        if let Some(trail) = &mut self.trail {
            let signature = tracking.signature(state);
            trail.truncate(self.path.len());
            if trail.contains(&signature) || tracking.is_goal(state) {
                return Continue(());
            }
            trail.push(signature);
        }

        let mut moves = runs.followers(run);
        if let Some(&last) = of_cost.get(to_go) {
            moves &= of_cost[..to_go].iter().sum::<u64>() | tracking.finishers(state, last);
        }
        self.lookups += u64::from(runs.followers(run).count_ones());
        moves = self.table.moves_towards(state, moves, to_go);
        self.is_cut_short |= moves != runs.followers(run);
        let mut next = State::default();
        for step in bits(moves) {
            tracking.step_into(state, step, &mut next);
            self.path.push(step);
            self.descend(&next, runs.after(run, step), to_go - costs[step])?;
            self.path.pop();
        }
        Continue(())
    }
}
