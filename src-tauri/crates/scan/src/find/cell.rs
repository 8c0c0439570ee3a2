//! Whether one cell of a supposed face holds a sticker, judged from the pixels.

use std::f32::consts::TAU;

use glam::{Mat2, Vec2, Vec3A};

use crate::picture::{Level, Picture};

pub(super) const DIRECTIONS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
/// A ray from the centre starts here and takes these steps, in cells.
const RAY_START: f32 = 0.22;
const RAY_STEP: f32 = 0.05;
const RAY_STEPS: usize = 10;
/// With so many pixels across a cell, or up to twice that, the steps miss no seam.
const PIXELS_ACROSS: f32 = 16.0;

/// How bright a fringe is taken, of 255.
const FRINGE: f32 = 190.0;

/// The place of one sticker with its share of the gaps.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub centre: Vec2,
    /// The steps to the next column and row.
    pub axes: Mat2,
}

/// Where the colour of a cell ends in one direction.
#[derive(Clone, Copy)]
pub(super) struct Border {
    /// The distance from the centre, in cells.
    pub reach: f32,
    /// From -1 for no change at all to 1 for a clear one.
    pub clarity: f32,
    /// From 0 to 1, wherever the change is.
    contrast: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub colour: Vec3A,
    /// In the order of [`DIRECTIONS`].
    pub borders: [Border; 4],
    /// How far it is from being bright enough for white, or vivid enough for another colour.
    pub darkness: f32,
    /// From 0 for an even colour to 1, as under a logo.
    pub mottling: f32,
    /// Positive for a sticker. The scores of cells add up, like log odds.
    pub score: f32,
}

impl Cell {
    pub fn at(&self, offset: Vec2) -> Vec2 {
        self.centre + self.axes * offset
    }

    pub fn level<'a>(&self, picture: &'a Picture) -> &'a Level {
        picture.level_with(PIXELS_ACROSS, self.axes.x_axis.length().min(self.axes.y_axis.length()))
    }

    pub fn measure(&self, picture: &Picture) -> Measure {
        let level = self.level(picture);
        let inside: [Vec3A; 16] = std::array::from_fn(|at| {
            level.colour_at(self.at(Vec2::new((at % 4) as f32 - 1.5, (at / 4) as f32 - 1.5) * 0.15))
        });
        let colour = commonest(&inside);
        let unevenness = unevenness(&inside, colour);
        let noise = 1.5 * unevenness + 0.02 * colour.max_element() + 2.0;
        let borders = DIRECTIONS.map(|direction| self.border(level, direction, colour, noise));

        let vividness = vividness(colour);
        let brightness = colour.max_element() / picture.white;
        let is_coloured = vividness.max(ramp(brightness, 0.5, 0.8));
        // Two pieces of one colour on a stickerless cube may show no seam, but only a dark hole at each end of it.
        let is_marked = |corner: Vec2| {
            ramp(level.colour_at(self.at(corner / 2.0)).distance(colour) / noise, 1.5, 4.0)
        };
        let clarity = |(border, direction): (&Border, Vec2)| {
            if border.clarity > 0.5 {
                return border.clarity;
            }
            let ends = is_marked(direction + direction.perp())
                .min(is_marked(direction - direction.perp()));
            border
                .clarity
                .max(is_coloured * (0.6 + 0.6 * ends * (1.0 - border.contrast.powi(4))) - 1.0)
        };
        let bounded: f32 = borders.iter().zip(DIRECTIONS).map(clarity).sum();
        let darkness = (1.0 - vividness) * ramp(brightness, 0.5, 0.15);
        let mottling = ramp(unevenness / (colour.max_element() + 60.0), 0.04, 0.12);
        let score = bounded + 0.7 * vividness - 1.3 * darkness - 1.2 * mottling - 1.2;
        Measure {
            colour,
            borders,
            darkness,
            mottling,
            score: if picture.contains(self.centre) { score } else { -3.0 },
        }
    }

    /// The measure of a white centre by its rim alone, if that is what this is. A logo fills the rest.
    pub fn measure_rim(&self, picture: &Picture) -> Option<Measure> {
        let level = self.level(picture);
        let rim: [Vec3A; 12] = std::array::from_fn(|at| {
            level.colour_at(self.at(Vec2::from_angle(at as f32 * TAU / 12.0) * 0.36))
        });
        let colour = commonest(&rim);
        let is_clear = |sample: &&Vec3A| sample.distance(colour) < 0.18 * colour.length();
        let is_white = vividness(colour) < 0.7 && colour.max_element() > 0.5 * picture.white;
        let unknown = Border { reach: 0.5, clarity: -1.0, contrast: 0.0 };
        (is_white && rim.iter().filter(is_clear).count() >= 8).then_some(Measure {
            colour,
            borders: [unknown; 4],
            darkness: 0.0,
            mottling: 1.0,
            score: 1.5,
        })
    }

    /// The colour where a sticker fades into dark plastic, if it does. The lens blurs before the
    /// sensor clips, so a sticker that is blown out to white still has its hue there.
    pub fn fringe(&self, picture: &Picture) -> Option<Vec3A> {
        let on_ray = |(direction, aside): (Vec2, f32)| {
            let at = |step: u8| {
                self.at(direction * (0.25 + 0.01 * f32::from(step)) + direction.perp() * aside)
            };
            let colours = (0..40).map(|step| picture.levels[0].colour_at(at(step)));
            let dark = colours.clone().position(|colour| colour.max_element() < 90.0)?;
            colours.take(dark).find(|colour| colour.element_sum() < 3.0 * FRINGE)
        };
        let rays = DIRECTIONS
            .into_iter()
            .flat_map(|it| [-0.2, -0.1, 0.0, 0.1, 0.2].map(|aside| (it, aside)));
        let colours = Vec::from_iter(rays.filter_map(on_ray));
        (colours.len() >= 12).then(|| colours.iter().sum::<Vec3A>() / colours.len() as f32)
    }

    /// Whether each of its corners is darker than the four cells that meet there.
    pub fn has_holes(&self, picture: &Picture) -> bool {
        let level = self.level(picture);
        let brightness = |offset: Vec2| level.colour_at(self.at(offset)).max_element();
        let diagonals = DIRECTIONS.map(|direction| direction + direction.perp());
        diagonals.iter().all(|corner| {
            let around = diagonals.map(|step| brightness(corner / 2.0 + step * 0.22));
            brightness(corner / 2.0) < 0.92 * around.into_iter().fold(f32::INFINITY, f32::min)
        })
    }

    fn border(&self, level: &Level, direction: Vec2, colour: Vec3A, noise: f32) -> Border {
        let aside = self.axes * direction.perp() * 0.13;
        let departures: [f32; RAY_STEPS] = std::array::from_fn(|step| {
            let point = self.at(direction * (RAY_START + RAY_STEP * step as f32));
            (level.colour_at(point - aside) + level.colour_at(point + aside)).distance(2.0 * colour)
                / 2.0
        });
        let greatest = departures.into_iter().fold(0.0, f32::max);
        // A bright neighbour must not hide the dark gap before it.
        let threshold = (0.5 * greatest).min(1.3 * noise + 0.12 * colour.length());
        let step = departures.iter().position(|&departure| departure >= threshold).unwrap_or(0);
        let within = step
            .checked_sub(1)
            .map_or(0.0, |before| ramp(threshold, departures[step], departures[before]));
        let reach = RAY_START + RAY_STEP * (step as f32 - within);
        let is_in_place = ramp(reach, 0.22, 0.33) * ramp(reach, 0.68, 0.56);
        let contrast = ramp(greatest / noise, 1.0, 3.5).sqrt();
        Border { reach, contrast, clarity: 2.0 * contrast * is_in_place - 1.0 }
    }
}

impl Measure {
    /// Whether two cells have one colour, give or take some shade.
    pub fn is_like(&self, other: &Measure) -> bool {
        let shade = self.colour.length() / other.colour.length();
        self.colour.normalize().distance(other.colour.normalize()) < 0.1
            && (0.7..1.43).contains(&shade)
    }

    /// How far the sticker's centre is from the cell's, in cells.
    pub fn offset(&self) -> Vec2 {
        let along = |axis: usize| {
            let [ahead, behind] = [self.borders[axis], self.borders[axis + 2]];
            if ahead.clarity.min(behind.clarity) > -0.5 {
                (ahead.reach - behind.reach) / 2.0
            } else {
                0.0
            }
        };
        Vec2::new(along(0), along(1))
    }
}

/// From 0 for white, grey and black to 1 for the other colours of a cube.
pub(crate) fn vividness(colour: Vec3A) -> f32 {
    let saturation = (colour.max_element() - colour.min_element()) / (colour.max_element() + 20.0);
    // Wood and skin are a dull orange, but little besides a cube in dim light is a dull blue or green.
    if colour.x < colour.max_element() - 10.0 {
        ramp(saturation, 0.15, 0.4)
    } else {
        ramp(saturation, 0.25, 0.55)
    }
}

/// How far some samples of a sticker are from its colour, on average.
#[inline]
pub(crate) fn unevenness(samples: &[Vec3A], colour: Vec3A) -> f32 {
    // Glare only brightens, and is no sign that this is not a sticker.
    let departure = |&sample: &Vec3A| {
        sample.distance(colour).min(60.0)
            * if (sample - colour).element_sum() > 0.0 { 0.3 } else { 1.3 }
    };
    samples.iter().map(departure).sum::<f32>() / samples.len() as f32
}

/// The mode of some colours, by mean shift.
pub(crate) fn commonest(samples: &[Vec3A]) -> Vec3A {
    let mean = samples.iter().sum::<Vec3A>() / samples.len() as f32;
    (0..2).fold(mean, |mode, _| {
        let weighted =
            samples.iter().map(|&sample| (sample, 1.0 / (sample.distance_squared(mode) + 100.0)));
        let (sum, weights) = weighted.fold((Vec3A::ZERO, 0.0), |(sum, all), (sample, weight)| {
            (sum + sample * weight, all + weight)
        });
        sum / weights
    })
}

/// 0 at `low`, 1 at `high`, and straight between them.
pub(crate) fn ramp(value: f32, low: f32, high: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}
