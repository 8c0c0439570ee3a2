//! The colour of every sticker, whether or not any puzzle looks like that.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::puzzle::MOST_STICKERS;
use crate::{Move, Orientation, Puzzle};

/// A colour for each sticker. Colours are small numbers, which a [`Palette`](crate::Palette) names.
#[derive(Clone, Copy)]
pub struct Stickers {
    puzzle: Puzzle,
    /// Room for any puzzle, so that searches copy them without allocating.
    colours: [u8; MOST_STICKERS],
}

impl Stickers {
    /// Gives each position the colour that the function returns for it.
    #[inline]
    pub fn from_fn(puzzle: impl Into<Puzzle>, mut colour_at: impl FnMut(usize) -> u8) -> Stickers {
        let mut stickers = Stickers { puzzle: puzzle.into(), colours: [0; _] };
        stickers.colours_mut().iter_mut().enumerate().for_each(|(at, it)| *it = colour_at(at));
        stickers
    }

    /// A solved puzzle, each face in its usual colour. On a cube, that has the face's own number.
    pub fn solved(puzzle: impl Into<Puzzle>) -> Stickers {
        let mut stickers = Stickers { puzzle: puzzle.into(), colours: [0; _] };
        let per_face = stickers.puzzle.per_face();
        let sides = &stickers.puzzle.definition().sides;
        for (face, side) in stickers.colours_mut().chunks_mut(per_face).zip(sides) {
            face.fill(side.colour as u8);
        }
        stickers
    }

    /// The puzzle that they are on.
    #[inline]
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The colours, face by face and row by row. A cube's faces are in the order U R F D L B.
    #[inline]
    pub fn colours(&self) -> &[u8] {
        &self.colours[..self.puzzle.sticker_count()]
    }

    /// The colours, to be changed.
    #[inline]
    pub fn colours_mut(&mut self) -> &mut [u8] {
        &mut self.colours[..self.puzzle.sticker_count()]
    }

    /// The stickers after some moves of their puzzle.
    pub fn after<M: Into<Move> + Copy>(&self, moves: &[M]) -> Stickers {
        let mut after = *self;
        moves.iter().for_each(|&step| after.turn(step.into()));
        after
    }

    /// Makes one move.
    pub fn turn(&mut self, step: Move) {
        self.puzzle.model().apply(step, &mut self.colours);
    }

    /// The stickers in each orientation, starting with their own.
    pub fn in_every_orientation(self) -> impl Iterator<Item = Stickers> {
        Orientation::all(self.puzzle).map(move |orientation| self.after(orientation.rotations()))
    }

    /// Whether each face has one colour.
    pub fn is_solved(&self) -> bool {
        let mut faces = self.colours().chunks(self.puzzle.per_face());
        faces.all(|face| face.iter().all(|&colour| colour == face[0]))
    }

    /// The positions where two puzzles differ.
    pub fn differences(&self, other: &Stickers) -> Vec<usize> {
        (0..self.colours().len()).filter(|&at| self.colours[at] != other.colours[at]).collect()
    }

    /// Each colour that occurs and how often, commonest first.
    pub(crate) fn census(&self) -> Vec<(u8, usize)> {
        let mut census: Vec<(u8, usize)> = Vec::new();
        for &colour in self.colours() {
            match census.iter_mut().find(|(seen, _)| *seen == colour) {
                Some((_, count)) => *count += 1,
                None => census.push((colour, 1)),
            }
        }
        census.sort_by_cached_key(|&(_, count)| MOST_STICKERS - count);
        census
    }
}

impl PartialEq for Stickers {
    fn eq(&self, other: &Stickers) -> bool {
        self.puzzle == other.puzzle && self.colours() == other.colours()
    }
}

impl Eq for Stickers {}

impl Hash for Stickers {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.colours());
    }
}

impl fmt::Debug for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.puzzle, self.colours())
    }
}
