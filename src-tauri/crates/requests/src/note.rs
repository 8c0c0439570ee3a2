//! The note on a scramble that is wholly in lower case.

use serde_json::Value;
use untwist_engine::cube::{Puzzle, as_face_turns};

use crate::say;

/// Longer moves than this are not written out again.
const LONGEST_SHOWN: usize = 200;

/// Something to tell about text that was read, if there is anything.
#[derive(Default)]
pub struct Note(pub Option<String>);

impl Note {
    pub(crate) fn on(text: &str, puzzle: Option<Puzzle>) -> Note {
        Note(as_face_turns(text, puzzle.unwrap_or(Puzzle::usual())).map(|moves| {
            let is_short = moves.len() <= LONGEST_SHOWN && !moves.contains(char::is_control);
            if is_short {
                say!("command-lower-case-with", moves)
            } else {
                say!("command-lower-case")
            }
        }))
    }

    /// Tells programs, in the output.
    pub(crate) fn added_to(&self, mut result: Value) -> Value {
        if let Some(note) = &self.0 {
            result["note"] = note.as_str().into();
        }
        result
    }
}
