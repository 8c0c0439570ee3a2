//! Reads text as stickers or as a scramble, and blames the reading that its writer meant.

mod guess;
mod labels;
pub mod net;
mod others;
mod reid;
mod symbols;
mod words;

use crate::notation::{self, NotationError, Sequence};
use crate::text::{self, Glyph, Markup, links};
use crate::{Entry, InputError, Palette, Puzzle, ReadAs, Stickers, UserColour};
use words::Words;

#[expect(clippy::large_enum_variant, reason = "it is matched at once, and never kept")]
enum Reading {
    Stickers(Entry),
    Scramble(Sequence),
}

impl Entry {
    /// Reads stickers or a scramble. Stickers tell their own puzzle, and a link may; any other
    /// scramble is for the puzzle here.
    pub fn read(
        text: &str,
        read_as: Option<ReadAs>,
        scramble_for: impl Into<Puzzle>,
    ) -> Result<Entry, InputError> {
        Ok(Entry::of(read(text, read_as, scramble_for.into(), &[])?))
    }

    /// Reads as [`Entry::read`] does when it guesses, and knows the user's own colour names too.
    pub fn read_in(
        text: &str,
        scramble_for: Puzzle,
        colours: &[UserColour; 6],
    ) -> Result<Entry, InputError> {
        Ok(Entry::of(read(text, None, scramble_for, colours)?))
    }

    fn of(reading: Reading) -> Entry {
        match reading {
            Reading::Stickers(entry) => entry,
            Reading::Scramble(sequence) => Entry {
                stickers: Stickers::solved(sequence.puzzle).after(&sequence.moves),
                palette: Palette::face_letters(sequence.puzzle),
            },
        }
    }
}

/// For a cube's scramble wholly in lower case, whose `u r f d l b` are wide turns: the same text with
/// those as face turns, which its writer may have meant. For any other text, `None`.
pub fn as_face_turns(text: &str, puzzle: Puzzle) -> Option<String> {
    if puzzle.cube_side().is_none()
        || !text.contains(|value| "urfdlb".contains(text::plain_form(value)))
    {
        return None;
    }
    let Ok(Reading::Scramble(sequence)) = read(text, None, Puzzle::usual(), &[]) else {
        return None;
    };
    if sequence.has_capitals || sequence.lower_case_wides.is_empty() {
        return None;
    }
    let mut characters: Vec<char> = text.chars().collect();
    for at in sequence.lower_case_wides {
        let letter = characters.get_mut(at)?;
        *letter = text::plain_form(*letter).to_ascii_uppercase();
    }
    Some(characters.into_iter().collect())
}

fn read(
    text: &str,
    read_as: Option<ReadAs>,
    scramble_for: Puzzle,
    colours: &[UserColour],
) -> Result<Reading, InputError> {
    let glyphs = text::clean(text).map_err(NotationError::from)?;
    if read_as != Some(ReadAs::Scramble)
        && let Some(entry) = guess::plain_cube(&glyphs).map(Ok).or_else(|| reid::read(&glyphs))
    {
        return entry.map(Reading::Stickers);
    }
    let moves = notation::clean(text).map_err(NotationError::from)?;
    let scramble = || Ok(Reading::Scramble(notation::parse_clean(&moves, scramble_for)?));
    // A net of face letters would read as moves, together with its captions.
    let is_scramble = || !net::is_in(&glyphs) && guess::is_scramble(&moves);
    let of_cube = || {
        let tidy = read_stickers(&glyphs, colours);
        if is_balanced(&tidy) {
            return tidy;
        }
        let literal = read_stickers(
            &text::tidy(text::visible(text).map_err(NotationError::from)?, Markup::Keep),
            colours,
        );
        if is_balanced(&literal) { literal } else { tidy }
    };
    let stickers = || match (others::unasked(&glyphs), of_cube()) {
        (_, cube) if is_balanced(&cube) => cube,
        (Some(other), _) => Ok(other),
        _ if scramble_for.cube_side().is_none() => others::read(&glyphs, scramble_for, colours),
        (_, cube) => cube,
    };
    match read_as {
        Some(ReadAs::Stickers) => stickers().map(Reading::Stickers),
        Some(ReadAs::Scramble) => scramble(),
        None if links::find(&glyphs).is_some() => scramble(),
        None if is_scramble() => scramble().or_else(|error| {
            // Symbols such as `WRGY0B` look like a scramble, yet can only mean stickers.
            let stickers = stickers();
            let is_meant = is_balanced(&stickers) || guess::resembles_stickers(&glyphs, colours);
            if is_meant { stickers.map(Reading::Stickers) } else { Err(error) }
        }),
        None => {
            let stickers = stickers();
            let is_cube = |entry: &Entry| entry.stickers.is_solvable();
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
    stickers.as_ref().is_ok_and(Entry::has_equal_colours)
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
