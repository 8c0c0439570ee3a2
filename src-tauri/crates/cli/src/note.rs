//! The note on a scramble that is wholly in lower case.

use std::fmt::Display;

use serde_json::Value;
use untwist_engine::cube::notation;

use crate::output::{Output, print_error};

/// Longer moves than this are not written out again.
const LONGEST_SHOWN: usize = 200;

/// Something to tell about text that was read, if there is anything.
#[derive(Default)]
pub struct Note(Option<String>);

impl Note {
    pub fn on(text: &str) -> Note {
        Note(notation::as_face_turns(text).map(|moves| {
            let is_short = moves.len() <= LONGEST_SHOWN && !moves.contains(char::is_control);
            let how = if is_short { format!(": {moves}") } else { ".".to_owned() };
            format!("Lower-case letters were read as wide turns. For face turns, use capitals{how}")
        }))
    }

    /// Tells people, beside the output.
    pub fn print(&self, output: &Output) {
        self.print_after("note", output);
    }

    /// The same for a line of a file. Says whether there was anything to tell.
    pub fn print_for_line(&self, line: usize, output: &Output) -> bool {
        self.print_after(format_args!("note: line {line}"), output);
        self.0.is_some()
    }

    fn print_after(&self, heading: impl Display, output: &Output) {
        if let Some(note) = self.0.as_ref().filter(|_| !output.json) {
            print_error(&format!("{heading}: {note}"));
        }
    }

    /// Tells programs, in the output.
    pub fn added_to(&self, mut result: Value) -> Value {
        if let Some(note) = &self.0 {
            result["note"] = note.as_str().into();
        }
        result
    }
}
