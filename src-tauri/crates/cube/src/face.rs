//! A cube's six faces, and its corners and edges by their faces.

use Face::{B, D, F, L, R, U};

use crate::Puzzle;

/// The faces of each corner, clockwise from its top or bottom face.
pub const CORNER_FACES: [[Face; 3]; 8] =
    [[U, R, F], [U, F, L], [U, L, B], [U, B, R], [D, F, R], [D, L, F], [D, B, L], [D, R, B]];

/// The faces of each edge. The last four make up the middle layer between top and bottom.
#[rustfmt::skip]
pub const EDGE_FACES: [[Face; 2]; 12] = [
    [U, R], [U, F], [U, L], [U, B],
    [D, R], [D, F], [D, L], [D, B],
    [F, R], [F, L], [B, L], [B, R],
];

/// The down-back-left corner, which names the colours of a 2x2.
pub const ANCHOR_CORNER: usize = 6;

/// A face, in the order in which stickers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

impl Face {
    /// Every face, in order.
    pub const ALL: [Face; 6] = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];

    /// Its place in [`Face::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// A puzzle's face by its number, where it has a cube's letter, as a Pyraminx's four do.
    pub fn numbered(puzzle: Puzzle, number: usize) -> Face {
        Face::from_letter(puzzle.definition().sides[number].letter).unwrap_or(Face::F)
    }

    /// Its number among the faces of such a puzzle.
    pub fn number_on(self, puzzle: Puzzle) -> usize {
        puzzle.definition().sides.iter().position(|it| it.letter == self.letter()).unwrap_or(0)
    }

    /// The face across the cube.
    pub const fn opposite(self) -> Face {
        Face::ALL[(self.index() + 3) % 6]
    }

    /// Its letter in notation.
    pub const fn letter(self) -> char {
        ['U', 'R', 'F', 'D', 'L', 'B'][self.index()]
    }

    /// The face with this capital letter.
    pub fn from_letter(letter: char) -> Option<Face> {
        Face::ALL.into_iter().find(|face| face.letter() == letter)
    }

    /// Its everyday English name, by which the catalogue and labelled stickers know it.
    pub const fn name(self) -> &'static str {
        ["top", "right", "front", "bottom", "left", "back"][self.index()]
    }
}
