//! Other moves in the same lines, each of which keeps its comments. Groups are written out.

use crate::notation::{self, NotationError};
use crate::text::{self, Markup, comments};
use crate::{Move, Puzzle};

/// A change to some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    /// The moves that undo them, with the last line first.
    Invert,
    /// Left for right.
    Mirror,
    /// With moves of the same layers joined, wherever only parallel ones come between them.
    Cancel,
    /// Only so many of them. The others stay in their lines, as comments.
    KeepFirst(usize),
}

/// The moves that undo these.
pub fn inverse(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|step| step.inverse()).collect()
}

/// The same moves, with those of the same layers joined wherever only parallel ones come between.
pub fn cancelled(moves: &[Move], puzzle: Puzzle) -> Vec<Move> {
    let mut line = [Line { moves: moves.into(), ..Line::default() }];
    cancel(&mut line, puzzle);
    std::mem::take(&mut line[0].moves)
}

#[derive(Default)]
pub(super) struct Line<'a> {
    pub moves: Vec<Move>,
    pub comments: Vec<&'a str>,
    /// Moves that have been taken out, and are written as a last comment.
    unmade: Vec<Move>,
}

impl Line<'_> {
    fn written(&self) -> String {
        let line = written(&self.moves, &self.comments);
        match &self.unmade[..] {
            [] => line,
            unmade => format!("{line} // {}", notation::write(unmade)).trim().into(),
        }
    }
}

/// The lines of some text whose line ends are plain. A block comment is whole in the line where it starts.
pub(super) fn lines(text: &str, puzzle: Puzzle) -> Result<Vec<Line<'_>>, NotationError> {
    let mut moves = notation::parse_placed(text, puzzle)?.into_iter().peekable();
    let glyphs = text::visible(text).unwrap_or_default();
    let offsets = Vec::from_iter(text.char_indices().map(|(offset, _)| offset).chain([text.len()]));
    let mut comments = comments::places(&glyphs, Markup::Drop).into_iter().peekable();
    let (mut lines, mut line, mut next) = (Vec::new(), Line::default(), 0);
    let mut moves_before = |end: usize| {
        let own = std::iter::from_fn(|| moves.next_if(|(_, place)| place.end <= end));
        Vec::from_iter(own.map(|(step, _)| step))
    };
    while let Some(glyph) = glyphs.get(next) {
        if let Some(comment) = comments.next_if(|comment| comment.start == next) {
            next = comment.end;
            line.comments
                .push(text[offsets[glyph.at]..offsets[glyphs[next - 1].at + 1]].trim_end());
            continue;
        }
        if glyph.value == '\n' {
            lines.push(Line { moves: moves_before(glyph.at), ..std::mem::take(&mut line) });
        }
        next += 1;
    }
    lines.push(Line { moves: moves_before(usize::MAX), ..line });
    Ok(lines)
}

/// The moves of a line, and then what is said of them.
pub(super) fn written(moves: &[Move], comments: &[&str]) -> String {
    format!("{} {}", notation::write(moves), comments.join(" ")).trim().into()
}

impl Rewrite {
    /// The text after the change.
    pub fn of(self, text: &str, puzzle: impl Into<Puzzle>) -> Result<String, NotationError> {
        let puzzle = puzzle.into();
        let text = text::with_plain_line_ends(text);
        let body = text.trim_end();
        let mut lines = lines(body, puzzle)?;
        match self {
            Rewrite::Invert => {
                lines.reverse();
                lines.iter_mut().for_each(|line| line.moves = inverse(&line.moves));
            }
            Rewrite::Mirror => {
                let moves = lines.iter_mut().flat_map(|line| &mut line.moves);
                moves.for_each(|step| *step = puzzle.definition().mirrored(*step).unwrap_or(*step));
            }
            Rewrite::Cancel => cancel(&mut lines, puzzle),
            Rewrite::KeepFirst(mut count) => {
                for line in &mut lines {
                    line.unmade = line.moves.split_off(count.min(line.moves.len()));
                    count -= line.moves.len();
                }
            }
        }
        let lines = Vec::from_iter(lines.iter().map(Line::written));
        Ok(lines.join("\n") + &text[body.len()..])
    }
}

/// A joined move stays in the line of the first.
fn cancel(lines: &mut [Line], puzzle: Puzzle) {
    let axis = |step: Move| puzzle.definition().motion(step).axis;
    let mut kept: Vec<(usize, Move)> = Vec::new();
    for (at, line) in lines.iter_mut().enumerate() {
        for step in line.moves.drain(..) {
            let mut parallel =
                (0..kept.len()).rev().take_while(|&at| axis(kept[at].1) == axis(step));
            match parallel.find_map(|at| Some((at, kept[at].1.joined(step)?))) {
                Some((earlier, Some(joined))) => kept[earlier].1 = joined,
                Some((earlier, None)) => drop(kept.remove(earlier)),
                None => kept.push((at, step)),
            }
        }
    }
    kept.into_iter().for_each(|(at, step)| lines[at].moves.push(step));
}
