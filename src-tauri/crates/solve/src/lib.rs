//! Solvers for cubes from the 2x2 to the 7x7, the Pyraminx and the Skewb, and their tables.
//!
//! Nothing here reads a file or a clock: callers own storage and decide when a search stops.

mod bloom;
mod coordinates;
pub mod exhaustive;
pub mod goals;
mod hash;
mod layers;
mod metric;
pub mod optimal;
mod part;
pub mod pocket;
pub mod reduction;
mod simd;
mod table_error;
mod threads;
mod turns;
pub mod two_phase;

pub use metric::Metric;
pub use part::Part;
pub use table_error::TableError;
