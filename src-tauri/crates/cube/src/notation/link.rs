//! Links to alg.cubing.net, Twizzle and their like, which carry their moves in the query.

use untwist_words::message;

use super::{NotationError, invalid};
use crate::Puzzle;
use crate::text::{self, Glyph, Markup, Scanner};

/// The parameters that hold moves, in the order in which those are made.
const MOVES: [&str; 4] = ["setup", "setup-alg", "scramble", "alg"];
const PUZZLE: [&str; 2] = ["puzzle", "puzzle-description"];
/// The parameters that say that the setup is where the algorithm ends.
const END_ANCHORS: [(&str, &str); 4] = [
    ("type", "alg"),
    ("type", "reconstruction-end-with-setup"),
    ("animtype", "solve"),
    ("setup-anchor", "end"),
];
/// How alg.cubing.net writes characters.
const ESCAPES: [(&str, char); 5] =
    [("_", ' '), ("-", '\''), ("&#45;", '-'), ("&#95;", '_'), ("&#2b;", '+')];

pub(crate) struct Link {
    /// The setup and the algorithm as they were written, with their comments.
    pub parts: [String; 2],
    /// The setup and then the algorithm, each glyph at its place in the link.
    pub moves: Vec<Glyph>,
    /// An algorithm that ends at the setup is here instead. Undoing it gives the case that it solves.
    pub undone: Vec<Glyph>,
    /// The puzzle, if the link names one, and the glyphs that name it.
    pub puzzle: Option<(Puzzle, Vec<Glyph>)>,
}

pub(crate) fn read(link: &[Glyph]) -> Result<Link, NotationError> {
    if let Some(more) = text::lines(link).nth(1).filter(|line| !line.is_empty()) {
        return Err(invalid(more, message!("notation-after-link")));
    }
    let mut halves = link.splitn(2, |glyph| glyph.value == '?');
    let [address, query] = [(); 2].map(|()| halves.next().unwrap_or_default());
    let is_twizzle = text::spelled(address).to_ascii_lowercase().contains("twizzle");
    let query = query.split(|glyph| glyph.value == '#').next().unwrap_or_default();
    let pairs: Vec<_> = query.split(|glyph| glyph.value == '&').filter_map(decoded).collect();
    let value = |name: &&str| {
        let is_named = |key: &str| key.trim_start_matches("amp;") == *name;
        pairs.iter().find(|(key, value)| is_named(key) && !value.is_empty()).map(|pair| &pair.1)
    };

    let puzzle = PUZZLE.iter().find_map(value).map(|name| {
        let why = message!("notation-link-for-other-puzzle");
        let puzzle = Puzzle::named(&text::spelled(name)).ok_or_else(|| invalid(name, why))?;
        Ok::<_, NotationError>((puzzle, name.clone()))
    });
    let puzzle = puzzle.transpose()?;
    let ends_at_setup = (END_ANCHORS.iter())
        .any(|(name, end)| value(name).is_some_and(|given| text::spelled(given) == *end));
    let (mut moves, mut undone, mut parts) = (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
    for (name, part) in MOVES.iter().filter_map(|name| Some((name, value(name)?))) {
        let part = if is_twizzle { part.clone() } else { unescaped(part) };
        parts[usize::from(*name == "alg")].push(text::spelled(&part));
        let glyphs = if ends_at_setup && *name == "alg" { &mut undone } else { &mut moves };
        glyphs.extend(glyphs.last().map(|&last| Glyph { value: '\n', ..last }));
        glyphs.extend(text::tidy(part, Markup::Drop));
    }
    if parts.iter().flatten().all(|part| part.trim().is_empty()) {
        return Err(invalid(link, message!("notation-empty-link")));
    }
    Ok(Link { parts: parts.map(|part| part.join("\n")), moves, undone, puzzle })
}

/// The name and value of one parameter. Decoding loses places, so they are counted alongside.
fn decoded(pair: &[Glyph]) -> Option<(String, Vec<Glyph>)> {
    let written = text::spelled(pair);
    let (name, value) = form_urlencoded::parse(written.as_bytes()).next()?;
    let mut rest = pair.splitn(2, |glyph| glyph.value == '=').nth(1)?;
    let place = |value: char| {
        let at = rest.first().or(pair.last())?.at;
        let is_escape = matches!(rest, [sign, high, low, ..] if sign.value == '%'
            && high.value.is_ascii_hexdigit() && low.value.is_ascii_hexdigit());
        rest = rest.get(if is_escape { 3 * value.len_utf8() } else { 1 }..).unwrap_or_default();
        Some(Glyph { value: text::plain_form(value), at })
    };
    Some((name.into_owned(), value.chars().filter_map(place).collect()))
}

fn unescaped(glyphs: &[Glyph]) -> Vec<Glyph> {
    let mut text = Scanner::new(glyphs);
    let next = || {
        let glyph = *text.rest().first()?;
        let escape = ESCAPES.iter().find(|(written, _)| text.take_word(written));
        text.next += usize::from(escape.is_none());
        Some(escape.map_or(glyph, |&(_, value)| Glyph { value, ..glyph }))
    };
    std::iter::from_fn(next).collect()
}
