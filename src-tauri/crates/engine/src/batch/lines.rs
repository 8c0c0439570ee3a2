//! Reads a file of cubes line by line, in whatever encoding and line ends its editor chose.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read};
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytesBuilder;
use untwist_cube::notation::MAX_CHARACTERS;

use super::arrival::Arriving;
use super::json;
use super::looks::holds_no_cube;

/// More bytes than any text within the limit has. The rest of a longer line is not kept.
pub(super) const MAX_LINE_BYTES: usize = 4 * (MAX_CHARACTERS + 1);
/// How long to wait for a line that would change what the lines before it mean.
pub(super) const A_MOMENT: Duration = Duration::from_millis(300);

/// A line that should hold a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CubeLine {
    /// Its number in the file, from 1.
    pub number: usize,
    /// Its text.
    pub text: String,
}

/// The lines that are neither blank nor comments. A failure to read is the last item.
/// [`records`](super::records()) also knows tables, JSON and nets.
///
/// A file is UTF-8, or UTF-16 with a byte-order mark. Other lines are taken as Windows-1252.
pub fn cube_lines<'a>(
    source: impl Read + Send + 'a,
) -> impl Iterator<Item = io::Result<CubeLine>> + Send {
    let mut lines = Lines::new(Box::new(BufReader::new(decoded(source))));
    std::iter::from_fn(move || lines.take().map(Ok).or_else(|| lines.failure().map(Err)))
        .filter(|line| !line.as_ref().is_ok_and(|line| holds_no_cube(&line.text)))
}

pub(super) fn decoded(source: impl Read + Send) -> impl Read + Send {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}

/// Every line of a source, with a look at those to come.
pub(super) struct Lines<'a> {
    source: Box<dyn Arriving + Send + 'a>,
    ahead: VecDeque<CubeLine>,
    count: usize,
    after_return: bool,
    ended: bool,
    failure: Option<io::Error>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Arriving + Send + 'a>) -> Lines<'a> {
        let ahead = VecDeque::new();
        Lines { source, ahead, count: 0, after_return: false, ended: false, failure: None }
    }

    pub fn take(&mut self) -> Option<CubeLine> {
        self.ahead.pop_front().or_else(|| self.read())
    }

    /// The next line, however long it takes to come.
    pub fn first(&mut self) -> Option<&str> {
        self.peek(0, Duration::MAX)
    }

    /// The line that is this far ahead, if it comes in time.
    pub fn peek(&mut self, index: usize, patience: Duration) -> Option<&str> {
        while self.ahead.len() <= index && self.arrives_within(patience) {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(index).map(|line| line.text.as_str())
    }

    /// Drops those that pass a test, among so many lines that were looked at.
    pub fn discard(&mut self, count: usize, test: impl Fn(&str) -> bool) {
        let mut indices = 0..count;
        self.ahead.retain(|line| indices.next().is_none() || !test(&line.text));
    }

    /// Why the lines ended early, if they did.
    pub fn failure(&mut self) -> Option<io::Error> {
        self.failure.take()
    }

    fn arrives_within(&mut self, patience: Duration) -> bool {
        if self.ended || !self.source.arrives_within(patience) {
            return false;
        }
        // The second half of a line end is no sign of another line.
        let ends_last_line = self.attempt(Lines::skip_line_feed).unwrap_or(false);
        !ends_last_line || self.source.arrives_within(patience)
    }

    fn read(&mut self) -> Option<CubeLine> {
        let text = decode(self.attempt(Lines::read_bytes)?);
        self.count += 1;
        Some(CubeLine { number: self.count, text })
    }

    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> io::Result<T>) -> Option<T> {
        if self.ended {
            return None;
        }
        read(self).map_err(|error| (self.ended, self.failure) = (true, Some(error))).ok()
    }

    fn skip_line_feed(&mut self) -> io::Result<bool> {
        let found =
            std::mem::take(&mut self.after_return) && self.source.fill_buf()?.starts_with(b"\n");
        self.source.consume(found.into());
        Ok(found)
    }

    fn read_bytes(&mut self) -> io::Result<Vec<u8>> {
        self.skip_line_feed()?;
        let mut line = Vec::new();
        loop {
            let bytes = self.source.fill_buf()?;
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(bytes.len());
            // A timer's whole backup is one line.
            if line.len() < MAX_LINE_BYTES || line.len() <= json::MAX_BYTES && json::begins(&line) {
                line.extend(&bytes[..length]);
            }
            self.ended = bytes.is_empty();
            self.after_return = bytes.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if self.ended || end.is_some() {
                return Ok(line);
            }
        }
    }
}

fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| encoding_rs::WINDOWS_1252.decode(error.as_bytes()).0.into_owned())
}
