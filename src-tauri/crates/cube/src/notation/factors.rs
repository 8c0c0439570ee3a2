//! Repetition written as multiplication: `(R U)x3`, `(R U) × 2` or `3x(R U)`.

use crate::text::Scanner;

const SIGNS: &str = "×✕✖⨯*^";
/// Letters that stand in for the sign. The Latin ones are also a rotation.
const LETTERS: &str = "xXхХ";

pub(super) enum Factor {
    Times(usize),
    /// `x2` right after the bracket: twice, or a half rotation.
    Unclear,
}

/// The factor after a group. An `x` is a rotation wherever people write rotations so: with no
/// number, with a prime, and as `x1` or a free-standing `x2`.
pub(super) fn after_group(text: &mut Scanner) -> Option<Factor> {
    let stands_free = text.skip_spaces();
    let is_move_letter = text.sees("xX");
    (text.take(SIGNS) || text.take(LETTERS)).then_some(())?;
    let is_spaced = text.skip_spaces();
    let times = text.number()?;
    match times {
        _ if !is_move_letter => Some(Factor::Times(times)),
        // In `x 2R` the number belongs to the next move.
        _ if is_spaced => {
            (text.is_at_line_end() || text.sees(" )],")).then_some(Factor::Times(times))
        }
        _ if text.sees("'i") => None,
        2 if !stands_free => Some(Factor::Unclear),
        0..=2 => None,
        _ => Some(Factor::Times(times)),
    }
}

/// The factor before a group.
pub(super) fn before_group(text: &mut Scanner) -> Option<usize> {
    let times = text.number()?;
    text.skip_spaces();
    (text.take(SIGNS) || text.take(LETTERS)).then_some(())?;
    text.skip_spaces();
    text.sees("([").then_some(times)
}

pub(super) fn is_sign(value: char) -> bool {
    SIGNS.contains(value)
}
