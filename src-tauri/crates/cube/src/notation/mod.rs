//! Reads and writes moves in WCA and SiGN notation.

mod asides;
mod factors;
mod layers;
pub(crate) mod link;
mod parser;

use std::fmt::Display;
use std::ops::Range;

use crate::reading::{self, Reading};
use crate::text::{self, Glyph};
use crate::{Move, Size};

/// The most characters in one cube or sequence of moves.
pub const MAX_CHARACTERS: usize = 100_000;
/// The most brackets inside one another.
pub const MAX_NESTING: usize = 64;
/// The most moves, once groups are written out.
pub const MAX_MOVES: usize = 100_000;

/// Why some text is not a sequence of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// Something is not a move.
    #[error("{message}")]
    Invalid {
        /// What is wrong, in plain words.
        message: String,
        /// Its place in Unicode characters.
        span: Range<usize>,
    },
    /// Past [`MAX_CHARACTERS`].
    #[error("The text is too long: the limit is {MAX_CHARACTERS} characters.")]
    TooLong,
    /// Past [`MAX_NESTING`].
    #[error("Brackets are nested too deeply: the limit is {MAX_NESTING} levels.")]
    TooDeep,
    /// Past [`MAX_MOVES`].
    #[error("That is too many moves: the limit is {MAX_MOVES}, with repeats written out.")]
    TooManyMoves,
}

/// Moves, with the size that they are for and how their letters were written.
pub(crate) struct Sequence {
    pub size: Size,
    pub moves: Vec<Move>,
    /// The places of the letters that are wide turns only by being in lower case.
    lower_case_wides: Vec<usize>,
    has_capitals: bool,
}

/// The moves that some text stands for, with groups, commutators and conjugates written out.
pub fn parse(text: &str, size: Size) -> Result<Vec<Move>, NotationError> {
    let glyphs = text::clean(text)?;
    if let Some(link) = link::find(&glyphs)
        && let Some((own, name)) = link::read(link)?.size.filter(|(own, _)| *own != size)
    {
        return Err(invalid(&name, &format!("makes this a link for a {own}, not for a {size}")));
    }
    Ok(parse_clean(&glyphs, size)?.moves)
}

/// Reads moves for this size, or a link for the size that it names.
pub(crate) fn parse_clean(glyphs: &[Glyph], size: Size) -> Result<Sequence, NotationError> {
    match link::find(glyphs).map(link::read).transpose()? {
        Some(link) => parser::Parser::new(&link.moves, link.size.map_or(size, |own| own.0)).all(),
        None => parser::Parser::new(glyphs, size).all(),
    }
}

/// Whether the text is a link, which may name a size of its own.
pub fn is_link(text: &str) -> bool {
    text::clean(text).is_ok_and(|glyphs| link::find(&glyphs).is_some())
}

/// For a scramble wholly in lower case, whose `u r f d l b` are wide turns: the same text with
/// those as face turns, which its writer may have meant. For any other text, `None`.
pub fn as_face_turns(text: &str) -> Option<String> {
    if !text.contains(|value| "urfdlb".contains(text::plain_form(value))) {
        return None;
    }
    let Ok(Reading::Scramble(sequence)) = reading::read(text, None, Size::Three, &[]) else {
        return None;
    };
    if sequence.has_capitals || sequence.lower_case_wides.is_empty() {
        return None;
    }
    let mut characters: Vec<char> = text.chars().collect();
    for at in sequence.lower_case_wides {
        let letter = characters.get_mut(at)?;
        *letter = text::plain_form(*letter).to_ascii_uppercase();
    }
    Some(characters.into_iter().collect())
}

/// Moves or turns, separated by single spaces.
pub fn write<M: Display>(moves: &[M]) -> String {
    moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn is_move_letter(letter: char) -> bool {
    layers::Letter::new(letter).is_some()
}

/// An error about a part of the text.
fn invalid(part: &[Glyph], why: &str) -> NotationError {
    let places = || part.iter().map(|glyph| glyph.at);
    let span = places().min().unwrap_or(0)..places().max().unwrap_or(0) + 1;
    let message = format!("“{}” at character {} {why}.", quoted(part), span.start + 1);
    NotationError::Invalid { message, span }
}

/// A part of the text, fit for a message.
fn quoted(part: &[Glyph]) -> String {
    const LONGEST: usize = 24;
    let printable = |glyph: &Glyph| match glyph.value {
        '\n' => ' ',
        value if value.is_control() => char::REPLACEMENT_CHARACTER,
        value => value,
    };
    part.iter().take(LONGEST).map(printable).chain((part.len() > LONGEST).then_some('…')).collect()
}
