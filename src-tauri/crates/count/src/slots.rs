//! The places for pieces, and which placements in them keep a rule.
//!
//! A placement is a piece and its orientation, numbered from 0 to 23. Sets of them are bit masks.

use untwist_cube::pieces::{CORNER_FACES, EDGE_FACES, corner_stickers, edge_stickers, shown};
use untwist_cube::{Size, geometry};

use crate::Rule;

pub(crate) const PLACEMENTS: u8 = 24;
pub(crate) const EVERY_PLACEMENT: u32 = (1 << PLACEMENTS) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Corner(usize),
    Edge(usize),
}

impl Slot {
    /// The placements whose stickers differ from the centres that they touch.
    pub fn beside_centres(self, size: Size, rule: Rule) -> u32 {
        let centres = geometry::centres(size).iter().copied().zip(0..);
        self.differing_from(&centres.collect::<Vec<_>>(), size, rule)
    }

    /// For each placement in another slot, the placements here that go with it.
    pub fn beside(self, other: Slot, size: Size, rule: Rule) -> [u32; PLACEMENTS as usize] {
        std::array::from_fn(|placement| {
            self.differing_from(&other.stickers(placement as u8, size), size, rule)
        })
    }

    fn differing_from(self, others: &[(usize, u8)], size: Size, rule: Rule) -> u32 {
        let touching: Vec<(usize, u8)> = (rule.pairs(size).iter())
            .flat_map(|&(a, b)| [(a, b), (b, a)])
            .filter_map(|(at, beside)| Some((at, others.iter().find(|other| other.0 == beside)?.1)))
            .collect();
        let fits = |&placement: &u8| {
            !self.stickers(placement, size).iter().any(|sticker| touching.contains(sticker))
        };
        (0..PLACEMENTS).filter(fits).map(|placement| 1 << placement).sum()
    }

    /// The position and colour of each sticker.
    fn stickers(self, placement: u8, size: Size) -> Vec<(usize, u8)> {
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

/// The slot of the edge that lies between two corner slots.
pub(crate) fn edge_between(a: usize, b: usize) -> usize {
    let is_between = |faces: &[_; 2]| {
        faces.iter().all(|face| CORNER_FACES[a].contains(face) && CORNER_FACES[b].contains(face))
    };
    EDGE_FACES.iter().position(is_between).expect("the corners are side by side")
}
