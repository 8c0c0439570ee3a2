//! All that has to be said of a puzzle. The x axis points right, y up and z to the front.

use std::ops::RangeInclusive;

use glam::Vec3;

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
    /// Where no centre stays put, the piece at this place in that order tells which colour belongs where.
    pub anchor: usize,
}

/// One face of the solid.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// Its letter among written stickers.
    pub letter: char,
    /// Its name in the catalogue.
    pub name: &'static str,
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
    /// How it is written.
    pub letter: u8,
    /// Its place among the axes.
    pub axis: usize,
    /// Whether it is seen from the positive end.
    pub is_positive: bool,
    /// The layers that turn, from 1 at that end.
    pub layers: RangeInclusive<u8>,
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
