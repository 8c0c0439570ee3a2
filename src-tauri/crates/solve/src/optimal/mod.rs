//! Shortest solutions of the 3x3, by iterative deepening. `docs/solving.md` explains the method.

mod batch;
mod branches;
mod cosets;
mod filter;
mod generation;
mod layout;
mod plans;
mod search;
mod solver;
mod vectors;

pub use layout::Layout;
pub use solver::{Found, OptimalSolver, Query};
pub use vectors::Instructions;
