//! Takes off what documents, chats and keyboards add to a cube: quotes, comments, odd spaces.

mod characters;
pub(crate) mod comments;
pub(crate) mod links;
mod lists;
pub(crate) mod margins;
mod scanner;

pub use characters::{MAX_CHARACTERS, skip_colour_codes};
pub(crate) use characters::{TooLong, look_of, plain_form, visible, with_plain_line_ends};
pub(crate) use scanner::Scanner;

/// A character that matters, and its place in the original text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub value: char,
    pub at: usize,
}

/// Whether to drop bullets, times, block comments and the marks of an array. Stickers may be
/// written in the very characters that those use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Markup {
    Drop,
    Keep,
}

const QUOTES: [(char, &str); 7] =
    [('"', "\""), ('“', "”“"), ('”', "”"), ('„', "“”"), ('«', "»"), ('‘', "’"), ('`', "`")];

/// The text with primes as `'`, white space as ` ` or `\n`, and everything ignorable left out.
pub(crate) fn clean(text: &str) -> Result<Vec<Glyph>, TooLong> {
    Ok(tidy(visible(text)?, Markup::Drop))
}

/// The characters that a reader sees, without quotation marks around them and without comments.
pub(crate) fn uncommented(text: &str) -> Result<Vec<Glyph>, TooLong> {
    Ok(comments::removed(unquoted(&visible(text)?), Markup::Drop))
}

/// Does what [`clean`] does, for characters that have their places already.
pub(crate) fn tidy(visible: Vec<Glyph>, markup: Markup) -> Vec<Glyph> {
    let uncommented = comments::removed(unquoted(&visible), markup);
    let mut glyphs = Vec::with_capacity(uncommented.len() + 1);
    let mut open_brackets = 0isize;
    for line in lines(&uncommented).map(trimmed) {
        // Inside a group, a line that starts `2)` finishes a move, and numbers no list.
        let line = match markup {
            _ if open_brackets > 0 => line,
            Markup::Drop => margins::without_margin(line, glyphs.is_empty()),
            Markup::Keep => margins::without_list_number(line),
        };
        for glyph in line {
            open_brackets += isize::from(glyph.value == '(') - isize::from(glyph.value == ')');
        }
        glyphs.extend(trimmed(line));
        glyphs.extend(line.last().map(|last| Glyph { value: '\n', at: last.at + 1 }));
    }
    let glyphs = characters::unified(unquoted(&glyphs));
    match markup {
        Markup::Drop => lists::items(&glyphs).unwrap_or(glyphs),
        Markup::Keep => glyphs,
    }
}

pub(crate) fn lines(glyphs: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    glyphs.split(|glyph| glyph.value == '\n')
}

pub(crate) fn spelled(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.value).collect()
}

pub(crate) fn trimmed(glyphs: &[Glyph]) -> &[Glyph] {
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
    let last =
        glyphs.iter().rposition(|glyph| !matches!(glyph.value, ' ' | '\n' | '.' | ',' | ';'));
    last.map_or(glyphs, |last| &glyphs[..=last])
}
