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

    /// The capital initial of its name.
    pub const fn initial(self) -> char {
        self.name().as_bytes()[0].to_ascii_uppercase() as char
    }

    fn from_initial(initial: char) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| colour.initial().eq_ignore_ascii_case(&initial))
    }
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
        Palette { symbols: Colour::ALL.map(Colour::initial).to_vec() }
    }

    /// The number of a symbol's colour, which is added if new. Letter case makes no new colour.
    pub(crate) fn intern(&mut self, symbol: char) -> u8 {
        let same =
            |known: &char| *known == symbol || known.to_lowercase().eq(symbol.to_lowercase());
        let index = self.symbols.iter().position(same).unwrap_or_else(|| {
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
    /// Colour initials mean themselves, and face letters the usual colour of that face. Other
    /// symbols take the remaining colours, commonest first, so it is a stray one that goes without.
    pub fn real_colours(&self, stickers: &Stickers) -> Vec<Option<Colour>> {
        let usual = |symbol: char| {
            Face::from_letter(symbol.to_ascii_uppercase()).map(|face| Colour::ALL[face.index()])
        };
        let meanings: [fn(char) -> Option<Colour>; 2] = [Colour::from_initial, usual];
        let meaning = meanings.into_iter().find(|&meaning| self.mostly(meaning));
        let census = stickers.census();
        let meant = |&(colour, _): &(u8, usize)| meaning?(self.symbol(colour));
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
