//! What the interface has to know of a cube's shape.

use crate::draft::Draft;
use crate::play;
use serde::Serialize;
use specta::Type;
use untwist_engine::cube::{self, Face, geometry, guide};

use super::moves::{Motion, Move};
use super::{Colours, Message, PlayCube, positions};

/// The shape of one size of cube.
#[derive(Serialize, Type)]
pub struct Layout {
    /// Stickers along one side of a face.
    side: u32,
    /// The cube before anything is entered.
    blank: Colours,
    /// The faces, in the order in which a user is led through them.
    faces: Vec<FaceLayout>,
    solved: PlayCube,
    /// Where each sticker sits.
    places: Vec<Place>,
    /// Every move that this cube has.
    moves: Vec<Move>,
}

/// Where a sticker sits, on axes that point right, up and to the front.
#[derive(Serialize, Type)]
pub struct Place {
    /// The position of its piece: -1, 0 or 1 on each axis.
    piece: [i8; 3],
    normal: [i8; 3],
}

/// One face, and how to hold the cube to read it.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FaceLayout {
    letter: String,
    /// What the catalogue knows it by.
    name: String,
    /// Its stickers, row by row.
    stickers: Vec<u32>,
    centre: Option<u32>,
    /// How to get here from the face before.
    instruction: Message,
    /// The same, as rotations of the whole cube.
    rotations: Vec<Rotation>,
    /// The letter of the face that is on top meanwhile.
    face_above: String,
    /// For each place on the cube as it is then held, the sticker that is there.
    view: Vec<u32>,
}

/// A change of hold.
#[derive(Serialize, Type)]
pub struct Rotation {
    motion: Motion,
    /// The view before it.
    before: Vec<u32>,
}

impl Rotation {
    fn all_to(pose: &guide::Pose, size: cube::Size) -> Vec<Rotation> {
        let mut held = cube::Stickers::from_fn(size, |at| pose.view[at] as u8);
        let undo = |step: cube::Move| {
            held = held.after(&[step.inverse()]);
            let before = held.colours().iter().map(|&at| at.into()).collect();
            Rotation { motion: Motion::new(step, size), before }
        };
        let mut rotations =
            Vec::from_iter(guide::rotations_to(pose.face).into_iter().rev().map(undo));
        rotations.reverse();
        rotations
    }
}

impl Layout {
    /// The shape of a cube of this size.
    pub fn of(size: cube::Size) -> Layout {
        let face_layout = |pose: guide::Pose| FaceLayout {
            letter: pose.face.letter().into(),
            name: pose.face.name().into(),
            stickers: positions(geometry::stickers_of(size, pose.face)),
            centre: geometry::centres(size).get(pose.face.index()).map(|&at| at as u32),
            instruction: pose.how_to_reach().into(),
            rotations: Rotation::all_to(&pose, size),
            face_above: pose.face_on(Face::U).letter().into(),
            view: positions(pose.view),
        };
        let place = |sticker| {
            let geometry::Place { piece, normal } = geometry::place(size, sticker);
            Place { piece, normal }
        };
        Layout {
            side: size.side() as u32,
            blank: (&Draft::blank(size)).into(),
            faces: guide::poses(size).into_iter().map(face_layout).collect(),
            solved: (&play::PlayCube::solved(size)).into(),
            places: (0..size.sticker_count()).map(place).collect(),
            moves: cube::Move::all(size).map(|step| Move::new(step, size)).collect(),
        }
    }
}
