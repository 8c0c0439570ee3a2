//! Plain words for someone who knows no notation: how to look at each face, and what moves mean.

use crate::moves::Depths;
use crate::{Face, Move, Size, Stickers, Turn, geometry};

/// How to hold the cube so that one face looks as it does on the net.
#[derive(Clone, Debug)]
pub struct Pose {
    /// The face that is then in front.
    pub face: Face,
    /// How to get there from the pose before, in plain words.
    pub instruction: &'static str,
    /// The same, as a rotation of the whole cube; the first pose has none.
    pub rotation: Option<Move>,
    /// For each place on the held cube, the position on the net of the sticker that is there.
    pub view: Vec<usize>,
}

impl Pose {
    /// The face of the cube that this pose puts on one side.
    pub fn face_on(&self, side: Face) -> Face {
        let per_face = self.view.len() / 6;
        Face::ALL[self.view[side.index() * per_face] / per_face]
    }
}

/// The six poses, in an order that needs one simple motion between each and the next.
pub fn poses(size: Size) -> Vec<Pose> {
    let rotation = |face, quarters| Turn::new(face, quarters).map(Move::rotation);
    let spin = rotation(Face::U, 1);
    let steps = [
        (Face::F, vec![], "Hold the cube level, with one side facing you. That side is the front."),
        (
            Face::R,
            vec![spin],
            "Spin the whole cube a quarter turn to the left, so that its right side faces you. The top stays on top.",
        ),
        (
            Face::B,
            vec![spin],
            "Spin it to the left again, so that the back faces you. Don't tip it over: the top stays on top.",
        ),
        (
            Face::L,
            vec![spin],
            "Spin it to the left once more, so that the left side faces you. The top stays on top.",
        ),
        (
            Face::U,
            vec![spin, rotation(Face::R, 3)],
            "Spin it left until the front faces you again. Then tip the top towards you: the front is now underneath.",
        ),
        (
            Face::D,
            vec![rotation(Face::R, 2)],
            "Roll it away from you by half a turn, past the front, until the bottom faces you. The front is now on top.",
        ),
    ];
    let mut held = Stickers::from_fn(size, |at| at as u8);
    let pose = |(face, motion, instruction): (Face, Vec<Option<Move>>, &'static str)| {
        let motion: Vec<Move> = motion.into_iter().flatten().collect();
        held = held.after(&motion);
        let view = held.colours().iter().map(|&at| at.into()).collect();
        Pose { face, instruction, rotation: motion.last().copied(), view }
    };
    steps.into_iter().map(pose).collect()
}

/// What to do for a move, as seen by someone who keeps the front facing them.
pub fn move_in_words(step: impl Into<Move>) -> String {
    let (turn, depths) = step.into().as_written();
    let (layer, clockwise, anticlockwise) = match turn.face() {
        Face::U => ("top layer", "to the left", "to the right"),
        Face::D => ("bottom layer", "to the right", "to the left"),
        Face::R => ("right side", "away from you", "towards you"),
        Face::L => ("left side", "towards you", "away from you"),
        Face::F => ("front", "clockwise", "anticlockwise"),
        Face::B => ("back", "so that its top goes left", "so that its top goes right"),
    };
    let how = [clockwise, "half a turn", anticlockwise][usize::from(turn.quarters()) - 1];
    let (face, opposite) = (turn.face().name(), turn.face().opposite().name());
    match depths {
        Depths::FACE => format!("Turn the {layer} {how}"),
        Depths::SLICE => format!("Turn the layer between {face} and {opposite} {how}"),
        Depths::WHOLE if turn.quarters() == 2 => {
            format!("Turn the whole cube {how}, {clockwise}")
        }
        Depths::WHOLE => format!("Turn the whole cube {how}"),
        _ => format!("Turn the {layer}, with the layer next to it, {how}"),
    }
}

/// A sticker's place in words, such as "the top-left sticker of the front face".
pub(crate) fn sticker_in_words(size: Size, sticker: usize) -> String {
    let (face, row, column) = geometry::cell(size, sticker);
    let third = |line: usize| line * 2 / (size.side() - 1);
    let place = [
        ["top-left sticker", "top-middle sticker", "top-right sticker"],
        ["middle-left sticker", "centre", "middle-right sticker"],
        ["bottom-left sticker", "bottom-middle sticker", "bottom-right sticker"],
    ][third(row)][third(column)];
    format!("the {place} of the {} face", face.name())
}

/// A slot's place in words, such as "top-front-right corner".
pub(crate) fn slot_in_words(size: Size, stickers: &[usize]) -> String {
    let mut faces: Vec<Face> = stickers.iter().map(|&at| geometry::cell(size, at).0).collect();
    // Up or down first, then front or back, then right or left.
    faces.sort_by_key(|face| [0, 2, 1][face.index() % 3]);
    let names: Vec<&str> = faces.iter().map(|face| face.name()).collect();
    format!("{} {}", names.join("-"), if stickers.len() == 3 { "corner" } else { "edge" })
}
