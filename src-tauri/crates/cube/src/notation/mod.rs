//! Reads and writes moves in WCA and SiGN notation.

mod layers;
mod parser;

use std::fmt::Display;
use std::ops::Range;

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

/// The moves that some text stands for, with groups, commutators and conjugates written out.
pub fn parse(text: &str, size: Size) -> Result<Vec<Move>, NotationError> {
    parse_clean(&text::clean(text)?, size)
}

pub(crate) fn parse_clean(glyphs: &[Glyph], size: Size) -> Result<Vec<Move>, NotationError> {
    parser::Parser::new(glyphs, size).all()
}

/// Moves or turns, separated by single spaces.
pub fn write<M: Display>(moves: &[M]) -> String {
    moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn is_move_letter(letter: char) -> bool {
    layers::Letter::new(letter).is_some()
}
