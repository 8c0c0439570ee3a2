//! Every way by which a search has reached each of its states.
//!
//! Ways that a phase's gauges cannot tell apart still leave different cubes to the next phase.

use std::ops::ControlFlow::{self, Break, Continue};

use super::step::Step;
use crate::simd::prefetch;

const NONE: u32 = u32::MAX;
/// The bits of an entry that are its node. The others are from the state's hash.
const NODE_BITS: u32 = 24;

/// How a node was reached.
#[derive(Clone, Copy)]
pub(super) enum Arrival {
    /// By a candidate of the phase before, which has so many steps.
    Start {
        origin: u32,
        length: u8,
    },
    Step {
        from: u32,
        step: Step,
    },
}

pub(super) struct Lattice {
    /// For each node, its latest arrival and the length of its shortest way.
    nodes: Vec<(u32, u8)>,
    /// Each with the one before it at the same node.
    arrivals: Vec<(Arrival, u32)>,
    /// Nodes by their hashes. A new one pushes out whichever was in its place.
    recent: Vec<u64>,
}

impl Lattice {
    pub fn new(width: usize) -> Lattice {
        let recent = vec![0; (8 * width).next_power_of_two().max(1 << 10)];
        Lattice { nodes: Vec::new(), arrivals: Vec::new(), recent }
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= 1 << (NODE_BITS - 1)
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.recent[hash as usize & (self.recent.len() - 1)]);
    }

    /// Notes a way to a state, and gives its node if it is new. Lengths may never fall.
    #[inline]
    pub fn arrive(&mut self, hash: u64, length: usize, arrival: Arrival) -> Option<u32> {
        let place = hash as usize & (self.recent.len() - 1);
        let (entry, check) = (&mut self.recent[place], hash >> NODE_BITS | 1);
        let is_new = *entry >> NODE_BITS != check;
        if is_new {
            *entry = check << NODE_BITS | self.nodes.len() as u64;
            self.nodes.push((NONE, length as u8));
        }
        let node = *entry as u32 % (1 << NODE_BITS);
        let latest = &mut self.nodes[node as usize].0;
        self.arrivals.push((arrival, *latest));
        *latest = self.arrivals.len() as u32 - 1;
        is_new.then_some(node)
    }

    /// Visits the ways to a node that have a length: each one's origin, and its steps from last to
    /// first. It gives up when `patience` arrivals have been tried.
    pub fn ways(
        &self,
        node: u32,
        length: usize,
        later: &mut Vec<Step>,
        patience: &mut usize,
        visit: &mut dyn FnMut(usize, &[Step]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut next = self.nodes[node as usize].0;
        while let Some(&(arrival, earlier)) = self.arrivals.get(next as usize) {
            let Some(left) = patience.checked_sub(1) else { return Break(()) };
            (next, *patience) = (earlier, left);
            match arrival {
                Arrival::Start { origin, length: own } if usize::from(own) == length => {
                    visit(origin as usize, later)?
                }
                Arrival::Step { from, step }
                    if usize::from(self.nodes[from as usize].1) < length
                        && later.last().is_none_or(|it| !it.turns_same_layers(step)) =>
                {
                    later.push(step);
                    let flow = self.ways(from, length - 1, later, patience, visit);
                    later.pop();
                    flow?;
                }
                _ => {}
            }
        }
        Continue(())
    }
}
