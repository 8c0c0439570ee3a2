//! An error, with all that a program is told of it.

use serde_json::{Value, json};
use untwist_engine::Error;
use untwist_engine::words::Message;

use crate::language::words;
use crate::say;

/// An error, with what a request can add to it.
#[derive(Debug)]
pub struct Failure {
    /// The error itself.
    pub error: Box<Error>,
    /// The text that was being read.
    pub text: String,
    /// The key of a sentence that follows the error's own.
    hint: Option<&'static str>,
    /// Cubes that may have been meant, besides a fault's repairs: what each is, and its facelets.
    pub readings: Vec<(Message, String)>,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::in_text(error, "", None)
    }
}

impl Failure {
    pub(crate) fn in_text(error: Error, text: &str, hint: Option<&'static str>) -> Failure {
        Failure { error: error.into(), text: text.to_owned(), hint, readings: Vec::new() }
    }

    /// The request itself is wrong.
    pub fn usage(message: Message) -> Failure {
        Error::Usage(message).into()
    }

    /// The same, for the first paragraph of what the parser of flags says.
    pub fn of_flags(complaint: &str) -> Failure {
        let cause =
            complaint.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        Failure::usage(Message::verbatim(Vec::from_iter(cause.split_whitespace()).join(" ")))
    }

    /// What is wrong, in words.
    pub fn message(&self) -> String {
        let first = words(&self.error.message());
        self.hint
            .into_iter()
            .fold(first, |first, hint| say!("sentences", first, second = say!(hint)))
    }

    /// `{"error": {"code", "message", …}}`
    pub fn json(&self) -> Value {
        let suggestion = |what: &Message, facelets: &str| json!({ "description": words(what), "facelets": facelets });
        let readings = self.readings.iter().map(|(what, facelets)| suggestion(what, facelets));
        let mut details = json!({ "code": self.error.code(), "message": self.message(), "stickers": [], "suggestions": Value::from_iter(readings) });
        if let Some(span) = self.error.span() {
            details["span"] = json!([span.start, span.end]);
        }
        if let Error::Unsolvable { fault, palette } = &*self.error {
            details["stickers"] = json!(fault.suspects);
            details["suggestions"] = fault
                .repairs
                .iter()
                .map(|it| suggestion(&it.change, &palette.write(&it.stickers)))
                .collect();
        }
        json!({ "error": details })
    }
}
