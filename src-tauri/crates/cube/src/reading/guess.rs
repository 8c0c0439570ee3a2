//! Tells stickers from a scramble by how the text looks.

use super::symbols::{self, MOST_SYMBOLS};
use super::words::Words;
use super::{labels, net};
use crate::colour_names::NamedColour;
use crate::notation::is_move_letter;
use crate::palette::is_same;
use crate::text::Glyph;
use crate::{Colour, Entry, Puzzle, UserColour};

/// With fewer symbols than this, plain letters are a scramble.
const FEWEST_STICKERS: usize = 18;
/// With fewer, colours could be any word.
const FEWEST_COLOURS: usize = 4;

/// The usual case, found quickly: one symbol for each sticker of a solvable cube, and nothing else.
pub(super) fn plain_cube(glyphs: &[Glyph]) -> Option<Entry> {
    let all: Vec<char> = symbols::all(glyphs).collect();
    let has_marks = all.iter().any(|value| matches!(value, '0'..='9' | '\'' | '(' | '[' | 'i'));
    // Among moves these would be passed over, but here they are a sixth of the symbols.
    let has_pauses = all.iter().any(|value| matches!(value, '.' | '|'));
    let entry = symbols::entry(&all).filter(|_| !has_marks || has_pauses)?;
    (entry.stickers.is_solvable() && !net::is_in(glyphs)).then_some(entry)
}

pub(super) fn is_scramble(glyphs: &[Glyph]) -> bool {
    let any = |test: fn(char) -> bool| symbols::all(glyphs).any(test);
    // An `i` among colour initials is a slip of the finger, not a prime.
    let has_letter_prime = || {
        any(|value| value == 'i')
            && symbols::all(glyphs).all(|value| is_move_letter(value) || "iw".contains(value))
    };
    if any(|value| matches!(value, '\'' | '(' | ')'))
        || any(|value| value.is_ascii_digit()) && any(is_move_letter)
        || has_letter_prime()
    {
        return true;
    }
    if symbols::unseparated(glyphs).count() < FEWEST_STICKERS {
        // `red` and `blue` are spelled in move letters.
        return !any(|value| value == 'e' || value == 'E') || Words::read(glyphs, &[]).is_none();
    }
    // Square brackets also go around faces, and around the suspects in a net.
    any(|value| matches!(value, '[' | ']'))
        && (has_commutator(glyphs) || !has_repeats(glyphs))
        && !symbols::read(glyphs).is_ok_and(|entry| entry.has_equal_colours())
}

fn has_commutator(glyphs: &[Glyph]) -> bool {
    let has_moves = |part: &[Glyph]| part.iter().any(|glyph| is_move_letter(glyph.value));
    glyphs.split(|glyph| matches!(glyph.value, '[' | ']')).any(|inside| {
        let mut parts = inside.split(|glyph| matches!(glyph.value, ',' | ':'));
        parts.clone().count() == 2 && parts.all(has_moves)
    })
}

/// Whether a symbol follows itself, as stickers nearly always do and moves hardly ever.
fn has_repeats(glyphs: &[Glyph]) -> bool {
    let symbols = symbols::unseparated(glyphs);
    symbols.clone().zip(symbols.skip(1)).any(|(one, next)| one == next)
}

fn stands_singly(glyphs: &[Glyph]) -> bool {
    glyphs.windows(2).all(|pair| pair.iter().any(|glyph| !glyph.value.is_alphanumeric()))
}

/// How many letters there are, if text that is long enough for stickers looks more like moves.
pub(super) fn unmarked_moves(glyphs: &[Glyph]) -> Option<usize> {
    if !stands_singly(glyphs) && has_repeats(glyphs) {
        return None;
    }
    let letters: Vec<char> = symbols::unseparated(glyphs).collect();
    let looks_like_moves = match (stands_singly(glyphs), has_repeats(glyphs)) {
        (true, false) => true,
        _ => !symbols::is_near_a_cube(letters.len()),
    };
    let is_move = |&letter: &char| is_move_letter(letter);
    let is_laid_out = || net::read(glyphs).is_some() || Words::read(glyphs, &[]).is_some();
    (looks_like_moves && letters.iter().all(is_move) && !is_laid_out()).then_some(letters.len())
}

/// Whether text that fails as a scramble was more probably meant as stickers.
pub(super) fn resembles_stickers(glyphs: &[Glyph], colours: &[UserColour]) -> bool {
    let symbols: Vec<char> = symbols::unseparated(glyphs).collect();
    let count = |test: &dyn Fn(char) -> bool| symbols.iter().filter(|&&value| test(value)).count();
    let primes = glyphs.iter().filter(|glyph| glyph.value == '\'').count();
    let digits = count(&|value| value.is_ascii_digit());

    let is_colour = |value: char| {
        Colour::from_initial(value).is_some()
            || NamedColour::of_emoji(value).is_some()
            || colours.iter().any(|colour| is_same(colour.initial, value))
    };
    let has_wide_suffix = glyphs.windows(2).any(|pair| {
        pair[0].value.is_ascii_uppercase()
            && pair[1].value == 'w'
            && symbols.len() < FEWEST_STICKERS
    });
    let is_in_colours = symbols.len() >= FEWEST_COLOURS
        && primes <= 2
        && !has_wide_suffix
        && count(&|value| !is_colour(value) && value != '0') <= symbols.len() / 8
        && count(&|value| is_colour(value) && !is_move_letter(value)) > 0;
    let is_in_digits = symbols.len() >= Puzzle::usual().per_face() && digits == symbols.len();
    let has_a_slip = symbols::is_near_a_cube(symbols.len())
        && digits + primes <= 2
        && has_repeats(glyphs)
        && symbols::variety(&symbols) <= MOST_SYMBOLS;

    is_in_colours
        || is_in_digits && symbols::variety(&symbols) <= 6
        || has_a_slip
        || net::read(glyphs).is_some()
        || labels::in_face_order(glyphs).is_some()
        || Words::read(glyphs, colours).is_some()
}
