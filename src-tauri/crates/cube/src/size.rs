//! The two cubes that have tuned solvers.

use std::fmt;

use untwist_words::Argument;

use crate::Puzzle;

/// A cube that is small enough to be a [`CubieCube`](crate::CubieCube). The tuned solvers, counters
/// and lessons take one of these, and so can never be given any other [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// The 2x2.
    Two,
    /// The 3x3.
    Three,
}

impl Size {
    /// Both sizes.
    pub const ALL: [Size; 2] = [Size::Two, Size::Three];

    /// The size that a puzzle is, if it is one.
    #[inline]
    pub fn of(puzzle: Puzzle) -> Option<Size> {
        Size::ALL.into_iter().find(|size| puzzle.cube_side() == Some(size.side()))
    }

    /// Its row of the registry.
    #[inline]
    pub fn puzzle(self) -> Puzzle {
        Puzzle::cube(self.side()).expect("the registry has both")
    }

    /// Stickers along one side of a face.
    pub const fn side(self) -> usize {
        self as usize + 2
    }

    /// Stickers on one face.
    pub const fn per_face(self) -> usize {
        self.side() * self.side()
    }

    /// Stickers on the whole cube.
    pub const fn sticker_count(self) -> usize {
        6 * self.per_face()
    }
}

impl From<Size> for Puzzle {
    #[inline]
    fn from(size: Size) -> Puzzle {
        size.puzzle()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle().fmt(f)
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Argument {
        size.puzzle().into()
    }
}
