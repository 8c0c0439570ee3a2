//! Stickers as one symbol each, in the order U R F D L B.

use std::collections::HashSet;

use crate::text::Glyph;
use crate::{Entry, InputError, Palette, Puzzle, Size, Stickers};

/// What people put between faces or rows, besides spaces and commas.
const SEPARATORS: &str = ";|/-_.:'\"[]·•";
/// Those of them that nobody puts for a sticker whose colour is not known.
const DIVIDERS: &str = ";|/";
/// With more different symbols than this, text is no attempt at stickers.
pub(super) const MOST_SYMBOLS: usize = 10;

/// Everything but white space and commas.
pub(super) fn all(glyphs: &[Glyph]) -> impl Iterator<Item = char> + Clone {
    glyphs.iter().map(|glyph| glyph.value).filter(|value| !matches!(value, ' ' | '\n' | ','))
}

pub(super) fn unseparated(glyphs: &[Glyph]) -> impl Iterator<Item = char> + Clone {
    all(glyphs).filter(|&value| value.is_ascii_alphanumeric() || !SEPARATORS.contains(value))
}

/// How many different symbols there are.
pub(super) fn variety(symbols: &[char]) -> usize {
    symbols.iter().map(|symbol| symbol.to_lowercase().next()).collect::<HashSet<_>>().len()
}

pub(super) fn is_near_a_cube(count: usize) -> bool {
    nearly_fitting(count).is_some()
}

fn nearly_fitting(count: usize) -> Option<Puzzle> {
    Puzzle::cubes().find(|puzzle| puzzle.sticker_count().abs_diff(count) <= 2)
}

pub(super) fn read(glyphs: &[Glyph]) -> Result<Entry, InputError> {
    let all: Vec<char> = all(glyphs).collect();
    // Dividers between six faces must not make up for five missing stickers.
    let is_divided = || {
        let others: Vec<char> =
            all.iter().copied().filter(|&symbol| !DIVIDERS.contains(symbol)).collect();
        all.len() - others.len() >= 5 && variety(&others) >= 6
    };
    // Nor must the punctuation around a smaller cube make it a larger one.
    let is_padded = || {
        let count = unseparated(glyphs).count();
        all.len() > Puzzle::usual().sticker_count()
            && count + 2 < all.len()
            && is_near_a_cube(count)
    };
    let is_meant = |entry: &Entry| entry.has_equal_colours() || !is_divided() && !is_padded();
    if let Some(entry) = entry(&all).filter(is_meant) {
        return Ok(entry);
    }
    let unseparated: Vec<char> = unseparated(glyphs).collect();
    entry(&unseparated).ok_or_else(|| {
        let separators_are_colours = variety(&all) == 6 && is_near_a_cube(all.len());
        let found = if separators_are_colours { all.len() } else { unseparated.len() };
        match variety(&unseparated) {
            variety if variety > MOST_SYMBOLS => InputError::NotStickers(variety),
            // The usual message gives the counts of the two smallest cubes.
            _ => InputError::StickerCount {
                found,
                puzzle: nearly_fitting(found).filter(|&it| Size::of(it).is_none()),
            },
        }
    })
}

/// The entry, if there are as many symbols as a cube has stickers.
pub(super) fn entry(symbols: &[char]) -> Option<Entry> {
    entry_of(Puzzle::cubes().find(|cube| cube.sticker_count() == symbols.len())?, symbols)
}

pub(super) fn entry_of(puzzle: Puzzle, symbols: &[char]) -> Option<Entry> {
    (symbols.len() == puzzle.sticker_count()).then_some(())?;
    let mut palette = Palette::default();
    let stickers = Stickers::from_fn(puzzle, |at| palette.intern(symbols[at]));
    Some(Entry { stickers, palette })
}
