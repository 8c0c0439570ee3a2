//! A cube as someone wrote it: stickers in their own symbols, or a scramble.

use untwist_words::{Message, message};

use crate::notation::NotationError;
use crate::{Palette, Puzzle, Stickers};

/// How to read some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadAs {
    /// One symbol for each sticker.
    Stickers,
    /// Moves, applied to a solved cube.
    Scramble,
}

/// Why some text gives no stickers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum InputError {
    /// There are too many or too few stickers.
    StickerCount {
        /// How many there are.
        found: usize,
        /// The puzzle that was asked for or that they nearly fit, if any.
        puzzle: Option<Puzzle>,
    },
    /// A row of a net is too long or too short.
    NetRow {
        /// Which row, from 1.
        row: usize,
        /// How many stickers it has.
        found: usize,
        /// How many it needs.
        expected: usize,
    },
    /// A list of pieces has too many or too few.
    PieceCount {
        /// How many edges it has.
        edges: usize,
        /// How many corners it has.
        corners: usize,
    },
    /// A net comes with another net, or with moves or stickers that give another cube.
    SeveralCubes,
    /// Many move letters, with nothing that only a scramble has.
    UnmarkedMoves(usize),
    /// Text with far too many different symbols to be stickers.
    NotStickers(usize),
    /// A scramble cannot be read, or the text is past a limit.
    Notation(#[from] NotationError),
}

impl InputError {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match *self {
            InputError::StickerCount { found, puzzle: None } => {
                message!("input-sticker-count", found)
            }
            InputError::StickerCount { found, puzzle: Some(size) } => {
                message!("input-sticker-count-for", found, size, expected = size.sticker_count())
            }
            InputError::NetRow { row, found, expected } => {
                message!("input-net-row", row, found, expected)
            }
            InputError::PieceCount { edges, corners } => {
                message!("input-piece-count", edges, corners)
            }
            InputError::SeveralCubes => message!("input-several-cubes"),
            InputError::UnmarkedMoves(count) => message!("input-unmarked-moves", count),
            InputError::NotStickers(count) => message!("input-not-stickers", count),
            InputError::Notation(ref error) => error.message(),
        }
    }
}

/// Stickers, with the symbols that they were written in. No cube need look like them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The colour of each sticker.
    pub stickers: Stickers,
    /// The symbol of each colour.
    pub palette: Palette,
}

impl Entry {
    /// The stickers as one line, in their own symbols.
    pub fn write(&self) -> String {
        self.palette.write(&self.stickers)
    }

    pub(crate) fn has_equal_colours(&self) -> bool {
        self.stickers.census().iter().all(|&(_, count)| count == self.stickers.puzzle().per_face())
    }
}
