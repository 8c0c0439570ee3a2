//! The puzzles that are scanned, and their faces.

use std::ops::Range;

use untwist_cube::{Ability, Face, Puzzle};

/// How many puzzles are scanned.
pub(crate) const PUZZLES: usize = 8;

pub(crate) fn sizes() -> impl Iterator<Item = Puzzle> + Clone {
    Puzzle::all().filter(|puzzle| puzzle.can(Ability::Scan))
}

/// Its place among those.
pub(crate) fn place_of(size: Puzzle) -> usize {
    sizes().position(|other| other == size).unwrap_or(0)
}

/// Whether it is found a face at a time, and not as a lattice of squares.
pub(crate) fn is_flat(size: Puzzle) -> bool {
    size.cube_side().is_none()
}

/// A 2x2 has so few stickers that its faces, and whole cubes, are easily taken for others.
pub(crate) fn is_pocket(size: Puzzle) -> bool {
    size.cube_side() == Some(2)
}

/// Its faces, in the order of the net.
pub(crate) fn faces_of(size: Puzzle) -> impl Iterator<Item = Face> + Clone {
    (0..size.face_count()).map(move |number| Face::numbered(size, number))
}

/// The positions of a face's stickers.
pub(crate) fn stickers_of(size: Puzzle, face: Face) -> Range<usize> {
    size.model().faces()[face.number_on(size)].stickers.clone()
}
