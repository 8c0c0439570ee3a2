//! The times of solves, and their averages by the WCA's rules. All are in milliseconds.

mod averages;
mod charts;
mod time;

pub use averages::{Figure, Statistics};
pub use charts::{Spread, TrendPoint, spread, trend};
pub use time::{FEWEST_MOVES_LIMIT, INSPECTION, Inspection, LONGEST, Outcome, PLUS_TWO, Time};
