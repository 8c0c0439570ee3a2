//! A picture's grain: in which direction its lines run, and how clearly.
//!
//! A gradient is kept with its angle doubled, so that the two sides of a seam add up, and noise cancels.

use glam::{Vec2, Vec3A};

use crate::picture::Picture;

/// It is taken from the finest level that is no longer than this.
const LONGEST_LEVEL: usize = 400;
/// The width of the square that each spot of a grid is summed over, in steps of the grid.
const OVERLAP: f32 = 1.8;

pub(super) struct Grain {
    /// At each corner of a pixel, the sum over all pixels above it and to its left.
    sums: Vec<Vec2>,
    corners: [usize; 2],
    /// How many of the picture's pixels are along one of these.
    pub scale: f32,
    /// The contrast of a line that counts half.
    faint: f32,
    pub extent: Vec2,
}

impl Grain {
    pub fn of(picture: &Picture) -> Option<Grain> {
        let level = picture.levels.iter().find(|it| it.width.max(it.height) <= LONGEST_LEVEL)?;
        let (width, height) = (level.width, level.height);
        let colour = |at: usize| {
            let [red, green, blue, _] = level.pixels[at].map(f32::from);
            Vec3A::new(red, green, blue)
        };
        let mut sums = vec![Vec2::ZERO; width * height];
        for row in 1..height {
            let mut in_row = Vec2::ZERO;
            for at in row * width + 1..(row + 1) * width {
                let falling = colour(at) - colour(at - width - 1);
                let rising = colour(at - width) - colour(at - 1);
                let (across, down) = ((falling + rising) / 2.0, (falling - rising) / 2.0);
                let squares = [across, down].map(Vec3A::length_squared);
                let doubled = Vec2::new(squares[0] - squares[1], 2.0 * across.dot(down));
                in_row += doubled / (squares[0] + squares[1] + 1.0).sqrt();
                sums[at] = sums[at - width] + in_row;
            }
        }
        let (faint, extent) = (6.0 + 0.06 * picture.white, picture.extent);
        Some(Grain { sums, corners: [width, height], scale: level.scale, faint, extent })
    }

    /// The grain at the spots of a grid, row by row. Its length is from 0 for none to 1.
    pub fn on_grid(&self, origin: Vec2, step: f32, [columns, rows]: [usize; 2]) -> Vec<Vec2> {
        let width = OVERLAP * step / self.scale;
        let bounds = |axis: usize, spot: usize| {
            let middle = (origin[axis] + step * spot as f32) / self.scale;
            [middle - width / 2.0, middle + width / 2.0]
                .map(|at| (at as usize).min(self.corners[axis] - 1))
        };
        let across = Vec::from_iter((0..columns).map(|column| bounds(0, column)));
        let mut grid = Vec::with_capacity(columns * rows);
        for row in 0..rows {
            let [top, bottom] = bounds(1, row).map(|row| &self.sums[row * self.corners[0]..]);
            grid.extend(across.iter().map(|&[left, right]| {
                let sum = bottom[right] - bottom[left] - top[right] + top[left];
                sum / (sum.length() + self.faint * width)
            }));
        }
        grid
    }
}
