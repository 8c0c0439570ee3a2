//! From text to puzzles, and from those to the cubes that the solvers take.

use untwist_cube::words::message;
use untwist_cube::{
    Ability, Cube, Entry, InputError, Palette, Puzzle, ReadAs, Size, Stickers, notation,
};

use crate::Error;

/// The solvable 2x2 or 3x3 that some stickers or a scramble stand for.
///
/// With no size given, stickers give their own and a scramble is for a 3x3.
pub fn read_cube(text: &str, read_as: Option<ReadAs>, size: Option<Size>) -> Result<Cube, Error> {
    cube_of(&read_entry(text, read_as, size.map(Size::puzzle))?)
}

/// The stickers that some text stands for, in its own symbols, whether or not they can be solved.
pub fn read_entry(
    text: &str,
    read_as: Option<ReadAs>,
    puzzle: Option<Puzzle>,
) -> Result<Entry, Error> {
    let (found, nearly) = match Entry::read(text, read_as, puzzle.unwrap_or(Puzzle::usual())) {
        Ok(entry) if puzzle.is_none_or(|it| it == entry.stickers.puzzle()) => return Ok(entry),
        Ok(entry) => {
            // A link for another puzzle has no stickers to count, and the parser says what it has.
            if let Some(puzzle) = puzzle.filter(|_| notation::is_link(text)) {
                notation::parse(text, puzzle)?;
            }
            (entry.stickers.colours().len(), None)
        }
        Err(InputError::StickerCount { found, puzzle }) => (found, puzzle),
        Err(error) => return Err(error.into()),
    };
    Err(InputError::StickerCount { found, puzzle: puzzle.or(nearly) }.into())
}

/// The stickers after some moves, from solved, from a scramble, or from stickers whose symbols are kept.
pub fn apply(moves: &str, from: Option<&str>, puzzle: Option<Puzzle>) -> Result<Entry, Error> {
    let Some(from) = from else { return read_entry(moves, Some(ReadAs::Scramble), puzzle) };
    let entry = match read_entry(from, Some(ReadAs::Stickers), puzzle) {
        Ok(entry) if entry.stickers.is_solvable() => entry,
        _ => read_entry(from, None, puzzle)?,
    };
    check(&entry)?;
    let moves = notation::parse(moves, entry.stickers.puzzle())?;
    Ok(Entry { stickers: entry.stickers.after(&moves), ..entry })
}

/// The diagnosis of an entry of any puzzle, unless turning can solve it.
pub fn check(entry: &Entry) -> Result<(), Error> {
    entry
        .check()
        .map_err(|fault| Error::Unsolvable { fault: fault.into(), palette: entry.palette.clone() })
}

/// The size that the tuned code takes a puzzle as, if the registry says that it can do this for it.
pub fn size_for(puzzle: Puzzle, ability: Ability) -> Result<Size, Error> {
    require(puzzle, ability)?;
    Size::of(puzzle).ok_or_else(|| unable(puzzle, ability))
}

/// The error `unsupported`, unless the registry says that Untwist can do this for a puzzle.
pub fn require(puzzle: Puzzle, ability: Ability) -> Result<(), Error> {
    if puzzle.can(ability) { Ok(()) } else { Err(unable(puzzle, ability)) }
}

pub(crate) fn unable(puzzle: Puzzle, ability: Ability) -> Error {
    Error::Unsupported(message!("error-unable", puzzle, ability = format!("{ability:?}")))
}

/// The cube that an entry shows, for the solvers.
pub fn cube_of(entry: &Entry) -> Result<Cube, Error> {
    size_for(entry.stickers.puzzle(), Ability::Aim)?;
    let disagreement = || Error::Internal(format!("two checks of {} differ", entry.write()));
    Cube::from_stickers(&entry.stickers)
        .ok_or_else(|| check(entry).err().unwrap_or_else(disagreement))
}

/// The same for stickers that are numbered as [`Colour::ALL`](untwist_cube::Colour::ALL) is.
pub fn cube_in_colours(stickers: &Stickers) -> Result<Cube, Error> {
    cube_of(&Entry { stickers: *stickers, palette: Palette::colour_initials() })
}

/// Solvable stickers written in letters such as `URFDLB`, each as the face that it belongs on.
pub fn facelets(stickers: &Stickers) -> String {
    Palette::face_letters(stickers.puzzle()).write(&stickers.named_by_faces().unwrap_or(*stickers))
}
