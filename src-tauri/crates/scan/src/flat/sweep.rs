//! Lays a pattern over the grain at every place, size and angle, to see where its lines run with it.

use std::f32::consts::TAU;

use glam::Vec2;

use super::grain::Grain;
use super::pattern::Pattern;
use super::plane::Plane;

/// The steps of the grid from a face's middle to its corners.
const RADIUS: usize = 11;
/// The grid goes on past the picture, since a face may touch its edge.
const PADDING: usize = 6;
/// A face's radius, as a share of the picture's shorter side: the largest, and each next of that before.
const LARGEST: f32 = 0.64;
const SMALLER: f32 = 0.88;
const SIZES: i32 = 14;
/// The most that two angles are apart, in radians.
const TURN: f32 = 0.15;
/// Sums are whole numbers, in which a clear line at one spot counts so much.
const CLEAR: f32 = 100.0;
const LEAST_SCORE: f32 = 0.2;

pub(super) struct Place {
    pub pattern: &'static Pattern,
    pub plane: Plane,
    /// How well the grain fits there, up to 1.
    pub score: f32,
}

/// The places that fit better than those around them.
pub(super) fn places(grain: &Grain, patterns: &[&'static Pattern]) -> Vec<Place> {
    let mut places = Vec::new();
    for size in 0..SIZES {
        let radius = grain.extent.min_element() * LARGEST * SMALLER.powi(size);
        let step = radius / RADIUS as f32;
        if step < grain.scale {
            break;
        }
        let origin = Vec2::splat(-step * PADDING as f32);
        let spots = (grain.extent / step).to_array().map(|it| it as usize + 2 * PADDING);
        let (grid, columns) = (grain.on_grid(origin, step, spots), spots[0]);
        for &pattern in patterns {
            let (scores, angles) = best_angles(pattern, &grid, columns);
            for at in columns + 1..scores.len().saturating_sub(columns + 1) {
                let is_peak = || {
                    [1, columns - 1, columns, columns + 1]
                        .iter()
                        .all(|apart| scores[at] > scores[at - apart].max(scores[at + apart] - 1))
                };
                let score = f32::from(scores[at]) / CLEAR / spots_on(pattern) as f32;
                if score > LEAST_SCORE && at % columns + 2 * RADIUS < columns && is_peak() {
                    let spot = Vec2::new((at % columns) as f32, (at / columns) as f32);
                    let centre = origin + (spot + RADIUS as f32) * step;
                    let plane = Plane::upright(centre, radius, angle(pattern, angles[at]));
                    places.push(Place { pattern, plane, score });
                }
            }
        }
    }
    places
}

/// The nearest whole number to a small one, by the bits of a sum, since `as` is not vectorised.
#[inline(always)]
fn whole(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}

fn turns_of(pattern: &Pattern) -> i16 {
    (TAU / pattern.outline.len() as f32 / TURN).ceil() as i16
}

/// Of the angles that look the same, it is the nearest to upright.
fn angle(pattern: &Pattern, turn: i16) -> f32 {
    (f32::from(turn) / f32::from(turns_of(pattern)) - 0.5) * TAU / pattern.outline.len() as f32
}

/// Two on each side of each tile, so that a line between two tiles has four.
fn spots_on(pattern: &Pattern) -> usize {
    2 * pattern.tiles.iter().map(|tile| tile.sides.len()).sum::<usize>()
}

/// For each spot that is [`RADIUS`] up and left of a face's middle, the best score and its turn.
fn best_angles(pattern: &Pattern, grid: &[Vec2], columns: usize) -> (Vec<i16>, Vec<i16>) {
    let count = grid.len().saturating_sub(2 * RADIUS * (columns + 1));
    let (mut best, mut turns) = (vec![0; count], vec![0; count]);
    let strengths = Vec::from_iter(grid.iter().map(|it| whole(-CLEAR * it.length())));
    for turn in 0..turns_of(pattern) {
        let (rotation, mut scores) = (Vec2::from_angle(angle(pattern, turn)), vec![0i16; count]);
        let mut add = |layer: &[i16], point: Vec2| {
            let spot = (rotation.rotate(point) + 1.0) * RADIUS as f32 + 0.5;
            let layer = &layer[spot.y as usize * columns + spot.x as usize..];
            scores.iter_mut().zip(layer).for_each(|(sum, &own)| *sum = sum.wrapping_add(own));
        };
        let layer = |direction: &Vec2| {
            let doubled = rotation.rotate(rotation).rotate(*direction) * CLEAR;
            Vec::from_iter(grid.iter().map(|grain| whole(grain.dot(doubled))))
        };
        let layers = Vec::from_iter(pattern.directions.iter().map(layer));
        for tile in &pattern.tiles {
            add(&strengths, tile.centre);
            for side in &tile.sides {
                // The tile across the line has it the other way round, and so takes two other spots.
                for along in [-0.15, 0.45] {
                    add(&layers[side.direction], side.middle + side.half * along);
                }
            }
        }
        for ((best, kept), score) in best.iter_mut().zip(&mut turns).zip(scores) {
            (*kept, *best) = (if score > *best { turn } else { *kept }, score.max(*best));
        }
    }
    (best, turns)
}
