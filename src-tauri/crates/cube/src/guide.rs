//! Guidance for someone who knows no notation: how to look at each face, and what moves mean.

use untwist_words::{Message, message};

use crate::moves::Depths;
use crate::{Face, Move, Size, Stickers, Turn, geometry};

const HOLDS: [&str; 6] =
    ["hold-top", "hold-right", "hold-front", "hold-bottom", "hold-left", "hold-back"];

/// How to hold the cube so that one face looks as it does on the net.
#[derive(Clone, Debug)]
pub struct Pose {
    /// The face that is then in front.
    pub face: Face,
    /// For each place on the held cube, the position on the net of the sticker that is there.
    pub view: Vec<usize>,
}

impl Pose {
    /// How to get there from the pose before.
    pub fn how_to_reach(&self) -> Message {
        message!(HOLDS[self.face.index()])
    }

    /// The face of the cube that this pose puts on one side.
    pub fn face_on(&self, side: Face) -> Face {
        let per_face = self.view.len() / 6;
        Face::ALL[self.view[side.index() * per_face] / per_face]
    }
}

/// The six poses, in an order that needs one simple motion between each and the next.
pub fn poses(size: Size) -> Vec<Pose> {
    let mut held = Stickers::from_fn(size, |at| at as u8);
    let pose = |face: Face| {
        let motion = rotations_to(face);
        held = held.after(&motion);
        let view = held.colours().iter().map(|&at| at.into()).collect();
        Pose { face, view }
    };
    [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D].map(pose).into()
}

/// The rotations of the whole cube that lead to a face's pose from the pose before.
pub fn rotations_to(face: Face) -> Vec<Move> {
    let turns: &[_] = match face {
        Face::F => &[],
        Face::R | Face::B | Face::L => &[(Face::U, 1)],
        Face::U => &[(Face::U, 1), (Face::R, 3)],
        Face::D => &[(Face::R, 2)],
    };
    turns
        .iter()
        .filter_map(|&(face, quarters)| Turn::new(face, quarters))
        .map(Move::rotation)
        .collect()
}

/// What to do for a move, as seen by someone who keeps the front facing them.
pub fn how_to_make(step: impl Into<Move>) -> Message {
    let (turn, depths) = step.into().as_written();
    let (face, quarters) = (turn.face().name(), turn.quarters());
    match depths {
        Depths::FACE => message!("move-face", face, quarters),
        Depths::SLICE => {
            message!("move-slice", face, quarters, opposite = face_named(turn.face().opposite()))
        }
        Depths::WHOLE => message!("move-rotation", face, quarters),
        _ => message!("move-wide", face, quarters),
    }
}

pub(crate) fn face_named(face: Face) -> Message {
    message!("face", face = face.name())
}

/// A sticker's place, such as "the top-left sticker of the front face".
pub(crate) fn sticker_named(size: Size, sticker: usize) -> Message {
    let (face, row, column) = geometry::cell(size, sticker);
    let third = |line: usize| line * 2 / (size.side() - 1);
    message!("sticker", face = face.name(), cell = 3 * third(row) + third(column))
}

/// A slot's place, such as "the top-front-right corner".
pub(crate) fn slot_named(size: Size, stickers: &[usize]) -> Message {
    let mut faces: Vec<Face> = stickers.iter().map(|&at| geometry::cell(size, at).0).collect();
    // Up or down first, then front or back, then right or left.
    faces.sort_by_key(|face| [0, 2, 1][face.index() % 3]);
    let (first, second) = (face_named(faces[0]), face_named(faces[1]));
    match faces.get(2) {
        Some(&third) => message!("corner", first, second, third = face_named(third)),
        None => message!("edge", first, second),
    }
}
