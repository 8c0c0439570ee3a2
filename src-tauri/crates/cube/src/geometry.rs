//! Where each sticker sits in space. Every move and symmetry is derived from this.
//!
//! The x axis points right, y up and z to the front. Pieces sit at -1, 0 or 1 on each axis; the
//! 2x2 has none at 0.

use std::ops::Range;

use crate::{Face, Size};

/// A point or direction: right, up, front.
pub type Vector = [i8; 3];

/// Where a sticker is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The position of its piece.
    pub piece: Vector,
    /// The way it faces.
    pub normal: Vector,
}

const FRAMES: [[Vector; 3]; 6] = [
    [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
    [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
    [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

/// A face's normal, and then the directions "right" and "down" as it lies on the net.
pub const fn frame(face: Face) -> [Vector; 3] {
    FRAMES[face.index()]
}

/// The direction that a face looks in.
pub const fn normal(face: Face) -> Vector {
    FRAMES[face.index()][0]
}

/// The face that looks furthest in this direction.
pub fn face_towards(direction: Vector) -> Face {
    Face::ALL.into_iter().max_by_key(|&face| dot(normal(face), direction)).unwrap_or(Face::U)
}

/// The positions of a face's stickers.
pub fn stickers_of(size: Size, face: Face) -> Range<usize> {
    face.index() * size.per_face()..(face.index() + 1) * size.per_face()
}

/// The face, row and column of a sticker.
pub fn cell(size: Size, sticker: usize) -> (Face, usize, usize) {
    let within = sticker % size.per_face();
    (Face::ALL[sticker / size.per_face()], within / size.side(), within % size.side())
}

/// The sticker in a row and column of a face.
pub const fn sticker_in(size: Size, face: Face, row: usize, column: usize) -> usize {
    face.index() * size.per_face() + row * size.side() + column
}

/// The centre stickers in face order; a 2x2 has none.
pub fn centres(size: Size) -> &'static [usize] {
    match size {
        Size::Two => &[],
        Size::Three => &[4, 13, 22, 31, 40, 49],
    }
}

/// Where a sticker is in space.
pub fn place(size: Size, sticker: usize) -> Place {
    let (face, row, column) = cell(size, sticker);
    let [normal, right, down] = FRAMES[face.index()];
    let offset = |line: usize| (2 * line / (size.side() - 1)) as i8 - 1;
    let piece = [0, 1, 2].map(|i| normal[i] + offset(column) * right[i] + offset(row) * down[i]);
    Place { piece, normal }
}

/// The sticker at a place; the inverse of [`place`].
pub fn sticker_at(size: Size, place: Place) -> usize {
    let face = face_towards(place.normal);
    let [_, right, down] = FRAMES[face.index()];
    let line = |along: Vector| (dot(place.piece, along) + 1) as usize * (size.side() - 1) / 2;
    sticker_in(size, face, line(down), line(right))
}

/// Where a rigid motion of space carries a sticker.
pub(crate) fn carried(size: Size, sticker: usize, motion: impl Fn(Vector) -> Vector) -> usize {
    let from = place(size, sticker);
    sticker_at(size, Place { piece: motion(from.piece), normal: motion(from.normal) })
}

/// Turns a vector by quarter turns, clockwise as seen from the positive end of the axis.
pub fn rotate(mut vector: Vector, axis: usize, quarters: u8) -> Vector {
    let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
    for _ in 0..quarters % 4 {
        (vector[a], vector[b]) = (vector[b], -vector[a]);
    }
    vector
}

/// Every pair of stickers that share a side on one face.
pub fn neighbour_pairs(size: Size) -> impl Iterator<Item = (usize, usize)> {
    let side = size.side();
    (0..size.sticker_count()).flat_map(move |sticker| {
        let (_, row, column) = cell(size, sticker);
        let right = (column + 1 < side).then_some((sticker, sticker + 1));
        let below = (row + 1 < side).then_some((sticker, sticker + side));
        right.into_iter().chain(below)
    })
}

fn dot(a: Vector, b: Vector) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
