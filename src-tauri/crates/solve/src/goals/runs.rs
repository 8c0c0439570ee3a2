//! Which move may follow which. Moves on one axis commute, so of all the runs of them that turn
//! its layers alike, only one of the cheapest is made.

use super::move_set::{MoveSet, axis, layer_quarters};

/// A run so far: its axis, and two bits for how far each layer has turned.
#[derive(Clone, Copy)]
pub(super) struct Run(u8);

const ON_AXIS: usize = 64;

pub(super) struct Runs {
    /// The run that each move makes by itself.
    alone: Vec<Run>,
    /// The moves that may follow each run, as bits.
    followers: [u64; 3 * ON_AXIS + 1],
}

impl Run {
    pub const NONE: Run = Run(3 << 6);

    #[inline]
    fn then(self, next: Run) -> Run {
        const LOW_BITS: u8 = 0b01_01_01;
        if self.0 >> 6 != next.0 >> 6 {
            return next;
        }
        Run(self.0 ^ next.0 & 63 ^ (self.0 & next.0 & LOW_BITS) << 1)
    }
}

impl Runs {
    pub fn new(set: &MoveSet) -> Runs {
        let alone = Vec::from_iter(set.moves.iter().map(|&step| {
            Run(layer_quarters(step).iter().fold(axis(step) as u8, |run, layer| run << 2 | layer))
        }));
        let all = (1u64 << alone.len()) - 1;
        let mut followers = [all; 3 * ON_AXIS + 1];
        let axes = Vec::from_iter(set.moves.iter().map(|&step| axis(step)));
        for axis in 0..3 {
            let own = || (0..alone.len()).filter(|&step| axes[step] == axis);
            let of_axis: u64 = own().map(|step| 1 << step).sum();
            followers[axis * ON_AXIS..][..ON_AXIS].fill(all ^ of_axis);
            // Dijkstra's algorithm. Its tree has the runs that are made.
            let mut is_known = [false; ON_AXIS];
            let mut queue = vec![(0, Run((axis * ON_AXIS) as u8), None)];
            while let Some(at) = (0..queue.len()).min_by_key(|&at| queue[at].0) {
                let (cost, run, arrival) = queue.remove(at);
                if std::mem::replace(&mut is_known[usize::from(run.0) % ON_AXIS], true) {
                    continue;
                }
                if let Some((Run(before), step)) = arrival {
                    followers[usize::from(before)] |= 1u64 << step;
                }
                queue.extend(own().map(|step| {
                    let cost = cost + set.metric.cost(set.moves[step]);
                    (cost, run.then(alone[step]), Some((run, step)))
                }));
            }
        }
        Runs { alone, followers }
    }

    #[inline]
    pub fn followers(&self, run: Run) -> u64 {
        self.followers[usize::from(run.0)]
    }

    #[inline]
    pub fn after(&self, run: Run, step: usize) -> Run {
        run.then(self.alone[step])
    }
}
