//! The note on a scramble that is wholly in lower case.

use serde_json::Value;
use untwist_engine::cube::{Puzzle, as_face_turns};

use crate::language::say;
use crate::output::{Output, print_error};

/// Longer moves than this are not written out again.
const LONGEST_SHOWN: usize = 200;

/// Something to tell about text that was read, if there is anything.
#[derive(Default)]
pub struct Note(Option<String>);

impl Note {
    pub fn on(text: &str, puzzle: Option<Puzzle>) -> Note {
        Note(as_face_turns(text, puzzle.unwrap_or(Puzzle::usual())).map(|moves| {
            let is_short = moves.len() <= LONGEST_SHOWN && !moves.contains(char::is_control);
            if is_short {
                say!("command-lower-case-with", moves)
            } else {
                say!("command-lower-case")
            }
        }))
    }

    /// Tells people, beside the output.
    pub fn print(&self, output: &Output) {
        self.print_as(str::to_owned, output);
    }

    /// The same for a line of a file. Says whether there was anything to tell.
    pub fn print_for_line(&self, line: usize, output: &Output) -> bool {
        self.print_as(|text| say!("command-on-line", line, text), output);
        self.0.is_some()
    }

    fn print_as(&self, placed: impl Fn(&str) -> String, output: &Output) {
        if let Some(note) = self.0.as_ref().filter(|_| !output.json) {
            print_error(&say!("command-note", text = placed(note)));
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
