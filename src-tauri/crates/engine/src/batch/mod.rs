//! Many cubes at once: on all cores, in order, and in constant memory.

mod arrival;
mod json;
mod lines;
mod looks;
mod nets;
mod puzzle;
mod records;
mod sheet;

pub(crate) use lines::decoded;
pub use lines::{CubeLine, cube_lines};
pub use records::{Record, Records, piped_records, records};

pub use crate::parallel::Results;
#[cfg(not(target_family = "wasm"))]
pub use crate::platform::native::map_in_order;
