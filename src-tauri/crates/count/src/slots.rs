//! The places for pieces, and which placements in them keep a rule.
//!
//! A placement is a piece and its orientation, numbered from 0 to 23. Sets of them are bit masks.

use untwist_cube::pieces::{
    ANCHOR_CORNER, CORNER_FACES, EDGE_FACES, corner_stickers, edge_stickers, shown,
};
use untwist_cube::{CubieCube, Size, grid};

use crate::Rule;

pub(crate) const PLACEMENTS: u8 = 24;
pub(crate) const EVERY_PLACEMENT: u32 = (1 << PLACEMENTS) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Corner(usize),
    Edge(usize),
}

impl Slot {
    pub fn fill(self, pieces: &mut CubieCube, placement: u8) {
        match self {
            Slot::Corner(at) => {
                (pieces.corners[at], pieces.twists[at]) = (placement / 3, placement % 3)
            }
            Slot::Edge(at) => (pieces.edges[at], pieces.flips[at]) = (placement / 2, placement % 2),
        }
    }

    /// The placements whose stickers differ from the centres that they touch.
    pub fn beside_centres(self, size: Size, rule: Rule) -> u32 {
        self.differing_from(&centres(size), size, rule)
    }

    /// For each placement in another slot, the placements here that go with it.
    pub fn beside(self, other: Slot, size: Size, rule: Rule) -> [u32; PLACEMENTS as usize] {
        std::array::from_fn(|placement| {
            self.differing_from(&other.stickers(placement as u8, size), size, rule)
        })
    }

    /// For each placement, how many of its stickers are equal to one of these that they touch.
    pub fn equal_to(
        self,
        others: &[(usize, u8)],
        size: Size,
        rule: Rule,
    ) -> [u8; PLACEMENTS as usize] {
        let touching: Vec<(usize, u8)> = (rule.pairs(size).iter())
            .flat_map(|&(a, b)| [(a, b), (b, a)])
            .filter_map(|(at, beside)| Some((at, others.iter().find(|other| other.0 == beside)?.1)))
            .collect();
        std::array::from_fn(|placement| {
            let stickers = self.stickers(placement as u8, size);
            touching.iter().filter(|sticker| stickers.contains(sticker)).count() as u8
        })
    }

    fn differing_from(self, others: &[(usize, u8)], size: Size, rule: Rule) -> u32 {
        let equal = self.equal_to(others, size, rule).into_iter().zip(0..);
        equal.map(|(pairs, placement)| u32::from(pairs == 0) << placement).sum()
    }

    /// The position and colour of each sticker.
    pub fn stickers(self, placement: u8, size: Size) -> Vec<(usize, u8)> {
        let piece = |sides: u8| usize::from(placement / sides);
        match self {
            Slot::Corner(slot) => (corner_stickers(size)[slot].iter().enumerate())
                .map(|(side, &at)| (at, shown(CORNER_FACES[piece(3)], placement % 3, side) as u8))
                .collect(),
            Slot::Edge(slot) => (edge_stickers(size)[slot].iter().enumerate())
                .map(|(side, &at)| (at, shown(EDGE_FACES[piece(2)], placement % 2, side) as u8))
                .collect(),
        }
    }
}

/// The position and colour of each centre.
pub(crate) fn centres(size: Size) -> Vec<(usize, u8)> {
    grid::centres(size).iter().copied().zip(0..).collect()
}

/// What may go in a slot, once the slots before it in some order are filled.
pub(crate) struct Fitting {
    /// What fits beside the stickers that never move.
    alone: u32,
    /// Earlier slots whose pieces touch this one, and what fits beside each of their placements.
    neighbours: Vec<(usize, [u32; PLACEMENTS as usize])>,
}

impl Fitting {
    pub fn new(order: &[Slot], depth: usize, size: Size, rule: Rule) -> Fitting {
        let slot = order[depth];
        let alone = match size {
            Size::Two => slot.beside(Slot::Corner(ANCHOR_CORNER), size, rule)[3 * ANCHOR_CORNER],
            Size::Three => slot.beside_centres(size, rule),
        };
        let neighbours = (order[..depth].iter().enumerate())
            .map(|(depth, &other)| (depth, slot.beside(other, size, rule)))
            .filter(|(_, fits)| fits.iter().any(|&fits| fits != EVERY_PLACEMENT));
        Fitting { alone, neighbours: neighbours.collect() }
    }

    #[inline]
    pub fn after(&self, placements: &[u8]) -> u32 {
        let beside = self.neighbours.iter().map(|(at, fits)| fits[usize::from(placements[*at])]);
        beside.fold(self.alone, |all, fits| all & fits)
    }
}

/// The members of a set of placements, rising.
#[inline]
pub(crate) fn each(mut placements: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (placements != 0).then(|| placements.trailing_zeros() as u8);
        placements &= placements.wrapping_sub(1);
        lowest
    })
}

/// The slot of the edge that lies between two corner slots.
pub(crate) fn edge_between(a: usize, b: usize) -> usize {
    let is_between = |faces: &[_; 2]| {
        faces.iter().all(|face| CORNER_FACES[a].contains(face) && CORNER_FACES[b].contains(face))
    };
    EDGE_FACES.iter().position(is_between).expect("the corners are side by side")
}
