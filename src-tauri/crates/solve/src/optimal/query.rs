//! What a search of one length is asked, and what it finds.

use untwist_cube::Turn;

use crate::simd::Instructions;
use crate::{Metric, Part};

/// A search for the solutions of one length. No shorter solution may exist.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    /// The length.
    pub length: usize,
    /// How it is counted.
    pub metric: Metric,
    /// Whether to find every solution, or stop at the first.
    pub all: bool,
    /// How many threads to use.
    pub threads: usize,
    /// Its share of the search. Together, parts miss nothing if their tables have one radius.
    pub part: Part,
    /// Which instructions to use.
    pub instructions: Instructions,
    /// Asked by each thread about ten times a millisecond.
    pub should_stop: &'a (dyn Fn() -> bool + Sync),
}

/// What a search of one length found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// The solutions. `U D` and `D U` count once.
    pub solutions: Vec<Vec<Turn>>,
    /// Whether it was stopped before it could answer, so that there may be solutions that it missed.
    pub stopped: bool,
    /// How often it read the table.
    pub reads: u64,
}
