//! A move as it is written. Its puzzle's [`Definition`](crate::puzzle::Definition) says what it does.

use std::fmt;

/// A turn of one or more parallel layers, in the one form that its puzzle writes it in. So two
/// moves that do the same are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    name: [u8; 2],
    numbers: Option<(u8, u8)>,
    reach: Reach,
    /// The short way round, and clockwise for a half turn.
    turns: i8,
    order: u8,
}

/// Which layers a move takes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    /// A face, perhaps with some layers behind it.
    Outer,
    /// A slice, between layers that stay.
    Inner,
    /// The whole puzzle.
    Whole,
}

impl Move {
    /// None where the turns come full circle, which `order` of them do.
    #[inline]
    pub(crate) fn new(
        name: [u8; 2],
        numbers: Option<(u8, u8)>,
        reach: Reach,
        turns: i8,
        order: u8,
    ) -> Option<Move> {
        let clockwise = turns.rem_euclid(order as i8);
        let turns = if 2 * clockwise > order as i8 { clockwise - order as i8 } else { clockwise };
        (turns != 0).then_some(Move { name, numbers, reach, turns, order })
    }

    /// A cube's move by one, two or three clockwise quarters.
    #[inline]
    pub(crate) fn of_cube(letter: u8, reach: Reach, quarters: u8) -> Move {
        Move {
            name: [letter, 0],
            numbers: None,
            reach,
            turns: if quarters == 3 { -1 } else { quarters as i8 },
            order: 4,
        }
    }

    pub(crate) fn name(self) -> [u8; 2] {
        self.name
    }

    /// The first and the last layer from 1, unless the letter alone says which turn.
    pub(crate) fn numbers(self) -> Option<(u8, u8)> {
        self.numbers
    }

    pub(crate) fn order(self) -> u8 {
        self.order
    }

    /// How far it turns the way that its letter means. It is negative for a prime.
    pub fn turns(self) -> i8 {
        self.turns
    }

    /// Which layers it takes in.
    pub fn reach(self) -> Reach {
        self.reach
    }

    /// Whether it turns the whole puzzle.
    pub fn is_rotation(self) -> bool {
        self.reach == Reach::Whole
    }

    /// Whether it turns only a tip, as a Pyraminx's small letters do.
    pub fn is_tip(self) -> bool {
        self.name[0].is_ascii_lowercase() && !self.is_rotation()
    }

    /// The move that undoes this one.
    pub fn inverse(self) -> Move {
        Move {
            turns: if 2 * self.turns == self.order as i8 { self.turns } else { -self.turns },
            ..self
        }
    }

    /// For two moves of the same layers: the one that does both, or none if they cancel.
    pub(crate) fn joined(self, next: Move) -> Option<Option<Move>> {
        let Move { name, numbers, reach, turns, order } = self;
        // `R++` has no way to write another amount.
        (Move { turns, ..next } == self && (name[1] != b'+' || turns == -next.turns))
            .then(|| Move::new(name, numbers, reach, turns + next.turns, order))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = if self.name[1].is_ascii_alphabetic() { 2 } else { 1 };
        let letter = str::from_utf8(&self.name[..length]).unwrap_or_default();
        if self.name[1] == b'+' {
            return write!(f, "{letter}{}", if self.turns > 0 { "++" } else { "--" });
        }
        match self.numbers {
            None if self.is_rotation() && self.name[0].is_ascii_uppercase() => {
                write!(f, "{letter}v")
            }
            None => write!(f, "{letter}"),
            Some((1, 2)) => write!(f, "{letter}w"),
            Some((1, last)) => write!(f, "{last}{letter}w"),
            Some((first, last)) if first == last => write!(f, "{first}{letter}"),
            Some((first, last)) => write!(f, "{first}-{last}{letter}w"),
        }?;
        if self.turns.abs() > 1 {
            write!(f, "{}", self.turns.abs())?;
        }
        f.write_str(if self.turns < 0 { "'" } else { "" })
    }
}
