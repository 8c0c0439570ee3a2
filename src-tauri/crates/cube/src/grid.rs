//! The 2x2 and the 3x3 in rows, columns and whole numbers: a view of their models for tuned code.

use std::ops::Range;
use std::sync::LazyLock;

use crate::{Face, Size};

/// A point or direction: right, up, front.
pub type Vector = [i8; 3];

/// Where a sticker is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The position of its piece: -1, 0 or 1 on each axis.
    pub piece: Vector,
    /// The way it faces.
    pub normal: Vector,
}

/// A face's normal, and then the directions "right" and "down" as it lies on the net.
#[inline]
pub fn frame(face: Face) -> [Vector; 3] {
    static FRAMES: LazyLock<[[Vector; 3]; 6]> = LazyLock::new(|| {
        Face::ALL.map(|face| {
            let own = &Size::Two.puzzle().model().faces()[face.index()];
            [own.side.normal, own.right, own.down]
                .map(|it| it.to_array().map(|it| it.round() as i8))
        })
    });
    FRAMES[face.index()]
}

/// The direction that a face looks in.
pub fn normal(face: Face) -> Vector {
    frame(face)[0]
}

/// The face that looks furthest in this direction.
pub fn face_towards(direction: Vector) -> Face {
    let along = |&face: &Face| normal(face).iter().zip(direction).map(|(a, b)| a * b).sum::<i8>();
    Face::ALL.into_iter().max_by_key(along).unwrap_or(Face::U)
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

/// The centre stickers in face order; a 2x2 has none.
#[inline]
pub fn centres(size: Size) -> &'static [usize] {
    size.puzzle().model().centres()
}

/// Where a sticker is in space.
pub fn place(size: Size, sticker: usize) -> Place {
    let model = size.puzzle().model();
    let sticker = &model.stickers()[sticker];
    let layers = &model.pieces()[sticker.piece].layers;
    let piece = [0, 1, 2].map(|axis| 2 * layers[axis] as i8 / (size.side() as i8 - 1) - 1);
    Place { piece, normal: normal(Face::ALL[sticker.face]) }
}
