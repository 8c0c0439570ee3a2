//! Guidance for someone who knows no notation: how to look at each face, and what moves mean.

use untwist_words::{Message, message};

use crate::{Face, Move, Puzzle, Reach, Turn};

/// A cube's faces, in an order that needs one simple motion between each and the next.
pub const TOUR: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

/// How to bring a face to the front from the one before, so that it looks as it does on the net.
pub fn how_to_reach(face: Face) -> Message {
    message!(
        ["hold-top", "hold-right", "hold-front", "hold-bottom", "hold-left", "hold-back"]
            [face.index()]
    )
}

/// The rotations of the whole cube that do so.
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
        .map(Turn::as_rotation)
        .collect()
}

/// What to do for a cube's move, as seen by someone who keeps the front facing them.
pub fn how_to_make(step: impl Into<Move>) -> Message {
    let step = step.into();
    let follows = match step.letter() {
        b'x' => Face::R,
        b'y' => Face::U,
        b'z' | b'S' => Face::F,
        b'M' => Face::L,
        b'E' => Face::D,
        letter => Face::from_letter(letter.into()).unwrap_or(Face::U),
    };
    let (face, quarters) = (follows.name(), step.turns().rem_euclid(4) as u8);
    match (step.reach(), step.numbers()) {
        (Reach::Whole, _) => message!("move-rotation", face, quarters),
        (Reach::Outer, None) => message!("move-face", face, quarters),
        (Reach::Inner, None) => {
            message!(
                "move-slice",
                face,
                quarters,
                opposite = message!("face", face = follows.opposite().name())
            )
        }
        (_, Some((1, last))) => message!("move-block", face, quarters, count = last),
        (_, Some((layer, last))) if layer == last => message!("move-inner", face, quarters, layer),
        (_, Some((first, last))) => message!("move-range", face, quarters, first, last),
    }
}

/// What the catalogue knows a face by.
pub(crate) fn name_of(puzzle: Puzzle, face: usize) -> &'static str {
    puzzle.definition().sides[face].name
}

pub(crate) fn face_named(puzzle: Puzzle, face: usize) -> Message {
    message!("face", face = name_of(puzzle, face))
}

/// A sticker's place, such as "the top-left sticker of the front face".
pub(crate) fn sticker_named(puzzle: Puzzle, sticker: usize) -> Message {
    let sticker = &puzzle.model().stickers()[sticker];
    let (face, (row, column)) = (name_of(puzzle, sticker.face), sticker.cell);
    match puzzle.cube_side() {
        // Each of up to three rows and columns has a word.
        Some(side @ ..=3) => {
            let third = |line: usize| line * 2 / (side - 1);
            message!("sticker", face, cell = 3 * third(row) + third(column))
        }
        _ => message!("sticker-in-row", face, row = row + 1, column = column + 1),
    }
}

/// A slot's place, such as "the top-front-right corner".
pub(crate) fn slot_named(puzzle: Puzzle, slot: &[usize]) -> Message {
    let model = puzzle.model();
    let mut faces = Vec::from_iter(slot.iter().map(|&at| model.stickers()[at].face));
    // Up or down first, then front or back, then right or left.
    faces.sort_by_cached_key(|&face| {
        [2usize, 0, 1][model.faces()[face].side.normal.abs().max_position()]
    });
    let named = |side: usize| face_named(puzzle, faces[side]);
    let shares_faces = |other: &&[usize]| {
        other.len() == slot.len()
            && other.iter().all(|&at| faces.contains(&model.stickers()[at].face))
    };
    match slot.len() {
        1 => sticker_named(puzzle, slot[0]),
        _ if model.pieces().iter().map(|it| &it.stickers[..]).filter(shares_faces).count() > 1 => {
            message!("piece-with", sticker = sticker_named(puzzle, slot[0]))
        }
        2 => message!("edge", first = named(0), second = named(1)),
        _ => message!("corner", first = named(0), second = named(1), third = named(2)),
    }
}
