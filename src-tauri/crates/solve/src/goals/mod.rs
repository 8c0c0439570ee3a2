//! The shortest ways to any goal, with any moves.
//!
//! A goal is a mask over pieces. Group theory says whether the moves can meet it, and IDA* then
//! finds the ways, over pruning tables that grow as it needs them.
//! `docs/methods/goals.md` has the method.

mod goal;
mod group;
mod ida_star;
mod mask;
mod move_set;
mod named;
mod permutation;
mod pruning;
mod runs;
mod slices;
mod solver;
mod space;
mod tracking;
mod variants;

pub use goal::Goal;
pub use move_set::{MoveMetric, MoveSet};
pub use named::{NamedGoal, Side};
pub use slices::{face_turns, with_slices};
pub use solver::{Event, GoalSolver, Unreachable};
