//! Single characters: those that are not seen, and those that have several forms.

use super::Glyph;

/// The most characters in one cube or sequence of moves.
pub const MAX_CHARACTERS: usize = 100_000;

/// The text has more than [`MAX_CHARACTERS`].
pub(crate) struct TooLong;

/// What keyboards and typesetters put for a prime. Unicode's confusables lack some of these.
const PRIMES: &str = "'`´‘’‚‛′‵ʹʻʼʽˈˊˋ΄᾽᾿׳՚Ꞌꞌ❛❜";

const OTHER_LINE_ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// The characters that a reader sees, each in its plain form.
pub(crate) fn visible(text: &str) -> Result<Vec<Glyph>, TooLong> {
    if text.len() > MAX_CHARACTERS && text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(TooLong);
    }
    let mut glyphs = Vec::with_capacity(text.len());
    let mut shown_from = 0;
    for (at, (offset, value)) in text.char_indices().enumerate() {
        if value == '\u{1B}' && offset >= shown_from {
            shown_from = text.len() - skip_colour_codes(&text[offset..]).len();
        }
        if offset >= shown_from && !is_invisible(value) {
            glyphs.push(Glyph { value: plain_form(value), at });
        }
    }
    Ok(glyphs)
}

/// Some text after any codes at its start that colour it in a terminal.
pub fn skip_colour_codes(mut text: &str) -> &str {
    let is_parameter = |value: char| value.is_ascii_digit() || value == ';';
    while let Some(code) = text.strip_prefix("\u{1B}[")
        && let Some(rest) = code.trim_start_matches(is_parameter).strip_prefix(['m', 'K'])
    {
        text = rest;
    }
    text
}

fn is_invisible(value: char) -> bool {
    matches!(value,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}'
        | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// The same text with `\n` at the end of each line.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace(OTHER_LINE_ENDS, "\n")
}

pub(crate) fn plain_form(value: char) -> char {
    match value {
        _ if OTHER_LINE_ENDS.contains(&value) => '\n',
        '²' => '2',
        '³' => '3',
        '‐'..='—' | '−' => '-',
        // Full-width forms, from East Asian keyboards.
        '！'..='～' => char::from_u32(u32::from(value) - 0xFEE0).unwrap_or(value),
        _ => value,
    }
}

/// The same with every prime as `'`, and all white space within a line as ` `.
pub(super) fn unified(glyphs: &[Glyph]) -> Vec<Glyph> {
    let mut previous = ' ';
    let unify = |glyph: &Glyph| {
        previous = match glyph.value {
            value if value == '\n' || value.is_ascii_alphanumeric() => value,
            value if value.is_whitespace() => ' ',
            value if is_prime(value, previous) => '\'',
            value => value,
        };
        Glyph { value: previous, ..*glyph }
    };
    glyphs.iter().map(unify).collect()
}

/// Some look-alikes are letters, such as the Hebrew yod, and away from a move they may be stickers.
fn is_prime(value: char, previous: char) -> bool {
    let follows_move = previous.is_ascii_alphanumeric() || matches!(previous, ')' | ']');
    PRIMES.contains(value) || follows_move && !value.is_ascii() && look_of(value) == Some('\'')
}

/// The Latin letter or the prime that a character is easily taken for.
pub(crate) fn look_of(value: char) -> Option<char> {
    static LOOK_ALIKES: &[(char, char)] = &include!(concat!(env!("OUT_DIR"), "/look_alikes.rs"));
    Some(LOOK_ALIKES[LOOK_ALIKES.binary_search_by_key(&value, |pair| pair.0).ok()?].1)
}
