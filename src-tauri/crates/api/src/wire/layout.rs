//! What the interface has to know of a puzzle's shape.

use crate::draft::Draft;
use crate::play;
use serde::Serialize;
use specta::Type;
use untwist_engine::cube::{self, Face, Orientation, guide};
use untwist_engine::words;

use super::moves::{Motion, Move};
use super::solid::Solid;
use super::{Colours, Message, PlayCube, Puzzle, positions};

/// The shape of one puzzle.
#[derive(Serialize, Type)]
pub struct Layout {
    puzzle: Puzzle,
    /// Stickers along one side of a cube's face, and 0 for any other puzzle.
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
    /// Its stickers, row by row as they are seen from the front.
    stickers: Vec<u32>,
    centre: Option<u32>,
    /// How to get here from the face before.
    instruction: Message,
    /// The same, as rotations of the whole cube.
    rotations: Vec<Rotation>,
    /// On a cube, the letter of the face that is on top meanwhile.
    face_above: Option<String>,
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
    /// The shape of a puzzle.
    pub fn of(puzzle: cube::Puzzle) -> Layout {
        let (model, mut orientation) = (puzzle.model(), Orientation::usual(puzzle));
        let view =
            |it: Orientation| positions((0..puzzle.sticker_count()).map(|at| it.sticker(at)));
        let mut visits = guide::tour(puzzle);
        let front = visits.first().map(|it| it.face);
        // A puzzle that is never entered has its faces in their order, each as it is on the net.
        let unvisited = |face| guide::Visit {
            face,
            instruction: words::Message::verbatim(""),
            rotations: Vec::new(),
            orientation,
        };
        visits.extend((visits.len()..puzzle.face_count()).map(unvisited));
        let face_layout = |visit: guide::Visit| {
            let rotation = |step: cube::Move| {
                let before = view(orientation);
                orientation = orientation.after(&[step]);
                Rotation { motion: Motion::new(step, puzzle), before }
            };
            let (side, held) = (model.faces()[visit.face].side, visit.orientation);
            let places = model.faces()[front.unwrap_or(visit.face)].stickers.clone();
            FaceLayout {
                letter: side.letter.into(),
                name: side.name.into(),
                stickers: positions(places.map(|at| held.sticker(at))),
                centre: model.centres().get(visit.face).map(|&at| at as u32),
                instruction: visit.instruction.into(),
                rotations: visit.rotations.into_iter().map(rotation).collect(),
                face_above: puzzle.cube_side().map(|_| held.face_on(Face::U).letter().into()),
                view: view(held),
            }
        };
        Layout {
            puzzle: Puzzle(puzzle),
            side: puzzle.cube_side().unwrap_or(0) as u32,
            blank: (&Draft::blank(puzzle)).into(),
            faces: visits.into_iter().map(face_layout).collect(),
            solved: (&play::PlayCube::solved(puzzle)).into(),
            solid: puzzle.into(),
            moves: puzzle
                .definition()
                .moves()
                .into_iter()
                .map(|it| Move::new(it, puzzle))
                .collect(),
        }
    }
}
