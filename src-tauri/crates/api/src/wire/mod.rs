//! The types that several requests share, as they travel to and from the interface.

mod algorithm;
mod colours;
mod event;
mod files;
mod goal;
mod layout;
mod lesson;
mod message;
mod moves;
mod problem;
mod progress;
mod puzzle;
mod rounded;
mod solid;
mod times;

pub use algorithm::Algorithm;
pub use colours::{Colour, Colours, PlayCube, Scheme};
pub use event::*;
pub use files::{ChosenFile, TextFile};
pub use goal::*;
pub use layout::Layout;
pub use lesson::{Chunk, Course, Directions, Picture};
pub(crate) use lesson::{Lesson, Marks};
pub use message::Message;
pub(crate) use moves::Motion;
pub use moves::Step;
pub use problem::Problem;
pub use progress::{Learning, Progress};
pub use puzzle::{Puzzle, PuzzleRow};
pub(crate) use rounded::Rounded;
pub use times::{Amendment, TimesView};
pub use untwist_engine::analysis::{Rule, Size};

/// Sticker positions in a type that the bindings accept: they refuse 64-bit integers.
fn positions(stickers: impl IntoIterator<Item = usize>) -> Vec<u32> {
    stickers.into_iter().map(|at| at as u32).collect()
}
