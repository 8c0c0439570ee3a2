//! Solves a cube as people do: in stages, with a reason for each step.
//! `docs/methods/lessons.md` has the methods.

mod algorithms;
mod beginner;
mod cfop;
mod drills;
mod held;
mod lesson;
mod marks;
mod pictures;
mod resuming;
mod script;
mod search;
mod stage_name;

use untwist_cube::{Ability, Colour, Puzzle, Stickers};

pub use algorithms::Chunk;
pub use drills::Drill;
pub use lesson::{Lesson, Stage, Step};
pub use marks::Marks;
pub use pictures::{Picture, View};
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

    /// How it solves some stickers, which are numbered as [`Colour::ALL`] is. It starts with one
    /// colour, or with the best of all. There is none for a cube that it cannot solve.
    pub fn lesson(self, stickers: &Stickers, first: Option<Colour>) -> Option<Lesson> {
        let held = Held::new(stickers).filter(|_| self.suits(stickers.puzzle()))?;
        let colours =
            Colour::ALL.into_iter().filter(|&colour| first.is_none_or(|first| first == colour));
        match self {
            Method::Beginner => colours
                .filter_map(|colour| beginner::lesson(&held, colour))
                .min_by_key(Lesson::turns),
            _ => cfop::lesson(&held, colours, self == Method::TwoLookCfop),
        }
    }
}
