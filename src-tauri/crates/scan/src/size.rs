//! The sizes of cube that are scanned.

use std::ops::Range;

use untwist_cube::{Ability, Face, Puzzle};

pub(crate) fn sizes() -> impl Iterator<Item = Puzzle> + Clone {
    Puzzle::all().filter(|puzzle| puzzle.can(Ability::Scan))
}

/// How many stickers are along an edge.
pub(crate) fn side_of(size: Puzzle) -> usize {
    size.per_face().isqrt()
}

/// A 2x2 has so few stickers that its faces, and whole cubes, are easily taken for others.
pub(crate) fn is_pocket(size: Puzzle) -> bool {
    side_of(size) == 2
}

/// The positions of a face's stickers.
pub(crate) fn stickers_of(size: Puzzle, face: Face) -> Range<usize> {
    face.index() * size.per_face()..(face.index() + 1) * size.per_face()
}
