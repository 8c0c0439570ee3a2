//! The cube in the app's simulator: solvable, in real colours, and held any way up.

use untwist_cube::{Entry, Face, Size, Stickers};

use crate::editor::Draft;
use crate::{Error, input};

/// A solvable cube, with the symbols that its colours are written as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayCube {
    stickers: Stickers,
    symbols: [char; 6],
}

impl PlayCube {
    /// White on top and green in front.
    pub fn solved(size: Size) -> PlayCube {
        PlayCube { stickers: Stickers::solved(size), symbols: Face::ALL.map(Face::letter) }
    }

    /// The cube of a complete draft. Each colour is written as the face that usually has it.
    pub fn from_draft(draft: &Draft) -> Result<PlayCube, Error> {
        Ok(PlayCube { stickers: draft.stickers()?, ..PlayCube::solved(draft.cube()?.size()) })
    }

    /// Pasted stickers, which keep their symbols, or a scramble for this size. `initials` are as
    /// in [`Draft::from_text`].
    pub fn read(text: &str, scramble_size: Size, initials: [char; 6]) -> Result<PlayCube, Error> {
        let entry = Entry::read(text, None, scramble_size)?;
        input::check(&entry)?;
        let mut cube = PlayCube::from_draft(&Draft::new(
            entry.palette.real_colours(&entry.stickers, initials),
        )?)?;
        for (&real, &written) in cube.stickers.colours().iter().zip(entry.stickers.colours()) {
            cube.symbols[usize::from(real)] = entry.palette.symbol(written);
        }
        Ok(cube)
    }

    /// The stickers, coloured as [`Colour::ALL`](untwist_cube::Colour::ALL) is numbered.
    pub fn stickers(&self) -> &Stickers {
        &self.stickers
    }

    /// The symbol of each colour.
    pub fn symbols(&self) -> [char; 6] {
        self.symbols
    }

    /// The same cube in other symbols.
    pub fn with_symbols(self, symbols: [char; 6]) -> PlayCube {
        PlayCube { symbols, ..self }
    }

    /// The stickers as [`apply`](crate::apply) writes them: symbols travel with their stickers.
    pub fn write(&self) -> String {
        self.stickers.colours().iter().map(|&colour| self.symbols[usize::from(colour)]).collect()
    }
}
