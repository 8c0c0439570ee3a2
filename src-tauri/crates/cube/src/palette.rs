//! The symbols and names that people give to colours.

use crate::{Face, Stickers};

/// The colours of an ordinary cube, in the order of the faces that usually carry them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

impl Colour {
    /// Every colour, in order.
    pub const ALL: [Colour; 6] =
        [Colour::White, Colour::Red, Colour::Green, Colour::Yellow, Colour::Orange, Colour::Blue];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        ["white", "red", "green", "yellow", "orange", "blue"][self as usize]
    }

    /// The initial of every colour, in order.
    pub const INITIALS: [char; 6] = ['W', 'R', 'G', 'Y', 'O', 'B'];

    /// The colour that has this initial, in either case.
    pub fn from_initial(initial: char) -> Option<Colour> {
        Colour::among(Colour::INITIALS, initial)
    }

    fn among(symbols: [char; 6], symbol: char) -> Option<Colour> {
        symbols.iter().position(|&known| is_same(known, symbol)).map(|at| Colour::ALL[at])
    }
}

fn is_same(symbol: char, other: char) -> bool {
    symbol == other || symbol.to_lowercase().eq(other.to_lowercase())
}

/// The symbol for each colour number in some [`Stickers`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    symbols: Vec<char>,
}

impl Palette {
    /// `URFDLB`.
    pub fn face_letters() -> Palette {
        Palette { symbols: Face::ALL.map(Face::letter).to_vec() }
    }

    /// `WRGYOB`.
    pub fn colour_initials() -> Palette {
        Palette { symbols: Colour::INITIALS.to_vec() }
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
    pub fn name(&self, colour: u8) -> String {
        let symbol = self.symbol(colour);
        match Colour::from_initial(symbol) {
            Some(colour) if self.mostly(Colour::from_initial) => colour.name().to_owned(),
            _ => format!("“{}”", symbol.escape_debug()),
        }
    }

    /// The real colour to draw each sticker in, if there is one left for it.
    ///
    /// The colours' initials mean themselves, and face letters the usual colour of that face. Other
    /// symbols take the remaining colours, commonest first, so it is a stray one that goes without.
    pub fn real_colours(&self, stickers: &Stickers, initials: [char; 6]) -> Vec<Option<Colour>> {
        let meaning = [initials, Face::ALL.map(Face::letter)]
            .into_iter()
            .find(|&symbols| self.mostly(|symbol| Colour::among(symbols, symbol)));
        let census = stickers.census();
        let meant = |&(colour, _): &(u8, usize)| Colour::among(meaning?, self.symbol(colour));
        let taken: Vec<Colour> = census.iter().filter_map(meant).collect();
        let mut spare = Colour::ALL.into_iter().filter(|colour| !taken.contains(colour));
        let mut real = [None; 256];
        for counted in &census {
            real[usize::from(counted.0)] = meant(counted).or_else(|| spare.next());
        }
        stickers.colours().iter().map(|&colour| real[usize::from(colour)]).collect()
    }

    /// Whether four symbols have a meaning; `R` and `B` alone could be faces or colours.
    fn mostly(&self, meaning: impl Fn(char) -> Option<Colour>) -> bool {
        self.symbols.iter().filter(|&&symbol| meaning(symbol).is_some()).count() >= 4
    }
}
