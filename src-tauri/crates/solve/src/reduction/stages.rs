//! The stages of a long solution, for someone who follows it.

use std::ops::Range;

use untwist_cube::words::{Message, message};
use untwist_cube::{Move, Puzzle};

use super::step::Step;

/// A shorter solution is followed in one go.
const SHORTEST_WITH_STAGES: usize = 21;

/// A stage of a large cube's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// After it, each face's centre has only its own colour and the opposite one.
    Centres,
    /// On a 6x6 or a 7x7. After it, the middle of each centre and of each edge is done.
    InnerEdges,
    /// After it, the centres are solved and the edges paired.
    Edges,
    /// Outer turns, as on a 3x3.
    Rest,
}

impl Stage {
    /// Its name.
    pub fn title(self) -> Message {
        message!("large-stage", stage = format!("{self:?}"))
    }

    /// What the cube looks like after it.
    pub fn outcome(self) -> Message {
        message!("large-stage-outcome", stage = format!("{self:?}"))
    }
}

/// The stages of a large cube's solution in outer block turns, each with its moves. A stage ends
/// with the last move that could disturb it. A short solution has none.
pub fn stages(puzzle: Puzzle, solution: &[Move]) -> Vec<(Stage, Range<usize>)> {
    let side = puzzle.cube_side().unwrap_or(0);
    if side < 4 || solution.len() < SHORTEST_WITH_STAGES {
        return Vec::new();
    }
    let steps = Step::those(|step| step.width() <= side / 2);
    let end = |disturbs: fn(Step) -> bool| {
        let disturbs =
            |own: &Move| steps.iter().any(|&step| disturbs(step) && step.as_move(side) == *own);
        solution.iter().rposition(disturbs).map_or(0, |last| last + 1)
    };
    let ends = [
        (Stage::Centres, end(|step| step.width() > 1 && !step.is_half())),
        (Stage::InnerEdges, end(|step| step.width() > 2)),
        (Stage::Edges, end(|step| step.width() > 1)),
        (Stage::Rest, solution.len()),
    ];
    let mut stages: Vec<(Stage, Range<usize>)> = Vec::new();
    for (stage, end) in ends {
        let start = stages.last().map_or(0, |last| last.1.end);
        if end > start {
            stages.push((stage, start..end));
        }
    }
    stages
}
