//! Moves as people keep them: a set-up and a solution, in lines and with comments.

mod cycles;
mod fewest_moves;
mod rewriting;
mod sharing;
mod twizzle;

pub use cycles::{Cycle, cycles, order};
pub use fewest_moves::Niss;
pub use rewriting::{Rewrite, cancelled, inverse};

use crate::notation::{self, NotationError};
use crate::{Puzzle, Stickers};

/// The moves that make a position from solved, and those that are made from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Algorithm {
    /// What it is for.
    pub puzzle: Puzzle,
    /// As it was written.
    pub set_up: String,
    /// Likewise. It need not end solved.
    pub solution: String,
}

impl Algorithm {
    /// The cube that it is about: where it ends, or where it starts if it solves that.
    pub fn position(&self) -> Result<Stickers, NotationError> {
        let start =
            Stickers::solved(self.puzzle).after(&notation::parse(&self.set_up, self.puzzle)?);
        let end = start.after(&notation::parse(&self.solution, self.puzzle)?);
        Ok(if end.is_solved() && !start.is_solved() { start } else { end })
    }
}
