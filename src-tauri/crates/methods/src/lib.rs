//! Solves a cube as people do: in stages, with a reason for each step.
//! `docs/methods/lessons.md` has the methods.

mod algorithms;
mod beginner;
mod cases;
mod cfop;
pub mod course;
mod drills;
mod held;
mod lesson;
mod marks;
mod pictures;
mod repertoire;
mod resuming;
mod script;
mod search;
mod stage_name;

use untwist_cube::{Ability, Colour, Puzzle, Stickers};

pub use algorithms::Chunk;
pub use cases::{Case, Family};
pub use drills::Drill;
pub use lesson::{Lesson, Stage, Step};
pub use marks::Marks;
pub use pictures::{Picture, View};
pub use repertoire::Repertoire;
pub use stage_name::StageName;

use held::Held;

/// A way to solve a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Layer by layer, with eight algorithms.
    Beginner,
    /// Cross, four pairs, OLL and PLL.
    Cfop,
    /// The same, with OLL and PLL each in two looks.
    TwoLookCfop,
}

impl Method {
    /// Whether it is for this puzzle.
    pub fn suits(self, puzzle: impl Into<Puzzle>) -> bool {
        puzzle.into().can(if self == Method::Beginner { Ability::Teach } else { Ability::Cfop })
    }

    /// Its lesson with the usual algorithms. See [`Teacher::lesson`].
    pub fn lesson(self, stickers: &Stickers, first: Option<Colour>) -> Option<Lesson> {
        Teacher::new(self, first).lesson(stickers)
    }
}

/// A method, as one learner wants it.
#[derive(Clone)]
pub struct Teacher {
    /// The method.
    pub method: Method,
    /// The colour to start with, or else the best of all.
    pub first: Option<Colour>,
    /// The learner's own algorithms, which CFOP takes in place of the usual ones.
    pub repertoire: Repertoire,
}

impl Teacher {
    /// One with the usual algorithms.
    pub fn new(method: Method, first: Option<Colour>) -> Teacher {
        Teacher { method, first, repertoire: Repertoire::default() }
    }

    /// How it solves some stickers, which are numbered as [`Colour::ALL`] is. There is none for a
    /// cube that it cannot solve.
    pub fn lesson(&self, stickers: &Stickers) -> Option<Lesson> {
        self.lesson_on(stickers, self.first)
    }

    fn lesson_on(&self, stickers: &Stickers, first: Option<Colour>) -> Option<Lesson> {
        let held = Held::new(stickers).filter(|_| self.method.suits(stickers.puzzle()))?;
        let colours =
            Colour::ALL.into_iter().filter(|&colour| first.is_none_or(|first| first == colour));
        match self.method {
            Method::Beginner => colours
                .filter_map(|colour| beginner::lesson(&held, colour))
                .min_by_key(Lesson::turns),
            method => cfop::lesson(&held, colours, method == Method::TwoLookCfop, &self.repertoire),
        }
    }
}
