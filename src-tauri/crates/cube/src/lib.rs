//! Puzzles as data: stickers, pieces, moves, notation and diagnosis.
//!
//! A [`Puzzle`] has a definition, from which all else is derived. Its [`Stickers`] are whatever
//! someone entered, and may be impossible: [`Entry::check`] says why. A [`Cube`] is a 2x2 or a 3x3
//! that is solvable by construction, in the compact form that the tuned solvers take.

pub mod algorithm;
mod colour_names;
mod cube;
mod diagnosis;
mod entry;
mod event;
mod face;
pub mod grid;
pub mod guide;
mod inference;
mod moves;
pub mod notation;
mod orientation;
mod palette;
pub mod patterns;
pub mod pieces;
pub mod puzzle;
mod reading;
mod scheme;
mod size;
mod stickers;
mod symmetry;
mod text;
mod turn;
mod user_colours;

pub use cube::Cube;
pub use diagnosis::{Fault, FaultKind, Repair};
pub use entry::{Entry, InputError, ReadAs};
pub use event::{Discipline, Event};
pub use face::Face;
pub use inference::infer_stickers;
pub use moves::{Move, Reach};
pub use orientation::{Orientation, centres_given};
pub use palette::{Colour, Palette};
pub use pieces::CubieCube;
pub use puzzle::{Ability, Puzzle};
pub use reading::{as_face_turns, net};
pub use size::Size;
pub use stickers::Stickers;
pub use symmetry::Symmetry;
pub use text::skip_colour_codes;
pub use turn::Turn;
pub use untwist_words as words;
pub use user_colours::UserColour;
