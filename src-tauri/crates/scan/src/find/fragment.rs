//! Tells a 2x2 from four stickers of a larger cube.

use glam::Vec2;

use super::candidate::{Candidate, MeasuredFace};
use super::cell::Cell;
use super::pose::beyond;
use crate::picture::Picture;

/// Any cell that scores less than this is no sticker, and how much less tells nothing.
const NO_STICKER: f32 = -1.5;
/// How much better a 2x2's own cells have to score than those around it.
const LEAST_LEAD: f32 = 2.3;

impl Candidate {
    /// Whether it is a 2x2 that may be only a part of a larger cube, which is blurred or stretched.
    /// Then stickers go on past two sides of a face, or faces that should be in plain view are poor.
    /// With some `benefit` of the doubt, the signs have to be clearer by that much.
    pub fn is_fragment(&self, picture: &Picture, benefit: f32) -> bool {
        if self.pose.side > 2 {
            return false;
        }
        let there = || self.faces.iter().filter(|face| face.is_there());
        let past = |face: &MeasuredFace, direction: Vec2| {
            if there().any(|other| other.face == beyond(face.face, direction)) {
                return f32::NEG_INFINITY;
            }
            let cells = self.pose.places().zip(&face.cells);
            let outer = cells.filter(|(place, _)| (*place - 0.5).dot(direction) > 0.0);
            let outside = outer.map(|(_, (cell, _))| Cell { centre: cell.at(direction), ..*cell });
            outside.map(|cell| cell.measure(picture).score.max(NO_STICKER)).sum::<f32>() / 2.0
        };
        let overflow = |face| {
            let along = |axis: Vec2| past(face, axis).max(past(face, -axis)).max(NO_STICKER);
            (along(Vec2::X) + along(Vec2::Y)) / 2.0
        };
        let plain = self.faces.iter().filter(|face| self.pose.facing(face.face) > 0.45);
        let scores = plain.map(|face| face.score);
        let mean = scores.clone().sum::<f32>() / scores.clone().count() as f32;
        let quality = (mean + scores.fold(mean, f32::min)) / 2.0;
        let overflow = there().map(overflow).fold(-1.0, f32::max);
        0.9 * quality - overflow + benefit < LEAST_LEAD
    }
}
