//! Errors, as JSON for programs and as text for people.

use std::fmt::Write;
use std::process::ExitCode;

use serde_json::{Value, json};
use untwist_engine::Error;
use untwist_engine::cube::{Entry, Fault, Palette, Puzzle, ReadAs};
use untwist_engine::words::Message;

use crate::language::{LANGUAGE, say, wants_json};
use crate::net;
use crate::output::{Output, print_error};

/// An error, with what the command line can add to it.
pub struct Failure {
    error: Box<Error>,
    /// The text that was being read.
    text: String,
    /// The key of a sentence that follows the error's own.
    hint: Option<&'static str>,
    /// Cubes that may have been meant, besides a fault's repairs: what each is, and its facelets.
    readings: Vec<(Message, String)>,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::in_text(error, "", None)
    }
}

impl Failure {
    pub fn in_text(error: Error, text: &str, hint: Option<&'static str>) -> Failure {
        Failure { error: error.into(), text: text.to_owned(), hint, readings: Vec::new() }
    }

    pub fn with_readings(self, readings: Vec<(Message, String)>) -> Failure {
        Failure { readings, ..self }
    }

    pub fn report(&self, output: &mut Output) {
        output.fail();
        if output.json {
            output.print(|| json!({ "error": self.details() }), |_| String::new());
        } else {
            output.flush();
            print_error(&self.explanation());
        }
    }

    /// Reports a bad line of a file in its place among the results.
    pub fn report_line(&self, line: usize, output: &mut Output) {
        output.fail();
        let json = || {
            let mut details = self.details();
            details["line"] = line.into();
            json!({ "error": details, "line": line })
        };
        output.print(json, |_| {
            say!("command-error", text = say!("command-on-line", line, text = self.message()))
        });
    }

    fn message(&self) -> String {
        let first = LANGUAGE.say(&self.error.message());
        self.hint
            .into_iter()
            .fold(first, |first, hint| say!("sentences", first, second = say!(hint)))
    }

    fn details(&self) -> Value {
        let mut details = bare_details(self.error.code(), &self.message());
        if let Some(span) = self.error.span() {
            details["span"] = json!([span.start, span.end]);
        }
        details["suggestions"] = (self.readings.iter())
            .map(
                |(what, facelets)| json!({ "description": what.to_string(), "facelets": facelets }),
            )
            .collect();
        if let Error::Unsolvable { fault, palette } = &*self.error {
            details["stickers"] = json!(fault.suspects);
            details["suggestions"] = (fault.repairs.iter())
                .map(|repair| json!({ "description": repair.change.to_string(), "facelets": palette.write(&repair.stickers) }))
                .collect();
        }
        details
    }

    fn explanation(&self) -> String {
        let mut text = say!("command-error", text = self.message());
        if let Some(span) = self.error.span() {
            const CONTEXT: usize = 30;
            let skipped = span.start.saturating_sub(CONTEXT);
            let shown = self.text.chars().skip(skipped).take(2 * CONTEXT);
            let excerpt: String =
                shown.map(|value| if value.is_control() { ' ' } else { value }).collect();
            let pointer = " ".repeat(span.start - skipped) + &"^".repeat(span.len().min(CONTEXT));
            let _ = write!(text, "\n\n  {excerpt}\n  {pointer}");
        }
        if let Error::Unsolvable { fault, palette } = &*self.error {
            text += &self.diagnosis(fault, palette);
        }
        for (what, facelets) in &self.readings {
            let _ = write!(text, "\n\n  {}\n  {facelets}", LANGUAGE.say(what));
        }
        text
    }

    fn diagnosis(&self, fault: &Fault, palette: &Palette) -> String {
        let mut text = String::new();
        if let Ok(entry) = Entry::read(&self.text, Some(ReadAs::Stickers), Puzzle::usual()) {
            let net = net::draw(&entry, &fault.suspects, true);
            let _ = write!(text, "\n\n{}\n\n{net}", say!("command-suspects"));
        }
        if !fault.repairs.is_empty() {
            let _ = write!(text, "\n\n{}", say!("repairs-heading"));
        }
        for (repair, number) in fault.repairs.iter().zip(1..) {
            let _ = write!(
                text,
                "\n  {number}. {}\n     {}",
                LANGUAGE.say(&repair.change),
                palette.write(&repair.stickers)
            );
        }
        text
    }
}

fn bare_details(code: &str, message: &str) -> Value {
    json!({ "code": code, "message": message, "stickers": [], "suggestions": [] })
}

/// Prints help, the version or a mistake in the arguments.
pub fn report_usage(error: &clap::Error) -> ExitCode {
    if error.use_stderr() && wants_json() {
        let rendered = error.to_string();
        let cause = rendered.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        let message = cause.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut output = Output::new(true);
        output.print(|| json!({ "error": bare_details("usage", &message) }), |_| String::new());
        output.flush();
    } else {
        // A closed pipe is no reason to complain.
        let _ = error.print();
    }
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}
