//! A solution for the fewest moves, as it is being written.

use serde::Serialize;
use specta::Type;
use untwist_engine::Error;
use untwist_engine::cube::algorithm::Niss;
use untwist_engine::cube::{Puzzle, notation};

use crate::{Api, Colours, Message, Problem};

/// What some text comes to.
#[derive(Serialize, Type)]
pub struct WrittenSolution {
    /// The cube on the side that is being worked on, unless the text cannot be read.
    colours: Option<Colours>,
    /// The one sequence that it stands for.
    pub(super) moves: String,
    /// The turns in that.
    turns: u32,
    /// Its result, if the rules allow it.
    pub(super) length: Option<u32>,
    /// Why they do not.
    fault: Option<Message>,
}

impl WrittenSolution {
    pub(super) fn of(
        scramble: &str,
        text: &str,
        is_on_inverse: bool,
    ) -> Result<WrittenSolution, Error> {
        let (scramble, niss) =
            (notation::parse(scramble, Puzzle::usual())?, Niss::read(text, Puzzle::usual()));
        let judged = niss.as_ref().map_err(|it| it.message()).and_then(|it| it.judged(&scramble));
        let moves = niss.as_ref().map(Niss::written_out).unwrap_or_default();
        Ok(WrittenSolution {
            colours: niss.ok().map(|it| (&it.position(&scramble, is_on_inverse)).into()),
            turns: moves.iter().filter(|step| !step.is_rotation()).count() as u32,
            moves: notation::write(&moves),
            length: judged.as_ref().ok().map(|&length| length as u32),
            fault: judged.err().map(Into::into),
        })
    }
}

impl Api {
    /// Reads a solution of a 3x3's scramble, whose moves on the inverse are in round brackets.
    pub fn read_solution(
        &self,
        scramble: String,
        text: String,
        is_on_inverse: bool,
    ) -> Result<WrittenSolution, Problem> {
        Ok(WrittenSolution::of(&scramble, &text, is_on_inverse)?)
    }
}
