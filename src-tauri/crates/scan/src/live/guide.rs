//! What a scan has so far, and how to turn the cube for the rest.

use untwist_cube::{Face, Move, Size, Turn, geometry};

use crate::{Hold, Reading};

/// A scan's progress, for the cube as it was last held.
#[derive(Clone, Debug)]
pub struct Guide {
    /// The colour of each sticker that has been seen.
    pub colours: Vec<Option<u8>>,
    /// The rotation that shows a face that is missing.
    pub rotation: Option<Move>,
    /// How many faces are missing.
    pub missing: usize,
    /// The colours of their centres, where the cube has centres.
    pub missing_centres: Vec<u8>,
}

/// The rotations that bring another face to the front, the handiest first: right, top, bottom, left, back.
fn rotations() -> impl Iterator<Item = Move> {
    let turns = [(Face::U, 1), (Face::R, 3), (Face::R, 1), (Face::U, 3), (Face::R, 2)];
    turns.into_iter().filter_map(|(face, quarters)| Turn::new(face, quarters)).map(Move::rotation)
}

fn next_rotation(hold: &Hold, is_seen: impl Fn(Face) -> bool) -> Option<Move> {
    rotations().find(|&rotation| !is_seen(hold.after(&[rotation]).face_on(Face::F)))
}

/// The six holds of someone who follows the guide.
pub fn guided_holds(size: Size) -> Vec<Hold> {
    let mut holds = vec![Hold::usual(size)];
    while let Some(&last) = holds.last()
        && let Some(rotation) =
            next_rotation(&last, |face| holds.iter().any(|hold| hold.face_on(Face::F) == face))
    {
        holds.push(last.after(&[rotation]));
    }
    holds
}

impl Guide {
    pub(super) fn new(reading: &Reading, hold: &Hold) -> Guide {
        let (size, missing) = (reading.stickers.size(), reading.missing());
        // Not even its centre: one face alone does not tell which way up the cube is.
        let shown = |(at, &colour): (usize, &u8)| {
            (!missing.contains(&geometry::cell(size, at).0)).then_some(colour)
        };
        Guide {
            colours: hold
                .arrange(&Vec::from_iter(reading.stickers.colours().iter().enumerate().map(shown))),
            rotation: next_rotation(hold, |face| !missing.contains(&face)),
            missing: missing.len(),
            missing_centres: missing.iter().filter_map(|&face| reading.centre(face)).collect(),
        }
    }
}
