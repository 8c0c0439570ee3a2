//! What stands between moves and turns nothing: pauses, time stamps and length tags.

use crate::text::Scanner;

const METRICS: [&str; 11] =
    ["htm", "qtm", "stm", "etm", "ftm", "atm", "obtm", "moves", "move", "turns", "turn"];

/// A solver's note of how long a sequence is.
pub(super) enum LengthTag {
    /// `(20f*)`, `(6 HTM, 8 QTM)` or `6 moves`
    Certain,
    /// `(6)` at the end of a line, which may be meant to repeat a group.
    Bare(usize),
    /// `(3f)` at the end of a line, which may be a move.
    LikeMove(usize),
}

pub(super) fn is_pause(value: char) -> bool {
    matches!(value, '.' | '…' | '·' | '•' | '∙' | '⋅' | '・' | '･' | '‧' | '|' | '→')
}

/// A smart cube's `@137`, a pause of `@1.5s`, or a timer's `@2026-03-01 09:00:00`.
pub(super) fn time_stamp(text: &mut Scanner) -> Option<()> {
    let digits = |text: &mut Scanner, marks: &str| {
        text.number()?;
        let start = text.next;
        while text.attempt(|text| text.need(marks).and_then(|()| text.number())).is_some() {}
        Some(text.next > start)
    };
    text.need("@")?;
    if text.take_word("N/A") {
        return Some(());
    }
    digits(text, ".:-/")?;
    text.attempt(|text| (text.take(" ") && digits(text, ":")?).then_some(()));
    text.attempt(|text| {
        text.take("m");
        text.need("s")
    });
    Some(())
}

pub(super) fn length_tag(text: &mut Scanner) -> Option<LengthTag> {
    let close = [("(", ")"), ("[", "]")].into_iter().find(|(open, _)| text.take(open));
    let close = close.map(|(_, close)| close);
    text.skip_spaces();
    let length = text.number()?;
    let doubtful = text.attempt(|text| {
        let is_move = length <= 3 && close == Some(")") && text.take("f");
        text.skip_spaces();
        text.need(close?)?;
        Some(if is_move { LengthTag::LikeMove(length) } else { LengthTag::Bare(length) })
    });
    if doubtful.is_some() {
        return doubtful.filter(|_| text.is_at_line_end());
    }
    loop {
        text.skip_spaces();
        let is_named = METRICS.iter().any(|metric| text.take_word(metric));
        // Elsewhere a single letter may be a move, as in `[2f, 3f]`.
        if !(is_named || close == Some(")") && text.take("fqhs")) {
            return None;
        }
        text.take("*");
        let another = text.attempt(|text| {
            text.skip_spaces();
            text.need(",;/")?;
            text.skip_spaces();
            text.number()
        });
        if another.is_none() {
            break;
        }
    }
    text.skip_spaces();
    close.is_none_or(|close| text.take(close)).then_some(LengthTag::Certain)
}
