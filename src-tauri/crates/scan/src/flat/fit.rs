//! Fits a pattern to the borders of the stickers that are near it, and judges whether it is a face.

use std::array::from_fn;
use std::f32::consts::TAU;

use glam::{Vec2, Vec3A};
use untwist_cube::{Face, Puzzle};

use super::pattern::{Pattern, Side, Tile};
use super::plane::Plane;
use crate::equations::eliminate;
use crate::find::{commonest, ramp, unevenness, vividness};
use crate::picture::{Level, Picture};
use crate::view::{PATCHES, SeenFace, SeenSticker, View};

/// The steps of a ray that crosses a side, in the pattern's units.
const RAY_STEP: f32 = 0.1;
const RAY_STEPS: usize = 13;
/// With so many pixels along a unit, or up to twice that, the steps miss no seam.
const PIXELS_ALONG: f32 = 8.0;
/// How far a border may be from its place and count half, in units, in each round of the fit.
const TOLERANCES: [f32; 5] = [0.4, 0.3, 0.2, 0.12, 0.1];
/// The fit is given up with fewer of the borders near their places.
const LEAST_SUPPORT: f32 = 0.33;
/// The changes of the plane, and that of the gap.
const UNKNOWNS: usize = 9;

/// A pattern where it fits best.
pub(crate) struct FittedFace {
    pattern: &'static Pattern,
    plane: Plane,
    /// How far inside its tile a sticker ends, in units.
    gap: f32,
    /// How much it looks like a face, up to 3.5.
    pub score: f32,
}

/// Where the colour of a tile ends, on one ray.
struct Border {
    /// The point of the side that the ray crosses.
    point: Vec2,
    /// How far inside that, in units.
    depth: f32,
    /// From 0 for no change at all to 1 for a clear one.
    contrast: f32,
    /// From 0 for a change that crosses the side to 1 for one that runs along it.
    alignment: f32,
}

impl FittedFace {
    pub(super) fn near(picture: &Picture, pattern: &'static Pattern, plane: Plane) -> FittedFace {
        let mut face = FittedFace { pattern, plane, gap: 0.15, score: f32::MIN };
        for tolerance in TOLERANCES {
            let support = face.improve(picture, tolerance);
            if !(support > LEAST_SUPPORT
                && face.facing() > 0.5
                && face.plane.perspective().length() < 0.4)
            {
                return face;
            }
        }
        face.score = face.judged(picture);
        face
    }

    pub fn puzzle(&self) -> Puzzle {
        self.pattern.puzzle
    }

    /// Whether nothing else in the picture needs to be looked at.
    pub fn is_convincing(&self) -> bool {
        self.score > 2.4
    }

    pub fn view(&self, picture: &Picture) -> View {
        let seen = |(area, tile): (usize, &Tile)| SeenSticker {
            centre: self.plane.pixel(tile.centre).into(),
            patches: self.patches(self.level(picture), tile),
            is_centre: tile.is_centre(),
            area,
        };
        let face = SeenFace {
            face: Face::F,
            outline: self.pattern.outline.iter().map(|&it| self.plane.pixel(it).into()).collect(),
            stickers: self.pattern.tiles.iter().enumerate().map(seen).collect(),
            facing: self.facing(),
            score: self.score,
        };
        View { puzzle: Some(self.puzzle()), faces: vec![face] }
    }

    fn facing(&self) -> f32 {
        let [least, most] = self.plane.radii();
        least / most
    }

    fn level<'a>(&self, picture: &'a Picture) -> &'a Level {
        picture.level_with(PIXELS_ALONG, self.pattern.unit * self.plane.radii()[0])
    }

    /// A logo leaves only the rim of a centre clear.
    fn patches(&self, level: &Level, tile: &Tile) -> [Vec3A; PATCHES] {
        let room = tile.radius - self.gap.max(0.1) * self.pattern.unit;
        from_fn(|at| {
            let towards = Vec2::from_angle(at as f32 * TAU / PATCHES as f32);
            let spot = tile.centre + towards * room * if tile.is_centre() { 0.78 } else { 0.55 };
            let around = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .map(|step| self.plane.pixel(spot + step * 0.07 * self.pattern.unit));
            around.into_iter().map(|pixel| level.colour_at(pixel)).sum::<Vec3A>() / 4.0
        })
    }

    /// The first steep change on the way out of a tile. Glare changes a colour only slowly.
    fn borders(
        &self,
        level: &Level,
        tile: &Tile,
        side: &Side,
        noise: f32,
        start: f32,
    ) -> [Border; 2] {
        let (unit, along) = (self.pattern.unit, side.half.normalize());
        let foot = tile.centre + side.outwards * tile.radius;
        [-0.35, 0.35].map(|aside| {
            let point = (foot + side.middle) / 2.0 + side.half * aside;
            let pairs: [[Vec3A; 2]; RAY_STEPS] = from_fn(|step| {
                let at = point + side.outwards * unit * (RAY_STEP * step as f32 - start);
                [-RAY_STEP, RAY_STEP]
                    .map(|by| level.colour_at(self.plane.pixel(at + along * unit * by)))
            });
            let colours = pairs.map(|[one, other]| (one + other) / 2.0);
            let slopes: [f32; RAY_STEPS - 2] = from_fn(|at| colours[at].distance(colours[at + 2]));
            let steepest = slopes.into_iter().fold(0.0, f32::max);
            // A bright neighbour must not hide the dark gap before it.
            let steep = (0.6 * steepest).min(0.2 * steepest + 2.0 * noise);
            let slope = |at: usize| slopes[at.min(slopes.len() - 1)];
            let is_peak = |&at: &usize| slopes[at] >= steep.max(slope(at + 1));
            let at = (0..slopes.len()).find(is_peak).unwrap_or(0);
            let [before, peak, after] = [at.saturating_sub(1), at, at + 1].map(slope);
            let within = (after - before) / (4.0 * peak - 2.0 * (after + before) + 1e-3);
            let depth = start - RAY_STEP * (at as f32 + 1.0 + within.clamp(-0.5, 0.5));
            let slant = pairs[at + 1][0].distance(pairs[at + 1][1]) / (peak + 2.0 * noise);
            Border {
                point,
                depth,
                contrast: ramp(peak / noise, 1.0, 3.0),
                alignment: ramp(slant, 0.5, 0.2),
            }
        })
    }

    /// One Gauss-Newton step. It gives the share of the borders that were near their places.
    fn improve(&mut self, picture: &Picture, tolerance: f32) -> f32 {
        let (level, unit) = (self.level(picture), self.pattern.unit);
        let mut equations = [[0.0; UNKNOWNS + 1]; UNKNOWNS];
        // Where few borders are seen, it stays where it is, with little perspective and a usual gap.
        let perspective = self.plane.perspective() / unit;
        let beliefs = [(6, -perspective.x), (7, -perspective.y), (8, 0.15 - self.gap)];
        (0..UNKNOWNS).for_each(|at| equations[at][at] = 0.05);
        beliefs.into_iter().for_each(|(at, change)| equations[at][UNKNOWNS] = 0.05 * change);
        let mut support = Vec2::ZERO;
        for tile in &self.pattern.tiles {
            for side in &tile.sides {
                for border in self.borders(
                    level,
                    tile,
                    side,
                    3.0 + 0.02 * picture.white,
                    (0.45 + tolerance).max(self.gap + 0.35),
                ) {
                    let error = self.gap - border.depth;
                    let weight =
                        border.contrast * border.alignment / (1.0 + (error / tolerance).powi(4));
                    support += Vec2::new(weight, 1.0);
                    let mut terms = [-1.0; UNKNOWNS + 1];
                    terms[..8].copy_from_slice(&Plane::slopes(border.point, side.outwards));
                    terms[UNKNOWNS] = error;
                    for (row, slope) in equations.iter_mut().zip(terms) {
                        row.iter_mut().zip(terms).for_each(|(sum, it)| *sum += weight * slope * it);
                    }
                }
            }
        }
        eliminate(equations.as_flattened_mut(), UNKNOWNS);
        self.plane = self.plane.changed(from_fn(|at| equations[at][UNKNOWNS] * unit));
        self.gap = (self.gap + equations[8][UNKNOWNS]).clamp(0.0, 0.4);
        support.x / support.y
    }

    /// Stickers are even and coloured, and end where they should. A lattice of squares has most
    /// of a pattern's lines, so some must be seen in every direction.
    fn judged(&self, picture: &Picture) -> f32 {
        let (level, tiles) = (self.level(picture), &self.pattern.tiles);
        let (mut lines, mut flaws) = (vec![Vec2::ZERO; self.pattern.directions.len()], Vec::new());
        for tile in tiles {
            let patches = self.patches(level, tile);
            let colour = commonest(&patches);
            let unevenness = unevenness(&patches, colour);
            let noise = 0.5 * unevenness + 0.01 * colour.max_element() + 2.0;
            for side in &tile.sides {
                let borders = self.borders(level, tile, side, noise, self.gap + 0.55);
                let [one, other] = borders.map(|it| {
                    it.contrast * it.alignment * ramp((it.depth - self.gap).abs(), 0.22, 0.1)
                });
                lines[side.direction] += Vec2::new((one * other).sqrt(), 1.0);
            }
            let darkness = ramp(colour.max_element() / picture.white, 0.65, 0.3);
            let mottling = ramp(unevenness / (colour.max_element() + 60.0), 0.03, 0.1);
            let is_in_view = picture.contains(self.plane.pixel(tile.centre));
            flaws.push(if is_in_view {
                (1.0 - vividness(colour)) * darkness + mottling
            } else {
                9.0
            });
        }
        let seen: f32 =
            lines.iter().map(|sum| (sum.x / sum.y).powf(1.0 / lines.len() as f32)).product();
        let flaws = flaws.iter().sum::<f32>() / tiles.len() as f32;
        3.5 * seen - 2.0 * flaws - ramp(self.facing(), 0.75, 0.55)
    }
}
