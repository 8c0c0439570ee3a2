//! The cube in the app's editor: real colours, some of them still missing.

use untwist_engine::cube::{
    Colour, Cube, Entry, Palette, Puzzle, Stickers, UserColour, centres_given, infer_stickers,
};

use untwist_engine::Error;

/// A cube as far as it has been entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    puzzle: Puzzle,
    colours: Vec<Option<Colour>>,
}

impl Draft {
    /// A draft of the puzzle that has so many stickers.
    pub fn new(colours: Vec<Option<Colour>>) -> Result<Draft, Error> {
        let found = colours.len();
        let puzzle = Puzzle::with_sticker_count(found)
            .ok_or(untwist_engine::cube::InputError::StickerCount { found, puzzle: None })?;
        Ok(Draft { puzzle, colours })
    }

    /// Nothing entered but the usual centres: white on top and green in front.
    pub fn blank(puzzle: impl Into<Puzzle>) -> Draft {
        let puzzle = puzzle.into();
        let mut colours = vec![None; puzzle.sticker_count()];
        for (&at, side) in puzzle.model().centres().iter().zip(&puzzle.definition().sides) {
            colours[at] = Some(side.colour);
        }
        Draft { puzzle, colours }
    }

    /// Stickers that are coloured as [`Colour::ALL`] is numbered.
    pub fn of(stickers: &Stickers) -> Draft {
        let count = stickers.puzzle().face_count().max(Colour::ALL.len());
        let real = |&colour: &u8| Colour::numbered(colour).filter(|_| usize::from(colour) < count);
        Draft { puzzle: stickers.puzzle(), colours: stickers.colours().iter().map(real).collect() }
    }

    /// Pasted stickers, possible or not, or a scramble for this puzzle. A seventh symbol is left blank.
    /// `colours` are the user's own, in the order of [`Colour::ALL`].
    pub fn from_text(
        text: &str,
        scramble_for: impl Into<Puzzle>,
        colours: &[UserColour; 6],
    ) -> Result<Draft, Error> {
        Ok(Draft::of_entry(&Entry::read_in(text, scramble_for.into(), colours)?, colours))
    }

    pub(crate) fn of_entry(
        Entry { stickers, palette }: &Entry,
        colours: &[UserColour; 6],
    ) -> Draft {
        Draft { puzzle: stickers.puzzle(), colours: palette.colours_in(stickers, colours) }
    }

    /// What it is of.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The colour of each sticker.
    pub fn colours(&self) -> &[Option<Colour>] {
        &self.colours
    }

    /// The draft with every sticker filled in that the rest of its piece determines.
    pub fn with_inferred(&self) -> Draft {
        let numbers: Vec<Option<u8>> =
            self.colours.iter().map(|colour| colour.map(|colour| colour as u8)).collect();
        let mut filled = self.clone();
        for (at, colour) in infer_stickers(self.puzzle, &numbers) {
            filled.colours[at] = Colour::numbered(colour);
        }
        filled
    }

    /// The stickers of a complete draft, coloured as [`Colour::ALL`] is numbered.
    pub fn stickers(&self) -> Result<Stickers, Error> {
        let colours: Vec<Colour> = self.colours.iter().flatten().copied().collect();
        if colours.len() < self.colours.len() {
            return Err(Error::Incomplete(self.colours.len() - colours.len()));
        }
        Ok(Stickers::from_fn(self.puzzle, |at| colours[at] as u8))
    }

    /// The stickers of a draft that is complete and solvable. Repairs in an error suit [`Draft::of`].
    pub fn checked(&self) -> Result<Stickers, Error> {
        let entry = Entry { stickers: self.stickers()?, palette: Palette::colour_initials() };
        untwist_engine::check(&entry).map(|()| entry.stickers)
    }

    /// The same, for the solvers.
    pub fn cube(&self) -> Result<Cube, Error> {
        untwist_engine::cube_in_colours(&self.stickers()?)
    }
}

/// How far a draft is from being solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// Some stickers are neither entered nor inferred.
    Incomplete,
    /// Inference completes a cube, but the user has to confirm that it is theirs. With no centres
    /// to fix the scheme, one wrong sticker can be completed into another solvable cube.
    Unconfirmed,
    /// It is a solvable cube.
    Ready,
}

impl Draft {
    /// How ready the draft is with its inferred stickers, or why no cube has them.
    ///
    /// A repair changes entered stickers alone, and has the others as they are then inferred.
    pub fn review(&self) -> Result<Readiness, Error> {
        let Ok(stickers) = self.with_inferred().stickers() else {
            return Ok(Readiness::Incomplete);
        };
        let inferred: Vec<usize> =
            (0..self.colours().len()).filter(|&at| self.colours()[at].is_none()).collect();
        let entry = Entry { stickers, palette: Palette::colour_initials() };
        entry.check_with_inferred(&inferred).map_err(|fault| Error::Unsolvable {
            fault: Box::new(fault),
            palette: entry.palette.clone(),
        })?;
        let is_sure = inferred.is_empty() || !self.puzzle.model().centres().is_empty();
        Ok(if is_sure { Readiness::Ready } else { Readiness::Unconfirmed })
    }

    /// The draft with its centres turned to go with those at these positions, which the user chose.
    pub fn following_centres(&self, chosen: &[usize]) -> Result<Draft, Error> {
        let (centres, mut colours) = (self.puzzle.model().centres(), self.colours().to_vec());
        let known = std::array::from_fn(|face| {
            let at = centres.get(face).filter(|at| chosen.contains(at))?;
            colours[*at].map(|colour| colour as u8)
        });
        for (&at, colour) in centres.iter().zip(centres_given(known)) {
            colours[at] = Some(Colour::ALL[usize::from(colour)]);
        }
        Draft::new(colours)
    }
}
