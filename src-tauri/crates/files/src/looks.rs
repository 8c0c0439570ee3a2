//! What a line of a file looks like: a cube, an attempt at one, or words for people.

use std::collections::HashSet;

use untwist_cube::{Entry, InputError, Puzzle, ReadAs, notation, skip_colour_codes};
use untwist_times::Time;

/// The letters of moves and of the usual colours.
const CUBE_LETTERS: &str = "URFDLBMESXYZWIVGO";

/// Whether a line is blank, a comment, or the fence that a chat puts around code.
pub(crate) fn holds_no_cube(text: &str) -> bool {
    // Spreadsheets write an empty row as its separators.
    let is_filler =
        |value: char| value.is_whitespace() || ",;|\"\u{FEFF}\u{200B}\u{1A}".contains(value);
    let text = skip_colour_codes(text.trim_start_matches(is_filler)).trim_start_matches(is_filler);
    let is_block_comment = || {
        let inside = text.strip_prefix("/*").and_then(|rest| rest.trim_end().strip_suffix("*/"));
        inside.is_some_and(|inside| !inside.contains("*/"))
    };
    let is_code_fence = || {
        let language = text.trim_end().strip_prefix("```");
        language.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_lowercase()))
    };
    // `#` may also be one of the six symbols of a cube.
    text.is_empty()
        || text.starts_with("//")
        || is_code_fence()
        || (text.starts_with('#') || is_block_comment()) && !is_stickers(text)
}

pub(crate) fn is_cube(text: &str) -> bool {
    is_solvable(Entry::read(text, None, Puzzle::usual()))
}

/// Short words such as `Red` are moves too.
pub(crate) fn is_clearly_a_cube(text: &str) -> bool {
    text.split_whitespace().count() > 1 && is_cube(text) || !text.is_empty() && is_stickers(text)
}

pub(crate) fn is_stickers(text: &str) -> bool {
    is_solvable(Entry::read(text, Some(ReadAs::Stickers), Puzzle::usual()))
}

fn is_solvable(entry: Result<Entry, InputError>) -> bool {
    entry.is_ok_and(|entry| entry.stickers.is_solvable())
}

/// Whether text is a title, a note or a number, and not even a faulty cube.
pub(crate) fn is_remark(text: &str) -> bool {
    let is_foreign = |letter: char| {
        letter.is_alphabetic() && !CUBE_LETTERS.contains(letter.to_ascii_uppercase())
    };
    let is_word = |word: &&str| {
        word.len() > 1 && word.chars().any(is_foreign)
            || word.contains("3x3")
            || word.contains("2x2")
    };
    let (words, others): (Vec<_>, Vec<_>) = (text.split_whitespace().map(skip_colour_codes))
        .filter(|word| word.chars().any(char::is_alphabetic))
        .partition(is_word);
    let is_no_stickers = || match Entry::read(text, None, Puzzle::usual()) {
        Ok(entry) => entry.stickers.colours().iter().collect::<HashSet<_>>().len() > 8,
        Err(InputError::Notation(notation::NotationError::Invalid { .. })) => true,
        Err(error) => matches!(error, InputError::NotStickers(_)),
    };
    words.len() >= others.len() && !notation::is_link(text) && is_no_stickers()
}

/// Whether text is a count, a time or a date.
pub(crate) fn is_number(text: &str) -> bool {
    let rest = text.replace("DNF", "0").replace("DNS", "0");
    rest.contains(|value: char| value.is_ascii_digit())
        && rest.chars().all(|value| value.is_ascii_digit() || " .,:+-/()=TZ".contains(value))
}

/// Whether text is a time by its looks alone. A whole number may as well be a count.
pub(crate) fn is_time(text: &str) -> bool {
    text.contains(['.', ',', ':', 'N', 'n']) && !text.ends_with('.') && Time::read(text).is_some()
}

/// Whether JSON begins here. A commutator opens with a bracket too, but with moves after it.
pub(crate) fn begins_json(line: &[u8]) -> bool {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    match line.trim_ascii_start() {
        [b'{', rest @ ..] => matches!(rest.trim_ascii_start(), [] | [b'"', ..]),
        [b'[', rest @ ..] => matches!(rest.trim_ascii_start(), [] | [b'"' | b'{', ..]),
        _ => false,
    }
}
