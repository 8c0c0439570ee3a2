//! The 2x2 and 3x3 cube: stickers, pieces, moves, notation and diagnosis.
//!
//! There are two kinds of cube. [`Stickers`] are whatever someone entered, and may be impossible.
//! A [`Cube`] is solvable by construction. [`Entry::check`] leads from the first to the second.

pub mod algorithm;
mod colour_names;
mod cube;
mod diagnosis;
mod entry;
mod face;
pub mod geometry;
pub mod guide;
mod hold;
mod inference;
mod moves;
pub mod notation;
mod palette;
pub mod patterns;
pub mod pieces;
mod reading;
mod scheme;
mod stickers;
mod symmetry;
mod text;
mod user_colours;

pub use cube::Cube;
pub use diagnosis::{Fault, FaultKind, Repair};
pub use entry::{Entry, InputError, ReadAs};
pub use face::{Face, Size};
pub use hold::centres_in_hold;
pub use inference::infer_stickers;
pub use moves::{Move, Turn};
pub use palette::{Colour, Palette};
pub use pieces::CubieCube;
pub use reading::{as_face_turns, net};
pub use stickers::Stickers;
pub use symmetry::Symmetry;
pub use text::skip_colour_codes;
pub use untwist_words as words;
pub use user_colours::UserColour;
