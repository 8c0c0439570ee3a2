//! Holes: the dark spots where four pieces meet. On a stickerless cube they may be all that divides
//! a patch of one colour.

use glam::{Mat2, Vec2};

use super::cell::Cell;
use crate::picture::Level;
use crate::ranking::{falling, rising};

/// A hole is compared with the pixels that are so far from it.
const REACH: usize = 2;
const MOST_HOLES: usize = 120;
/// A hole is at most so bright, in 64ths of the darkest pixel around it.
const BRIGHTEST: u32 = 62;

/// The squares that have a hole at each corner, from the deepest holes on.
pub(super) fn cells_between(level: &Level) -> Vec<Cell> {
    let holes = find(level);
    let square_at = |&hole: &Vec2| {
        let mut steps = Vec::from_iter(holes.iter().map(|&other| other - hole));
        steps.sort_by_cached_key(|step| rising(step.length_squared()));
        let across = *steps.get(1)?;
        let near = |place: Vec2, within: f32| {
            steps.iter().copied().find(|step| step.distance(place) < within * across.length())
        };
        [across, -across].into_iter().find_map(|turned| {
            let down = near(turned.perp(), 0.3)?;
            let far = near(across + down, 0.2)?;
            let (across, down) = ((across + far - down) / 2.0, (down + far - across) / 2.0);
            let centre = hole + (across + down + far) / 4.0;
            let (first, second) =
                if across.perp_dot(down) > 0.0 { (across, down) } else { (down, across) };
            Some(Cell { centre, axes: Mat2::from_cols(first, second) })
        })
    };
    holes.iter().filter_map(square_at).collect()
}

fn find(level: &Level) -> Vec<Vec2> {
    let width = level.width;
    let brightness =
        Vec::from_iter(level.pixels.iter().map(|it| u32::from(it[0].max(it[1]).max(it[2]))));
    let darkest_around = |at: usize, reach: usize| {
        let steps = [1, width - 1, width, width + 1].map(|step| step * reach);
        steps.iter().fold(u32::MAX, |least, step| {
            least.min(brightness[at - step]).min(brightness[at + step])
        })
    };
    let mut holes = Vec::new();
    for y in REACH..level.height.saturating_sub(REACH) {
        for x in REACH..width.saturating_sub(REACH) {
            let at = y * width + x;
            let (own, around) = (brightness[at], darkest_around(at, REACH));
            let is_first = own < brightness[at - 1].min(brightness[at - width]);
            if 64 * own + 64 < BRIGHTEST * around && is_first && own <= darkest_around(at, 1) {
                let depth = (around - own) as f32 / (around as f32 + 30.0);
                holes.push(((Vec2::new(x as f32, y as f32) + 0.5) * level.scale, depth));
            }
        }
    }
    holes.sort_by_cached_key(|it| falling(it.1));
    holes.into_iter().take(MOST_HOLES).map(|(hole, _)| hole).collect()
}
