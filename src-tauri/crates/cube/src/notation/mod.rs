//! Reads and writes moves in WCA and SiGN notation.

mod asides;
mod factors;
pub(crate) mod labels;
mod layers;
pub(crate) mod link;
mod parser;

use std::fmt::Display;
use std::ops::Range;

use untwist_words::{Message, message};

pub use crate::text::MAX_CHARACTERS;
use crate::text::{self, Glyph, Markup, TooLong, links};
use crate::{Move, Puzzle};

/// The most brackets inside one another.
pub const MAX_NESTING: usize = 64;
/// The most moves, once groups are written out.
pub const MAX_MOVES: usize = 100_000;

/// Why some text is not a sequence of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum NotationError {
    /// Something is not a move.
    Invalid {
        /// What is wrong.
        message: Message,
        /// Its place in Unicode characters.
        span: Range<usize>,
    },
    /// Past [`MAX_CHARACTERS`].
    TooLong,
    /// Past [`MAX_NESTING`].
    TooDeep,
    /// Past [`MAX_MOVES`].
    TooManyMoves,
}

impl NotationError {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match self {
            NotationError::Invalid { message, .. } => message.clone(),
            NotationError::TooLong => message!("input-too-long", limit = MAX_CHARACTERS),
            NotationError::TooDeep => message!("input-too-deep", limit = MAX_NESTING),
            NotationError::TooManyMoves => message!("input-too-many-moves", limit = MAX_MOVES),
        }
    }
}

impl From<TooLong> for NotationError {
    fn from(_: TooLong) -> NotationError {
        NotationError::TooLong
    }
}

/// Moves, with the puzzle that they are for and how their letters were written.
pub(crate) struct Sequence {
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
    /// Where each is written. One that a group adds has the place of the whole group.
    pub places: Vec<Range<usize>>,
    /// The places of the letters that are wide turns only by being in lower case.
    pub lower_case_wides: Vec<usize>,
    pub has_capitals: bool,
    pub on_inverse: Vec<Move>,
}

impl Sequence {
    fn then_undoing(mut self, other: Sequence) -> Result<Sequence, NotationError> {
        if self.moves.len() + other.moves.len() > MAX_MOVES {
            return Err(NotationError::TooManyMoves);
        }
        self.moves.extend(other.moves.iter().rev().map(|step| step.inverse()));
        self.places.extend(other.places);
        self.lower_case_wides.extend(other.lower_case_wides);
        self.has_capitals |= other.has_capitals;
        Ok(self)
    }
}

/// The moves that some text stands for, with groups, commutators and conjugates written out.
pub fn parse(text: &str, puzzle: impl Into<Puzzle>) -> Result<Vec<Move>, NotationError> {
    Ok(sequence(text, puzzle.into())?.moves)
}

/// The same, each with its place in Unicode characters. The places end in the order of the moves.
pub fn parse_placed(
    text: &str,
    puzzle: Puzzle,
) -> Result<Vec<(Move, Range<usize>)>, NotationError> {
    let Sequence { moves, places, .. } = sequence(text, puzzle)?;
    Ok(moves.into_iter().zip(places).collect())
}

/// The moves outside round brackets, and those inside, which NISS makes on the inverse scramble.
pub fn parse_niss(text: &str, puzzle: Puzzle) -> Result<[Vec<Move>; 2], NotationError> {
    let glyphs = clean(text)?;
    let mut parser = parser::Parser::new(&glyphs, puzzle);
    parser.on_inverse = Some(Vec::new());
    parser.all().map(|it| [it.moves, it.on_inverse])
}

fn sequence(text: &str, puzzle: Puzzle) -> Result<Sequence, NotationError> {
    let glyphs = clean(text)?;
    if let Some(link) = links::find(&glyphs)
        && let Some((own, name)) = link::read(link)?.puzzle.filter(|(own, _)| *own != puzzle)
    {
        return Err(invalid(&name, message!("notation-link-for-other-size", own, size = puzzle)));
    }
    parse_clean(&glyphs, puzzle)
}

/// Text as [`text::clean`] leaves it, and without the title and labels of a reconstruction.
pub(crate) fn clean(text: &str) -> Result<Vec<Glyph>, TooLong> {
    // Most scrambles have no room for a label, and a file of them is spared the search.
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" '".contains(&byte)) {
        return text::clean(text);
    }
    Ok(text::tidy(labels::removed(text::uncommented(text)?), Markup::Drop))
}

/// Reads moves for this puzzle, or a link for the one that it names.
pub(crate) fn parse_clean(glyphs: &[Glyph], puzzle: Puzzle) -> Result<Sequence, NotationError> {
    let Some(link) = links::find(glyphs).map(link::read).transpose()? else {
        return parser::Parser::new(glyphs, puzzle).all();
    };
    let puzzle = link.puzzle.map_or(puzzle, |own| own.0);
    let [made, undone] =
        [&link.moves, &link.undone].map(|it| parser::Parser::new(it, puzzle).all());
    made?.then_undoing(undone?)
}

/// Whether the text is a link, which may name a puzzle of its own.
pub fn is_link(text: &str) -> bool {
    text::clean(text).is_ok_and(|glyphs| links::find(&glyphs).is_some())
}

/// Moves or turns, separated by single spaces.
pub fn write<M: Display>(moves: &[M]) -> String {
    moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn is_move_letter(letter: char) -> bool {
    layers::Letter::new(letter).is_some()
}

/// An error about a part of the text.
fn invalid(part: &[Glyph], mut why: Message) -> NotationError {
    let places = || part.iter().map(|glyph| glyph.at);
    let span = places().min().unwrap_or(0)..places().max().unwrap_or(0) + 1;
    why.arguments.extend([("part", quoted(part).into()), ("at", (span.start + 1).into())]);
    NotationError::Invalid { message: why, span }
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
