//! Moves: the face turns that solvers use, and every other way to turn layers.

use std::collections::HashSet;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use crate::geometry::{self, Vector};
use crate::{Face, Size, Stickers};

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

/// A turn of one or more parallel layers: a face, a wide turn, a slice or the whole cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    axis: u8,
    /// Bit 0 is the layer at -1 on the axis, bit 1 the middle and bit 2 the layer at 1.
    layers: u8,
    quarters: u8,
}

/// Layers counted from a face, as bits: the face itself is the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Depths(pub u8);

impl Depths {
    pub const FACE: Depths = Depths(0b001);
    pub const SLICE: Depths = Depths(0b010);
    pub const WHOLE: Depths = Depths(0b111);
}

impl Move {
    /// Turns layers the way that a turn turns its face.
    pub(crate) fn following(turn: Turn, Depths(depths): Depths) -> Move {
        let normal = geometry::normal(turn.face());
        let axis = normal.iter().position(|&along| along != 0).unwrap_or(0);
        let (layers, quarters) = if normal[axis] > 0 {
            (depths.reverse_bits() >> 5, turn.quarters())
        } else {
            (depths, 4 - turn.quarters())
        };
        Move { axis: axis as u8, layers, quarters }
    }

    /// Rotates the whole cube the way that a turn turns its face.
    pub fn rotation(turn: Turn) -> Move {
        Move::following(turn, Depths::WHOLE)
    }

    /// Every move that a cube of this size has.
    pub fn all(size: Size) -> impl Iterator<Item = Move> {
        let layer_sets: &[u8] = match size {
            Size::Two => &[0b100, 0b001, 0b111],
            Size::Three => &[0b100, 0b001, 0b110, 0b011, 0b010, 0b111],
        };
        layer_sets.iter().flat_map(|&layers| {
            (0..9).map(move |index| Move { axis: index / 3, layers, quarters: index % 3 + 1 })
        })
    }

    /// The fewest rotations that lead to each of the 24 ways to hold a cube, starting with none.
    pub fn rotations_to_every_hold() -> &'static [Vec<Move>] {
        static WAYS: LazyLock<Vec<Vec<Move>>> = LazyLock::new(|| {
            let rotations = || Move::all(Size::Two).filter(|step| step.is_rotation());
            let pairs = rotations().flat_map(|one| rotations().map(move |other| vec![one, other]));
            let ways = [Vec::new()].into_iter().chain(rotations().map(|one| vec![one]));
            let mut holds = HashSet::new();
            ways.chain(pairs)
                .filter(|way| holds.insert(Stickers::solved(Size::Two).after(way)))
                .collect()
        });
        &WAYS
    }

    /// The axis of the turn: 0, 1 or 2 for x, y or z.
    pub fn axis(self) -> usize {
        self.axis.into()
    }

    /// Quarter turns, clockwise as seen from the positive end of the axis: 1, 2 or 3.
    pub fn quarters(self) -> u8 {
        self.quarters
    }

    /// The same with a sign: -1 for 3, and a half turn goes the way that its letter means.
    pub fn signed_quarters(self) -> i8 {
        match self.quarters {
            2 if self.is_named_from_positive_end() => 2,
            2 => -2,
            1 => 1,
            _ => -1,
        }
    }

    /// Whether it turns the whole cube.
    pub fn is_rotation(self) -> bool {
        self.layers == 0b111
    }

    /// The face turn whose direction it follows, and its layers as counted from that face.
    pub(crate) fn as_written(self) -> (Turn, Depths) {
        let positive = [Face::R, Face::U, Face::F][self.axis()];
        let (face, quarters, depths) = if self.is_named_from_positive_end() {
            (positive, self.quarters, self.layers.reverse_bits() >> 5)
        } else {
            (positive.opposite(), 4 - self.quarters, self.layers)
        };
        (Turn(face as u8 * 3 + quarters - 1), Depths(depths))
    }

    fn is_named_from_positive_end(self) -> bool {
        self.layers & 0b100 != 0 || self.layers == 0b010 && self.axis == 2
    }

    /// Whether the piece at this position is carried along.
    pub fn carries(self, piece: Vector) -> bool {
        self.layers >> (piece[self.axis()] + 1) & 1 == 1
    }

    /// The move that undoes this one.
    pub fn inverse(self) -> Move {
        Move { quarters: 4 - self.quarters, ..self }
    }

    /// The move as a mirror between left and right shows it.
    pub fn mirrored(self) -> Move {
        match self.axis {
            0 => Move { layers: self.layers.reverse_bits() >> 5, ..self },
            _ => self.inverse(),
        }
    }

    /// For two moves of the same layers: the one that does both, or none if they cancel.
    pub(crate) fn joined(self, next: Move) -> Option<Option<Move>> {
        let quarters = (self.quarters + next.quarters) % 4;
        ((self.axis, self.layers) == (next.axis, next.layers))
            .then_some((quarters > 0).then_some(Move { quarters, ..self }))
    }

    /// For each position, the position whose sticker this move brings there.
    pub(crate) fn sources(self, size: Size) -> &'static [u8] {
        // Each is worked out when it is first needed, since a short run needs few.
        static SOURCES: [[OnceLock<[u8; 54]>; 3 << 5]; 2] =
            [const { [const { OnceLock::new() }; _] }; _];
        let index = self.axis << 5 | self.layers << 2 | self.quarters;
        let sources = SOURCES[size as usize][usize::from(index)].get_or_init(|| {
            let turned = |vector| geometry::rotate(vector, self.axis(), self.quarters);
            let mut sources = [0; 54];
            for from in 0..size.sticker_count() {
                let moves = self.carries(geometry::place(size, from).piece);
                let to = if moves { geometry::carried(size, from, turned) } else { from };
                sources[to] = from as u8;
            }
            sources
        });
        &sources[..size.sticker_count()]
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Move {
        Move::following(turn, Depths::FACE)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (turn, depths) = self.as_written();
        match depths {
            Depths::FACE => write!(f, "{}", turn.face().letter())?,
            Depths::SLICE => f.write_str(["M", "E", "S"][self.axis()])?,
            Depths::WHOLE => f.write_str(["x", "y", "z"][self.axis()])?,
            _ => write!(f, "{}w", turn.face().letter())?,
        }
        f.write_str(["", "2", "'"][usize::from(turn.quarters()) - 1])
    }
}
