//! Pixels, at each of the resolutions that the search needs.

use glam::{Vec2, Vec3A};

/// Stickers are large, so more pixels than this along a picture only cost time.
pub const LONGEST_SIDE: usize = 1280;
/// The largest photo that is read: what cameras sell as 50 megapixels, which is a little more.
pub const MOST_PIXELS: u32 = 51_000_000;
const SHORTEST_LEVEL: usize = 64;

/// A photo or a camera's frame, in sRGB.
pub struct Picture {
    /// The finest first. Each has half the width of the one before.
    pub(crate) levels: Vec<Level>,
    /// The width and height in the pixels that were given.
    pub(crate) extent: Vec2,
    /// The brightness of its brightest parts, short of glints and lamps.
    pub(crate) white: f32,
}

pub(crate) struct Level {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue, and a byte that is not used.
    pub pixels: Vec<[u8; 4]>,
    /// How many of the given pixels are along one of these.
    pub scale: f32,
}

impl Picture {
    /// Rows of pixels that start with red, green and blue, if they make up whole rows of this width.
    pub fn new<const CHANNELS: usize>(width: usize, pixels: &[[u8; CHANNELS]]) -> Option<Picture> {
        const { assert!(CHANNELS >= 3) };
        let height = pixels
            .len()
            .checked_div(width)
            .filter(|&rows| rows > 0 && rows * width == pixels.len())?;
        let factor = width.max(height).div_ceil(LONGEST_SIDE);
        let mut levels = vec![Level::reduced(width, pixels, factor)];
        while let Some(last) =
            levels.last().filter(|last| last.width.min(last.height) >= SHORTEST_LEVEL)
        {
            levels.push(Level {
                scale: 2.0 * last.scale,
                ..Level::reduced(last.width, &last.pixels, 2)
            });
        }
        levels.retain(|level| level.width.min(level.height) >= 2);
        let sparse = levels.iter().rfind(|level| level.pixels.len() > 4000).or(levels.first());
        let mut brightness: Vec<u8> = sparse
            .iter()
            .flat_map(|level| &level.pixels)
            .map(|&[red, green, blue, _]| red.max(green).max(blue))
            .collect();
        brightness.sort_unstable();
        let white =
            brightness.get(brightness.len() * 197 / 200).map_or(0, |&white| white).max(30).into();
        Some(Picture { levels, extent: Vec2::new(width as f32, height as f32), white })
    }

    /// The coarsest level that has this many pixels along a length, or else the finest.
    pub(crate) fn level_with(&self, pixels: f32, length: f32) -> &Level {
        self.levels.iter().rfind(|level| length >= pixels * level.scale).unwrap_or(&self.levels[0])
    }

    pub(crate) fn contains(&self, point: Vec2) -> bool {
        point.cmpge(Vec2::ZERO).all() && point.cmplt(self.extent).all()
    }
}

impl Level {
    /// Each pixel is the mean of a square with this side.
    #[inline(always)]
    fn reduced<const CHANNELS: usize>(
        width: usize,
        pixels: &[[u8; CHANNELS]],
        factor: usize,
    ) -> Level {
        let (columns, rows) = (width / factor, pixels.len() / width / factor);
        let mut reduced = Vec::with_capacity(columns * rows);
        if factor == 1 {
            reduced.extend(pixels.iter().map(|pixel| [pixel[0], pixel[1], pixel[2], 0]));
        } else {
            let mut sums = vec![[0u32; CHANNELS]; width];
            let share = 1.0 / (factor * factor) as f32;
            for band in pixels.chunks_exact(width * factor) {
                sums.fill([0; CHANNELS]);
                for row in band.chunks_exact(width) {
                    let bytes = sums.as_flattened_mut().iter_mut().zip(row.as_flattened());
                    bytes.for_each(|(sum, &byte)| *sum += u32::from(byte));
                }
                reduced.extend(sums.chunks_exact(factor).map(|square| {
                    let sum = |channel: usize| square.iter().map(|sums| sums[channel]).sum::<u32>();
                    let mean = |channel| (sum(channel) as f32 * share + 0.5) as u8;
                    [mean(0), mean(1), mean(2), 0]
                }));
            }
        }
        Level { width: columns, height: rows, pixels: reduced, scale: factor as f32 }
    }

    /// The colour at a point of the picture, from 0 to 255. Past the edge it is that of the edge.
    #[inline(always)]
    pub fn colour_at(&self, point: Vec2) -> Vec3A {
        // In sixteenths of a pixel, so that the three channels are mixed at once in 16 bits each.
        let at = point * (16.0 / self.scale) - 7.5;
        let clamped =
            |at: f32, pixels: usize| (at as i32).min(16 * pixels as i32 - 17).max(0) as usize;
        let (x, y) = (clamped(at.x, self.width), clamped(at.y, self.height));
        let mix = |one: u64, other: u64, at: usize| {
            one * (16 - at as u64 % 16) + other * (at as u64 % 16)
        };
        let spread = |pixel: [u8; 4]| {
            let bytes = u64::from(u32::from_le_bytes(pixel));
            (bytes | bytes << 24) & 0xff_00ff_00ff
        };
        let square = &self.pixels[y / 16 * self.width + x / 16..][..self.width + 2];
        let row = |start: usize| mix(spread(square[start]), spread(square[start + 1]), x);
        let sums = mix(row(0), row(self.width), y);
        Vec3A::from_array([0, 32, 16].map(|shift| f32::from((sums >> shift) as u16))) / 256.0
    }
}
