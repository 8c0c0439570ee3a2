//! The one rule for a cube of any size.

use glam::Vec3;

use super::definition::{Anchor, Axis, Definition, Letter, Side, Stop};
use crate::face::Face::{self, B, D, F, L, R, U};
use crate::face::{ANCHOR_CORNER, CORNER_FACES, EDGE_FACES};
use crate::{Colour, guide};

/// An order that needs one simple motion between each face and the next.
const TOUR: [Stop; 6] = [
    Stop { instruction: "hold-front", rotations: "" },
    Stop { instruction: "hold-right", rotations: "y" },
    Stop { instruction: "hold-back", rotations: "y" },
    Stop { instruction: "hold-left", rotations: "y" },
    Stop { instruction: "hold-top", rotations: "y x'" },
    Stop { instruction: "hold-bottom", rotations: "x2" },
];

/// The cube with so many stickers along a side, in SiGN notation.
pub(super) fn cube(side: u8) -> Definition {
    let face = |face: Face| Side {
        letter: face.letter(),
        name: face.name(),
        colour: Colour::ALL[face.index()],
        normal: normal(face),
        hangs_from: (face != F).then_some(if face == B { R.index() } else { F.index() }),
    };
    let cuts = Vec::from_iter((1..side).map(|cut| 2.0 * f32::from(cut) / f32::from(side) - 1.0));
    let letter = |letter: u8, follows: Face, layers| Letter {
        name: [letter, 0],
        axis: normal(follows).abs().max_position(),
        is_positive: normal(follows).element_sum() > 0.0,
        layers,
    };
    let faces = Face::ALL.map(|face| letter(face.letter() as u8, face, 1..=1));
    let rotations =
        [(b'x', R), (b'y', U), (b'z', F)].map(|(own, face)| letter(own, face, 1..=side));
    let middle = side.div_ceil(2);
    let slices =
        [(b'M', L), (b'E', D), (b'S', F)].map(|(own, face)| letter(own, face, middle..=middle));
    let numbered = |faces: &[Face]| Vec::from_iter(faces.iter().map(|face| face.index()));
    Definition {
        sides: Face::ALL.map(face).into(),
        axes: Vec3::AXES.map(|direction| Axis { direction, order: 4, cuts: cuts.clone() }).into(),
        letters: [&faces[..], &rotations, if side % 2 == 1 { &slices } else { &[] }].concat(),
        piece_order: (CORNER_FACES.iter().map(|faces| numbered(faces)))
            .chain(EDGE_FACES.iter().map(|faces| numbered(faces)))
            .collect(),
        anchor: Anchor::Corner(ANCHOR_CORNER),
        tour: &TOUR,
        move_in_words: |_, step| guide::how_to_make(step),
        slot_in_words: |_, _| None,
    }
}

fn normal(face: Face) -> Vec3 {
    [Vec3::Y, Vec3::X, Vec3::Z, Vec3::NEG_Y, Vec3::NEG_X, Vec3::NEG_Z][face.index()]
}
