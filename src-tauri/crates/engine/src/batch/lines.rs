//! Reads a file of cubes line by line, in whatever encoding and line ends its editor chose.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use untwist_cube::notation::MAX_CHARACTERS;
use untwist_cube::{Entry, ReadAs, Size, skip_colour_codes};

/// More bytes than any text within the limit has. The rest of a longer line is not kept.
const MAX_LINE_BYTES: usize = 4 * (MAX_CHARACTERS + 1);

/// A line that should hold a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CubeLine {
    /// Its number in the file, from 1.
    pub number: usize,
    /// Its text.
    pub text: String,
}

/// The lines that are neither blank nor comments. A failure to read is the last item.
///
/// A file is UTF-8, or UTF-16 with a byte-order mark. Other lines are taken as Windows-1252.
pub fn cube_lines(source: impl Read + Send) -> impl Iterator<Item = io::Result<CubeLine>> + Send {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    let mut lines =
        Lines { bytes: BufReader::new(decoded).bytes(), after_return: false, ended: false };
    (std::iter::from_fn(move || lines.next().transpose()).zip(1..))
        .map(|(bytes, number)| bytes.map(|bytes| CubeLine { number, text: decode(bytes) }))
        .filter(|line| !line.as_ref().is_ok_and(|line| holds_no_cube(&line.text)))
}

struct Lines<R> {
    bytes: io::Bytes<R>,
    after_return: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        if std::mem::replace(&mut self.ended, true) {
            return Ok(None);
        }
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => {
                    self.ended = false;
                    break;
                }
                _ if line.len() < MAX_LINE_BYTES => line.push(byte),
                _ => {}
            }
        }
        Ok(Some(line))
    }
}

fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| encoding_rs::WINDOWS_1252.decode(error.as_bytes()).0.into_owned())
}

fn holds_no_cube(text: &str) -> bool {
    // Spreadsheets write an empty row as its separators.
    let is_filler =
        |value: char| value.is_whitespace() || ",;\"\u{FEFF}\u{200B}\u{1A}".contains(value);
    let text = skip_colour_codes(text.trim_start_matches(is_filler)).trim_start_matches(is_filler);
    // `#` may also be one of the six symbols of a cube.
    let is_cube = || {
        Entry::read(text, Some(ReadAs::Stickers), Size::Three)
            .is_ok_and(|entry| entry.check().is_ok())
    };
    text.is_empty() || text.starts_with("//") || text.starts_with('#') && !is_cube()
}
