//! All that has to be said of a puzzle. The x axis points right, y up and z to the front.

use std::ops::RangeInclusive;

use glam::Vec3;
use untwist_words::Message;

use crate::{Colour, Move, Puzzle};

/// A solid, the planes that cut it, and the letters of its moves.
#[derive(Clone, Debug)]
pub struct Definition {
    /// The faces, in the order in which stickers are written. Each is one unit from the middle.
    pub sides: Vec<Side>,
    /// What its layers turn about.
    pub axes: Vec<Axis>,
    /// The moves that have a letter of their own. Any other is written with layer numbers.
    pub letters: Vec<Letter>,
    /// Pieces by their faces, in the order and from the face that solvers list them. Others follow.
    pub piece_order: Vec<Vec<usize>>,
    /// What tells which colour belongs where, if no centre stays put.
    pub anchor: Anchor,
    /// How its faces are brought to the front, one after another, to be entered.
    pub tour: &'static [Stop],
    /// What to do for a move, in words.
    pub move_in_words: fn(Puzzle, Move) -> Message,
    /// The name of the slot that has these stickers, where its faces would not tell it from others.
    pub slot_in_words: fn(Puzzle, &[usize]) -> Option<Message>,
}

/// The corners that a puzzle's letters leave in their slots.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    /// The one at this place among the pieces. It is not twisted either.
    Corner(usize),
    /// All of the first orbit. A face has the colour that its corners have in common.
    EveryCorner,
}

/// One face of a tour.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    /// The key of the sentence that says how to get here from the stop before.
    pub instruction: &'static str,
    /// The same, as rotations.
    pub rotations: &'static str,
}

/// One face of the solid.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// Its letter among written stickers.
    pub letter: char,
    /// Its name in the catalogue.
    pub name: &'static str,
    /// The colour that it is sold with.
    pub colour: Colour,
    /// The unit vector that it looks along.
    pub normal: Vec3,
    /// The face that it is joined to on the net. One face has none, and lies upright.
    pub hangs_from: Option<usize>,
}

/// A line through the middle, with the planes across it.
#[derive(Clone, Debug)]
pub struct Axis {
    /// A unit vector to its positive end.
    pub direction: Vec3,
    /// How many turns make a full circle.
    pub order: u8,
    /// How far along it each plane is, in rising order. With none, only the whole puzzle turns.
    pub cuts: Vec<f32>,
}

/// A move that turns clockwise as seen from one end of an axis.
#[derive(Clone, Debug)]
pub struct Letter {
    /// How it is written: one letter and a zero, or two. `R+` stands for the Megaminx's `R++`.
    pub name: [u8; 2],
    /// Its place among the axes.
    pub axis: usize,
    /// Whether it is seen from the positive end.
    pub is_positive: bool,
    /// The layers that turn, from 1 at that end.
    pub layers: RangeInclusive<u8>,
}

impl Letter {
    pub(super) fn new(
        name: &str,
        axis: usize,
        is_positive: bool,
        layers: RangeInclusive<u8>,
    ) -> Letter {
        let name = [0, 1].map(|at| name.as_bytes().get(at).copied().unwrap_or(0));
        Letter { name, axis, is_positive, layers }
    }

    /// Whether it only ever turns by two steps, which are written `++` or `--`.
    pub(crate) fn is_doubled(&self) -> bool {
        self.name[1] == b'+'
    }

    /// Whether other layers are counted from its end, as in `2R`.
    pub(crate) fn takes_numbers(&self) -> bool {
        self.name[0].is_ascii_uppercase() && *self.layers.start() == 1 && !self.is_doubled()
    }
}

impl Axis {
    /// How many layers it has.
    pub fn layers(&self) -> u8 {
        self.cuts.len() as u8 + 1
    }

    /// The layer that a point is in, from 0 at the negative end.
    pub(super) fn layer_at(&self, point: Vec3) -> u8 {
        self.cuts.partition_point(|&cut| cut < point.dot(self.direction)) as u8
    }
}
