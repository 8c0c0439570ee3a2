//! Moves, as the interface gets them.

use serde::Serialize;
use specta::Type;
use untwist_engine::cube::{self, Puzzle, Stickers, guide};

use super::{Colours, Message, positions};

/// A move, as much as is needed to draw it.
#[derive(Clone, Serialize, Type)]
pub struct Motion {
    /// Its place among the puzzle's axes.
    axis: u32,
    /// Clockwise as seen from the positive end of the axis. On a cube they are quarters, from -2 to 2.
    turns: i8,
    /// How many turns make a full circle.
    order: u8,
    /// The layers that turn, from 0 at the negative end.
    layers: Vec<u8>,
    /// The stickers that move.
    stickers: Vec<u32>,
}

impl Motion {
    pub(crate) fn new(step: cube::Move, puzzle: Puzzle) -> Motion {
        let motion = puzzle.definition().motion(step);
        let is_carried = |&sticker: &usize| puzzle.model().carries(motion, sticker);
        Motion {
            axis: motion.axis as u32,
            turns: motion.turns,
            order: puzzle.definition().axes[motion.axis].order,
            layers: (motion.layers.0..=motion.layers.1).collect(),
            stickers: positions((0..puzzle.sticker_count()).filter(is_carried)),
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
    pub(crate) fn new(step: cube::Move, puzzle: Puzzle) -> Move {
        Move {
            notation: step.to_string(),
            words: guide::how_to_turn(puzzle, step).into(),
            motion: Motion::new(step, puzzle),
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
    /// The stage of a long solution that it is the last move of.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[specta(optional)]
    ends: Option<StageEnd>,
}

/// The end of a stage, where the user compares their cube with a picture.
#[derive(Clone, Serialize, Type)]
pub struct StageEnd {
    title: Message,
    outcome: Message,
}

impl Step {
    /// Each of some moves, from stickers that are coloured as [`cube::Colour::ALL`] is numbered.
    pub(crate) fn along<M: Into<cube::Move> + Copy>(start: &Stickers, moves: &[M]) -> Vec<Step> {
        let mut stickers = *start;
        let step = |&step: &M| {
            let before = stickers;
            stickers = before.after(&[step]);
            Step {
                step: Move::new(step.into(), start.puzzle()),
                before: (&before).into(),
                after: (&stickers).into(),
                solved: stickers.is_solved(),
                ends: None,
            }
        };
        moves.iter().map(step).collect()
    }

    /// The same for moves that may be a long solution, which has stages.
    pub(crate) fn in_stages(start: &Stickers, moves: &[cube::Move]) -> Vec<Step> {
        let mut steps = Step::along(start, moves);
        if steps.last().is_some_and(|last| last.solved) {
            for (stage, range) in untwist_engine::stages(start.puzzle(), moves) {
                steps[range.end - 1].ends =
                    Some(StageEnd { title: stage.title().into(), outcome: stage.outcome().into() });
            }
        }
        steps
    }
}
