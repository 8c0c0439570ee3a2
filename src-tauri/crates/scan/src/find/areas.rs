//! Which stickers of a face have a colour that runs on from one into the next.

use glam::Vec2;

use super::candidate::MeasuredFace;
use super::pose::Pose;
use crate::picture::Picture;

/// The greatest step in colour across a seam, as a share of the colour.
const MOST_STEP: f32 = 0.2;

impl MeasuredFace {
    /// For each cell, a number that it shares with those whose colour runs on across the seam.
    pub fn areas(&self, picture: &Picture, pose: &Pose) -> Vec<usize> {
        let (count, side) = (self.cells.len(), self.cells.len().isqrt());
        let beside = |at: usize, direction: Vec2, along: f32| {
            let (cell, measure) = &self.cells[at];
            let spot = direction * 0.75 * self.reach + along * direction.perp();
            cell.level(picture).colour_at(cell.at(measure.offset().clamp_length_max(0.1) + spot))
        };
        let rightwards =
            (0..count).filter(|at| at % side + 1 < side).map(|at| (at, at + 1, Vec2::X));
        let downwards = (0..count - side).map(|at| (at, at + side, Vec2::Y));
        let mut areas = Vec::from_iter(0..count);
        // Seen from the side, colours run into each other anyway.
        let seams = rightwards.chain(downwards).filter(|_| pose.facing(self.face) > 0.5);
        for (one, other, direction) in seams {
            let runs_on = |along: f32| {
                let [here, there] =
                    [beside(one, direction, along), beside(other, -direction, -along)];
                let is_blown_out = here.min_element() >= 245.0;
                here.distance(there) < MOST_STEP * here.length() && !is_blown_out
            };
            if [-0.15, 0.0, 0.15].into_iter().filter(|&along| runs_on(along)).count() >= 2 {
                let (old, new) = (areas[other], areas[one]);
                areas.iter_mut().filter(|area| **area == old).for_each(|area| *area = new);
            }
        }
        areas
    }
}
