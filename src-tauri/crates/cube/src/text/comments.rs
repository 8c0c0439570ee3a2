//! Comments: `// to the end of the line` and `/* in between */`.

use std::ops::Range;

use super::links;
use super::{Glyph, Markup, Scanner};

/// The text without its comments. A block comment leaves a space.
pub(super) fn removed(glyphs: &[Glyph], markup: Markup) -> Vec<Glyph> {
    let (mut kept, mut from) = (Vec::with_capacity(glyphs.len()), 0);
    for Range { start, end } in places(glyphs, markup) {
        kept.extend(&glyphs[from..start]);
        let is_block = glyphs[start + 1].value == '*';
        kept.extend(is_block.then_some(Glyph { value: ' ', ..glyphs[start] }));
        from = end;
    }
    kept.extend(&glyphs[from..]);
    kept
}

/// Which glyphs each comment has. A block that is never closed is none.
pub(crate) fn places(glyphs: &[Glyph], markup: Markup) -> Vec<Range<usize>> {
    if glyphs.iter().all(|glyph| glyph.value != '/') {
        return Vec::new();
    }
    let (mut places, mut text) = (Vec::new(), Scanner::new(glyphs));
    let mut has_blocks = markup == Markup::Drop;
    while !text.rest().is_empty() {
        let start = text.next;
        if text.take_word("//") {
            text.skip_while(|value| value != '\n');
            places.push(start..text.next);
        } else if has_blocks && text.take_word("/*") {
            let is_end = |pair: &[Glyph]| pair[0].value == '*' && pair[1].value == '/';
            if let Some(length) = text.rest().windows(2).position(is_end) {
                text.next += length + 2;
                places.push(start..text.next);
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
        }
    }
    places
}
