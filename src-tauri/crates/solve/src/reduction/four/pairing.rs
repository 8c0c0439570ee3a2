//! The third phase: the centres solved and the wings paired, with no parity left.

use std::ops::ControlFlow::{self, Break, Continue};

use super::partners::{NEAR, PAIRED, Partners};
use super::{Followers, bits, followers};
use crate::TableError;
use crate::reduction::gauges::{Gauge, Product, ProductPlan};
use crate::reduction::keys::{X_OF_RL_AND_PARITY, x_centres};
use crate::reduction::layout::{FB, LAYOUT, UD};
use crate::reduction::move_sets::{keeps_orientation, of_four};
use crate::reduction::pace::Stop;
use crate::reduction::pieces::Pieces;
use crate::reduction::step::Step;
use crate::reduction::tables::{Filling, Likeness, Shelf};
use crate::simd::{Bytes, Instructions, Portable, Simd, with_simd};

/// So many nodes are expanded together, so that their waits for memory overlap.
const BATCH: usize = 48;

pub(super) struct Pairing<'a> {
    partners: Partners<'a>,
    centres: Product<'a, 3>,
    followers: Followers,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    partners: Bytes,
    /// Five bits for each step, which is one more than its number. The latest is lowest.
    way: u128,
    centres: [u16; 3],
    last: u8,
    start: u32,
    entry: u32,
}

/// Hears of each way, and which start it is from.
type Visit<'a> = &'a mut dyn FnMut(usize, &[Step]) -> ControlFlow<()>;

impl<'a> Pairing<'a> {
    pub fn on(shelf: &mut Shelf<'a>) -> Result<Pairing<'a>, TableError> {
        let steps = of_four(keeps_orientation);
        let half_rotations =
            LAYOUT.rotations().iter().filter(|it| (0..3).all(|axis| it.axis(axis) == axis));
        let also_solved = &Vec::from_iter(
            half_rotations.map(|it| Box::new(|cube: &Pieces| cube.moved(it)) as Likeness),
        );
        let keys = [x_centres::<UD>(), x_centres::<FB>(), X_OF_RL_AND_PARITY];
        let plan = ProductPlan::new(keys, &steps, Filling::Smoothed { sweeps: 12 });
        Ok(Pairing {
            partners: Partners::on(shelf, &steps)?,
            centres: Product::on(shelf, ProductPlan { also_solved, ..plan })?,
            followers: followers(&steps),
        })
    }

    /// With a length that no way is shorter than. None if this phase cannot solve the cube.
    pub fn read(&self, cube: &Pieces, start: usize) -> Option<(Node, usize)> {
        let (centres, partners) = (self.centres.values(cube)?, Partners::of(cube)?);
        let last = self.centres.steps().len() as u8;
        let node = Node { partners, centres, last, start: start as u32, ..Node::default() };
        let is_unsolved = self.centres.distance_of(centres) > 0;
        Some((
            node,
            self.partners
                .at_least(self.partners.look_up(Portable, partners))
                .max(is_unsolved.into()),
        ))
    }

    /// Visits the ways of a length, which is no less than `read` gave.
    ///
    /// Most ways lead through centres that are easier than they need be. So it leaves out those
    /// whose distance is beyond the leeway, which more than halves the work for each way found.
    pub fn ways(
        &self,
        nodes: &[Node],
        length: usize,
        leeway: u8,
        stop: Stop,
        visit: Visit,
    ) -> ControlFlow<()> {
        let limits = Vec::from_iter(
            (0..length).map(|left| (usize::from(leeway) + 4 * left).min(24 * left).min(255) as u8),
        );
        self.extend(nodes, &mut vec![Vec::new(); length], &limits, stop, visit)
    }

    /// There is a level for each step to go.
    fn extend(
        &self,
        nodes: &[Node],
        levels: &mut [Vec<Node>],
        limits: &[u8],
        stop: Stop,
        visit: Visit,
    ) -> ControlFlow<()> {
        let Some((children, deeper)) = levels.split_first_mut() else {
            return nodes.iter().try_for_each(|node| self.finish(node, visit));
        };
        for batch in nodes.chunks(BATCH) {
            if deeper.len() >= 8 && stop() {
                return Break(());
            }
            let count = with_simd!(Instructions::Fastest, |simd| simd.enabled(
                #[inline(always)]
                || self.expand(simd, batch, deeper.len(), limits[deeper.len()], children)
            ));
            self.extend(&children[..count], deeper, limits, stop, visit)?;
        }
        Continue(())
    }

    /// Puts first in `children` those that may be solved in `left` steps, and counts them.
    #[inline(always)]
    fn expand(
        &self,
        simd: impl Simd,
        nodes: &[Node],
        left: usize,
        limit: u8,
        children: &mut Vec<Node>,
    ) -> usize {
        children
            .resize(children.len().max(nodes.len() * self.centres.steps().len()), Node::default());
        let mut count = 0;
        for node in nodes {
            let rows = self.centres.rows(node.centres);
            for step in bits(
                self.followers[usize::from(node.last)]
                    & self.centres.steps_within(node.centres, limit),
            ) {
                let partners = self.partners.after(simd, node.partners, step);
                let entry = if left > NEAR { self.partners.look_up(simd, partners) } else { 0 };
                let (way, centres) = (
                    node.way << 5 | (step as u128 + 1),
                    [rows[0][step], rows[1][step], rows[2][step]],
                );
                children[count] =
                    Node { partners, way, centres, last: step as u8, start: node.start, entry };
                count +=
                    usize::from(left > NEAR || self.partners.roughly_at_least(partners) <= left);
            }
        }
        if left <= NEAR {
            return count;
        }
        let mut kept = 0;
        for child in 0..count {
            children[kept] = children[child];
            kept += usize::from(self.partners.at_least(children[child].entry) <= left);
        }
        kept
    }

    fn finish(&self, node: &Node, visit: Visit) -> ControlFlow<()> {
        let ages = (0..(u128::BITS - node.way.leading_zeros()).div_ceil(5)).rev();
        let way = Vec::from_iter(
            ages.map(|age| self.centres.steps()[(node.way >> (5 * age)) as usize % 32 - 1]),
        );
        // An outer turn at the end is the 3x3's to choose.
        if node.partners != PAIRED || way.last().is_some_and(|last| last.width() == 1) {
            Continue(())
        } else {
            visit(node.start as usize, &way)
        }
    }
}
