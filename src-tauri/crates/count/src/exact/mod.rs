//! The exact count of 3x3 cubes under [`Rule::Sides`](crate::Rule::Sides).
//!
//! Corners touch only edges, so each arrangement of the corners leaves a matching of edges to slots
//! to be counted. Permutations of the corners that a symmetry exchanges have the same count.

mod classes;
mod matching;
mod subsets;

pub use classes::{CornerClass, corner_classes};
pub use matching::{BATCH, Counter};
