//! An algorithm as one text or one link, and back.

use super::rewriting::inverse;
use super::{Algorithm, twizzle};
use crate::Puzzle;
use crate::notation::labels::{self, HEADINGS, Line, heading};
use crate::notation::{self, NotationError, link};
use crate::text::{self, links};

const TWIZZLE: &str = "https://alpha.twizzle.net/edit/?";

impl Algorithm {
    /// Reads a link, or text that says where its set-up ends: with headings as in [`Algorithm::text`],
    /// with labels such as `Scramble:`, or with `// scramble` after it. Any other text gives nothing.
    pub fn read(text: &str, puzzle: Puzzle) -> Option<Algorithm> {
        let algorithm = match links::find(&text::clean(text).ok()?) {
            Some(found) => Algorithm::linked(link::read(found).ok()?, puzzle)?,
            None => Algorithm::under_headings(&text::with_plain_line_ends(text), puzzle)?,
        };
        algorithm.position().is_ok().then_some(algorithm)
    }

    /// The same with a scramble as its only set-up, if one has been added to either part under a
    /// heading such as `Scramble:`.
    pub fn rescrambled(&self) -> Option<Algorithm> {
        let has_moves =
            |text: &str| notation::parse(text, self.puzzle).is_ok_and(|it| !it.is_empty());
        let read = |scramble: &str, solution: &str| {
            let mut new =
                Algorithm::read(scramble, self.puzzle).filter(|it| has_moves(&it.set_up))?;
            if new.solution.is_empty() {
                new.solution = solution.trim_end().into();
            }
            Some(new)
        };
        let is_added = |&(before, _): &(&str, &str)| {
            has_moves(before)
                && Algorithm::read(before, self.puzzle).is_none_or(|it| it.solution.is_empty())
        };
        match [&self.set_up, &self.solution].map(|it| split_at_scramble(it).filter(is_added)) {
            [Some((_, scramble)), _] => read(scramble, &self.solution),
            [_, Some((before, scramble))] => read(scramble, before),
            _ => read(&self.solution, ""),
        }
    }

    fn linked(link: link::Link, puzzle: Puzzle) -> Option<Algorithm> {
        let ([mut set_up, solution], puzzle) =
            (link.parts, link.puzzle.map_or(puzzle, |own| own.0));
        if !link.undone.is_empty() {
            let case = notation::write(&inverse(&notation::parse(&solution, puzzle).ok()?));
            set_up = format!("{set_up}\n{case}").trim().into();
        }
        Some(Algorithm { puzzle, set_up, solution })
    }

    /// Titles and the labels of stages become comments.
    fn under_headings(text: &str, mut puzzle: Puzzle) -> Option<Algorithm> {
        let lines = Vec::from_iter(text.lines());
        let lines = Vec::from_iter(lines.iter().copied().zip(labels::classify(&lines)));
        let headed = |&(line, kind): &(&str, Line)| {
            let whole = || Some((heading(line)?, line.contains(':').then(String::new)));
            let label = || {
                let (label, rest) = labels::split(line)?;
                Some((heading(label)?, Some(rest.trim_end().to_owned())))
            };
            whole().or_else(label).filter(|_| !matches!(kind, Line::Remark))
        };
        let heads_solution = lines.iter().filter_map(headed).any(|((part, _), _)| part == 1);
        let (mut parts, mut part) = ([Vec::<String>::new(), Vec::new()], 0);
        let (mut has_set_up, mut is_labelled) = (false, false);
        for &(line, kind) in &lines {
            // Each heading counts once, so a later comment like it stays a comment.
            let is_due = |((own, _), rest): &((usize, _), Option<String>)| match own {
                0 => !has_set_up && (part == 0 || rest.is_some()),
                _ => parts[1].is_empty() && part == 0,
            };
            if let Some(((own, own_puzzle), rest)) = headed(&(line, kind)).filter(is_due) {
                (part, puzzle, is_labelled) = (own, own_puzzle.unwrap_or(puzzle), rest.is_some());
                has_set_up |= own == 0;
                parts[part].extend(rest.filter(|rest| !rest.is_empty()));
            } else if let Some((moves, comment)) = line.split_once("//")
                && (has_set_up, part) == (false, 0)
                && heading(comment).is_some_and(|(own, _)| own == 0)
            {
                parts[0].push(moves.trim_end().into());
                (part, has_set_up) = (1, true);
            } else {
                // With no heading of its own, the solution starts at its first stage or after a gap.
                let is_gap = is_labelled && line.trim().is_empty() && !parts[0].is_empty();
                let is_stage = matches!(kind, Line::Labelled { .. });
                if has_set_up && !heads_solution && (is_gap || is_stage) {
                    part = 1;
                }
                parts[part].push(with_words_as_comment(line, kind));
            }
        }
        let [set_up, solution] = parts.map(|lines| lines.join("\n").trim().to_owned());
        (has_set_up || part == 1).then_some(Algorithm { puzzle, set_up, solution })
    }

    /// Its parts under headings. They are comments, so any program that reads moves takes the whole.
    pub fn text(&self) -> String {
        let Algorithm { puzzle, set_up, solution } = self;
        let set_up = format!("// {puzzle} {}\n{}", HEADINGS[0][0], set_up.trim());
        match solution.trim() {
            "" => set_up.trim().into(),
            solution => format!("{}\n// {}\n{solution}", set_up.trim(), HEADINGS[1][0]),
        }
    }

    /// A link that shows it in Twizzle.
    pub fn link(&self) -> Result<String, NotationError> {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, text) in [("setup-alg", &self.set_up), ("alg", &self.solution)] {
            let text = twizzle::readable(&text::with_plain_line_ends(text.trim()), self.puzzle)?;
            if !text.trim().is_empty() {
                query.append_pair(name, &text);
            }
        }
        // Last, since a chat would take a comment's full stop for the end of a sentence.
        let depth = self.puzzle.cube_side().map(|side| format!("x{side}"));
        query.append_pair(
            "puzzle",
            &format!("{}{}", self.puzzle, depth.unwrap_or_default()).to_lowercase(),
        );
        Ok(format!("{TWIZZLE}{}", query.finish()))
    }
}

fn with_words_as_comment(line: &str, kind: Line) -> String {
    match kind {
        Line::Moves => line.into(),
        Line::Remark => format!("// {}", line.trim()),
        Line::Labelled { label, moves } => {
            let (moves, said) = moves.split_once("//").unwrap_or((moves, ""));
            let label = label.trim_matches(|it: char| it.is_whitespace() || "*-•".contains(it));
            let colon = if said.is_empty() { "" } else { ":" };
            format!("{} // {label}{colon}{said}", moves.trim_end()).trim().into()
        }
    }
}

/// Some text before and from its last `Scramble:`, which may have been pasted in the middle of a line.
fn split_at_scramble(text: &str) -> Option<(&str, &str)> {
    let lower_case = text.to_ascii_lowercase();
    let at = HEADINGS[0].iter().filter_map(|name| lower_case.rfind(&format!("{name}:"))).max()?;
    let is_in_comment = text[..at].rsplit('\n').next().is_some_and(|line| line.contains("//"));
    (!is_in_comment).then(|| text.split_at(at))
}
