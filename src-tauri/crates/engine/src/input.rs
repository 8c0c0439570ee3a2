//! From text to cubes.

use untwist_cube::{Cube, Entry, InputError, Palette, ReadAs, Size, Stickers, notation};

use crate::Error;

/// The solvable cube that some stickers or a scramble stand for.
///
/// With no size given, stickers give their own and a scramble is for a 3x3.
pub fn read_cube(text: &str, read_as: Option<ReadAs>, size: Option<Size>) -> Result<Cube, Error> {
    check(&read_entry(text, read_as, size)?)
}

/// The stickers after some moves, from solved, from a scramble, or from stickers whose symbols are kept.
pub fn apply(moves: &str, from: Option<&str>, size: Option<Size>) -> Result<Entry, Error> {
    let Some(from) = from else { return read_entry(moves, Some(ReadAs::Scramble), size) };
    let stickers = read_entry(from, Some(ReadAs::Stickers), size);
    let entry = match stickers {
        Ok(entry) if entry.check().is_ok() => entry,
        _ => read_entry(from, None, size)?,
    };
    let moves = notation::parse(moves, check(&entry)?.size())?;
    Ok(Entry { stickers: entry.stickers.after(&moves), ..entry })
}

/// The cube that an entry shows, or its diagnosis.
pub fn check(entry: &Entry) -> Result<Cube, Error> {
    entry.check().map_err(|fault| Error::Unsolvable {
        fault: Box::new(fault),
        palette: entry.palette.clone(),
    })
}

/// The same for stickers that are numbered as [`Colour::ALL`](untwist_cube::Colour::ALL) is.
pub fn check_colours(stickers: &Stickers) -> Result<Cube, Error> {
    check(&Entry { stickers: *stickers, palette: Palette::colour_initials() })
}

/// The stickers that some text stands for, in its own symbols, whether or not they can be solved.
pub fn read_entry(text: &str, read_as: Option<ReadAs>, size: Option<Size>) -> Result<Entry, Error> {
    let found = match Entry::read(text, read_as, size.unwrap_or(Size::Three)) {
        Ok(entry) if size.is_none_or(|size| size == entry.stickers.size()) => return Ok(entry),
        Ok(entry) => {
            // A link for the other size has no stickers to count, and the parser says what it has.
            if let Some(size) = size.filter(|_| notation::is_link(text)) {
                notation::parse(text, size)?;
            }
            entry.stickers.colours().len()
        }
        Err(InputError::StickerCount { found, .. }) => found,
        Err(error) => return Err(error.into()),
    };
    Err(InputError::StickerCount { found, size }.into())
}
