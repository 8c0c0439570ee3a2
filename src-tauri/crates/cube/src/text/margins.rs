//! What stands before a cube on its line: a bullet, a list number, a label, or a timer's time.

use super::{Glyph, Scanner};

/// Bullets that are nothing else, and those that need a space after them.
const BULLETS: &str = "•◦‣▪▫●○■□►▶➤→";
const PLAIN_BULLETS: &str = "-*+>";
const LABELS: [&str; 8] =
    ["scramble", "setup", "algorithm", "alg", "moves", "facelets", "stickers", "cube"];

/// A line from where its cube begins. Only the first may have a time: a later one is another solve's.
pub(super) fn without_margin(line: &[Glyph], is_first: bool) -> &[Glyph] {
    let mut text = Scanner::new(line);
    while text.attempt(bullet).is_some() {}
    if solve_time(&mut { text }).is_none() {
        text.attempt(list_number).or_else(|| text.attempt(other_list_number));
        text.skip_spaces();
    }
    if is_first {
        text.attempt(|text| {
            solve_time(text)?;
            text.take(":,");
            text.skip_spaces().then_some(())?;
            text.attempt(bullet);
            text.peek()
        });
    }
    text.attempt(label);
    text.rest()
}

pub(super) fn without_list_number(line: &[Glyph]) -> &[Glyph] {
    let mut text = Scanner::new(line);
    text.attempt(list_number).or_else(|| text.need("•"));
    text.rest()
}

fn bullet(text: &mut Scanner) -> Option<()> {
    let needs_space = !text.take(BULLETS);
    if needs_space {
        text.need(PLAIN_BULLETS)?;
    }
    (text.skip_spaces() || !needs_space).then_some(())
}

/// `12.` or `12)`
fn list_number(text: &mut Scanner) -> Option<()> {
    let digits = text.skip_while(|value| value.is_ascii_digit());
    ((1..=7).contains(&digits) && text.take(".)")).then_some(())
}

/// `12: `, `(12) ` or `#12 `
fn other_list_number(text: &mut Scanner) -> Option<()> {
    let (is_bracketed, has_sign) = (text.take("("), text.take("#"));
    text.number().filter(|&number| number < 10_000)?;
    let is_marked = if is_bracketed { text.take(")") } else { text.take(":.") || has_sign };
    (is_marked && text.skip_spaces()).then_some(())
}

/// `Scramble:` or `Cube 2:`
fn label(text: &mut Scanner) -> Option<char> {
    LABELS.iter().find(|label| text.take_word(label))?;
    text.skip_while(|value| value.is_ascii_digit() || matches!(value, ' ' | '#'));
    text.need(":")?;
    text.skip_spaces();
    text.peek()
}

/// A time as timers list it: `7.71`, `(1:02.50)`, `11.87+`, `DNF(9.40)`, `9.40=3.10+6.30[a note]`.
pub(crate) fn solve_time(text: &mut Scanner) -> Option<()> {
    let is_trimmed = text.take("(");
    if text.take_word("DNF") || text.take_word("DNS") {
        text.attempt(|text| {
            text.skip_spaces();
            text.need("(")?;
            clock(text)?;
            text.take("+");
            text.need(")")
        });
    } else {
        clock(text)?;
        text.take("s");
        text.attempt(|text| {
            text.skip_spaces();
            ["(+2)", "+2", "(+)", "+"].iter().find(|penalty| text.take_word(penalty))
        });
    }
    if text.take("=") {
        text.skip_while(|value| value.is_ascii_digit() || ".:+".contains(value));
    }
    let is_closed = is_trimmed && text.take(")");
    if text.take("[") {
        text.skip_while(|value| !"]\n".contains(value));
        text.need("]")?;
    }
    if is_trimmed && !is_closed {
        text.need(")")?;
    }
    text.peek().is_none_or(|value| value.is_whitespace() || ":,".contains(value)).then_some(())
}

/// `7.71`, `7,71`, `1:02` or `1:02.50`
fn clock(text: &mut Scanner) -> Option<()> {
    let part = |text: &mut Scanner, marks: &str| {
        text.need(marks)?;
        (1..=3).contains(&text.skip_while(|value| value.is_ascii_digit())).then_some(())
    };
    text.number()?;
    let start = text.next;
    for marks in [":", ":", ".,"] {
        text.attempt(|text| part(text, marks));
    }
    (text.next > start).then_some(())
}
