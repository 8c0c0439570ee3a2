//! Printing errors, as JSON for programs and as text for people.

use std::fmt::Write;
use std::process::ExitCode;

use untwist_engine::Error;
use untwist_engine::cube::{Entry, Fault, Palette, Puzzle, ReadAs};
use untwist_requests::{Failure, say};

use crate::language::{LANGUAGE, wants_json};
use crate::net;
use crate::output::{Output, print_error};

pub fn report(failure: &Failure, output: &mut Output) {
    output.fail();
    if output.json {
        output.print(|| failure.json(), |_| String::new());
    } else {
        output.flush();
        print_error(&explanation(failure));
    }
}

/// Reports a bad line of a file in its place among the results.
pub fn report_line(failure: &Failure, line: usize, output: &mut Output) {
    output.fail();
    let json = || {
        let mut json = failure.json();
        (json["error"]["line"], json["line"]) = (line.into(), line.into());
        json
    };
    output.print(json, |_| {
        say!("command-error", text = say!("command-on-line", line, text = failure.message()))
    });
}

fn explanation(failure: &Failure) -> String {
    let mut text = say!("command-error", text = failure.message());
    if let Some(span) = failure.error.span() {
        const CONTEXT: usize = 30;
        let skipped = span.start.saturating_sub(CONTEXT);
        let shown = failure.text.chars().skip(skipped).take(2 * CONTEXT);
        let excerpt: String =
            shown.map(|value| if value.is_control() { ' ' } else { value }).collect();
        let pointer = " ".repeat(span.start - skipped) + &"^".repeat(span.len().min(CONTEXT));
        let _ = write!(text, "\n\n  {excerpt}\n  {pointer}");
    }
    if let Error::Unsolvable { fault, palette } = &*failure.error {
        text += &diagnosis(&failure.text, fault, palette);
    }
    for (what, facelets) in &failure.readings {
        let _ = write!(text, "\n\n  {}\n  {facelets}", LANGUAGE.say(what));
    }
    text
}

fn diagnosis(read: &str, fault: &Fault, palette: &Palette) -> String {
    let mut text = String::new();
    if let Ok(entry) = Entry::read(read, Some(ReadAs::Stickers), Puzzle::usual()) {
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

/// Prints help, the version or a mistake in the arguments.
pub fn report_usage(error: &clap::Error) -> ExitCode {
    if error.use_stderr() && wants_json() {
        let mut output = Output::new(true);
        output.print(|| Failure::of_flags(&error.to_string()).json(), |_| String::new());
        output.flush();
    } else {
        // A closed pipe is no reason to complain.
        let _ = error.print();
    }
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}
