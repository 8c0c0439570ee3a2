//! Solving one cube as a person would, and cubes to practise on.

use untwist_cube::words::message;
use untwist_cube::{Ability, Colour, Move, Stickers};
use untwist_methods::{Drill, Lesson, Method};

use crate::input::{cube_in_colours, size_for};
use crate::scramble::random_cube;
use crate::{Engine, Error};

/// Most random cubes suit any drill.
const MOST_DRAWS: u64 = 100;

/// A lesson that has been applied to its cube and seen to solve it. The stickers are numbered as
/// [`Colour::ALL`] is. It starts with one colour, or with the best of all.
pub fn teach(stickers: &Stickers, method: Method, first: Option<Colour>) -> Result<Lesson, Error> {
    teach_by(Method::lesson, stickers, method, first)
}

/// The same, made by one of the method's ways to start, such as [`Method::lesson_from_here`].
pub fn teach_by(
    make: fn(Method, &Stickers, Option<Colour>) -> Option<Lesson>,
    stickers: &Stickers,
    method: Method,
    first: Option<Colour>,
) -> Result<Lesson, Error> {
    let cube = cube_in_colours(stickers)?;
    if !method.suits(cube.size()) {
        return Err(Error::Unsupported(message!("lesson-only-3x3")));
    }
    let lesson =
        make(method, stickers, first).filter(|lesson| stickers.after(&lesson.moves()).is_solved());
    lesson.ok_or_else(|| Error::Internal(format!("its lesson does not solve {}", cube.facelets())))
}

impl Engine {
    /// The moves that set a solved cube up for a drill: its orientation, and then a scramble.
    pub fn drill_scramble(
        &self,
        drill: &Drill,
        first: Option<Colour>,
        seed: u64,
    ) -> Result<Vec<Move>, Error> {
        let failure = || Error::Internal(format!("it has no cube for {}", drill.code));
        let size = size_for(drill.picture.stickers.puzzle(), Ability::Teach)?;
        let draw =
            |index| drill.cube(&random_cube(size, seed, index).stickers(), seed as u8, first);
        let stickers = (0..MOST_DRAWS).find_map(draw).ok_or_else(failure)?;
        let moves = self.set_up_of(&stickers)?;
        (Stickers::solved(size).after(&moves) == stickers).then_some(moves).ok_or_else(failure)
    }
}
