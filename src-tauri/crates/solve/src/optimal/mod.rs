//! Shortest solutions of the 3x3, by Korf's IDA* with one large pruning table.
//! `docs/methods/solving.md` explains the method.

mod batch;
mod branches;
mod cosets;
mod filter;
mod generation;
mod iteration;
mod lookups;
mod plans;
mod query;
mod search;
mod solver;
mod sweep;
mod table_size;

pub use crate::simd::Instructions;
pub use query::{Found, Query};
pub use solver::OptimalSolver;
pub use table_size::TableSize;
