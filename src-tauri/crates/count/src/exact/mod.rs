//! Exact counts of 3x3 cubes.
//!
//! Under [`Rule::Sides`](crate::Rule::Sides), corners touch only edges, so each arrangement of the
//! corners leaves a matching of edges to slots to be counted. Permutations of the corners that a
//! symmetry exchanges have the same count.

mod assembled;
mod classes;
pub mod diagonals;
mod distribution;
mod halves;
mod matching;
mod subsets;

pub use assembled::assembled_distribution;
pub use classes::{CornerClass, corner_classes};
pub use distribution::{Distributor, MOST_PAIRS};
pub use matching::{BATCH, Counter};
