//! How the reduction's tables are described, filled and kept.

mod coordinate;
mod filling;
mod shelf;

pub(super) use coordinate::{Coordinate, Key, Likeness, closure};
pub(super) use filling::{Distances, Filling, MOVE, Space};
pub(super) use shelf::{Progress, Shelf};
