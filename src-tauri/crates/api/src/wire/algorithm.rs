//! A set-up and a solution, as the user writes them.

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube::algorithm;

use super::Puzzle;

/// The moves that make a position from solved, and those from there, with their lines and comments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Algorithm {
    puzzle: Puzzle,
    set_up: String,
    solution: String,
}

impl From<algorithm::Algorithm> for Algorithm {
    fn from(algorithm::Algorithm { puzzle, set_up, solution }: algorithm::Algorithm) -> Algorithm {
        Algorithm { puzzle: Puzzle(puzzle), set_up, solution }
    }
}

impl From<Algorithm> for algorithm::Algorithm {
    fn from(Algorithm { puzzle, set_up, solution }: Algorithm) -> algorithm::Algorithm {
        algorithm::Algorithm { puzzle: puzzle.0, set_up, solution }
    }
}
