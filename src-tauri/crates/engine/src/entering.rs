//! What follows from the stickers that a user has entered so far.

use untwist_cube::{Colour, Entry, Palette, centres_in_hold, geometry};

use crate::Error;
use crate::editor::Draft;

/// How far a draft is from being solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// Some stickers are neither entered nor inferred.
    Incomplete,
    /// Inference completes a cube, but the user has to confirm that it is theirs. With no centres
    /// to fix the scheme, one wrong sticker can be completed into another solvable cube.
    Unconfirmed,
    /// It is a solvable cube.
    Ready,
}

impl Draft {
    /// Where the draft stands with its inferred stickers, or why no cube has them.
    ///
    /// A repair changes entered stickers alone, and has the others as they are then inferred.
    pub fn review(&self) -> Result<Standing, Error> {
        let Ok(stickers) = self.with_inferred().stickers() else { return Ok(Standing::Incomplete) };
        let inferred: Vec<usize> =
            (0..self.colours().len()).filter(|&at| self.colours()[at].is_none()).collect();
        let entry = Entry { stickers, palette: Palette::colour_initials() };
        entry.check_with_inferred(&inferred).map_err(|fault| Error::Unsolvable {
            fault: Box::new(fault),
            palette: entry.palette.clone(),
        })?;
        let is_sure = inferred.is_empty() || !geometry::centres(self.size()).is_empty();
        Ok(if is_sure { Standing::Ready } else { Standing::Unconfirmed })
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
