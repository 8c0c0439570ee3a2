//! Solving the 4x4 to the 7x7 by reduction to a 3x3, in outer block turns.
//!
//! Each phase hands a pool of candidates to the next, and two-phase finishes the shortest.
//! `docs/methods/solving.md` explains the phases.

mod beam;
mod candidate;
mod cheapest;
mod finishing;
mod five;
mod four;
mod gauges;
mod keys;
mod large;
mod lattice;
mod layout;
mod move_sets;
mod nearby;
mod pace;
mod parity;
mod phase;
mod pieces;
mod search;
mod stages;
mod step;
mod table_set;
mod tables;
mod three;

pub use finishing::Observer;
pub use parity::lacks_only_parity;
pub use search::{Goal, Problem};
pub use stages::{Stage, stages};
pub use table_set::TableSet;
