//! The two-phase search for the 3x3.
//!
//! Phase 1 orients every piece and brings the middle-layer edges into their layer. Phase 2 then
//! solves the cube with `U`, `D` and half turns alone. `docs/solving.md` explains the tables.

mod ball;
mod classes;
mod phase1;
mod phase2;
mod quest;
mod search;
mod sequences;
mod tables;
mod variant;

pub use quest::{Goal, LONGEST_SOLUTION, Observer, Outcome};
pub use tables::{Coordinates, Tier, TwoPhaseSolver};
