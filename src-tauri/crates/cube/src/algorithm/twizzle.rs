//! Moves in the forms that Twizzle reads, which are fewer than people write.

use super::rewriting::{lines, written};
use crate::notation::{self, NotationError};
use crate::puzzle::Motion;
use crate::{Move, Puzzle, Reach};

/// Text with plain line ends as it is, or written out if it has a form that Twizzle lacks.
pub(super) fn readable(text: &str, puzzle: Puzzle) -> Result<String, NotationError> {
    let mut lines = lines(text, puzzle)?;
    let mut has_other_layers = false;
    for line in &mut lines {
        let own = Vec::from_iter(line.moves.iter().flat_map(|&step| by_own_letters(step, puzzle)));
        has_other_layers |= own.len() > line.moves.len();
        line.moves = own;
    }
    let moves = Vec::from_iter(text.lines().filter_map(|line| line.split("//").next())).join(" ");
    let mut words = moves.split(' ').filter(|word| !word.is_empty());
    if !has_other_layers && has_plain_brackets(&moves) && words.all(|word| is_plain(word, puzzle)) {
        return Ok(Vec::from_iter(text.lines().map(with_comment_apart)).join("\n"));
    }
    let plain = |comment: &&str| comment.trim_matches(['/', '*']).trim().replace('\n', " ");
    let lines = lines.iter().map(|line| {
        let said = Vec::from_iter(line.comments.iter().map(plain)).join(" ");
        written(&line.moves, &[if said.is_empty() { "" } else { "//" }, &said])
    });
    Ok(Vec::from_iter(lines).join("\n"))
}

/// Only a cube's outer blocks have numbers there. Any other turns with the whole puzzle, after the
/// rest has been turned back.
fn by_own_letters(step: Move, puzzle: Puzzle) -> Vec<Move> {
    if puzzle.cube_side().is_some() || step.numbers().is_none() || step.reach() != Reach::Outer {
        return vec![step];
    }
    let (definition, motion) = (puzzle.definition(), puzzle.definition().motion(step));
    let ((low, high), last) = (motion.layers, definition.axes[motion.axis].layers() - 1);
    let rest = if low == 0 { (high + 1, last) } else { (0, low - 1) };
    let parts = [
        Motion { layers: rest, turns: -motion.turns, ..motion },
        Motion { layers: (0, last), ..motion },
    ];
    parts.into_iter().filter_map(|it| definition.move_of(it)).collect()
}

/// Twizzle needs a space between a move and a comment.
fn with_comment_apart(line: &str) -> String {
    match line.split_once("//") {
        Some((moves, said)) if !moves.is_empty() && !moves.ends_with(' ') => {
            format!("{moves} //{said}")
        }
        _ => line.into(),
    }
}

/// Whether brackets pair up, each square pair has one `,` or `:`, and those are nowhere else.
fn has_plain_brackets(moves: &str) -> bool {
    let mut open = Vec::new();
    let fits = |mark: char| match mark {
        '(' | '[' => {
            open.push(mark);
            true
        }
        ',' | ':' => open.last_mut().is_some_and(|last| std::mem::replace(last, ',') == '['),
        ')' => open.pop() == Some('('),
        ']' => open.pop() == Some(','),
        _ => true,
    };
    moves.chars().all(fits) && open.is_empty()
}

/// Whether a word is one move as Untwist writes it, with any brackets that open or close beside it.
fn is_plain(word: &str, puzzle: Puzzle) -> bool {
    let word = word.trim_start_matches(['(', '[']).trim_end_matches([',', ':']);
    let mut parts = word.split([')', ']']).map(without_amount);
    let letters = parts.next().unwrap_or_default();
    let step = notation::parse(letters, puzzle).unwrap_or_default();
    let is_wide = letters.len() == 1 && "urfdlb".contains(letters) && puzzle.cube_side() > Some(2);
    (is_wide || step.len() == 1 && notation::write(&step) == letters && !letters.ends_with('\''))
        && parts.all(str::is_empty)
}

/// Takes off a number with no leading zero and then a prime, in that order alone.
fn without_amount(part: &str) -> &str {
    let part = part.strip_suffix('\'').unwrap_or(part);
    let rest = part.trim_end_matches(|value: char| value.is_ascii_digit());
    if part[rest.len()..].starts_with('0') { part } else { rest }
}
