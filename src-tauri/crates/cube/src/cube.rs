//! A 2x2 or a 3x3 that can be solved.

use rand::Rng;

use crate::pieces::ANCHOR_CORNER;
use crate::{CubieCube, Move, Palette, Size, Stickers};

/// A solvable cube, as it is held.
///
/// Its colours are named after the faces: by the centres, or on a 2x2 so that the down-back-left
/// corner is at home. The edges of a 2x2 are all at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    size: Size,
    cubies: CubieCube,
}

impl Cube {
    /// The solved cube.
    pub fn solved(size: Size) -> Cube {
        Cube { size, cubies: CubieCube::SOLVED }
    }

    /// The cube that has these stickers, in any colour scheme. [`Entry::check`](crate::Entry::check)
    /// also says why when there is none. No other puzzle is one.
    pub fn from_stickers(stickers: &Stickers) -> Option<Cube> {
        let size = Size::of(stickers.puzzle())?;
        let cubies = CubieCube::of(stickers)?;
        cubies.is_solvable(size).then_some(Cube { size, cubies })
    }

    /// A cube drawn uniformly from all states.
    pub fn random(size: Size, rng: &mut dyn Rng) -> Cube {
        let mut cubies = CubieCube::SOLVED;
        let free_corners = if size == Size::Two { 7 } else { 8 };
        // On a 2x2 the anchor waits at the end while the others are mixed.
        cubies.corners.swap(ANCHOR_CORNER, 7);
        mix(&mut cubies.corners[..free_corners], &mut cubies.twists[..free_corners], 3, rng);
        cubies.corners.swap(ANCHOR_CORNER, 7);
        cubies.twists.swap(ANCHOR_CORNER, 7);
        if size == Size::Three {
            mix(&mut cubies.edges, &mut cubies.flips, 2, rng);
            if cubies.has_odd_swap() {
                cubies.edges.swap(0, 1);
            }
        }
        Cube { size, cubies }
    }

    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The permutation and orientation of its cubies.
    pub fn cubies(&self) -> &CubieCube {
        &self.cubies
    }

    /// Its stickers, each coloured with the index of its home face.
    pub fn stickers(&self) -> Stickers {
        self.cubies.stickers(self.size)
    }

    /// Its stickers written in `URFDLB`.
    pub fn facelets(&self) -> String {
        Palette::face_letters(self.size).write(&self.stickers())
    }

    /// The cube as these moves leave it held.
    pub fn after<M: Into<Move> + Copy>(&self, moves: &[M]) -> Cube {
        Cube::from_stickers(&self.stickers().after(moves)).expect("moves keep a cube solvable")
    }
}

/// Shuffles pieces and turns them at random, keeping the total turn whole.
fn mix(cubies: &mut [u8], orientations: &mut [u8], sides: u8, rng: &mut dyn Rng) {
    let mut total = 0;
    for last in (1..cubies.len()).rev() {
        cubies.swap(last, below(last as u8 + 1, rng).into());
        orientations[last] = below(sides, rng);
        total += orientations[last];
    }
    orientations[0] = (sides - total % sides) % sides;
}

/// A uniform number below the bound. Written out because a seed must give the same cubes in every
/// release, and `rand` keeps the right to change how it samples ranges.
pub(crate) fn below(bound: u8, rng: &mut dyn Rng) -> u8 {
    let bound = u32::from(bound);
    loop {
        let draw = rng.next_u32();
        if draw < u32::MAX / bound * bound {
            return (draw % bound) as u8;
        }
    }
}
