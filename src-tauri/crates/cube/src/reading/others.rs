//! The stickers of a puzzle that is no cube, face by face.

use super::symbols;
use super::words::Words;
use crate::text::Glyph;
use crate::{Entry, InputError, Puzzle, UserColour};

/// Those of the puzzle that is wanted, whether or not they can be solved.
pub(super) fn read(
    glyphs: &[Glyph],
    puzzle: Puzzle,
    colours: &[UserColour],
) -> Result<Entry, InputError> {
    let words = Words::read(glyphs, colours);
    let symbols =
        Vec::from_iter(symbols::unseparated(words.as_ref().map_or(glyphs, |it| &it.glyphs)));
    let miscounted = InputError::StickerCount { found: symbols.len(), puzzle: Some(puzzle) };
    let Entry { stickers, palette } = symbols::entry_of(puzzle, &symbols).ok_or(miscounted)?;
    Ok(Entry {
        stickers,
        palette: palette.standing_for(words.map_or(Vec::new(), |it| it.meanings)),
    })
}

/// Those that nobody has asked for. A part of a cube may have as many, and even look like a solved
/// Pyraminx, so they count only if they are of a scrambled puzzle.
pub(super) fn unasked(glyphs: &[Glyph]) -> Option<Entry> {
    let symbols = Vec::from_iter(symbols::unseparated(glyphs));
    let puzzle = Puzzle::with_sticker_count(symbols.len()).filter(|it| it.cube_side().is_none())?;
    symbols::entry_of(puzzle, &symbols)
        .filter(|it| it.stickers.is_solvable() && !it.stickers.is_solved())
}
