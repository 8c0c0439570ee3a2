//! The cube in the app's simulator: solvable, in real colours, and held any way up.

use untwist_engine::cube::{Colour, Entry, Palette, Puzzle, Stickers};
use untwist_engine::words::Argument;

use untwist_engine::cube::UserColour;
use untwist_engine::{Error, check};

use crate::draft::Draft;

/// A solvable cube, with the symbols that its colours are written as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayCube {
    stickers: Stickers,
    symbols: Vec<char>,
}

impl PlayCube {
    /// White on top and green in front.
    pub fn solved(puzzle: impl Into<Puzzle>) -> PlayCube {
        let puzzle = puzzle.into();
        let (letters, initials) = (Palette::face_letters(puzzle), Palette::colour_initials());
        // A Pyraminx may have a colour that none of its faces usually has.
        let symbol = |colour: u8| match letters.symbol(colour) {
            '?' => initials.symbol(colour),
            letter => letter,
        };
        let colours = 0..puzzle.face_count().max(Colour::ALL.len()) as u8;
        PlayCube { stickers: Stickers::solved(puzzle), symbols: colours.map(symbol).collect() }
    }

    /// The cube of a complete draft. Each colour is written as the face that usually has it.
    pub fn from_draft(draft: &Draft) -> Result<PlayCube, Error> {
        Ok(PlayCube { stickers: draft.checked()?, ..PlayCube::solved(draft.puzzle()) })
    }

    /// Pasted stickers, or a scramble for this puzzle. `colours` are as in [`Draft::from_text`].
    /// Stickers keep their symbols, unless those would not paste back as the same colours.
    pub fn read(
        text: &str,
        scramble_for: impl Into<Puzzle>,
        colours: &[UserColour; 6],
    ) -> Result<PlayCube, Error> {
        let scramble_for = scramble_for.into();
        let entry = Entry::read_in(text, scramble_for, colours)?;
        let draft = Draft::of_entry(&entry, colours);
        // A fault that names colours has to call them as the draft does, for the app to rename them.
        let names_colours = matches!(entry.palette.mention(0), Argument::Colour(_));
        if !names_colours || draft.stickers().is_err() {
            check(&entry)?;
        }
        let cube = PlayCube::from_draft(&draft)?;
        let mut symbols = cube.symbols.clone();
        for (&real, &written) in cube.stickers.colours().iter().zip(entry.stickers.colours()) {
            symbols[usize::from(real)] = entry.palette.symbol(written);
        }
        let pastes_back = |stickers: Stickers| {
            let text = PlayCube { stickers, symbols: symbols.clone() }.write();
            Draft::from_text(&text, stickers.puzzle(), colours)
                .is_ok_and(|pasted| pasted == Draft::of(&stickers))
        };
        // A turn may bring two slashes together, and they would start a comment.
        let are_safe = !symbols.contains(&'/')
            && pastes_back(cube.stickers)
            && pastes_back(Stickers::solved(draft.puzzle()));
        Ok(if are_safe { cube.with_symbols(symbols) } else { cube })
    }

    /// The stickers, coloured as [`Colour::ALL`] is numbered.
    pub fn stickers(&self) -> &Stickers {
        &self.stickers
    }

    /// The symbol of each colour.
    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    /// The same cube in other symbols, if there is one for each colour.
    pub fn with_symbols(self, symbols: Vec<char>) -> PlayCube {
        if symbols.len() == self.symbols.len() { PlayCube { symbols, ..self } } else { self }
    }

    /// The stickers as `untwist apply` writes them: symbols travel with their stickers.
    pub fn write(&self) -> String {
        self.stickers.colours().iter().map(|&colour| self.symbols[usize::from(colour)]).collect()
    }
}
