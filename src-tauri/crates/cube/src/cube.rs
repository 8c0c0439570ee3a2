//! A cube that can be solved.

use rand::Rng;

use crate::pieces::ANCHOR_CORNER;
use crate::{Move, Palette, Pieces, Size, Stickers, scheme::Scheme};

/// A solvable cube, as it is held.
///
/// Its colours are named after the faces: by the centres, or on a 2x2 so that the down-back-left
/// corner is at home. The edges of a 2x2 are all at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    size: Size,
    pieces: Pieces,
}

impl Cube {
    /// The solved cube.
    pub fn solved(size: Size) -> Cube {
        Cube { size, pieces: Pieces::SOLVED }
    }

    /// The cube that has these stickers, in any colour scheme. [`Entry::check`](crate::Entry::check)
    /// also says why when there is none.
    pub fn from_stickers(stickers: &Stickers) -> Option<Cube> {
        let size = stickers.size();
        let pieces = Scheme::fitting(stickers)?;
        pieces.is_solvable(size).then_some(Cube { size, pieces })
    }

    /// A cube drawn uniformly from all states.
    pub fn random(size: Size, rng: &mut dyn Rng) -> Cube {
        let mut pieces = Pieces::SOLVED;
        let free_corners = if size == Size::Two { 7 } else { 8 };
        // On a 2x2 the anchor waits at the end while the others are mixed.
        pieces.corners.swap(ANCHOR_CORNER, 7);
        mix(&mut pieces.corners[..free_corners], &mut pieces.twists[..free_corners], 3, rng);
        pieces.corners.swap(ANCHOR_CORNER, 7);
        pieces.twists.swap(ANCHOR_CORNER, 7);
        if size == Size::Three {
            mix(&mut pieces.edges, &mut pieces.flips, 2, rng);
            if pieces.has_odd_swap() {
                pieces.edges.swap(0, 1);
            }
        }
        Cube { size, pieces }
    }

    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where its pieces are.
    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    /// Its stickers, each coloured with the index of its home face.
    pub fn stickers(&self) -> Stickers {
        self.pieces.stickers(self.size)
    }

    /// Its stickers written in `URFDLB`.
    pub fn facelets(&self) -> String {
        Palette::face_letters().write(&self.stickers())
    }

    /// The cube as these moves leave it held.
    pub fn after<M: Into<Move> + Copy>(&self, moves: &[M]) -> Cube {
        Cube::from_stickers(&self.stickers().after(moves)).expect("moves keep a cube solvable")
    }
}

/// Shuffles pieces and turns them at random, keeping the total turn whole.
fn mix(pieces: &mut [u8], orientations: &mut [u8], sides: u8, rng: &mut dyn Rng) {
    let mut total = 0;
    for last in (1..pieces.len()).rev() {
        pieces.swap(last, below(last as u8 + 1, rng).into());
        orientations[last] = below(sides, rng);
        total += orientations[last];
    }
    orientations[0] = (sides - total % sides) % sides;
}

/// A uniform number below the bound. Written out because a seed must give the same cubes in every
/// release, and `rand` keeps the right to change how it samples ranges.
fn below(bound: u8, rng: &mut dyn Rng) -> u8 {
    let bound = u32::from(bound);
    loop {
        let draw = rng.next_u32();
        if draw < u32::MAX / bound * bound {
            return (draw % bound) as u8;
        }
    }
}
