//! Reads a file of cubes line by line, in whatever encoding and line ends its editor chose.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytesBuilder;
use eolify::{IoExt, LF};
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

/// The source in UTF-8 or single bytes, with every line ending in a line feed.
pub(crate) fn decoded(source: impl Read + Send) -> impl Read + Send {
    LF::wrap_reader(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source))
}

/// Every line of a source, with a look at those to come.
pub(super) struct Lines<'a> {
    source: Box<dyn Arriving + Send + 'a>,
    ahead: VecDeque<CubeLine>,
    count: usize,
    ended: bool,
    failure: Option<io::Error>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Arriving + Send + 'a>) -> Lines<'a> {
        let ahead = VecDeque::new();
        Lines { source, ahead, count: 0, ended: false, failure: None }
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
        while self.ahead.len() <= index && self.source.arrives_within(patience) {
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

    fn read(&mut self) -> Option<CubeLine> {
        if self.ended {
            return None;
        }
        let line = self.read_bytes().map_err(|error| self.failure = Some(error));
        self.ended |= line.is_err();
        self.count += 1;
        Some(CubeLine { number: self.count, text: decode(line.ok()?) })
    }

    fn read_bytes(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        // A timer's whole backup is one line.
        for limit in [MAX_LINE_BYTES, json::MAX_BYTES] {
            let taken = self.source.by_ref().take(limit as u64).read_until(b'\n', &mut line)?;
            let is_whole = line.pop_if(|last| *last == b'\n').is_some();
            self.ended = !is_whole && taken < limit;
            if is_whole || self.ended {
                return Ok(line);
            }
            if !json::begins(&line) {
                break;
            }
        }
        self.source.skip_until(b'\n').map(|_| line)
    }
}

fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| encoding_rs::WINDOWS_1252.decode(error.as_bytes()).0.into_owned())
}
