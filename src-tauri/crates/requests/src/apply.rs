//! `apply`

use clap::Args;
use serde_json::{Value, json};
use untwist_engine::cube::algorithm::Niss;
use untwist_engine::cube::{Entry, notation};

use crate::{Failure, Note, Which};

/// The stickers after some moves.
#[derive(Args)]
pub struct Apply {
    moves: String,
    #[command(flatten)]
    which: Which,
    #[arg(long, value_name = "CUBE")]
    from: Option<String>,
    #[arg(long)]
    niss: bool,
}

/// Its result.
pub struct Applied {
    /// The stickers, in the symbols that they came in.
    pub entry: Entry,
    /// On how the moves were read.
    pub note: Note,
}

impl Apply {
    /// Makes the moves.
    pub fn run(&self) -> Result<Applied, Failure> {
        let (Apply { moves, from, niss, .. }, puzzle) = (self, self.which.named());
        let apply = |moves: &str| untwist_engine::apply(moves, from.as_deref(), puzzle);
        let start = apply("")
            .map_err(|error| Failure::in_text(error, from.as_ref().unwrap_or(moves), None))?;
        let with_niss = |start: Entry| {
            apply(&notation::write(&Niss::read(moves, start.stickers.puzzle())?.written_out()))
        };
        let entry = if *niss { with_niss(start) } else { apply(moves) };
        let entry = entry.map_err(|error| Failure::in_text(error, moves, None))?;
        Ok(Applied { note: Note::on(moves, Some(entry.stickers.puzzle())), entry })
    }
}

impl Applied {
    /// As programs get it.
    pub fn json(&self) -> Value {
        self.note.added_to(
            json!({ "facelets": self.entry.write(), "solved": self.entry.stickers.is_solved() }),
        )
    }
}
