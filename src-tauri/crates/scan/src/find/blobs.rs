//! Blobs: patches of even colour that are shaped like a sticker seen at an angle.
//!
//! They are connected components of the pixels whose gradient is below a threshold. No one threshold
//! suits both a faint seam and a noisy sticker, so several are tried.

use glam::{Mat2, Vec2};

use crate::picture::Level;
use crate::ranking::falling;

const THRESHOLDS: [u8; 6] = [4, 7, 12, 20, 33, 55];
const FEWEST_PIXELS: f32 = 14.0;
/// The gradient takes about this many pixels off a sticker's width.
const LOST_WIDTH: f32 = 2.0;
/// Rows of the gradient are read so many pixels at a time.
const WORD: usize = 64;
/// The highest gradient, which leaves the top bit free.
const WALL: u8 = 127;
const MOST_BLOBS: usize = 350;

pub(super) struct Blob {
    pub centre: Vec2,
    /// Its two sides, as those of a parallelogram.
    pub sides: Mat2,
    /// 1 for a parallelogram, and 0 for an ellipse, whose sides have no direction.
    pub squareness: f32,
}

impl Blob {
    pub fn area(&self) -> f32 {
        self.sides.determinant()
    }

    /// How much of a cell's width it fills, if it is about square there. `to_cell` takes pixels to cells.
    pub fn width_in(&self, to_cell: Mat2) -> Option<f32> {
        let sides = to_cell * self.sides;
        let area = sides.determinant().abs();
        let stretch =
            (sides.x_axis.length_squared() + sides.y_axis.length_squared()) / (2.0 * area);
        (stretch < 1.13).then(|| area.sqrt())
    }
}

/// Some pixels side by side in a row.
struct Run {
    row: u16,
    start: u16,
    end: u16,
    /// An earlier run of the same component, or this one.
    parent: u32,
}

pub(super) fn find(level: &Level) -> Vec<Blob> {
    let gradient = gradient(level);
    let mut blobs: Vec<Blob> = Vec::new();
    for threshold in THRESHOLDS {
        for blob in components(&runs(&gradient, level.width, threshold), level) {
            let is_same = |other: &&mut Blob| {
                let (near, areas) =
                    (blob.centre.distance_squared(other.centre), [blob.area(), other.area()]);
                near < 0.05 * areas[0] && areas[0] < 2.5 * areas[1]
            };
            match blobs.iter_mut().find(is_same) {
                Some(other) if blob.squareness > other.squareness - 0.3 => *other = blob,
                Some(_) => {}
                None => blobs.push(blob),
            }
        }
    }
    blobs.sort_by_cached_key(|it| falling(it.area()));
    blobs.truncate(MOST_BLOBS);
    blobs
}

/// The widest range of any channel in each square of four pixels. The last row and column are walls.
fn gradient(level: &Level) -> Vec<u8> {
    let stride = level.width.next_multiple_of(WORD);
    let mut gradient = vec![WALL; stride * level.height];
    let mut ranges = vec![[0; 4]; level.width - 1];
    let rows = || level.pixels.chunks_exact(level.width).map(<[_]>::as_flattened);
    for ((upper, lower), out) in rows().zip(rows().skip(1)).zip(gradient.chunks_exact_mut(stride)) {
        let squares = upper.iter().zip(&upper[4..]).zip(lower.iter().zip(&lower[4..]));
        for (range, ((&a, &b), (&c, &d))) in ranges.as_flattened_mut().iter_mut().zip(squares) {
            *range = a.max(b).max(c.max(d)) - a.min(b).min(c.min(d));
        }
        for (out, &range) in out.iter_mut().zip(&ranges) {
            let range = u32::from_le_bytes(range);
            *out =
                (range & 255).max(range >> 8 & 255).max(range >> 16 & 255).min(WALL.into()) as u8;
        }
    }
    gradient
}

/// The columns at which a row goes below a threshold, and back above it.
fn find_changes(row: &[u8], threshold: u8, changes: &mut Vec<u16>) {
    const ONES: u64 = u64::MAX / 255;
    // Subtracting from eight bytes at once borrows the top bit of those that are below.
    let bits_below = |bytes: &[u8; 8]| {
        let borrowed =
            !((u64::from_le_bytes(*bytes) | ONES << 7) - ONES * u64::from(threshold)) >> 7 & ONES;
        borrowed.wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    changes.clear();
    let mut before = 0;
    for (word, pixels) in row.chunks_exact(WORD).enumerate() {
        let below =
            pixels.as_chunks().0.iter().rev().fold(0, |bits, bytes| bits << 8 | bits_below(bytes));
        let mut changed = below ^ (below << 1 | before);
        before = below >> 63;
        while changed != 0 {
            changes.push((word * WORD) as u16 + changed.trailing_zeros() as u16);
            changed &= changed - 1;
        }
    }
}

/// The runs below a threshold, each with the first run of its component as its parent.
fn runs(gradient: &[u8], width: usize, threshold: u8) -> Vec<Run> {
    fn root(runs: &mut [Run], mut at: usize) -> usize {
        while runs[at].parent as usize != at {
            runs[at].parent = runs[runs[at].parent as usize].parent;
            at = runs[at].parent as usize;
        }
        at
    }
    let (mut runs, mut above) = (Vec::<Run>::new(), 0);
    let mut changes = Vec::new();
    for (row, pixels) in gradient.chunks_exact(width.next_multiple_of(WORD)).enumerate() {
        find_changes(pixels, threshold, &mut changes);
        let first = runs.len();
        for &[start, end] in changes.as_chunks().0.iter().filter(|[start, end]| end - start > 1) {
            let own = runs.len();
            runs.push(Run { row: row as u16, start, end, parent: own as u32 });
            while above < first && runs[above].end <= start {
                above += 1;
            }
            let mut other = above;
            while other < first && runs[other].start < end {
                let roots = [root(&mut runs, other), root(&mut runs, own)];
                runs[roots[0].max(roots[1])].parent = roots[0].min(roots[1]) as u32;
                other += 1;
            }
        }
        above = first;
    }
    for at in 0..runs.len() {
        runs[at].parent = runs[runs[at].parent as usize].parent;
    }
    runs
}

/// The components that are shaped like stickers.
fn components(runs: &[Run], level: &Level) -> Vec<Blob> {
    let mut areas = vec![0; runs.len()];
    runs.iter().for_each(|run| areas[run.parent as usize] += u32::from(run.end - run.start));
    let sizes = FEWEST_PIXELS..level.pixels.len() as f32 / 2.0;
    let mut members: Vec<Vec<&Run>> = Vec::new();
    let mut numbers = vec![0; runs.len()];
    for (at, run) in runs
        .iter()
        .enumerate()
        .filter(|(_, run)| sizes.contains(&(areas[run.parent as usize] as f32)))
    {
        if run.parent as usize == at {
            numbers[at] = members.len();
            members.push(Vec::new());
        }
        members[numbers[run.parent as usize]].push(run);
    }
    members.iter().filter_map(|runs| blob_of(runs, level.scale)).collect()
}

fn blob_of(runs: &[&Run], scale: f32) -> Option<Blob> {
    let origin = Vec2::new(runs[0].start.into(), runs[0].row.into());
    // Each row counts from its first pixel to its last, which closes the holes of a logo or a glint.
    let spans = || {
        runs.chunk_by(|one, other| one.row == other.row).map(|row| {
            let [start, end] =
                [row[0].start, row[row.len() - 1].end].map(|x| f32::from(x) - origin.x);
            (f32::from(row[0].row) + 0.5 - origin.y, start, end)
        })
    };
    let (mut area, mut sum, mut squares, mut products) = (0.0, Vec2::ZERO, Vec2::ZERO, 0.0);
    for (y, start, end) in spans() {
        let (length, middle) = (end - start, Vec2::new((start + end) / 2.0, y));
        area += length;
        sum += length * middle;
        squares += length * (middle * middle + Vec2::new(length * length, 1.0) / 12.0);
        products += length * middle.x * y;
    }
    let mean = sum / area;
    let (variance, covariance) = (squares / area - mean * mean, products / area - mean.x * mean.y);
    let determinant = variance.x * variance.y - covariance * covariance;
    // A parallelogram has exactly 1, however it is sheared. Any dent or arm gives less.
    let compactness = area / (12.0 * determinant.sqrt());
    let elongation = (variance.x + variance.y) / determinant.sqrt();
    let filled = runs.iter().map(|run| f32::from(run.end - run.start)).sum::<f32>() / area;
    if compactness < 0.95 || elongation > 5.5 || filled < 0.6 {
        return None;
    }

    // With its covariance undone it is a square, and the mean of z⁴ over it tells how that is turned.
    let across = (determinant / variance.y).sqrt();
    let shape = Mat2::from_cols(
        Vec2::new(across, 0.0),
        Vec2::new(covariance, variance.y) / variance.y.sqrt(),
    );
    let whiten = shape.inverse();
    let fifth_power = |x: f32, y: f32| {
        let z = whiten * (Vec2::new(x, y) - mean);
        z.rotate(z).rotate(z.rotate(z)).rotate(z)
    };
    let integral: Vec2 =
        spans().map(|(y, start, end)| fifth_power(end, y) - fifth_power(start, y)).sum();
    let moment = integral * across / (-5.0 * area);
    let sides = shape * Mat2::from_angle(moment.to_angle() / 4.0) * 12f32.sqrt();
    let widened =
        |side: Vec2, other: Vec2| side * (1.0 + LOST_WIDTH * other.length() / sides.determinant());
    Some(Blob {
        centre: (origin + mean + 0.5) * scale,
        sides: Mat2::from_cols(
            widened(sides.x_axis, sides.y_axis),
            widened(sides.y_axis, sides.x_axis),
        ) * scale,
        squareness: (moment.length() / 2.4).min(1.0),
    })
}
