//! The Megaminx: a dodecahedron with a cut below each face.

use std::f32::consts::TAU;

use glam::Vec3;
use untwist_words::{Message, message};

use super::definition::{Anchor, Axis, Definition, Letter, Side};
use crate::Colour::{self, *};
use crate::guide::face_named;
use crate::{Move, Puzzle};

const CUT: f32 = 0.765;

/// The top, the five faces around it, and then the one opposite each of these six. Each has the
/// letters of its move, its name, its colour, and the face that it hangs from on the net.
const FACES: [(&str, &str, Colour, Option<usize>); 12] = [
    ("U", "top", White, Some(1)),
    ("F", "front", Green, None),
    ("R", "right", Red, Some(1)),
    ("BR", "backRight", Blue, Some(7)),
    ("BL", "backLeft", Yellow, Some(7)),
    ("L", "left", Purple, Some(1)),
    ("D", "bottom", Grey, Some(7)),
    ("B", "back", Lime, Some(11)),
    ("DL", "lowLeft", Orange, Some(7)),
    ("FL", "frontLeft", Sky, Some(1)),
    ("FR", "frontRight", Cream, Some(1)),
    ("DR", "lowRight", Pink, Some(2)),
];

/// In the WCA's notation, with Twizzle's names for the faces that the WCA does not turn. Some of
/// those have two letters, so stickers are written as the initials of their colours.
pub(super) fn megaminx() -> Definition {
    let slope = Vec3::new(0., 1., 2.) / 5f32.sqrt();
    let direction = |axis: usize| {
        if axis == 0 { Vec3::Y } else { slope.rotate_y((axis - 1) as f32 * TAU / 5.) }
    };
    let side = |face: usize| {
        let (_, name, colour, hangs_from) = FACES[face];
        let normal = if face < 6 { direction(face) } else { -direction(face - 6) };
        Side { letter: colour.initial(), name, colour, normal, hangs_from }
    };
    let axis = |axis| Axis { direction: direction(axis), order: 5, cuts: vec![-CUT, CUT] };
    let faces = (0..12).map(|face| Letter::new(FACES[face].0, face % 6, face < 6, 1..=1));
    // They turn all but the left face, and all but the top.
    let scrambling =
        [("R+", 5), ("D+", 0)].map(|(name, axis)| Letter::new(name, axis, false, 1..=2));
    Definition {
        sides: (0..12).map(side).collect(),
        axes: (0..6).map(axis).collect(),
        letters: faces.chain(scrambling).collect(),
        piece_order: Vec::new(),
        anchor: Anchor::Corner(0),
        tour: &[],
        move_in_words,
        slot_in_words: |_, _| None,
    }
}

fn move_in_words(puzzle: Puzzle, step: Move) -> Message {
    let motion = puzzle.definition().motion(step);
    let (layers, is_positive) = match motion.layers {
        (0, 2) => ("whole", true),
        (1, 1) => ("middle", true),
        (low, high) if low == high => ("face", low > 0),
        (low, _) => ("rest", low == 0),
    };
    let face = face_named(puzzle, motion.axis + if is_positive { 0 } else { 6 });
    let way =
        message!("way-round", thirds = if (motion.turns > 0) == is_positive { 1u8 } else { 2 });
    message!("megaminx-move", layers, face, way, fifths = motion.turns.unsigned_abs())
}
