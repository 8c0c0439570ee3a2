//! Stickers as one word each: the usual colours' names, the user's own, or any six words.

use std::collections::HashSet;

use crate::colour_names::{NamedColour, words_of};
use crate::notation::is_move_letter;
use crate::text::{self, Glyph};
use crate::{Puzzle, UserColour};

/// Text in words, rewritten in symbols.
pub(super) struct Words {
    /// One symbol for each sticker, on the line where its word was.
    pub glyphs: Vec<Glyph>,
    /// The word that each symbol stands for.
    pub meanings: Vec<(char, String)>,
}

/// A colour's name, which may be several words, and the symbol that it would like.
struct Name {
    words: Vec<String>,
    initial: char,
}

/// A name as it was written, or a word that is no known name.
struct Written<'a> {
    text: String,
    name: Option<&'a Name>,
    line: usize,
}

impl Words {
    /// Reads text that is mostly colour names, or has as many words as a cube has stickers.
    pub fn read(glyphs: &[Glyph], colours: &[UserColour]) -> Option<Words> {
        let names = names(colours);
        let written = written(glyphs, &names);
        let known = written.iter().filter(|word| word.name.is_some()).count();
        if !(known >= 2 && 2 * known > written.len() || are_foreign_names(&written)) {
            return None;
        }
        let meanings = meanings(&written)?;
        let mut glyphs = Vec::new();
        for line in written.chunk_by(|one, next| one.line == next.line) {
            let symbol = |word: &Written| meanings.iter().find(|(_, own)| *own == word.text);
            let symbols = line.iter().filter_map(symbol).map(|&(symbol, _)| symbol);
            glyphs.extend(symbols.chain(['\n']).map(|value| Glyph { value, at: 0 }));
        }
        Some(Words { glyphs, meanings })
    }
}

/// The longest first, so that `dark green` is not read as `green`.
fn names(colours: &[UserColour]) -> Vec<Name> {
    let own = colours.iter().map(|colour| (colour.name.as_str(), colour.initial));
    let usual = NamedColour::names().map(|(name, colour)| (name, colour.initial));
    let mut names: Vec<Name> = (own.chain(usual))
        .map(|(name, initial)| Name { words: words_of(name), initial })
        // A name of single letters would change what moves and face letters mean.
        .filter(|name| name.words.iter().any(|word| word.chars().count() > 1))
        .collect();
    names.sort_by_cached_key(|name| usize::MAX - name.words.len());
    names
}

fn written<'a>(glyphs: &[Glyph], names: &'a [Name]) -> Vec<Written<'a>> {
    let mut written = Vec::new();
    for (line, glyphs) in text::lines(glyphs).enumerate() {
        let words = words_of(&text::spelled(glyphs));
        let mut rest = &words[..];
        while !rest.is_empty() {
            let name = names.iter().find(|name| rest.starts_with(&name.words));
            let (own, later) = rest.split_at(name.map_or(1, |name| name.words.len()));
            written.push(Written { text: own.join(" "), name, line });
            rest = later;
        }
    }
    written
}

/// Whether there is a word for each sticker, and few enough different ones to be colours.
fn are_foreign_names(written: &[Written]) -> bool {
    let different = || written.iter().map(|word| word.text.as_str()).collect::<HashSet<_>>();
    let is_word = |word: &str| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
    let is_moves =
        |word: &str| word.chars().all(|value| is_move_letter(value) || "iwv".contains(value));
    Puzzle::with_sticker_count(written.len()).is_some()
        && (6..=8).contains(&different().len())
        && different().into_iter().all(is_word)
        && !different().into_iter().all(is_moves)
}

/// A letter of its own for each different word, if there are letters enough. Names choose first.
fn meanings(written: &[Written]) -> Option<Vec<(char, String)>> {
    let mut meanings: Vec<(char, String)> = Vec::new();
    let (known, others): (Vec<_>, Vec<_>) = written.iter().partition(|word| word.name.is_some());
    for Written { text, name, .. } in known.into_iter().chain(others) {
        if meanings.iter().all(|(_, own)| own != text) {
            let wishes = name.map(|name| name.initial).into_iter().chain(text.chars());
            let symbol = (wishes.chain('A'..='Z').filter(char::is_ascii_alphabetic))
                .map(|letter| letter.to_ascii_uppercase())
                .find(|&letter| meanings.iter().all(|&(taken, _)| taken != letter))?;
            meanings.push((symbol, text.clone()));
        }
    }
    Some(meanings)
}
