//! The words in a reconstruction: its title, its headings, and the labels of its stages.

use super::is_move_letter;
use crate::Puzzle;
use crate::text::{self, Glyph, Scanner, margins};

/// What people head the set-up and the solution with. The first names are those that are written.
pub(crate) const HEADINGS: [&[&str]; 2] = [
    &["set-up", "setup", "scramble", "mezcla"],
    &["moves", "solution", "solve", "alg", "algorithm", "reconstruction", "solución", "solucion"],
];
/// How the names of stages begin that are spelled in move letters alone.
const STAGES: [&str; 13] =
    ["f2l", "f2b", "fb", "sb", "dr", "ll", "lse", "l6e", "l4e", "ell", "els", "zbl", "2x2"];
const LONGEST_LABEL: usize = 40;

/// What a line holds.
#[derive(Clone, Copy)]
pub(crate) enum Line<'a> {
    Moves,
    /// A title, or a note such as `Time: 9.87`.
    Remark,
    /// `Cross: D' F'`. The moves may be on the next line.
    Labelled {
        label: &'a str,
        moves: &'a str,
    },
}

/// Which part some words are the heading of, and any puzzle that they name.
pub(crate) fn heading(words: &str) -> Option<(usize, Option<Puzzle>)> {
    let words = words.trim_matches(|it: char| !it.is_alphanumeric()).to_lowercase();
    let sized =
        words.split_once(' ').and_then(|(puzzle, name)| Some((Puzzle::named(puzzle)?, name)));
    let name = sized.map_or(&*words, |(_, name)| name);
    let name = name.trim_end_matches(|it: char| it.is_ascii_digit() || " #".contains(it));
    Some((
        HEADINGS.iter().position(|names| names.contains(&name))?,
        sized.map(|(puzzle, _)| puzzle),
    ))
}

/// A line before and after its first colon. Markdown's bold type may close after that.
pub(crate) fn split(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once(':')?;
    Some((label, rest.trim_start_matches('*').trim_start()))
}

/// What each line holds. Only a text with a heading for its set-up has remarks.
pub(crate) fn classify<'a>(lines: &[&'a str]) -> Vec<Line<'a>> {
    let heads_set_up = |line: &&str| {
        heading(split(line).map_or(line, |(label, _)| label)).is_some_and(|(part, _)| part == 0)
    };
    let set_up = lines.iter().position(heads_set_up);
    let classify = |(at, &line): (usize, &&'a str)| match split(line) {
        _ if line.trim_start().starts_with('/') => Line::Moves,
        Some((label, moves)) if is_label(label, moves, set_up.is_some()) => {
            let is_title = set_up.is_some_and(|set_up| at < set_up) && !starts_with_move(moves);
            let is_note = set_up.is_some() && !moves.is_empty() && is_note(moves);
            if is_title || is_note { Line::Remark } else { Line::Labelled { label, moves } }
        }
        _ if set_up.is_some_and(|set_up| at < set_up) && is_title(line) => Line::Remark,
        None if set_up.is_some() && heading(line).is_some() => {
            Line::Labelled { label: line, moves: "" }
        }
        _ => Line::Moves,
    };
    lines.iter().enumerate().map(classify).collect()
}

/// Text that has no comments, without its labels and remarks. A text of nothing else keeps them.
pub(super) fn removed(glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let spelled = text::spelled(&glyphs);
    let kinds = classify(&Vec::from_iter(spelled.split('\n')));
    let mut kept = Vec::new();
    for (line, kind) in glyphs.split_inclusive(|glyph| glyph.value == '\n').zip(kinds) {
        let end = line.len() - usize::from(line.last().is_some_and(|last| last.value == '\n'));
        kept.extend(match kind {
            Line::Moves => line,
            Line::Remark => &line[end..],
            Line::Labelled { moves, .. } => &line[end - moves.chars().count()..],
        });
    }
    if text::trimmed(&kept).is_empty() { glyphs } else { kept }
}

/// Whether a word can only be moves: one move, several with a prime or a commutator's marks, or
/// `UD`, which blindfold solvers turn at once. `F2L` and `UB` may be names.
pub(super) fn is_moves(word: &str) -> bool {
    let letters = || word.chars().filter(|&it| it.is_ascii_alphabetic() && !"wiv".contains(it));
    let is_marked = word.contains(['\'', '’', '[', ']', ',']);
    letters().all(is_move_letter)
        && match letters().count() {
            0 => false,
            1 => !word.starts_with("2x2"),
            _ => is_marked || letters().all(|letter| "UD".contains(letter)),
        }
}

fn starts_with_move(text: &str) -> bool {
    text.starts_with(['(', '[']) || text.split_whitespace().next().is_some_and(is_moves)
}

/// Tells a label from the set-up of a conjugate, and from a colon in a time or a link.
fn is_label(label: &str, rest: &str, has_set_up: bool) -> bool {
    let is_digit = |value: char| value.is_ascii_digit();
    let words = || label.split_whitespace();
    let names = || words().filter(|word| !is_moves(word));
    let is_stage = |name: &str| STAGES.iter().any(|stage| name.to_lowercase().starts_with(stage));
    let is_name = |name: &str| {
        let letters = || name.chars().filter(|value| value.is_alphabetic());
        // Among labelled stages, `FR:` is a slot unless a commutator follows.
        let is_slot = has_set_up && !rest.contains(['[', ',']);
        is_stage(name) || letters().count() > 1 && (is_slot || !letters().all(is_move_letter))
    };
    let is_plain = ["[", "]", "//", "/*"].iter().all(|mark| !label.contains(mark));
    let is_time =
        label.ends_with(is_digit) && rest.starts_with(is_digit) && label.contains(['(', '@']);
    label.chars().count() <= LONGEST_LABEL
        && is_plain
        && !is_time
        // The one move is for a name such as `U perm`.
        && words().count() - names().count() <= 1
        && names().any(is_name)
        && (has_set_up || rest.is_empty() || starts_with_move(rest))
}

fn is_title(line: &str) -> bool {
    let words = || line.split_whitespace();
    2 * words().filter(|word| is_moves(word)).count() < words().count()
}

/// Whether what follows a label is a figure, or says that its stage had no moves.
fn is_note(rest: &str) -> bool {
    let rest = rest.split("//").next().unwrap_or_default().trim();
    let glyphs = text::visible(rest).unwrap_or_default();
    let is_time = margins::solve_time(&mut Scanner::new(&glyphs)).is_some();
    let mut words = rest.split_whitespace();
    let is_figure = words.next().is_some_and(|word| is_time || !word.contains(char::is_alphabetic));
    is_figure && !words.any(is_moves)
        || rest.trim_matches(['(', ')', '!']).eq_ignore_ascii_case("skip")
}
