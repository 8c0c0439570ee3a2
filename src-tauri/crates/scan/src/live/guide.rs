//! What a scan has so far, and how to turn the cube for the rest.

use untwist_cube::{Face, Move, Orientation, Puzzle, Turn};

use crate::Reading;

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
    turns
        .into_iter()
        .filter_map(|(face, quarters)| Turn::new(face, quarters))
        .map(Turn::as_rotation)
}

fn next_rotation(orientation: &Orientation, is_seen: impl Fn(Face) -> bool) -> Option<Move> {
    rotations().find(|&rotation| !is_seen(orientation.after(&[rotation]).face_on(Face::F)))
}

/// The six orientations of someone who follows the guide.
pub fn guided_orientations(size: impl Into<Puzzle>) -> Vec<Orientation> {
    let mut orientations = vec![Orientation::usual(size)];
    while let Some(&last) = orientations.last()
        && let Some(rotation) = next_rotation(&last, |face| {
            orientations.iter().any(|orientation| orientation.face_on(Face::F) == face)
        })
    {
        orientations.push(last.after(&[rotation]));
    }
    orientations
}

impl Guide {
    pub(super) fn new(reading: &Reading, orientation: &Orientation) -> Guide {
        let (size, missing) = (reading.size, reading.missing());
        // Not even its centre: one face alone does not tell which way up the cube is.
        let shown = |(at, &colour): (usize, &u8)| {
            (!missing.contains(&Face::ALL[at / size.per_face()])).then_some(colour)
        };
        Guide {
            colours: orientation
                .arrange(&Vec::from_iter(reading.stickers.colours().iter().enumerate().map(shown))),
            rotation: next_rotation(orientation, |face| !missing.contains(&face)),
            missing: missing.len(),
            missing_centres: missing.iter().filter_map(|&face| reading.centre(face)).collect(),
        }
    }
}
