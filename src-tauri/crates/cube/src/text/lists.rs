//! Arrays, as programs print them: `["R", "U2"]`, `['R', "U'"]` or `[R, U2, F', L]`.

use super::{Glyph, Scanner, without_closing_punctuation};

/// With fewer commas, a bare list may be a commutator, or a slip in one.
const FEWEST_BARE_COMMAS: usize = 3;

/// The items of a text that is one array, with spaces between them.
pub(super) fn items(glyphs: &[Glyph]) -> Option<Vec<Glyph>> {
    match without_closing_punctuation(glyphs) {
        [open, inside @ .., close] if open.value == '[' && close.value == ']' => {
            quoted_items(inside).or_else(|| bare_items(inside))
        }
        _ => None,
    }
}

fn quoted_items(inside: &[Glyph]) -> Option<Vec<Glyph>> {
    let is_between = |value: char| " \n,[]".contains(value);
    let mut items = Vec::new();
    let mut text = Scanner::new(inside);
    text.skip_while(is_between);
    while let Some(open) = text.peek() {
        let close = if open == '\'' { "'" } else { "\"”“" };
        text.need("'\"“„")?;
        loop {
            let is_escaped = text.take("\\");
            let glyph = *text.rest().first()?;
            text.next += 1;
            // In `'U''`, only the last mark closes.
            if !is_escaped && close.contains(glyph.value) && text.peek().is_none_or(is_between) {
                items.push(Glyph { value: ' ', ..glyph });
                break;
            }
            let is_coded_prime = is_escaped && glyph.value == 'u' && text.take_word("0027");
            items.push(if is_coded_prime { Glyph { value: '\'', ..glyph } } else { glyph });
        }
        text.skip_while(is_between);
    }
    items.pop().map(|_| items)
}

fn bare_items(inside: &[Glyph]) -> Option<Vec<Glyph>> {
    let count = |any_of: &str| inside.iter().filter(|glyph| any_of.contains(glyph.value)).count();
    (count(",") >= FEWEST_BARE_COMMAS && count("[]:") == 0).then(|| inside.to_vec())
}
