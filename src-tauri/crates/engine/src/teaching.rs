//! Solving one cube as a person would.

use untwist_cube::words::english;
use untwist_cube::{Colour, Stickers};
use untwist_methods::{Lesson, Method};

use crate::Error;
use crate::editor::Draft;

/// A lesson that has been applied to its cube and seen to solve it. The stickers are numbered as
/// [`Colour::ALL`] is. It starts with one colour, or with the best of all.
pub fn teach(stickers: &Stickers, method: Method, first: Option<Colour>) -> Result<Lesson, Error> {
    let cube = Draft::of(stickers).cube()?;
    if !method.suits(cube.size()) {
        return Err(Error::Unsupported(english("lesson-only-3x3")));
    }
    let lesson =
        method.lesson(stickers, first).filter(|lesson| stickers.after(&lesson.moves()).is_solved());
    lesson.ok_or_else(|| Error::Internal(format!("its lesson does not solve {}", cube.facelets())))
}
