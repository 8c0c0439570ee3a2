//! How hard one attempt at a reduction tries.

use super::beam::{Beam, Effort};
use super::candidate::Candidate;
use crate::Part;

/// Asked now and then whether to give up.
pub(super) type Stop<'a> = &'a dyn Fn() -> bool;

#[derive(Clone, Copy)]
pub(super) struct Pace<'a> {
    /// Each phase's width and pool are shares of this.
    pub width: usize,
    pub part: Part,
    /// Whether it has had its time, and should end with what it can get quickly.
    pub is_late: &'a dyn Fn() -> bool,
    pub stop: Stop<'a>,
}

impl Pace<'_> {
    pub fn share(self, share: f32) -> usize {
        (self.width as f32 * share).ceil() as usize
    }

    pub fn search(self, beam: Beam, width: f32, pool: f32) -> Option<Vec<Candidate>> {
        const NARROW: usize = 20_000;
        let effort = Effort { width: self.share(width), pool: self.share(pool), slack: 2 };
        // A narrow beam is now and then stuck. A wide one has no memory to spare, and seldom is.
        let wider = Effort { width: 4 * effort.width, ..effort };
        beam.search(effort, self)
            .or_else(|| (effort.width < NARROW).then(|| beam.search(wider, self))?)
    }
}
