//! The Skewb: a cube with four cuts through its middle.

use glam::Vec3;
use untwist_words::{Message, message};

use super::cubes::cube;
use super::definition::{Anchor, Axis, Definition, Letter};
use crate::guide::{face_named, how_to_make, slot_named};
use crate::{Face, Move, Puzzle};

/// In the WCA's notation, whose moves leave the top-front-right corner in place.
pub(super) fn skewb() -> Definition {
    let corners = [[1., -1., -1.], [-1., 1., -1.], [-1., -1., 1.], [-1., -1., -1.]];
    let cut = |corner| Axis { direction: Vec3::from(corner).normalize(), order: 3, cuts: vec![0.] };
    let whole = |direction| Axis { direction, order: 4, cuts: Vec::new() };
    let letter = |(axis, name)| Letter::new(name, axis, true, 1..=1);
    Definition {
        axes: corners.map(cut).into_iter().chain(Vec3::AXES.map(whole)).collect(),
        letters: "R U L B x y z".split(' ').enumerate().map(letter).collect(),
        anchor: Anchor::Corner(0),
        move_in_words,
        ..cube(2)
    }
}

/// Clockwise is hard to judge at a corner that is out of sight, so it says where a centre goes.
fn move_in_words(puzzle: Puzzle, step: Move) -> Message {
    let (model, motion) = (puzzle.model(), puzzle.definition().motion(step));
    let axis = &puzzle.definition().axes[motion.axis];
    if axis.cuts.is_empty() {
        return how_to_make(step);
    }
    let end = axis.direction * if motion.has_layer(1) { 1.0 } else { -1.0 };
    let is_at_end = |face: usize| model.faces()[face].side.normal.dot(end) > 0.0;
    let is_corner = |slot: &&[usize]| {
        slot.len() == 3 && slot.iter().all(|&at| is_at_end(model.stickers()[at].face))
    };
    let corner = model.pieces().iter().map(|piece| &piece.stickers[..]).find(is_corner);
    let plainest = [Face::F, Face::U, Face::R, Face::L].map(Face::index);
    let from = plainest.into_iter().find(|&face| is_at_end(face)).unwrap_or_default();
    let centre = model.faces()[from].stickers.start + puzzle.per_face() / 2;
    let to = model.stickers()[model.sources(&[step.inverse()])[centre]].face;
    message!(
        if step.is_rotation() { "skewb-rotation" } else { "skewb-move" },
        corner = slot_named(puzzle, corner.unwrap_or_default()),
        from = face_named(puzzle, from),
        to = face_named(puzzle, to)
    )
}
