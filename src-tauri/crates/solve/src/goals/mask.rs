//! Where each piece may end.

use super::permutation::{Permutation, STICKERS, pieces};

/// For each sticker, the places that it may end in, as bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mask([u64; STICKERS]);

pub(super) fn places_of(slot: &[usize]) -> u64 {
    slot.iter().map(|place| 1 << place).sum()
}

impl Mask {
    /// A piece may end wherever `fits` holds for each of its stickers and that sticker's place.
    pub fn new(fits: impl Fn(usize, usize) -> bool) -> Mask {
        let mut mask = Mask([0; STICKERS]);
        for piece in pieces() {
            for slot in pieces().iter().filter(|slot| slot.len() == piece.len()) {
                for turned in 0..slot.len() {
                    let pairs = || piece.iter().zip(slot.iter().cycle().skip(turned));
                    if pairs().all(|(&sticker, &place)| fits(sticker, place)) {
                        pairs().for_each(|(&sticker, place)| mask.0[sticker] |= 1 << place);
                    }
                }
            }
        }
        while mask.tighten() {}
        mask
    }

    /// Where `n` slots can take only the same `n` pieces, those pieces can go nowhere else.
    fn tighten(&mut self) -> bool {
        let before = self.clone();
        let candidates = Vec::from_iter(pieces().iter().map(|slot| before.candidates(slot)));
        for &own in &candidates {
            let alike = || pieces().iter().zip(&candidates).filter(|(_, other)| **other == own);
            if alike().count() == own.count_ones() as usize {
                let places: u64 = alike().map(|(slot, _)| places_of(slot)).sum();
                let stickers = crate::turns::bits(own).flat_map(|piece| pieces()[piece]);
                stickers.for_each(|&sticker| self.0[sticker] &= places);
            }
        }
        *self != before
    }

    /// The pieces that may end in a slot, as bits.
    pub fn candidates(&self, slot: &[usize]) -> u32 {
        let places = places_of(slot);
        (pieces().iter().enumerate())
            .map(|(index, piece)| u32::from(self.0[piece[0]] & places != 0) << index)
            .sum()
    }

    #[inline]
    pub fn places(&self, sticker: usize) -> u64 {
        self.0[sticker]
    }

    #[inline]
    pub fn allows(&self, sticker: usize, place: usize) -> bool {
        self.0[sticker] >> place & 1 == 1
    }

    pub fn is_met_by(&self, cube: &Permutation) -> bool {
        pieces().iter().all(|piece| self.allows(piece[0], cube.place(piece[0])))
    }

    /// The same cubes, after they have been rotated.
    pub fn then(&self, rotation: &Permutation) -> Mask {
        Mask(self.0.map(|places| rotation.carry(places)))
    }

    /// The same shape on other pieces: those that a rotation brings to these ones' homes.
    pub fn seen_through(&self, rotation: &Permutation) -> Mask {
        let back = rotation.inverse();
        Mask(std::array::from_fn(|sticker| back.carry(self.0[rotation.place(sticker)])))
    }
}
