//! The symbols and names that people give to colours.

use untwist_words::{Argument, message};

use crate::colour_names::{NamedColour, in_english};
use crate::{Puzzle, Stickers};

/// The colours of an ordinary cube, in the order of the faces that usually carry them, and then
/// the Megaminx's further six.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
    Purple,
    Grey,
    Lime,
    Sky,
    Cream,
    Pink,
}

impl Colour {
    /// Every colour of a cube, in order.
    pub const ALL: [Colour; 6] =
        [Colour::White, Colour::Red, Colour::Green, Colour::Yellow, Colour::Orange, Colour::Blue];

    /// The colour that has this number in [`Stickers`].
    pub fn numbered(number: u8) -> Option<Colour> {
        use Colour::{Cream, Grey, Lime, Pink, Purple, Sky};
        Colour::ALL.into_iter().chain([Purple, Grey, Lime, Sky, Cream, Pink]).nth(number.into())
    }

    /// A letter that no other colour has: its first, or else `A` for grey and `K` for pink.
    pub const fn initial(self) -> char {
        b"WRGYOBPALSCK"[self as usize] as char
    }

    /// Its English name in lower case, by which the catalogue knows it.
    pub const fn name(self) -> &'static str {
        [
            "white", "red", "green", "yellow", "orange", "blue", "purple", "grey", "lime", "sky",
            "cream", "pink",
        ][self as usize]
    }

    /// The initial of every colour of a cube, in order.
    pub const INITIALS: [char; 6] = ['W', 'R', 'G', 'Y', 'O', 'B'];

    /// The colour of a cube that has this initial, in either case.
    pub fn from_initial(initial: char) -> Option<Colour> {
        Colour::among(Colour::INITIALS, initial)
    }

    pub(crate) fn among(symbols: [char; 6], symbol: char) -> Option<Colour> {
        symbols.iter().position(|&known| is_same(known, symbol)).map(|at| Colour::ALL[at])
    }
}

pub(crate) fn is_same(symbol: char, other: char) -> bool {
    if symbol.is_ascii() && other.is_ascii() {
        return symbol.eq_ignore_ascii_case(&other);
    }
    symbol.to_lowercase().eq(other.to_lowercase())
}

/// The symbol for each colour number in some [`Stickers`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    symbols: Vec<char>,
    /// Where stickers were written as words, the word that each symbol stands for.
    words: Vec<(char, String)>,
}

impl Palette {
    /// The letters of a puzzle's faces: `URFDLB` for a cube.
    pub fn face_letters(puzzle: impl Into<Puzzle>) -> Palette {
        let sides = &puzzle.into().definition().sides;
        let mut symbols = vec!['?'; sides.len().max(Colour::ALL.len())];
        sides.iter().for_each(|side| symbols[side.colour as usize] = side.letter);
        Palette { symbols, words: Vec::new() }
    }

    /// `WRGYOB`, and the initials of the Megaminx's further colours.
    pub fn colour_initials() -> Palette {
        Palette {
            symbols: (0..).map_while(Colour::numbered).map(Colour::initial).collect(),
            words: Vec::new(),
        }
    }

    /// The same palette, whose symbols stand for these words.
    pub(crate) fn standing_for(self, words: Vec<(char, String)>) -> Palette {
        Palette { words, ..self }
    }

    /// The name that a colour was written as: a word, or that of an emoji.
    pub(crate) fn word(&self, colour: u8) -> Option<&str> {
        let symbol = self.symbol(colour);
        let word = self.words.iter().find(|(own, _)| *own == symbol).map(|(_, word)| word.as_str());
        word.or_else(|| Some(NamedColour::of_emoji(symbol)?.name))
    }

    /// The number of a symbol's colour, which is added if new. Letter case makes no new colour.
    pub(crate) fn intern(&mut self, symbol: char) -> u8 {
        let known = self.symbols.iter().position(|&known| is_same(known, symbol));
        let index = known.unwrap_or_else(|| {
            self.symbols.push(symbol);
            self.symbols.len() - 1
        });
        index as u8
    }

    /// The symbol of a colour; `?` for one that this palette lacks.
    pub fn symbol(&self, colour: u8) -> char {
        self.symbols.get(usize::from(colour)).copied().unwrap_or('?')
    }

    /// Stickers as one line of symbols.
    pub fn write(&self, stickers: &Stickers) -> String {
        stickers.colours().iter().map(|&colour| self.symbol(colour)).collect()
    }

    /// A colour as a message names it: `red` where the symbols are colour initials, else `“R”`.
    pub fn mention(&self, colour: u8) -> Argument {
        let symbol = self.symbol(colour);
        if let Some(word) = self.word(colour).filter(|_| !self.words.is_empty()) {
            return match Colour::ALL.into_iter().find(|usual| usual.name() == in_english(word)) {
                Some(usual) => Argument::Colour(usual.name()),
                None if NamedColour::named(word).is_some() => word.into(),
                None => message!("symbol", symbol = word).into(),
            };
        }
        match (Colour::from_initial(symbol), self.letter_like(symbol)) {
            (Some(usual), _) if self.mostly(Colour::from_initial) => Argument::Colour(usual.name()),
            (_, Some(letter)) if symbol == '0' => message!("symbol-zero", letter).into(),
            (_, Some(letter)) => message!("symbol-look-alike", symbol, letter).into(),
            _ => message!("symbol", symbol = symbol.escape_debug().to_string()).into(),
        }
    }

    /// The Latin letter among the symbols that another sort of character is easily taken for.
    fn letter_like(&self, symbol: char) -> Option<char> {
        if symbol.is_ascii_alphabetic() {
            return None;
        }
        let look = crate::text::look_of(symbol)?;
        let mut letters = self.symbols.iter().copied().filter(char::is_ascii_alphabetic);
        letters.find(|&letter| is_same(letter, look))
    }

    /// Whether four symbols have a meaning; `R` and `B` alone could be faces or colours.
    fn mostly(&self, meaning: impl Fn(char) -> Option<Colour>) -> bool {
        self.symbols.iter().filter(|&&symbol| meaning(symbol).is_some()).count() >= 4
    }
}
