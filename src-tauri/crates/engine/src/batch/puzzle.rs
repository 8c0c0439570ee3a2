//! The puzzle that a file says a scramble is for. Some others' scrambles would read as a cube's.

use untwist_cube::Size;

use super::Record;
use crate::Error;

/// How the WCA's events, and the puzzles of csTimer and Twisty Timer, begin.
const OTHERS: [&str; 15] = [
    "pyr", "mpyr", "skb", "skewb", "sq", "ssq", "mega", "mgm", "minx", "klm", "kilo", "clk",
    "clock", "fto", "redi",
];

/// The record of some text for the puzzle with this name, which may be empty or unknown.
pub(super) fn record(line: usize, text: String, puzzle: &str) -> Record {
    let name = puzzle.trim().to_lowercase();
    let side = ('2'..='9').find(|side| {
        name.starts_with(&format!("{side}x{side}"))
            || name.starts_with(&format!("{side}{side}{side}"))
    });
    let size = match side {
        Some('2') => Some(Size::Two),
        Some('3') => Some(Size::Three),
        None if !OTHERS.iter().any(|other| name.starts_with(other)) => None,
        _ => {
            let name = puzzle.chars().filter(|value| !value.is_control()).take(24).collect();
            return Record::refused(line, Error::OtherPuzzle(name));
        }
    };
    Record { line, text: Ok(text), size }
}
