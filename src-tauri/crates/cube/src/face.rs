//! The sizes of cube and their six faces.

use std::fmt;

use untwist_words::Argument;

/// A size of cube.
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

    /// Stickers along one side of a face.
    pub const fn side(self) -> usize {
        match self {
            Size::Two => 2,
            Size::Three => 3,
        }
    }

    /// Stickers on one face.
    pub const fn per_face(self) -> usize {
        self.side() * self.side()
    }

    /// Stickers on the whole cube.
    pub const fn sticker_count(self) -> usize {
        6 * self.per_face()
    }

    /// The size that has this many stickers.
    pub fn with_sticker_count(count: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.sticker_count() == count)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Argument {
        size.to_string().into()
    }
}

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
