//! The sessions in another timer's file, whichever kind it is.

use std::io::Read;

use eolify::{LF, Normalize};
use untwist_cube::words::{Message, message};
use untwist_cube::{Face, Move, Size, Turn, notation};

use super::{Session, Sheaf, Solve, Time, cstimer, event_of, sheet};
use crate::Error;
use crate::batch::decoded;

/// The largest file: about 600,000 solves.
pub const MOST_BYTES: usize = 64 << 20;

/// What a file holds.
#[derive(Debug, Default)]
pub struct Import {
    /// The sessions that have solves. Nothing in them has an id yet.
    pub sheaves: Vec<Sheaf>,
    /// What could not be read.
    pub bad_rows: Vec<BadRow>,
}

/// A row that is no solve.
#[derive(Debug)]
pub struct BadRow {
    /// Its line in the file, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: Message,
}

impl Import {
    /// As [`Import::parse`], for a file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn read(source: impl Read + Send, name: &str, zone_minutes: i32) -> Result<Import, Error> {
        let mut bytes = Vec::new();
        let read = decoded(source).take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(Error::io(message!("io-read", path = name)))?;
        Import::parse(&String::from_utf8_lossy(&bytes), name, zone_minutes)
    }

    /// Reads csTimer's backup, CSV or list of times, Twisty Timer's backup, or Untwist's own exports.
    /// A session without a name gets `name`, and a date without a zone is `zone_minutes` ahead of UTC.
    pub fn parse(text: &str, name: &str, zone_minutes: i32) -> Result<Import, Error> {
        if text.len() > MOST_BYTES {
            return Err(Error::OutOfRange(message!("times-too-large").into()));
        }
        let text = &LF::normalize_str(text.trim_start_matches('\u{FEFF}'));
        let import = match text.trim_start().starts_with('{') {
            true => cstimer::read(text),
            false => sheet::read(text, name, zone_minutes).or_else(|| list(text, name)),
        };
        import.ok_or_else(|| Error::BadTimes(message!("times-unknown-file")))
    }

    /// Without an event, the scrambles say which puzzle it is.
    pub(super) fn add(&mut self, name: &str, event: Option<&str>, solves: Vec<Solve>) {
        if solves.is_empty() {
            return;
        }
        let event = event.unwrap_or_else(|| event_like(&solves)).into();
        let mut sheaf =
            Sheaf::new(Session { id: String::new(), name: name.into(), event, deleted: false });
        sheaf.all = solves;
        self.sheaves.push(sheaf);
    }
}

/// A 2x2's scrambles are short and turn three faces, and those of larger cubes are long.
fn event_like(solves: &[Solve]) -> &'static str {
    const OTHER: &str = "input";
    let scrambles = solves.iter().take(5).map(|it| notation::parse(&it.scramble, Size::Three).ok());
    let Some(scrambles) = scrambles.collect::<Option<Vec<_>>>() else { return OTHER };
    let is_of_pocket = |step: &Move| {
        let turns =
            Turn::ALL.into_iter().filter(|it| [Face::R, Face::U, Face::F].contains(&it.face()));
        turns.map(Move::from).any(|turn| turn == *step)
    };
    match scrambles.iter().map(Vec::len).max().unwrap_or(0) {
        1..=11 if scrambles.iter().flatten().all(is_of_pocket) => event_of(Size::Two),
        0..=30 => event_of(Size::Three),
        _ => OTHER,
    }
}

/// The start of a cell, fit for a message.
pub(super) fn no_time(cell: &str) -> Message {
    let shown = cell.trim().chars().take(24).map(|it| if it.is_control() { ' ' } else { it });
    message!("times-no-time", text = String::from_iter(shown))
}

/// The text that csTimer gives for an average, with lines such as `2. 11.87+[a comment]   D' B2 L`.
fn list(text: &str, name: &str) -> Option<Import> {
    let (mut import, mut solves) = (Import::default(), Vec::new());
    for (line, row) in (1..).zip(text.lines()) {
        let Some((number, rest)) = row.trim().split_once(". ") else { continue };
        if number.parse::<u32>().is_err() {
            continue;
        }
        let rest = rest.trim_start();
        let (time, rest) = rest.split_at(rest.find([' ', '\t', '[']).unwrap_or(rest.len()));
        let (comment, rest) =
            rest.strip_prefix('[').and_then(|rest| rest.rsplit_once(']')).unwrap_or(("", rest));
        // The bracket of a dropped time closes after its comment.
        let (time, scramble) = match rest.strip_prefix(')') {
            Some(rest) => (time.trim_start_matches('('), rest),
            None => (time, rest),
        };
        let (scramble, comment) = (scramble.split('@').next()?.trim().into(), comment.into());
        match Time::read(time) {
            Some(time) => solves.push(Solve { scramble, comment, ..Solve::of(time) }),
            None => import.bad_rows.push(BadRow { line, cause: no_time(time) }),
        }
    }
    import.add(name, None, solves);
    (!import.sheaves.is_empty()).then_some(import)
}
