//! Nets in a file: where one ends, and which lines after it are only its captions.

use std::time::Duration;

use untwist_cube::net::{self, Extent};
use untwist_cube::{Entry, Puzzle, ReadAs};

use crate::lines::{A_MOMENT, Lines};
use crate::looks::{is_cube, is_remark};

/// The rows of the largest cube, with a blank or a frame around each.
const MAX_LINES: usize = 44;
/// Enough for its longest row with colour codes.
const MAX_ROW_BYTES: usize = 2500;
/// Enough for three colour words.
const MAX_TOP_LETTERS: usize = 18;

/// The text of the net that starts this far ahead, and how many lines it has.
pub(crate) fn starting_at(index: usize, lines: &mut Lines) -> Option<(String, usize)> {
    let first = lines.peek(index, Duration::ZERO)?;
    let letters = || first.bytes().filter(u8::is_ascii_alphanumeric).count();
    if first.contains('\'') || letters() > MAX_TOP_LETTERS && !first.contains('\u{1B}') {
        return None;
    }
    // `U U F` is a scramble too, and whoever wrote that may be waiting for its solution.
    let is_marked = first.starts_with([' ', '\t', ',', ';']) || !is_cube(first);
    let patience = if is_marked { A_MOMENT } else { Duration::ZERO };
    let mut text = String::new();
    for count in 1..=MAX_LINES {
        let line = lines.peek(index + count - 1, patience)?;
        text.extend([(line.len() <= MAX_ROW_BYTES).then_some(line)?, "\n"]);
        match net::extent(&text) {
            Extent::Nothing => return None,
            Extent::Part => {}
            Extent::Whole => return (is_marked || is_cube(&text)).then_some((text, count)),
        }
    }
    None
}

/// What `untwist` and other programs print under a net.
pub(crate) struct Captions {
    /// The net's stickers on one line, until that line has come.
    stickers: Option<String>,
    among_repairs: bool,
}

impl Captions {
    pub fn under(net: &str) -> Captions {
        let entry = Entry::read(net, Some(ReadAs::Stickers), Puzzle::usual());
        Captions { stickers: entry.ok().map(|entry| entry.write()), among_repairs: false }
    }

    pub fn include(&mut self, line: &str) -> bool {
        self.among_repairs |= net::is_repairs_heading(line);
        self.stickers.take_if(|stickers| stickers == line.trim()).is_some()
            || self.among_repairs && line.starts_with(' ')
            || is_remark(line)
    }
}
