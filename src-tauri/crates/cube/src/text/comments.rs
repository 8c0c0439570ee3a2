//! Comments: `// to the end of the line` and `/* in between */`.

use super::links;
use super::{Glyph, Markup, Scanner};

/// The text without its comments. A block comment leaves a space, or stays if it is never closed.
pub(super) fn removed(glyphs: &[Glyph], markup: Markup) -> Vec<Glyph> {
    if glyphs.iter().all(|glyph| glyph.value != '/') {
        return glyphs.to_vec();
    }
    let mut kept = Vec::with_capacity(glyphs.len());
    let mut text = Scanner::new(glyphs);
    let mut has_blocks = markup == Markup::Drop;
    while let Some(&glyph) = text.rest().first() {
        let start = text.next;
        if text.take_word("//") {
            text.skip_while(|value| value != '\n');
        } else if has_blocks && text.take_word("/*") {
            let is_end = |pair: &[Glyph]| pair[0].value == '*' && pair[1].value == '/';
            if let Some(length) = text.rest().windows(2).position(is_end) {
                text.next += length + 2;
                kept.push(Glyph { value: ' ', ..glyph });
            } else {
                (has_blocks, text.next) = (false, start);
            }
        } else {
            let starts_word = start == 0 || !links::is_in_host(glyphs[start - 1].value);
            // The slashes of a link start no comment.
            if starts_word && links::starts(text.rest()) {
                text.skip_while(|value| !value.is_whitespace());
            } else {
                text.next += 1;
            }
            kept.extend(&glyphs[start..text.next]);
        }
    }
    kept
}
