//! A cube as someone wrote it: stickers in their own symbols, or a scramble.

use crate::notation::NotationError;
use crate::reading::{self, Reading};
use crate::{Cube, Fault, Palette, Size, Stickers, UserColour, diagnosis};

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
#[non_exhaustive]
pub enum InputError {
    /// There are too many or too few stickers.
    #[error("There are {found} stickers, but {}.", sticker_counts(*.size))]
    StickerCount {
        /// How many there are.
        found: usize,
        /// The size that was asked for, if any.
        size: Option<Size>,
    },
    /// A row of a net is too long or too short.
    #[error("Row {row} of the net has {found} stickers, but needs {expected}.")]
    NetRow {
        /// Which row, from 1.
        row: usize,
        /// How many stickers it has.
        found: usize,
        /// How many it needs.
        expected: usize,
    },
    /// A list of pieces has too many or too few.
    #[error("There are {edges} edges and {corners} corners, but a 3x3 has 12 and 8.")]
    PieceCount {
        /// How many edges it has.
        edges: usize,
        /// How many corners it has.
        corners: usize,
    },
    /// A net comes with another net, or with moves or stickers that give another cube.
    #[error("Besides a net, the text holds another cube: give one at a time.")]
    SeveralCubes,
    /// Many move letters, with nothing that only a scramble has.
    #[error(
        "These {0} letters have no prime or number to mark them as moves, and as stickers they \
         make no cube. If they are moves, put them in round brackets, as in (R U F)."
    )]
    UnmarkedMoves(usize),
    /// Text with far too many different symbols to be stickers.
    #[error(
        "This is neither moves nor stickers: it has {0} different symbols, and a cube has six colours."
    )]
    NotStickers(usize),
    /// A scramble cannot be read, or the text is past a limit.
    #[error(transparent)]
    Notation(#[from] NotationError),
}

fn sticker_counts(size: Option<Size>) -> String {
    match size {
        Some(size) => format!("a {size} has {}", size.sticker_count()),
        None => "a 2x2 has 24 and a 3x3 has 54".to_owned(),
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
    /// Reads stickers or a scramble. Stickers give their own size, and a link may; any other
    /// scramble is for the size here.
    pub fn read(
        text: &str,
        read_as: Option<ReadAs>,
        scramble_size: Size,
    ) -> Result<Entry, InputError> {
        Ok(Entry::of(reading::read(text, read_as, scramble_size, &[])?))
    }

    /// Reads as [`Entry::read`] does when it guesses, and knows the user's own colour names too.
    pub fn read_in(
        text: &str,
        scramble_size: Size,
        colours: &[UserColour; 6],
    ) -> Result<Entry, InputError> {
        Ok(Entry::of(reading::read(text, None, scramble_size, colours)?))
    }

    fn of(reading: Reading) -> Entry {
        match reading {
            Reading::Stickers(entry) => entry,
            Reading::Scramble(sequence) => Entry {
                stickers: Stickers::solved(sequence.size).after(&sequence.moves),
                palette: Palette::face_letters(),
            },
        }
    }

    /// The cube that has these stickers, or what is wrong with them and how to repair it.
    pub fn check(&self) -> Result<Cube, Fault> {
        Cube::from_stickers(&self.stickers).ok_or_else(|| diagnosis::diagnose(self))
    }

    /// The stickers as one line, in their own symbols.
    pub fn write(&self) -> String {
        self.palette.write(&self.stickers)
    }

    pub(crate) fn has_six_equal_colours(&self) -> bool {
        self.stickers.census().iter().all(|&(_, count)| count == self.stickers.size().per_face())
    }
}
