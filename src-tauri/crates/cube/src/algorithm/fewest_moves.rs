//! A solution for the fewest moves: its two sides under NISS, and the WCA's rules for it.

use untwist_words::{Message, message};

use super::rewriting::{cancelled, inverse};
use crate::notation::{self, NotationError};
use crate::{Move, Puzzle, Reach, Stickers};

/// With its rotations (regulation E2d1).
const MOST_MOVES: usize = 80;
/// A solution that starts with so many moves of the inverse scramble is derived from it (E2e).
const DERIVED_MOVES: usize = 4;

/// Moves on a scramble, and moves on its inverse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Niss {
    puzzle: Puzzle,
    normal: Vec<Move>,
    on_inverse: Vec<Move>,
}

impl Niss {
    /// Reads text that has the moves on the inverse in round brackets.
    pub fn read(text: &str, puzzle: Puzzle) -> Result<Niss, NotationError> {
        let [normal, on_inverse] = notation::parse_niss(text, puzzle)?;
        Ok(Niss { puzzle, normal, on_inverse })
    }

    /// The one sequence that it stands for, with the moves that meet joined.
    pub fn written_out(&self) -> Vec<Move> {
        cancelled(&[self.normal.clone(), inverse(&self.on_inverse)].concat(), self.puzzle)
    }

    /// The puzzle in the hands of someone who is working on one side. The other side's moves,
    /// undone, come before the scramble.
    pub fn position(&self, scramble: &[Move], is_on_inverse: bool) -> Stickers {
        let moves = [&inverse(&self.on_inverse), scramble, &self.normal].concat();
        Stickers::solved(self.puzzle).after(&if is_on_inverse { inverse(&moves) } else { moves })
    }

    /// Its length in outer block turns, or why it would be a DNF.
    pub fn judged(&self, scramble: &[Move]) -> Result<usize, Message> {
        let moves = self.written_out();
        let undone = inverse(scramble);
        if let Some(slice) = moves.iter().find(|step| step.reach() == Reach::Inner) {
            Err(message!("fewest-slice", part = slice.to_string()))
        } else if !Stickers::solved(self.puzzle).after(scramble).after(&moves).is_solved() {
            Err(message!("fewest-unsolved"))
        } else if moves.len() > MOST_MOVES {
            Err(message!("fewest-too-long", limit = MOST_MOVES))
        } else if undone.get(..DERIVED_MOVES).is_some_and(|start| moves.starts_with(start)) {
            Err(message!("fewest-derived", count = DERIVED_MOVES))
        } else {
            Ok(moves.iter().filter(|step| !step.is_rotation()).count())
        }
    }
}
