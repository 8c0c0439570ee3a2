//! Finds the cube in a picture: blobs suggest lattices, those suggest poses, and the pixels choose.

mod areas;
mod blobs;
mod candidate;
mod cell;
mod fragment;
mod holes;
mod lattice;
mod pose;

use std::ops::RangeInclusive;

use glam::{Vec2, Vec3A};
use untwist_cube::Puzzle;

pub(crate) use cell::{commonest, ramp, unevenness, vividness};

use crate::picture::Picture;
use crate::ranking::falling;
use crate::size::is_pocket;
use crate::view::{PATCHES, SeenFace, SeenSticker, View};
use blobs::Blob;
use candidate::{Candidate, MeasuredFace};
use lattice::{LARGEST_SIDE, Window};
use pose::Pose;

/// The search starts at the finest level that is no longer than this.
const FIRST_LEVEL: usize = 400;
const WINDOWS_OF_EACH_SIZE: usize = 7;
/// A sticker whose every channel is above this may have been clipped.
const BLOWN_OUT: f32 = 228.0;
const FINALISTS: usize = 5;
/// What a 2x2 gets where one is expected, before it is taken for a part of a larger cube.
const BENEFIT_OF_DOUBT: f32 = 1.2;

/// The cube in a picture.
pub(crate) struct Found {
    pub view: View,
    /// Whether nothing else in the picture needs to be looked at.
    pub is_convincing: bool,
}

impl Picture {
    /// The cube that this shows. One that is expected is taken if it fits nearly as well.
    pub(crate) fn cube(&self, expected: Option<Puzzle>) -> Option<Found> {
        let benefit = if expected.is_some_and(is_pocket) { BENEFIT_OF_DOUBT } else { 0.0 };
        let best = self.best_of_any_size(benefit)?;
        let side = expected.and_then(Puzzle::cube_side).unwrap_or(best.pose.side);
        let expected = (best.pose.side != side).then(|| self.best(side..=side)).flatten();
        let best = expected
            .filter(|expected| !expected.is_fragment(self, benefit))
            .filter(|it| it.score > if side > best.pose.side { 0.3 } else { 0.6 } * best.score)
            .unwrap_or(best);
        Some(Found { is_convincing: best.is_convincing(), view: self.view_of(best)? })
    }

    fn best_of_any_size(&self, benefit: f32) -> Option<Candidate> {
        let best = self.best(2..=LARGEST_SIDE)?;
        if best.is_fragment(self, benefit) { self.best(3..=LARGEST_SIDE) } else { Some(best) }
    }

    fn best(&self, sides: RangeInclusive<usize>) -> Option<Candidate> {
        let first = self
            .levels
            .iter()
            .position(|level| level.width.max(level.height) <= FIRST_LEVEL)
            .unwrap_or(0);
        // Finer levels have small cubes and thin seams, and a coarser one has less noise.
        let order = [0, -1, 1, -2]
            .into_iter()
            .filter_map(|step| self.levels.get(first.checked_add_signed(step)?));
        let mut best: Option<Candidate> = None;
        let mut is_settled_by = |windows: Vec<Window>, blobs: &[Blob]| {
            let cubes = self
                .candidates(&windows, blobs, sides.clone())
                .into_iter()
                .filter(Candidate::is_cube);
            best = cubes.chain(best.take()).max_by(|one, other| one.score.total_cmp(&other.score));
            best.as_ref().is_some_and(|best| best.is_convincing() && !best.is_fragment(self, 0.0))
        };
        for level in order {
            let blobs = blobs::find(level);
            if is_settled_by(lattice::windows(self, &blobs), &blobs)
                || is_settled_by(lattice::windows_between_holes(self, level, &blobs), &blobs)
            {
                break;
            }
        }
        best
    }

    fn view_of(&self, best: Candidate) -> Option<View> {
        let pose = best.pose.upright();
        let faces = Vec::from_iter(
            Candidate::new(self, pose).readable(self).iter().map(|face| self.seen(&pose, face)),
        );
        (!faces.is_empty()).then_some(View { puzzle: Puzzle::cube(pose.side), faces })
    }

    fn candidates(
        &self,
        windows: &[Window],
        blobs: &[Blob],
        sides: RangeInclusive<usize>,
    ) -> Vec<Candidate> {
        let best_of =
            |side| windows.iter().find(|window| window.side == side).map_or(0.0, |best| best.score);
        let least = |side: usize| {
            // A wall of tiles makes large windows, which must not crowd out a small cube before it.
            let rivals = (2..=side.max(4)).map(best_of);
            (0.7 * best_of(side - 1)).max(0.25 * rivals.fold(0.0, f32::max))
        };
        let of_size = |side| {
            let least = if sides.start() == sides.end() { 0.0 } else { least(side) };
            windows
                .iter()
                .filter(move |window| window.side == side && window.score > least)
                .take(WINDOWS_OF_EACH_SIZE)
        };
        let mut candidates: Vec<Candidate> = Vec::new();
        for mut pose in sides
            .clone()
            .rev()
            .flat_map(of_size)
            .flat_map(|window| Pose::showing(window, self.extent))
        {
            if candidates.iter().any(|known| known.score > Candidate::highest_score(pose.side)) {
                break;
            }
            candidate::snap(&mut pose, blobs);
            if pose.is_possible() && !candidates.iter().any(|known| known.is_near(&pose)) {
                let candidate = Candidate::new(self, pose);
                candidates
                    .extend((pose.side <= 3 || candidate.may_be_large_cube()).then_some(candidate));
            }
        }
        candidates.sort_by_cached_key(|it| falling(it.score));
        let least = candidates.first().map_or(0.0, |best| 0.5 * best.score - 5.0);
        let finalists =
            candidates.into_iter().take(FINALISTS).filter(|candidate| candidate.score > least);
        finalists.map(|candidate| candidate.refined(self, blobs)).collect()
    }

    fn seen(&self, pose: &Pose, face: &MeasuredFace) -> SeenFace {
        // A logo is on the middle sticker, or else on one of the middle four.
        let is_middle = |line: usize| pose.side > 2 && (2 * line + 1).abs_diff(pose.side) <= 1;
        let areas = face.areas(self, pose);
        let stickers = face.cells.iter().enumerate().map(|(at, (cell, measure))| {
            let offset = measure.offset().clamp_length_max(0.1);
            let is_centre = is_middle(at / pose.side)
                && is_middle(at % pose.side)
                && (pose.side % 2 == 1
                    || measure.mottling > 0.3 && cell.measure_rim(self).is_some());
            let patch = |at: usize| {
                let spot = Vec2::new((at % 3) as f32 - 1.0, (at / 3) as f32 - 1.0);
                // A logo leaves only the rim of a centre clear.
                let spot = if is_centre { spot.normalize_or_zero() * 0.72 } else { spot * 0.56 };
                let around =
                    cell::DIRECTIONS.map(|step| cell.at(offset + spot * face.reach + step * 0.035));
                around.into_iter().map(|point| cell.level(self).colour_at(point)).sum::<Vec3A>()
                    / 4.0
            };
            let is_blown_out =
                measure.colour.min_element() > BLOWN_OUT && !(is_centre && measure.mottling > 0.3);
            let fringe = is_blown_out.then(|| cell.fringe(self)).flatten();
            let restored = fringe.map(|it| it * measure.colour.max_element() / it.max_element());
            SeenSticker {
                centre: cell.at(offset).into(),
                patches: restored.map_or_else(|| std::array::from_fn(patch), |it| [it; PATCHES]),
                is_centre,
                area: areas[at],
            }
        });
        let [near, far] = [-0.5, pose.side as f32 - 0.5];
        let corners = [[near, near], [far, near], [far, far], [near, far]];
        SeenFace {
            face: face.face,
            outline: corners
                .map(|corner| pose.pixel(pose.point(face.face, corner.into())).into())
                .into(),
            stickers: stickers.collect(),
            facing: pose.facing(face.face),
            score: face.score,
        }
    }
}
