//! The colour of every sticker, whether or not any cube looks like that.

use crate::{Face, Move, Size, geometry};

/// A colour for each sticker. Colours are small numbers, which a [`Palette`](crate::Palette) names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stickers {
    size: Size,
    colours: [u8; 54],
}

impl Stickers {
    /// Gives each position the colour that the function returns for it.
    pub fn from_fn(size: Size, mut colour_at: impl FnMut(usize) -> u8) -> Stickers {
        let colours =
            std::array::from_fn(|at| if at < size.sticker_count() { colour_at(at) } else { 0 });
        Stickers { size, colours }
    }

    /// A solved cube, each face coloured with its own index.
    pub fn solved(size: Size) -> Stickers {
        Stickers::from_fn(size, |at| (at / size.per_face()) as u8)
    }

    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The colours, in the order U R F D L B and row by row.
    pub fn colours(&self) -> &[u8] {
        &self.colours[..self.size.sticker_count()]
    }

    /// The colours, to be changed.
    pub fn colours_mut(&mut self) -> &mut [u8] {
        &mut self.colours[..self.size.sticker_count()]
    }

    /// The stickers after some moves.
    pub fn after<M: Into<Move> + Copy>(&self, moves: &[M]) -> Stickers {
        moves.iter().fold(*self, |stickers, &step| stickers.after_one(step.into()))
    }

    fn after_one(&self, step: Move) -> Stickers {
        let sources = step.sources(self.size);
        Stickers::from_fn(self.size, |at| self.colours[usize::from(sources[at])])
    }

    /// Whether each face has one colour.
    pub fn is_solved(&self) -> bool {
        Face::ALL.into_iter().all(|face| {
            let colours = &self.colours[geometry::stickers_of(self.size, face)];
            colours.iter().all(|&colour| colour == colours[0])
        })
    }

    /// The positions where two cubes differ.
    pub fn differences(&self, other: &Stickers) -> Vec<usize> {
        (0..self.size.sticker_count()).filter(|&at| self.colours[at] != other.colours[at]).collect()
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
        census.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        census
    }
}
