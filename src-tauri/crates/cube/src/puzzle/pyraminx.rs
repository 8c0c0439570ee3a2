//! The Pyraminx: a tetrahedron with two cuts below each tip.

use std::f32::consts::TAU;

use glam::Vec3;
use untwist_words::{Message, message};

use super::definition::{Anchor, Axis, Definition, Letter, Side, Stop};
use crate::Colour::{Blue, Green, Red, Yellow};
use crate::{Move, Puzzle};

/// The corner that is opposite each face.
const CORNERS: [(&str, &str, &str); 4] =
    [("B", "b", "back"), ("L", "l", "left"), ("R", "r", "right"), ("U", "u", "top")];

const TOUR: [Stop; 4] = [
    Stop { instruction: "pyraminx-hold-front", rotations: "" },
    Stop { instruction: "pyraminx-hold-right", rotations: "Uv" },
    Stop { instruction: "pyraminx-hold-left", rotations: "Uv" },
    Stop { instruction: "pyraminx-hold-bottom", rotations: "Rv" },
];

/// In the WCA's notation: a capital turns two layers, and a small letter only the tip.
pub(super) fn pyraminx() -> Definition {
    let slope = Vec3::new(0., 1., 8f32.sqrt()) / 3.;
    let side = |letter, name, colour, normal| Side {
        letter,
        name,
        colour,
        normal,
        hangs_from: (letter != 'F').then_some(0),
    };
    let sides = vec![
        side('F', "front", Green, slope),
        side('R', "right", Blue, slope.rotate_y(TAU / 3.)),
        side('L', "left", Red, slope.rotate_y(-TAU / 3.)),
        side('D', "bottom", Yellow, Vec3::NEG_Y),
    ];
    let towards_tip =
        |side: &Side| Axis { direction: -side.normal, order: 3, cuts: vec![1. / 3., 5. / 3.] };
    let letters = |axis: usize| {
        let (deep, tip, _) = CORNERS[axis];
        [Letter::new(deep, axis, true, 1..=2), Letter::new(tip, axis, true, 1..=1)]
    };
    Definition {
        axes: sides.iter().map(towards_tip).collect(),
        sides,
        letters: (0..4).rev().flat_map(letters).collect(),
        piece_order: (0..4).map(|axis| (0..4).filter(|&face| face != axis).collect()).collect(),
        anchor: Anchor::EveryCorner,
        tour: &TOUR,
        move_in_words,
        slot_in_words,
    }
}

fn move_in_words(puzzle: Puzzle, step: Move) -> Message {
    let motion = puzzle.definition().motion(step);
    let (corner, quarters) = (CORNERS[motion.axis].2, if motion.turns > 0 { 1u8 } else { 3 });
    let layers = match motion.layers {
        (2, 2) => "tip",
        (1, 2) => "corner",
        (1, 1) => "middle",
        (0, 0) => "base",
        (0, 1) => "rest",
        _ => "whole",
    };
    message!("pyraminx-move", layers, corner, way = message!("move-way", face = corner, quarters))
}

/// A tip and the piece under it have the same three faces.
fn slot_in_words(puzzle: Puzzle, slot: &[usize]) -> Option<Message> {
    let model = puzzle.model();
    let layers = &model.pieces()[model.stickers()[slot[0]].piece].layers;
    let axis = layers.iter().position(|&layer| layer > 0).filter(|_| slot.len() == 3)?;
    let key = if layers[axis] == 2 { "pyraminx-tip" } else { "pyraminx-under-tip" };
    Some(message!(key, corner = CORNERS[axis].2))
}
