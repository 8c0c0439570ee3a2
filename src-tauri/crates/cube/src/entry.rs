//! A cube as someone wrote it: stickers in their own symbols, or a scramble.

use crate::notation::{self, NotationError};
use crate::text::{self, Glyph};
use crate::{Cube, Fault, Palette, Size, Stickers, diagnosis};

/// With fewer symbols than this, plain letters are a scramble.
const FEWEST_STICKERS: usize = 18;
/// What people put between faces or rows, besides spaces and commas.
const SEPARATORS: &str = ";|/-_.:'\"[]";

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
    /// Reads stickers or a scramble. Stickers give their own size; a scramble is for the size here.
    pub fn read(
        text: &str,
        read_as: Option<ReadAs>,
        scramble_size: Size,
    ) -> Result<Entry, InputError> {
        let glyphs = text::clean(text)?;
        if read_as.unwrap_or_else(|| guess(&glyphs)) == ReadAs::Stickers {
            return read_stickers(&glyphs);
        }
        match notation::parse_clean(&glyphs, scramble_size) {
            Ok(moves) => Ok(Entry {
                stickers: Stickers::solved(scramble_size).after(&moves),
                palette: Palette::face_letters(),
            }),
            // Symbols such as `WRGY0B` look like a scramble, yet can only mean stickers.
            Err(error) => match read_stickers(&glyphs) {
                Ok(entry) if read_as.is_none() && entry.has_six_equal_colours() => Ok(entry),
                _ => Err(error.into()),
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

fn symbols(glyphs: &[Glyph]) -> impl Iterator<Item = char> {
    glyphs.iter().map(|glyph| glyph.value).filter(|&value| value != ' ' && value != ',')
}

fn guess(glyphs: &[Glyph]) -> ReadAs {
    let any = |test: fn(char) -> bool| symbols(glyphs).any(test);
    // An `i` among colour initials is a slip of the finger, not a prime.
    let has_letter_prime = any(|value| value == 'i')
        && symbols(glyphs).all(|value| notation::is_move_letter(value) || "iw".contains(value));
    let is_scramble = any(|value| "'()[]".contains(value))
        || has_letter_prime
        || any(notation::is_move_letter) && any(|value| value.is_ascii_digit())
        || symbols(glyphs).count() < FEWEST_STICKERS;
    if is_scramble { ReadAs::Scramble } else { ReadAs::Stickers }
}

fn read_stickers(glyphs: &[Glyph]) -> Result<Entry, InputError> {
    let all: Vec<char> = symbols(glyphs).collect();
    let unseparated: Vec<char> =
        symbols(glyphs).filter(|&value| !SEPARATORS.contains(value)).collect();
    let (size, symbols) = [&all, &unseparated]
        .into_iter()
        .find_map(|symbols| Some((Size::with_sticker_count(symbols.len())?, symbols)))
        .ok_or(InputError::StickerCount { found: all.len(), size: None })?;
    let mut palette = Palette::default();
    let stickers = Stickers::from_fn(size, |at| palette.intern(symbols[at]));
    Ok(Entry { stickers, palette })
}
