//! Gauges: each follows one aspect of a cube, and says how far that is from a phase's goal.

mod bars;
mod masks;
mod product;

pub(super) use bars::Bars;
pub(super) use masks::{MaskMoves, Masks};
pub(super) use product::{Product, ProductPlan};

use super::pieces::Pieces;
use super::step::Step;

/// All that a gauge keeps of a cube.
pub(super) type Reading = u128;

/// So many states are gauged together, so that their waits for memory overlap.
pub(super) const BATCH: usize = 16;

pub(super) trait Gauge {
    /// The steps that it can follow. The other methods number them in this order.
    fn steps(&self) -> &[Step];
    /// None if its steps cannot take the cube to the goal.
    fn read(&self, cube: &Pieces) -> Option<Reading>;
    fn after(&self, reading: Reading, step: usize) -> Reading;
    /// In sixteenths of a move, roughly. It is 0 only at the goal.
    fn distance(&self, reading: Reading) -> u8;
    /// For each of at most `BATCH` readings in turn, the distance after each step.
    fn distances_after(&self, readings: &[Reading], distances: &mut [u8]);
}
