//! Guidance for someone who knows no notation: how to look at each face, and what moves mean.

use untwist_words::{Message, message};

use crate::puzzle::Stop;
use crate::{Face, Move, Orientation, Puzzle, Reach, notation};

/// A face, and how to bring it to the front from the one before.
pub struct Visit {
    /// Its number.
    pub face: usize,
    /// What to do.
    pub instruction: Message,
    /// The same, as rotations of the whole puzzle.
    pub rotations: Vec<Move>,
    /// How it is held then.
    pub orientation: Orientation,
}

/// The faces in the order in which someone is led through them. The first is the front.
pub fn tour(puzzle: Puzzle) -> Vec<Visit> {
    let (model, mut orientation) = (puzzle.model(), Orientation::usual(puzzle));
    let front = model.faces().iter().find(|face| face.side.hangs_from.is_none());
    let visit = |stop: &Stop| {
        let rotations = notation::parse(stop.rotations, puzzle).expect("tests follow every tour");
        orientation = orientation.after(&rotations);
        let first = orientation.sticker(front.map_or(0, |face| face.stickers.start));
        let face = model.stickers()[first].face;
        Visit { face, instruction: message!(stop.instruction), rotations, orientation }
    };
    puzzle.definition().tour.iter().map(visit).collect()
}

/// What to do for a move of any puzzle.
pub fn how_to_turn(puzzle: Puzzle, step: Move) -> Message {
    (puzzle.definition().move_in_words)(puzzle, step)
}

/// What to do for a cube's move, as seen by someone who keeps the front facing them.
pub fn how_to_make(step: impl Into<Move>) -> Message {
    let step = step.into();
    let follows = match step.name()[0] {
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
    let (model, sticker) = (puzzle.model(), &puzzle.model().stickers()[sticker]);
    let (face, (row, column)) = (name_of(puzzle, sticker.face), sticker.cell);
    let (facet, slot) = (&model.faces()[sticker.face], &model.pieces()[sticker.piece].stickers);
    match (facet.polygon.len(), puzzle.per_face()) {
        // Each of up to three rows and columns has a word.
        (4, ..=9) => {
            let third = |offset: f32| usize::from(offset > -0.1) + usize::from(offset > 0.1);
            let place = facet.flattened(sticker.middle);
            message!("sticker", face, cell = 3 * third(place.y) + third(place.x))
        }
        (4, _) => message!("sticker-in-row", face, row = row + 1, column = column + 1),
        _ if slot.len() == 1 => message!("sticker", face, cell = 4u8),
        // Other faces have no one way up, so their pieces tell the place.
        _ => message!(
            "sticker-on",
            face = face_named(puzzle, sticker.face),
            piece = slot_named(puzzle, slot)
        ),
    }
}

/// A slot's place, such as "the top-front-right corner".
pub(crate) fn slot_named(puzzle: Puzzle, slot: &[usize]) -> Message {
    if let Some(name) = (puzzle.definition().slot_in_words)(puzzle, slot) {
        return name;
    }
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
