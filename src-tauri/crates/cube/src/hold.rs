//! Which way up a cube is held, as far as some of its centres tell.

use crate::{Face, Move, Size, Stickers, geometry};

/// The colour of every centre in face order, given some. Colours are numbered as their usual faces.
///
/// The others are where a cube of the usual scheme then has them. Where that leaves a choice, the
/// front stays as usual, or else the top. Under another scheme they take the colours that are left.
pub fn centres_in_hold(known: [Option<u8>; 6]) -> [u8; 6] {
    let likelihood = |hold: &[u8; 6]| {
        let agreeing = known.iter().zip(hold).filter(|&(&known, &held)| known == Some(held));
        (agreeing.count(), [Face::F, Face::U, Face::R].map(|face| hold[face.index()] == face as u8))
    };
    let hold = holds().max_by_key(likelihood).unwrap_or_default();
    let is_free = |colour: &u8| !known.contains(&Some(*colour));
    let mut displaced =
        (0..6).filter(|&face| known[face].is_some()).map(|face| hold[face]).filter(is_free);
    std::array::from_fn(|face| {
        let held = Some(hold[face]).filter(is_free);
        known[face].or(held).or_else(|| displaced.next()).unwrap_or(hold[face])
    })
}

/// The centres in each of the 24 holds, some of them more than once. Two rotations reach them all.
fn holds() -> impl Iterator<Item = [u8; 6]> {
    let rotations = || Move::all(Size::Three).filter(|step| step.is_rotation());
    rotations().flat_map(move |first| rotations().map(move |second| [first, second])).map(|moves| {
        let held = Stickers::solved(Size::Three).after(&moves);
        std::array::from_fn(|face| held.colours()[geometry::centres(Size::Three)[face]])
    })
}
