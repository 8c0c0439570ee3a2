//! What a robot may ask of a search, and the lengths that go with that.

use untwist_cube::Face;

use crate::Metric;
use crate::turns::{ALL_TURNS, FACES};

/// Which solutions a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// A face that is never turned.
    pub spared: Option<Face>,
    /// How many different solutions have to be good enough.
    pub count: usize,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { spared: None, count: 1 }
    }
}

impl Rules {
    /// A length that nearly every cube gets within some milliseconds.
    pub fn usual_length(self, metric: Metric) -> usize {
        match (metric, self.spared) {
            (Metric::HalfTurn, None) => 20,
            (Metric::HalfTurn, Some(_)) => 23,
            (Metric::QuarterTurn, None) => 27,
            (Metric::QuarterTurn, Some(_)) => 31,
        }
    }
}

/// The turns of all faces but one, as bits.
pub(super) fn turns_without(spared: Option<Face>) -> u32 {
    spared.map_or(ALL_TURNS, |face| ALL_TURNS ^ FACES[face.index()])
}

/// Where a search changes its ways. They were found by trial.
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// A deeper phase 2 costs more than trying further phase 1 solutions, so it is left until last.
    pub phase2_cap: usize,
    /// Premoves are tried only while phase 1 keeps this depth. A shallower phase 1 so
    /// seldom has a solution that setting it up costs more than it finds.
    pub depth_with_premoves: usize,
    /// Below this length the search is mostly proving, and a proof has no use for premoves.
    pub bound_with_premoves: usize,
}

impl Tuning {
    pub fn of(metric: Metric, rules: Rules) -> Tuning {
        let (phase2_cap, depth_with_premoves, bound_with_premoves) = match (metric, rules.spared) {
            (Metric::HalfTurn, None) => (12, 8, 17),
            (Metric::HalfTurn, Some(_)) => (11, 8, 18),
            (Metric::QuarterTurn, None) => (15, 8, 21),
            (Metric::QuarterTurn, Some(_)) => (18, 8, 23),
        };
        Tuning { phase2_cap, depth_with_premoves, bound_with_premoves }
    }
}
