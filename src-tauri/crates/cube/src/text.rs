//! Takes off what documents, chats and keyboards add to a cube: quotes, comments, odd spaces.

use crate::notation::{MAX_CHARACTERS, NotationError};

/// A character that matters, and its place in the original text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub value: char,
    pub at: usize,
}

const PRIMES: &str = "'`´‘’‚‛′‵ʹʻʼʽˈˊˋ΄᾽᾿׳՚Ꞌꞌ❛❜";
const QUOTES: [(char, &str); 7] =
    [('"', "\""), ('“', "”“"), ('”', "”"), ('„', "“”"), ('«', "»"), ('‘', "’"), ('`', "`")];

/// The text with primes as `'`, white space as ` `, and everything ignorable left out.
pub(crate) fn clean(text: &str) -> Result<Vec<Glyph>, NotationError> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(NotationError::TooLong);
    }
    let mut shown_from = 0;
    let visible: Vec<Glyph> = (text.char_indices().enumerate())
        .filter(|&(_, (offset, value))| {
            if offset >= shown_from {
                shown_from = text.len() - skip_colour_codes(&text[offset..]).len();
            }
            offset >= shown_from && !is_invisible(value)
        })
        .map(|(at, (_, value))| Glyph { value: plain_form(value), at })
        .collect();

    let mut glyphs = Vec::with_capacity(visible.len());
    let mut open_brackets = 0isize;
    for line in unquoted(&visible).split_inclusive(|glyph| glyph.value == '\n') {
        let line = without_comment(line);
        // Inside a group, a line that starts `2)` finishes a move, and numbers no list.
        let line = if open_brackets > 0 { line } else { without_list_mark(line) };
        for glyph in line {
            open_brackets += isize::from(glyph.value == '(') - isize::from(glyph.value == ')');
        }
        glyphs.extend(line);
        glyphs.extend(line.last().map(|last| Glyph { value: ' ', at: last.at + 1 }));
    }

    let unify = |glyph: &Glyph| match glyph.value {
        value if value.is_whitespace() => Glyph { value: ' ', ..*glyph },
        value if PRIMES.contains(value) => Glyph { value: '\'', ..*glyph },
        _ => *glyph,
    };
    Ok(unquoted(&glyphs).iter().map(unify).collect())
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

fn plain_form(value: char) -> char {
    match value {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '²' => '2',
        '³' => '3',
        '‐'..='—' | '−' => '-',
        // Full-width forms, from East Asian keyboards.
        '！'..='～' => char::from_u32(u32::from(value) - 0xFEE0).unwrap_or(value),
        _ => value,
    }
}

fn trimmed(glyphs: &[Glyph]) -> &[Glyph] {
    let matters = |glyph: &Glyph| !glyph.value.is_whitespace();
    let start = glyphs.iter().position(matters).unwrap_or(0);
    let end = glyphs.iter().rposition(matters).map_or(0, |last| last + 1);
    &glyphs[start..end]
}

/// Strips quotation marks around the whole text. Straight single quotes stay: the closing one
/// could as well be a prime.
fn unquoted(glyphs: &[Glyph]) -> &[Glyph] {
    let mut glyphs = trimmed(glyphs);
    while let [first, inside @ .., last] = without_closing_punctuation(glyphs)
        && QUOTES.iter().any(|&(open, close)| open == first.value && close.contains(last.value))
    {
        glyphs = trimmed(inside);
    }
    glyphs
}

/// Drops the end of a sentence, or the empty cells of a spreadsheet row, unless that is all there is.
pub(crate) fn without_closing_punctuation(glyphs: &[Glyph]) -> &[Glyph] {
    let last = glyphs.iter().rposition(|glyph| !" .,;".contains(glyph.value));
    last.map_or(glyphs, |last| &glyphs[..=last])
}

fn without_comment(line: &[Glyph]) -> &[Glyph] {
    let start = line.windows(2).position(|pair| pair[0].value == '/' && pair[1].value == '/');
    &line[..start.unwrap_or(line.len())]
}

fn without_list_mark(line: &[Glyph]) -> &[Glyph] {
    let line = trimmed(line);
    let digits = line.iter().take_while(|glyph| glyph.value.is_ascii_digit()).count();
    match &line[digits..] {
        [mark, rest @ ..] if (1..=7).contains(&digits) && ".)".contains(mark.value) => rest,
        [mark, rest @ ..] if digits == 0 && mark.value == '•' => rest,
        _ => line,
    }
}
