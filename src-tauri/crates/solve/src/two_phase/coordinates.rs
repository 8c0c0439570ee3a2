//! The move and conjugation tables of both phases.

use super::phase1::Phase1;
use super::phase2::Phase2;
use crate::threads::side_by_side;

/// The move and symmetry tables, which every tier shares.
pub struct Coordinates {
    pub(super) phase1: Phase1,
    pub(super) phase2: Phase2,
    pub(super) threads: usize,
}

impl Default for Coordinates {
    fn default() -> Coordinates {
        Coordinates::on_threads(2)
    }
}

impl Coordinates {
    /// Generates these tables, and later a tier's, on at most this many threads. Two are enough.
    pub fn on_threads(threads: usize) -> Coordinates {
        let (phase1, phase2) = side_by_side(threads, Phase1::new, Phase2::new);
        Coordinates { phase1, phase2, threads }
    }
}
