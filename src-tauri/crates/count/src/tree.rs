//! Building a cube piece by piece, so that a choice is dropped as soon as two neighbours are equal.

use untwist_cube::pieces::{ANCHOR_CORNER, is_odd};
use untwist_cube::{Cube, CubieCube, Size};

use crate::Rule;
use crate::exact::diagonals;
use crate::random::Random;
use crate::slots::{EVERY_PLACEMENT, Fitting, Slot, each, edge_between};

const MOST_STEPS: usize = 20;
/// The placements of corners that are not twisted, and of edges that are not flipped.
const UNTWISTED: u32 = 0o1111_1111;
const UNFLIPPED: u32 = 0x55_5555;

/// The law of solvability that leaves a step less to choose from.
#[derive(Clone, Copy)]
enum Law {
    None,
    Twist,
    Flip,
    Parity,
}

/// The filling of one slot.
struct Step {
    slot: Slot,
    law: Law,
    fitting: Fitting,
}

/// A cube with its first few slots filled.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    placements: [u8; MOST_STEPS],
    free_corners: u32,
    free_edges: u32,
    twist: u8,
    flip: u8,
    /// Counts inversions, of which only the parity matters.
    swaps: u8,
    pub depth: u8,
}

/// Every way to build a cube that keeps a rule.
pub struct Tree {
    pub(crate) size: Size,
    rule: Rule,
    steps: Vec<Step>,
    /// The depth at which each level ends.
    pub(crate) level_ends: Vec<u8>,
    /// The sizes of the first levels, which are listed in full.
    pub(crate) listed_sizes: Vec<usize>,
    /// The nodes of the last listed level.
    pub(crate) openings: Vec<Node>,
    /// How many that level would have without the rule.
    pub(crate) lawful_openings: u32,
}

impl Tree {
    /// Works out what fits beside what, and lists the first levels.
    pub fn new(size: Size, rule: Rule) -> Tree {
        let levels = levels(size);
        let order = levels.concat();
        let steps = (0..order.len()).map(|depth| Step::new(&order, depth, size, rule)).collect();
        let level_ends =
            (1..=levels.len()).map(|count| levels[..count].concat().len() as u8).collect();
        let openings = vec![Node::root(&order, size)];
        let mut tree = Tree {
            size,
            rule,
            steps,
            level_ends,
            listed_sizes: Vec::new(),
            openings,
            lawful_openings: 1,
        };
        for level in &levels[..2] {
            for _ in level {
                tree.lawful_openings *= tree.lawful(&tree.openings[0]).count_ones();
                tree.openings = tree.openings.iter().flat_map(|node| tree.children(node)).collect();
            }
            tree.listed_sizes.push(tree.openings.len());
        }
        tree
    }

    /// The exact number of cubes, by visiting every node. Only the 2x2's tree is small enough.
    pub fn count_leaves(&self) -> Option<u64> {
        fn leaves(tree: &Tree, node: &Node) -> u64 {
            if tree.is_leaf(node) {
                1
            } else {
                tree.children(node).map(|child| leaves(tree, &child)).sum()
            }
        }
        (self.size == Size::Two).then(|| self.openings.iter().map(|node| leaves(self, node)).sum())
    }

    /// The cube at one place in a seed's endless list of uniform draws from those that keep the rule.
    pub fn draw(&self, seed: u64, index: u64) -> Cube {
        let mut random = Random::new(seed, index);
        // These are too rare to come upon by chance.
        if (self.size, self.rule) == (Size::Three, Rule::Diagonals) {
            return diagonals::draw(&mut random);
        }
        loop {
            let opening = &self.openings[random.below(self.openings.len() as u32) as usize];
            if let Some(leaf) = self.finish_blindly(*opening, &mut random) {
                return self.cube(&leaf);
            }
        }
    }

    /// Fills the other slots uniformly, as if there were no rule, and gives up once it is broken.
    #[inline]
    pub(crate) fn finish_blindly(&self, mut node: Node, random: &mut Random) -> Option<Node> {
        while !self.is_leaf(&node) {
            let placement = random.bit_of(self.lawful(&node));
            if self.fitting(&node) >> placement & 1 == 0 {
                return None;
            }
            self.place(&mut node, placement);
        }
        Some(node)
    }

    /// The placements for the next slot that lead to a child.
    #[inline]
    pub(crate) fn choices(&self, node: &Node) -> u32 {
        self.lawful(node) & self.fitting(node)
    }

    #[inline]
    pub(crate) fn place(&self, node: &mut Node, placement: u8) {
        node.placements[usize::from(node.depth)] = placement;
        let earlier_pieces = |free: u32, first: u8| (free & ((1 << first) - 1)).count_ones() as u8;
        if let Slot::Corner(_) = self.steps[usize::from(node.depth)].slot {
            let first = placement / 3 * 3;
            node.swaps ^= earlier_pieces(node.free_corners & UNTWISTED, first);
            node.free_corners &= !(0b111 << first);
            node.twist += placement - first;
        } else {
            node.swaps ^= earlier_pieces(node.free_edges & UNFLIPPED, placement & !1);
            node.free_edges &= !(0b11 << (placement & !1));
            node.flip ^= placement & 1;
        }
        node.depth += 1;
    }

    fn is_leaf(&self, node: &Node) -> bool {
        usize::from(node.depth) == self.steps.len()
    }

    fn children(&self, node: &Node) -> impl Iterator<Item = Node> {
        each(self.choices(node)).map(|placement| {
            let mut child = *node;
            self.place(&mut child, placement);
            child
        })
    }

    /// The placements that leave the cube solvable. Every node of one depth has equally many.
    #[inline]
    fn lawful(&self, node: &Node) -> u32 {
        let step = &self.steps[usize::from(node.depth)];
        let free =
            if let Slot::Corner(_) = step.slot { node.free_corners } else { node.free_edges };
        free & match step.law {
            Law::None => EVERY_PLACEMENT,
            Law::Twist => UNTWISTED << ((3 - node.twist % 3) % 3),
            Law::Flip => UNFLIPPED << node.flip,
            Law::Parity if node.swaps & 1 == 0 => 0b11 << free.trailing_zeros(),
            Law::Parity => !(0b11 << free.trailing_zeros()),
        }
    }

    #[inline]
    fn fitting(&self, node: &Node) -> u32 {
        self.steps[usize::from(node.depth)].fitting.after(&node.placements)
    }

    fn cube(&self, leaf: &Node) -> Cube {
        let mut pieces = CubieCube::SOLVED;
        for (step, placement) in self.steps.iter().zip(leaf.placements) {
            step.slot.fill(&mut pieces, placement);
        }
        Cube::from_stickers(&pieces.stickers(self.size)).expect("the tree keeps all three laws")
    }
}

/// The slots of each level. On a 3x3 they spread from the up-right-front corner.
fn levels(size: Size) -> Vec<Vec<Slot>> {
    let corners = |slots: &[usize]| slots.iter().map(|&slot| Slot::Corner(slot)).collect();
    let edges = |ends: &[(usize, usize)]| {
        ends.iter().map(|&(a, b)| Slot::Edge(edge_between(a, b))).collect()
    };
    match size {
        Size::Two => [2, 5, 1, 7, 3, 4, 0].map(|slot| corners(&[slot])).into(),
        Size::Three => vec![
            corners(&[0]),
            edges(&[(0, 1), (0, 3), (0, 4)]),
            corners(&[1, 3, 4]),
            edges(&[(1, 2), (3, 2), (1, 5), (4, 5), (3, 7), (4, 7)]),
            corners(&[2, 5, 7]),
            corners(&[6]),
            edges(&[(2, 6), (5, 6), (7, 6)]),
        ],
    }
}

impl Step {
    fn new(order: &[Slot], depth: usize, size: Size, rule: Rule) -> Step {
        let slot = order[depth];
        let same_kind =
            |other: &&Slot| std::mem::discriminant(*other) == std::mem::discriminant(&slot);
        let law = match (slot, order[depth..].iter().filter(same_kind).count()) {
            (Slot::Corner(_), 1) => Law::Twist,
            (Slot::Edge(_), 1) => Law::Flip,
            (Slot::Edge(_), 2) => Law::Parity,
            _ => Law::None,
        };
        Step { slot, law, fitting: Fitting::new(order, depth, size, rule) }
    }
}

impl Node {
    fn root(order: &[Slot], size: Size) -> Node {
        let numbered = order.iter().map(|&slot| match slot {
            Slot::Corner(at) => at as u8,
            Slot::Edge(at) => 8 + at as u8,
        });
        // Slots are filled out of order, which adds the inversions of that order within each kind.
        let (corners, edges): (Vec<u8>, Vec<u8>) = numbered.partition(|&number| number < 8);
        let anchor = if size == Size::Two { 0b111 << (3 * ANCHOR_CORNER) } else { 0 };
        Node {
            placements: [0; MOST_STEPS],
            free_corners: EVERY_PLACEMENT & !anchor,
            free_edges: EVERY_PLACEMENT,
            twist: 0,
            flip: 0,
            swaps: u8::from(is_odd(&corners) != is_odd(&edges)),
            depth: 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_root_has_as_many_nodes_below_it_as_in_the_earlier_study() {
        let tree = Tree::new(Size::Three, Rule::Sides);
        assert_eq!(tree.openings.iter().filter(|node| node.placements[0] == 0).count(), 3716);
    }
}
