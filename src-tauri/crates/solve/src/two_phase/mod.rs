//! Kociemba's two-phase search for the 3x3.
//!
//! Phase 1 orients every cubie and brings the middle-layer edges into their layer. Phase 2 then
//! solves the cube with `U`, `D` and half turns alone.
//! `docs/methods/solving.md` explains the tables.

mod classes;
mod coordinates;
mod descents;
mod finishing;
mod frontier;
mod ida_star;
mod phase1;
mod phase2;
mod pruning;
mod reduction;
mod rules;
mod search;
mod sequences;
mod tables;
mod variant;
mod worker;

pub use coordinates::Coordinates;
pub use rules::Rules;
pub use search::{Goal, LONGEST_SOLUTION, Observer, Outcome};
pub use tables::{Tier, TwoPhaseSolver};
