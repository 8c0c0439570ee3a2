//! Moves, as the interface gets them.

use serde::Serialize;
use specta::Type;
use untwist_engine::cube::{self, Size, Stickers, geometry, guide};

use super::{Colours, Message, positions};

/// A move, as much as is needed to draw it.
#[derive(Clone, Serialize, Type)]
pub struct Motion {
    /// 0, 1 or 2 for the axis that points right, up or to the front.
    axis: u32,
    /// Quarter turns from -2 to 2, clockwise as seen from the positive end of the axis.
    quarters: i8,
    /// Where on the axis the turning layers are, from -1 to 1.
    layers: Vec<i8>,
    /// The stickers that move.
    stickers: Vec<u32>,
}

impl Motion {
    pub(crate) fn new(step: cube::Move, size: Size) -> Motion {
        let moves = |&sticker: &usize| step.carries(geometry::place(size, sticker).piece);
        Motion {
            axis: step.axis() as u32,
            quarters: step.signed_quarters(),
            layers: (-1..=1).filter(|&layer| step.carries([layer; 3])).collect(),
            stickers: positions((0..size.sticker_count()).filter(moves)),
        }
    }
}

/// A move in notation, in words and in space.
#[derive(Clone, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Move {
    notation: String,
    words: Message,
    motion: Motion,
    /// Whether it turns the whole cube, and so does not count as a move in a solve.
    is_rotation: bool,
}

impl Move {
    pub(crate) fn new(step: cube::Move, size: Size) -> Move {
        Move {
            notation: step.to_string(),
            words: guide::how_to_make(step).into(),
            motion: Motion::new(step, size),
            is_rotation: step.is_rotation(),
        }
    }
}

/// A move on a particular cube, in the user's colours.
#[derive(Clone, Serialize, Type)]
pub struct Step {
    #[serde(flatten)]
    step: Move,
    before: Colours,
    after: Colours,
    /// Whether the cube is solved afterwards.
    solved: bool,
}

impl Step {
    /// Each of some moves, from stickers that are coloured as [`cube::Colour::ALL`] is numbered.
    pub(crate) fn along<M: Into<cube::Move> + Copy>(start: &Stickers, moves: &[M]) -> Vec<Step> {
        let mut stickers = *start;
        let step = |&step: &M| {
            let before = stickers;
            stickers = before.after(&[step]);
            Step {
                step: Move::new(step.into(), start.size()),
                before: (&before).into(),
                after: (&stickers).into(),
                solved: stickers.is_solved(),
            }
        };
        moves.iter().map(step).collect()
    }
}
