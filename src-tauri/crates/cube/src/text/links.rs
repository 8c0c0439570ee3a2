//! Where a link is in some text.

use super::{Glyph, Scanner, without_closing_punctuation};

pub(super) fn is_in_host(value: char) -> bool {
    value.is_ascii_alphanumeric() || matches!(value, '.' | '-' | '/')
}

/// Whether a link starts here: with its scheme, or as in `alg.cubing.net/?alg=`.
pub(super) fn starts(glyphs: &[Glyph]) -> bool {
    let mut text = Scanner::new(glyphs);
    text.take_word("https://")
        || text.take_word("http://")
        || text.skip_while(|value| value.is_ascii_lowercase()) > 1
            && text.take(".")
            && text.skip_while(is_in_host) > 1
            && text.take("?")
            && text.skip_while(|value| value.is_ascii_lowercase() || value == '-') > 1
            && text.take("=")
}

/// The link that some text is: bare, in brackets, or as Markdown writes it.
pub(crate) fn find(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let mut text = Scanner::new(glyphs);
    text.attempt(|text| {
        text.need("[")?;
        text.skip_while(|value| value != ']');
        text.need("]")
    });
    let is_bracketed = text.take("(<");
    let link = match without_closing_punctuation(text.rest()) {
        [link @ .., close] if is_bracketed && ")>".contains(close.value) => link,
        link => link,
    };
    starts(link).then_some(link)
}
