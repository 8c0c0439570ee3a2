//! The cube in the app's editor: real colours, some of them still missing.

use untwist_engine::cube::{
    Colour, Cube, Entry, Palette, Size, Stickers, UserColour, centres_in_hold, geometry,
    infer_stickers,
};

use untwist_engine::Error;

/// A cube as far as it has been entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    size: Size,
    colours: Vec<Option<Colour>>,
}

impl Draft {
    /// A draft of 24 or 54 stickers.
    pub fn new(colours: Vec<Option<Colour>>) -> Result<Draft, Error> {
        let found = colours.len();
        let size = Size::with_sticker_count(found)
            .ok_or(untwist_engine::cube::InputError::StickerCount { found, size: None })?;
        Ok(Draft { size, colours })
    }

    /// Nothing entered but the usual centres: white on top and green in front.
    pub fn blank(size: Size) -> Draft {
        let mut colours = vec![None; size.sticker_count()];
        for (&at, colour) in untwist_engine::cube::geometry::centres(size).iter().zip(Colour::ALL) {
            colours[at] = Some(colour);
        }
        Draft { size, colours }
    }

    /// Stickers that are coloured as [`Colour::ALL`] is numbered.
    pub fn of(stickers: &Stickers) -> Draft {
        let real = |&colour: &u8| Colour::ALL.get(usize::from(colour)).copied();
        Draft { size: stickers.size(), colours: stickers.colours().iter().map(real).collect() }
    }

    /// Pasted stickers, possible or not, or a scramble for this size. A seventh symbol is left blank.
    /// `colours` are the user's own, in the order of [`Colour::ALL`].
    pub fn from_text(
        text: &str,
        scramble_size: Size,
        colours: &[UserColour; 6],
    ) -> Result<Draft, Error> {
        Ok(Draft::of_entry(&Entry::read_in(text, scramble_size, colours)?, colours))
    }

    pub(crate) fn of_entry(
        Entry { stickers, palette }: &Entry,
        colours: &[UserColour; 6],
    ) -> Draft {
        Draft { size: stickers.size(), colours: palette.colours_in(stickers, colours) }
    }

    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.size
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
        for (at, colour) in infer_stickers(self.size, &numbers) {
            filled.colours[at] = Some(Colour::ALL[usize::from(colour)]);
        }
        filled
    }

    /// The stickers of a complete draft, coloured as [`Colour::ALL`] is numbered.
    pub fn stickers(&self) -> Result<Stickers, Error> {
        let colours: Vec<Colour> = self.colours.iter().flatten().copied().collect();
        if colours.len() < self.colours.len() {
            return Err(Error::Incomplete(self.colours.len() - colours.len()));
        }
        Ok(Stickers::from_fn(self.size, |at| colours[at] as u8))
    }

    /// The solvable cube that the draft shows. Repairs in an error suit [`Draft::of`].
    pub fn cube(&self) -> Result<Cube, Error> {
        untwist_engine::check_colours(&self.stickers()?)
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
        let is_sure = inferred.is_empty() || !geometry::centres(self.size()).is_empty();
        Ok(if is_sure { Readiness::Ready } else { Readiness::Unconfirmed })
    }

    /// The draft with its centres turned to go with those at these positions, which the user chose.
    pub fn following_hold(&self, chosen: &[usize]) -> Result<Draft, Error> {
        let (centres, mut colours) = (geometry::centres(self.size()), self.colours().to_vec());
        let known = std::array::from_fn(|face| {
            let at = centres.get(face).filter(|at| chosen.contains(at))?;
            colours[*at].map(|colour| colour as u8)
        });
        for (&at, colour) in centres.iter().zip(centres_in_hold(known)) {
            colours[at] = Some(Colour::ALL[usize::from(colour)]);
        }
        Draft::new(colours)
    }
}
