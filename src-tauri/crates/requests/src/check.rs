//! `check`

use clap::Args;
use serde_json::{Value, json};
use untwist_engine::cube::{Entry, Palette};

use crate::reading::{Reading, puzzle_field};
use crate::{Failure, Note};

/// Whether a cube can be solved.
#[derive(Args)]
pub struct Check {
    cube: String,
    #[command(flatten)]
    reading: Reading,
}

/// A cube that can.
pub struct Checked {
    /// Its stickers, in the letters of their faces.
    pub entry: Entry,
    /// On how it was read.
    pub note: Note,
}

impl Check {
    /// Gives the cube, or its fault.
    pub fn run(&self) -> Result<Checked, Failure> {
        let stickers = self.reading.checked(&self.cube)?;
        let entry = Entry { stickers, palette: Palette::face_letters(stickers.puzzle()) };
        Ok(Checked { entry, note: self.reading.note(&self.cube, None) })
    }
}

impl Checked {
    /// As programs get it.
    pub fn json(&self) -> Value {
        let (field, name) = puzzle_field(self.entry.stickers.puzzle());
        self.note.added_to(json!({ "facelets": self.entry.write(), field: name }))
    }
}
