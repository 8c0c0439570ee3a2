//! The ways to hold a puzzle.

use glam::vec3;

use crate::puzzle::Rotated;
use crate::{Face, Move, Puzzle};

/// One way to hold a puzzle: for each place on it, the position on the net of the sticker that is there.
#[derive(Clone, Copy, Debug)]
pub struct Orientation {
    puzzle: Puzzle,
    rotated: &'static Rotated,
}

impl Orientation {
    /// Each of them, the usual one first. A cube has 24.
    pub fn all(puzzle: impl Into<Puzzle>) -> impl ExactSizeIterator<Item = Orientation> + Clone {
        let puzzle = puzzle.into();
        puzzle.model().orientations().iter().map(move |rotated| Orientation { puzzle, rotated })
    }

    /// As it is on the net.
    pub fn usual(puzzle: impl Into<Puzzle>) -> Orientation {
        let puzzle = puzzle.into();
        Orientation { puzzle, rotated: &puzzle.model().orientations()[0] }
    }

    /// The one in which a face of a cube is in front, and looks as it does on the net.
    pub fn showing(puzzle: impl Into<Puzzle>, face: Face) -> Orientation {
        let usual = Orientation::usual(puzzle);
        usual.with_sticker(usual.first_of(Face::F), usual.first_of(face))
    }

    /// The fewest rotations that lead to it from the usual one.
    pub fn rotations(self) -> &'static [Move] {
        &self.rotated.rotations
    }

    /// The position on the net of the sticker at a place.
    #[inline]
    pub fn sticker(self, place: usize) -> usize {
        self.rotated.sources[place]
    }

    /// What is at each place, given what is at each position on the net.
    pub fn arrange<T: Copy>(self, net: &[T]) -> Vec<T> {
        self.rotated.sources.iter().map(|&at| net[at]).collect()
    }

    /// The face of the net that is on one side.
    pub fn face_on(self, side: Face) -> Face {
        let sticker = self.sticker(self.first_of(side));
        Face::numbered(self.puzzle, self.puzzle.model().stickers()[sticker].face)
    }

    /// The orientation after some rotations.
    pub fn after(self, rotations: &[Move]) -> Orientation {
        self.with_sticker(0, self.sticker(self.puzzle.model().sources(rotations)[0]))
    }

    /// Another orientation, where that is told from this one rather than from the net.
    pub fn then(self, next: Orientation) -> Orientation {
        self.with_sticker(0, self.sticker(next.sticker(0)))
    }

    /// The one that the puzzle's mirror image has.
    pub fn mirrored(self) -> Orientation {
        let model = self.puzzle.model();
        let image =
            |at: usize| model.sticker_at(model.stickers()[at].middle * vec3(-1.0, 1.0, 1.0));
        let sticker = image(0).and_then(|place| image(self.sticker(place)));
        sticker.map_or(self, |sticker| self.with_sticker(0, sticker))
    }

    fn first_of(self, face: Face) -> usize {
        self.puzzle.model().faces()[face.number_on(self.puzzle)].stickers.start
    }

    /// A face's first sticker is off its middle, so where that is tells the orientation.
    fn with_sticker(self, place: usize, sticker: usize) -> Orientation {
        Orientation::all(self.puzzle).find(|it| it.sticker(place) == sticker).unwrap_or(self)
    }
}

impl PartialEq for Orientation {
    fn eq(&self, other: &Orientation) -> bool {
        std::ptr::eq(self.rotated, other.rotated)
    }
}

/// The colour of every centre in face order, given some. Colours are numbered as their usual faces.
///
/// The others are where a cube of the usual scheme then has them. Where that leaves a choice, the
/// front stays as usual, or else the top. Under another scheme they take the colours that are left.
pub fn centres_given(known: [Option<u8>; 6]) -> [u8; 6] {
    let likelihood = |usual: &[u8; 6]| {
        let agreeing = known.iter().zip(usual).filter(|&(&known, &usual)| known == Some(usual));
        (
            agreeing.count(),
            [Face::F, Face::U, Face::R].map(|face| usual[face.index()] == face as u8),
        )
    };
    let all =
        Orientation::all(Puzzle::usual()).map(|it| Face::ALL.map(|side| it.face_on(side) as u8));
    let usual = all.max_by_key(likelihood).unwrap_or_default();
    let is_free = |colour: &u8| !known.contains(&Some(*colour));
    let mut displaced =
        (0..6).filter(|&face| known[face].is_some()).map(|face| usual[face]).filter(is_free);
    std::array::from_fn(|face| {
        let own = Some(usual[face]).filter(is_free);
        known[face].or(own).or_else(|| displaced.next()).unwrap_or(usual[face])
    })
}
