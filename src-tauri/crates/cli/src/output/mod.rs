//! Standard output, as JSON lines or as text.

mod progress;

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use serde_json::Value;
use untwist_engine::Error;
use untwist_engine::words::message;

use untwist_requests::{Note, say};

use crate::language::LANGUAGE;
pub use progress::{progress, stream_progress};

pub struct Output {
    pub json: bool,
    /// Whether text may carry colour codes.
    pub coloured: bool,
    stdout: BufWriter<AutoStream<StdoutLock<'static>>>,
    failed: bool,
}

impl Output {
    pub fn new(json: bool) -> Output {
        let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Output {
            json,
            coloured,
            stdout: BufWriter::new(AutoStream::always(io::stdout().lock())),
            failed: false,
        }
    }

    /// Prints one result, in the form that was asked for.
    pub fn print(&mut self, json: impl FnOnce() -> Value, text: impl FnOnce(&Output) -> String) {
        let line = if self.json { json().to_string() } else { text(self) };
        let written = writeln!(self.stdout, "{line}");
        self.exit_if_closed(written);
    }

    /// Prints something that only people need.
    pub fn remark(&mut self, text: &str) {
        if !self.json {
            self.print(Value::default, |_| text.to_owned());
        }
    }

    /// Tells people something beside the output. Programs find it in the result.
    pub fn note(&self, Note(note): &Note) {
        if let Some(text) = note.as_deref().filter(|_| !self.json) {
            print_error(&say!("command-note", text));
        }
    }

    pub fn flush(&mut self) {
        let flushed = self.stdout.flush();
        self.exit_if_closed(flushed);
    }

    /// Makes the exit code 1.
    pub fn fail(&mut self) {
        self.failed = true;
    }

    pub fn finish(mut self) -> ExitCode {
        self.flush();
        ExitCode::from(u8::from(self.failed))
    }

    /// Exits on the spot, because a worker may be waiting for input that never comes.
    fn exit_if_closed(&self, result: io::Result<()>) {
        match result {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                std::process::exit(self.failed.into())
            }
            Err(error) => {
                print_error(
                    &LANGUAGE.say(&Error::io(message!("io-write-output"))(error).message()),
                );
                std::process::exit(1);
            }
        }
    }
}

pub fn print_error(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{text}");
}
