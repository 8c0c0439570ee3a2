//! The turns of a cube's faces, as the tuned solvers number them.

use std::fmt;

use crate::Face;
use crate::moves::{Move, Reach};

/// One of the 18 turns of a single face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turn(u8);

impl Turn {
    /// Every turn: `U U2 U' R R2 R'` and so on in face order.
    pub const ALL: [Turn; 18] = {
        let mut all = [Turn(0); 18];
        let mut index = 0;
        while index < 18 {
            all[index] = Turn(index as u8);
            index += 1;
        }
        all
    };

    /// The turn of a face by clockwise quarters, or `None` where they come full circle.
    pub const fn new(face: Face, quarters: u8) -> Option<Turn> {
        match quarters % 4 {
            0 => None,
            quarters => Some(Turn(face as u8 * 3 + quarters - 1)),
        }
    }

    /// Its place in [`Turn::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The face that turns.
    pub const fn face(self) -> Face {
        Face::ALL[self.index() / 3]
    }

    /// Clockwise quarter turns: 1, 2 or 3.
    pub const fn quarters(self) -> u8 {
        self.0 % 3 + 1
    }

    /// The turn that undoes this one.
    pub const fn inverse(self) -> Turn {
        Turn(self.0 / 3 * 3 + 2 - self.0 % 3)
    }

    /// Rotates the whole cube the way that this turns its face.
    pub fn as_rotation(self) -> Move {
        let is_positive = self.face().index() < 3;
        let quarters = if is_positive { self.quarters() } else { 4 - self.quarters() };
        Move::of_cube(b"yxz"[self.face().index() % 3], Reach::Whole, quarters)
    }

    /// The same amount of turning, on another face.
    pub const fn on(self, face: Face) -> Turn {
        Turn(face as u8 * 3 + self.0 % 3)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Move::from(*self).fmt(f)
    }
}

impl From<Turn> for Move {
    #[inline]
    fn from(turn: Turn) -> Move {
        Move::of_cube(turn.face().letter() as u8, Reach::Outer, turn.quarters())
    }
}
