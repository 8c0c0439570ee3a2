//! The part of phase 1 that the table can judge.
//!
//! Depth first, each read would wait for the one before. So many nodes go down side by
//! side, a move at a time. They keep their order, and so give the solutions that depth first would.

use std::ops::ControlFlow::{self, Continue};

use untwist_cube::Turn;

use super::descents;
use super::phase1::State;
use super::pruning::{Lookup, Phase};
use super::sequences::{HALF_TURNS, PHASE1_CLOSERS, QUARTER_TURNS};
use super::variant::Variant;
use super::worker::{Anchor, Frontier, Node, Worker};
use crate::turns::{AFTER_FACE, ALL_TURNS, bits};

/// So many nodes are gathered before they go down.
const GATHERED: usize = 96;

impl<const QUARTERS: bool> Worker<'_, '_, QUARTERS> {
    /// The node after a turn.
    #[inline(always)]
    pub(super) fn child(&self, variant: &Variant, node: &Node, step: usize) -> Node {
        Node {
            state: self.coordinates.phase1.step(node.state, step),
            anchor: node.anchor,
            to_go: node.to_go - Self::cost(Turn::ALL[step]) as u8,
            allowed: AFTER_FACE[step / 3] & variant.turns,
            turns: node.turns << 5 | (step as u64 + 1),
        }
    }

    /// The turns that a node may take, as far as is known without a table.
    #[inline(always)]
    pub(super) fn steps(node: &Node) -> u32 {
        node.allowed
            & match node.to_go {
                1 => PHASE1_CLOSERS,
                2 if QUARTERS => QUARTER_TURNS,
                _ => ALL_TURNS,
            }
    }

    /// Adds the node of an anchor, and takes them all down once there are enough.
    #[inline]
    pub(super) fn gather(
        &mut self,
        variant: &Variant,
        anchor: &Anchor,
        node: Node,
    ) -> ControlFlow<()> {
        let Frontier { anchors, nodes, lookups, .. } = &mut self.frontier;
        lookups.push(self.pruning[0].ask(&self.coordinates.phase1, node.state, node.to_go.into()));
        nodes.push(Node { anchor: anchors.len() as u16, turns: 0, ..node });
        anchors.push(*anchor);
        if anchors.len() < GATHERED { Continue(()) } else { self.descend(variant) }
    }

    /// Takes the nodes to phase 1's goal, and tries phase 2 after those that get there.
    pub(super) fn descend(&mut self, variant: &Variant) -> ControlFlow<()> {
        let Frontier { nodes, lookups, .. } = &mut self.frontier;
        let (mut count, mut answers) = (nodes.len(), lookups.drain(..).map(Lookup::answer));
        nodes.retain(|_| answers.next() == Some(true));
        drop(answers);
        let furthest = nodes.iter().map(|node| node.to_go).max().unwrap_or(0);
        for to_go in (1..=furthest).rev() {
            let mut next = std::mem::take(&mut self.frontier.next);
            if to_go > descents::RADIUS {
                self.step_by_filters(variant, to_go, &mut next);
            } else {
                self.step_by_memory(variant, to_go, &mut next);
            }
            count += next.len();
            self.frontier.nodes.clear();
            self.frontier.next = std::mem::replace(&mut self.frontier.nodes, next);
        }
        self.frontier.nodes.retain(|node| node.state == State::default());
        let flow = self.finish_all(variant);
        self.frontier.anchors.clear();
        self.frontier.nodes.clear();
        flow?;
        self.count_nodes(count)
    }

    /// Puts the admitted children in place of each node that has so many moves to go.
    fn step_by_filters(&mut self, variant: &Variant, to_go: u8, next: &mut Vec<Node>) {
        let (phase, table) = (&self.coordinates.phase1, &self.pruning[0]);
        let Frontier { nodes, lookups, .. } = &mut self.frontier;
        for node in nodes.iter().filter(|node| node.to_go == to_go) {
            let mut steps = bits(Self::steps(node));
            lookups.extend((0..Self::steps(node).count_ones()).map(|_| {
                let step = steps.next().unwrap_or(0);
                table.ask(
                    phase,
                    phase.step(node.state, step),
                    usize::from(to_go) - Self::cost(Turn::ALL[step]),
                )
            }));
        }
        let mut lookups = self.frontier.lookups.iter();
        for node in &self.frontier.nodes {
            if node.to_go != to_go {
                next.push(*node);
                continue;
            }
            let answers = bits(Self::steps(node)).zip(&mut lookups);
            let admitted =
                answers.fold(0, |steps, (step, it)| steps | u32::from(it.answer()) << step);
            bits(admitted).for_each(|step| next.push(self.child(variant, node, step)));
        }
        self.frontier.lookups.clear();
    }

    /// The same, near the goal.
    fn step_by_memory(&mut self, variant: &Variant, to_go: u8, next: &mut Vec<Node>) {
        let phase = &self.coordinates.phase1;
        let Frontier { nodes, slots, .. } = &mut self.frontier;
        slots.clear();
        slots.extend(nodes.iter().map(|node| self.descents.slot(phase, node.state, to_go)));
        for (node, &slot) in self.frontier.nodes.iter().zip(&self.frontier.slots) {
            if node.to_go != to_go {
                next.push(*node);
                continue;
            }
            let nearer = self.descents.turns(phase, slot, |state| self.nearer(state, to_go.into()));
            bits(nearer & Self::steps(node))
                .for_each(|step| next.push(self.child(variant, node, step)));
        }
    }

    /// The turns that may bring a state within one move fewer of phase 1's goal.
    fn nearer(&self, state: State, to_go: usize) -> u32 {
        let (phase, table) = (&self.coordinates.phase1, &self.pruning[0]);
        if !QUARTERS {
            return table.moves_towards::<_, ALL_TURNS>(phase, state, to_go - 1);
        }
        // A half turn can lead nearer only if its first quarter does.
        let quarters = table.moves_towards::<_, QUARTER_TURNS>(phase, state, to_go - 1);
        let halves = bits(if to_go > 2 { HALF_TURNS & quarters << 1 } else { 0 });
        let nearer = halves.filter(|&step| table.admits(phase, phase.step(state, step), to_go - 2));
        nearer.fold(quarters, |moves, step| moves | 1 << step)
    }
}
