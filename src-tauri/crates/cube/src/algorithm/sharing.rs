//! An algorithm as one text or one link, and back.

use super::Algorithm;
use super::rewriting::{lines, written};
use crate::Size;
use crate::notation::{self, NotationError, link};
use crate::text::{self, links};

const TWIZZLE: &str = "https://alpha.twizzle.net/edit/?";
/// What people head each part with. The first names are those that are written.
const HEADINGS: [&[&str]; 2] = [
    &["set-up", "setup", "scramble"],
    &["moves", "solution", "solve", "alg", "algorithm", "reconstruction"],
];

/// Which part some words are the heading of, and any size that they name.
fn heading(words: &str) -> Option<(usize, Option<Size>)> {
    let words = words.trim_matches(|it: char| !it.is_alphanumeric()).to_lowercase();
    let sized =
        words.split_once(' ').and_then(|(size, name)| Some((link::size_named(size)?, name)));
    let name = sized.map_or(&*words, |(_, name)| name);
    Some((HEADINGS.iter().position(|names| names.contains(&name))?, sized.map(|(size, _)| size)))
}

impl Algorithm {
    /// Reads a link, or text that says where its set-up ends: with headings as in [`Algorithm::text`],
    /// with labels such as `Scramble:`, or with `// scramble` after it. Any other text gives nothing.
    pub fn read(text: &str, size: Size) -> Option<Algorithm> {
        let algorithm = match links::find(&text::clean(text).ok()?) {
            Some(found) => {
                let link::Link { parts: [set_up, solution], size: own, .. } =
                    link::read(found).ok()?;
                Algorithm { size: own.map_or(size, |own| own.0), set_up, solution }
            }
            None => Algorithm::under_headings(&text::with_plain_line_ends(text), size)?,
        };
        algorithm.position().is_ok().then_some(algorithm)
    }

    fn under_headings(text: &str, mut size: Size) -> Option<Algorithm> {
        let (mut parts, mut part, mut has_set_up) = ([Vec::new(), Vec::new()], 0, false);
        for line in text.lines() {
            let whole = || Some((heading(line)?, None));
            let label = || {
                line.split_once(':').and_then(|(it, rest)| Some((heading(it)?, Some(rest.trim()))))
            };
            // Each heading counts once, so a later comment like it stays a comment.
            let is_due = |&((own, _), _): &_| {
                if own == 0 { !has_set_up } else { parts[1].is_empty() && part == 0 }
            };
            if let Some(((own, own_size), rest)) = whole().or_else(label).filter(is_due) {
                (part, size, has_set_up) = (own, own_size.unwrap_or(size), true);
                parts[part].extend(rest.filter(|rest| !rest.is_empty()));
            } else if let Some((moves, comment)) = line.split_once("//").filter(|_| !has_set_up)
                && heading(comment).is_some_and(|(own, _)| own == 0)
            {
                parts[0].push(moves.trim_end());
                (part, has_set_up) = (1, true);
            } else {
                parts[part].push(line);
            }
        }
        let [set_up, solution] = parts.map(|lines| lines.join("\n").trim().to_owned());
        has_set_up.then_some(Algorithm { size, set_up, solution })
    }

    /// Its parts under headings. They are comments, so any program that reads moves takes the whole.
    pub fn text(&self) -> String {
        let Algorithm { size, set_up, solution } = self;
        let set_up = format!("// {size} {}\n{}", HEADINGS[0][0], set_up.trim());
        match solution.trim() {
            "" => set_up.trim().into(),
            solution => format!("{}\n// {}\n{solution}", set_up.trim(), HEADINGS[1][0]),
        }
    }

    /// A link that shows it in Twizzle.
    pub fn link(&self) -> Result<String, NotationError> {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, text) in [("setup-alg", &self.set_up), ("alg", &self.solution)] {
            let text = for_twizzle(&text::with_plain_line_ends(text.trim()), self.size)?;
            if !text.trim().is_empty() {
                query.append_pair(name, &text);
            }
        }
        // Last, since a chat would take a comment's full stop for the end of a sentence.
        query.append_pair("puzzle", &format!("{}x{}", self.size, self.size.side()));
        Ok(format!("{TWIZZLE}{}", query.finish()))
    }
}

/// Twizzle reads fewer forms than people write, so text with any other is written out.
fn for_twizzle(text: &str, size: Size) -> Result<String, NotationError> {
    let is_plain = |word: &str| {
        let letters = word
            .strip_suffix('\'')
            .unwrap_or(word)
            .trim_end_matches(|it: char| it.is_ascii_digit());
        let step = notation::parse(letters, size).unwrap_or_default();
        let is_wide = letters.len() == 1 && "urfdlb".contains(letters) && size.side() > 2;
        is_wide || step.len() == 1 && notation::write(&step) == letters
    };
    // A group is plain with spaces around it. In square brackets it also needs one of two marks.
    let is_in_plain_group = |word: &str| {
        let word = word.trim_start_matches(['(', '[']).trim_end_matches([',', ':']);
        let (word, amount) = word.split_once([')', ']']).unwrap_or((word, ""));
        is_plain(word) && amount.chars().all(|it| ")]'".contains(it) || it.is_ascii_digit())
    };
    let moves = Vec::from_iter(text.lines().filter_map(|line| line.split("//").next())).join(" ");
    let is_marked = moves.matches('[').count() == moves.matches([',', ':']).count();
    let lines = lines(text, size)?;
    if is_marked && moves.split([' ', '\n']).filter(|it| !it.is_empty()).all(is_in_plain_group) {
        return Ok(text.into());
    }
    let plain = |comment: &&str| comment.trim_matches(['/', '*']).trim().replace('\n', " ");
    let lines = lines.iter().map(|line| {
        let said = Vec::from_iter(line.comments.iter().map(plain)).join(" ");
        written(&line.moves, &[if said.is_empty() { "" } else { "//" }, &said])
    });
    Ok(Vec::from_iter(lines).join("\n"))
}
