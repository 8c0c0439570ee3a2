//! What the interface has to know of a puzzle's shape.

use crate::draft::Draft;
use crate::play;
use serde::Serialize;
use specta::Type;
use untwist_engine::cube::{self, Face, Orientation, guide};

use super::moves::{Motion, Move};
use super::solid::Solid;
use super::{Colours, Message, PlayCube, Puzzle, positions};

/// The shape of one puzzle.
#[derive(Serialize, Type)]
pub struct Layout {
    puzzle: Puzzle,
    /// Stickers along one side of a face.
    side: u32,
    /// The cube before anything is entered.
    blank: Colours,
    /// The faces, in the order in which a user is led through them.
    faces: Vec<FaceLayout>,
    solved: PlayCube,
    solid: Solid,
    /// Every move that this cube has.
    moves: Vec<Move>,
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

/// A change of orientation.
#[derive(Serialize, Type)]
pub struct Rotation {
    motion: Motion,
    /// The view before it.
    before: Vec<u32>,
}

impl Layout {
    /// The shape of a cube.
    pub fn of(puzzle: cube::Puzzle) -> Layout {
        let (model, mut orientation) = (puzzle.model(), Orientation::usual(puzzle));
        let view =
            |it: Orientation| positions((0..puzzle.sticker_count()).map(|at| it.sticker(at)));
        let face_layout = |face: Face| {
            let rotation = |step: cube::Move| {
                let before = view(orientation);
                orientation = orientation.after(&[step]);
                Rotation { motion: Motion::new(step, puzzle), before }
            };
            FaceLayout {
                letter: face.letter().into(),
                name: face.name().into(),
                stickers: positions(model.faces()[face.index()].stickers.clone()),
                centre: model.centres().get(face.index()).map(|&at| at as u32),
                instruction: guide::how_to_reach(face).into(),
                rotations: guide::rotations_to(face).into_iter().map(rotation).collect(),
                face_above: orientation.face_on(Face::U).letter().into(),
                view: view(orientation),
            }
        };
        Layout {
            puzzle: Puzzle(puzzle),
            side: puzzle.per_face().isqrt() as u32,
            blank: (&Draft::blank(puzzle)).into(),
            faces: guide::TOUR.map(face_layout).into(),
            solved: (&play::PlayCube::solved(puzzle)).into(),
            solid: model.into(),
            moves: puzzle
                .definition()
                .moves()
                .into_iter()
                .map(|it| Move::new(it, puzzle))
                .collect(),
        }
    }
}
