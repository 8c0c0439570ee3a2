//! Reads text as stickers or as a scramble, and blames the reading that its writer meant.

mod guess;
mod labels;
pub mod net;
mod reid;
mod symbols;
mod words;

use crate::notation::{self, Sequence, link};
use crate::text::{self, Glyph, Markup};
use crate::{Cube, Entry, InputError, ReadAs, Size, UserColour};
use words::Words;

pub(crate) enum Reading {
    Stickers(Entry),
    Scramble(Sequence),
}

pub(crate) fn read(
    text: &str,
    read_as: Option<ReadAs>,
    scramble_size: Size,
    colours: &[UserColour],
) -> Result<Reading, InputError> {
    let glyphs = text::clean(text)?;
    if read_as != Some(ReadAs::Scramble)
        && let Some(entry) = guess::plain_cube(&glyphs).map(Ok).or_else(|| reid::read(&glyphs))
    {
        return entry.map(Reading::Stickers);
    }
    let scramble = || Ok(Reading::Scramble(notation::parse_clean(&glyphs, scramble_size)?));
    let stickers = || {
        let tidy = read_stickers(&glyphs, colours);
        if is_balanced(&tidy) {
            return tidy;
        }
        let literal = read_stickers(&text::tidy(text::visible(text)?, Markup::Keep), colours);
        if is_balanced(&literal) { literal } else { tidy }
    };
    match read_as {
        Some(ReadAs::Stickers) => stickers().map(Reading::Stickers),
        Some(ReadAs::Scramble) => scramble(),
        None if link::find(&glyphs).is_some() => scramble(),
        None if guess::is_scramble(&glyphs) => scramble().or_else(|error| {
            // Symbols such as `WRGY0B` look like a scramble, yet can only mean stickers.
            let stickers = stickers();
            let is_meant = is_balanced(&stickers) || guess::resembles_stickers(&glyphs, colours);
            if is_meant { stickers.map(Reading::Stickers) } else { Err(error) }
        }),
        None => {
            let stickers = stickers();
            let is_cube = |entry: &Entry| Cube::from_stickers(&entry.stickers).is_some();
            match guess::unmarked_moves(&glyphs) {
                Some(count) if !stickers.as_ref().is_ok_and(is_cube) => {
                    Err(InputError::UnmarkedMoves(count))
                }
                _ => stickers.map(Reading::Stickers),
            }
        }
    }
}

fn is_balanced(stickers: &Result<Entry, InputError>) -> bool {
    stickers.as_ref().is_ok_and(Entry::has_six_equal_colours)
}

fn read_stickers(glyphs: &[Glyph], colours: &[UserColour]) -> Result<Entry, InputError> {
    if text::lines(glyphs).nth(1).is_none() {
        let plain = symbols::read(glyphs);
        if is_balanced(&plain) {
            return plain;
        }
    }
    let relabelled = labels::in_face_order(glyphs);
    let glyphs = relabelled.as_deref().unwrap_or(glyphs);
    let laid_out = |glyphs: &[Glyph]| net::read(glyphs).unwrap_or_else(|| symbols::read(glyphs));
    let Some(Words { glyphs, meanings }) = Words::read(glyphs, colours) else {
        return laid_out(glyphs);
    };
    let Entry { stickers, palette } = laid_out(&glyphs)?;
    Ok(Entry { stickers, palette: palette.standing_for(meanings) })
}
