//! A move as it is written. Its puzzle's [`Definition`](crate::puzzle::Definition) says what it does.

use std::fmt;

/// A turn of one or more parallel layers, in the one form that its puzzle writes it in. So two
/// moves that do the same are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    letter: u8,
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
        letter: u8,
        numbers: Option<(u8, u8)>,
        reach: Reach,
        turns: i8,
        order: u8,
    ) -> Option<Move> {
        let clockwise = turns.rem_euclid(order as i8);
        let turns = if 2 * clockwise > order as i8 { clockwise - order as i8 } else { clockwise };
        (turns != 0).then_some(Move { letter, numbers, reach, turns, order })
    }

    /// A cube's move by one, two or three clockwise quarters.
    #[inline]
    pub(crate) fn of_cube(letter: u8, reach: Reach, quarters: u8) -> Move {
        Move {
            letter,
            numbers: None,
            reach,
            turns: if quarters == 3 { -1 } else { quarters as i8 },
            order: 4,
        }
    }

    pub(crate) fn letter(self) -> u8 {
        self.letter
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

    /// The move that undoes this one.
    pub fn inverse(self) -> Move {
        Move {
            turns: if 2 * self.turns == self.order as i8 { self.turns } else { -self.turns },
            ..self
        }
    }

    /// For two moves of the same layers: the one that does both, or none if they cancel.
    pub(crate) fn joined(self, next: Move) -> Option<Option<Move>> {
        let Move { letter, numbers, reach, turns, order } = self;
        (Move { turns, ..next } == self)
            .then(|| Move::new(letter, numbers, reach, turns + next.turns, order))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(self.letter);
        match self.numbers {
            None if self.is_rotation() && letter.is_ascii_uppercase() => write!(f, "{letter}v"),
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
