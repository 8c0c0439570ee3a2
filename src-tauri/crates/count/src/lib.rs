//! The cubes that have no equal neighbours: exact counts, estimates, and uniform draws.
//!
//! Work comes in small batches that depend on nothing but their number, so callers can spread them
//! over threads, stop between them, and still get the same result.
//! `docs/methods/counting.md` has the maths.

mod estimate;
pub mod exact;
mod interval;
mod population;
mod random;
mod rule;
mod slots;
mod tree;

pub use estimate::{Estimate, Estimator, Level, Method, Tally};
pub use interval::z_score;
pub use population::{Population, Runs};
pub use rule::{Rule, states, states_of_cube};
pub use tree::Tree;
