//! What a scan has so far, and how to turn the cube for the rest.

use untwist_cube::{Face, Move, Orientation, Puzzle, notation};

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
fn rotations(size: Puzzle) -> Vec<Move> {
    let names = if size.face_count() == 4 { "Uv Uv' Rv Lv'" } else { "y x' x y' x2" };
    notation::parse(names, size).unwrap_or_default()
}

fn next_rotation(
    size: Puzzle,
    orientation: &Orientation,
    is_seen: impl Fn(Face) -> bool,
) -> Option<Move> {
    rotations(size)
        .into_iter()
        .find(|&rotation| !is_seen(orientation.after(&[rotation]).face_on(Face::F)))
}

/// The orientations of someone who follows the guide, one for each face.
pub fn guided_orientations(size: impl Into<Puzzle>) -> Vec<Orientation> {
    let size = size.into();
    let mut orientations = vec![Orientation::usual(size)];
    while let Some(&last) = orientations.last()
        && let Some(rotation) = next_rotation(size, &last, |face| {
            orientations.iter().any(|orientation| orientation.face_on(Face::F) == face)
        })
    {
        orientations.push(last.after(&[rotation]));
    }
    orientations
}

/// Those that show the faces in the order of the net, each as it lies there. A triangle that lies
/// upside down there is seen with a corner upwards, so a Pyraminx keeps to the guide.
pub(crate) fn orientations_in_order(size: Puzzle) -> Vec<Orientation> {
    match size.face_count() {
        6 => Face::ALL.map(|face| Orientation::showing(size, face)).into(),
        _ => guided_orientations(size),
    }
}

impl Guide {
    pub(super) fn new(reading: &Reading, orientation: &Orientation) -> Guide {
        let (size, missing) = (reading.size, reading.missing());
        // Not even its centre: one face alone does not tell which way up the cube is.
        let shown = |(at, &colour): (usize, &u8)| {
            (!missing.contains(&Face::numbered(size, at / size.per_face()))).then_some(colour)
        };
        Guide {
            colours: orientation
                .arrange(&Vec::from_iter(reading.stickers.colours().iter().enumerate().map(shown))),
            rotation: next_rotation(size, orientation, |face| !missing.contains(&face)),
            missing: missing.len(),
            missing_centres: missing.iter().filter_map(|&face| reading.centre(face)).collect(),
        }
    }
}
