//! From bytes to lines of text, in whatever encoding and line ends an editor chose.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc;
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytesBuilder;
use eolify::{IoExt, LF};
use untwist_cube::notation::MAX_CHARACTERS;

use crate::Room;
use crate::looks::begins_json;

/// More bytes than any cube's text has. The rest of a longer line is not kept, unless it is JSON.
pub(crate) const MAX_LINE_BYTES: usize = 4 * (MAX_CHARACTERS + 1);
/// How long to wait for a line that would change what the lines before it mean.
pub(crate) const A_MOMENT: Duration = Duration::from_millis(300);

/// The text of bytes in UTF-8, in UTF-16 with a byte-order mark, or in Windows-1252.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let utf8 = str::from_utf8(bytes).map(|text| text.trim_start_matches('\u{FEFF}').into());
    utf8.unwrap_or_else(|_| charcode::WINDOWS_1252.decode(bytes).0)
}

pub(crate) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// Gives the next line, unless there is none within this time.
type Source<'a> = Box<dyn FnMut(Duration) -> Option<io::Result<String>> + Send + 'a>;

/// Every line of a file, with a look at those to come.
pub struct Lines<'a> {
    source: Source<'a>,
    ahead: VecDeque<Line>,
    count: usize,
    /// Why the lines ended early, if they did.
    pub(crate) failure: Option<io::Error>,
    pub(crate) room: Room,
}

impl<'a> Lines<'a> {
    /// The lines of a source that is all there.
    pub fn of(source: impl Read + Send + 'a, room: Room) -> Lines<'a> {
        let mut source = by_lines(source);
        Lines::new(Box::new(move |_| next_line(&mut source, room.bytes).transpose()), room)
    }

    /// The same for a source whose writer may wait for each answer, so that a look ahead has to give up.
    pub fn piped(source: impl Read + Send + 'static, room: Room) -> io::Result<Lines<'a>> {
        let mut source = by_lines(source);
        let (sender, batches) = mpsc::sync_channel(1);
        std::thread::Builder::new().spawn(move || {
            let mut batch = VecDeque::new();
            while let Some(line) = next_line(&mut source, room.bytes).transpose() {
                batch.push_back(line);
                // Lines that were written together, such as those of a net, arrive together.
                let is_last = !source.buffer().contains(&b'\n');
                if is_last && sender.send(std::mem::take(&mut batch)).is_err() {
                    break;
                }
            }
        })?;
        let mut batch = VecDeque::new();
        let next = move |patience| {
            if batch.is_empty() {
                batch = batches.recv_timeout(patience).ok()?;
            }
            batch.pop_front()
        };
        Ok(Lines::new(Box::new(next), room))
    }

    pub(crate) fn in_text(text: &'a str, room: Room) -> Lines<'a> {
        let mut lines = text.lines().flat_map(|line| line.split('\r'));
        Lines::new(Box::new(move |_| lines.next().map(|line| Ok(line.into()))), room)
    }

    fn new(source: Source<'a>, room: Room) -> Lines<'a> {
        Lines { source, ahead: VecDeque::new(), count: 0, failure: None, room }
    }

    pub(crate) fn take(&mut self) -> Option<Line> {
        self.peek(0, Duration::MAX)?;
        self.ahead.pop_front()
    }

    pub(crate) fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    /// The line that is this far ahead, if it comes in time.
    pub(crate) fn peek(&mut self, index: usize, patience: Duration) -> Option<&str> {
        while self.ahead.len() <= index && self.failure.is_none() {
            let text = (self.source)(patience)?.map_err(|error| self.failure = Some(error)).ok()?;
            self.count += 1;
            self.ahead.push_back(Line { number: self.count, text });
        }
        self.ahead.get(index).map(|line| line.text.as_str())
    }

    /// Drops those that pass a test, among so many lines that were looked at.
    pub(crate) fn discard(&mut self, count: usize, test: impl Fn(&str) -> bool) {
        let mut indices = 0..count;
        self.ahead.retain(|line| indices.next().is_none() || !test(&line.text));
    }
}

fn next_line(source: &mut impl BufRead, most_bytes: usize) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    // A timer's whole backup is one line.
    for limit in [MAX_LINE_BYTES, most_bytes] {
        let taken = source.take(limit as u64).read_until(b'\n', &mut line)?;
        let is_whole = line.pop_if(|last| *last == b'\n').is_some();
        if is_whole || taken < limit {
            return Ok((is_whole || !line.is_empty()).then(|| text(&line).into()));
        }
        if !begins_json(&line) {
            break;
        }
    }
    source.skip_until(b'\n').map(|_| Some(text(&line).into()))
}

/// A stream in which a line feed is one byte and ends every line, so that it can be cut before [`text`].
fn by_lines(source: impl Read) -> BufReader<impl Read> {
    let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    BufReader::with_capacity(64 << 10, LF::wrap_reader(source))
}
