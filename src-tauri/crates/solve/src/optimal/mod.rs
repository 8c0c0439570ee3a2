//! Shortest solutions of the 3x3, by Korf's IDA* with one large pruning table.
//! `docs/solving.md` explains the method.

mod batch;
mod branches;
mod cosets;
mod filter;
mod generation;
mod iteration;
mod plans;
mod questions;
mod search;
mod solver;
mod sweep;
mod table_size;

pub use crate::simd::Instructions;
pub use solver::{Found, OptimalSolver, Query};
pub use table_size::TableSize;
