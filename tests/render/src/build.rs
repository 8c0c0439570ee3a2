//! How a cube is made: its plastic, the shape of its stickers, and their shades.

use glam::{Vec2, Vec3};
use rand::{Rng, RngExt};

use crate::cut::Spot;

/// Two makers' shades of white, red, green, yellow, orange and blue. A cube's lie between them.
const SHADES: [[[u8; 3]; 2]; 6] = [
    [[240, 240, 235], [225, 228, 232]],
    [[185, 20, 45], [235, 40, 40]],
    [[0, 150, 80], [60, 210, 50]],
    [[250, 210, 10], [230, 240, 40]],
    [[250, 95, 10], [255, 140, 30]],
    [[5, 60, 170], [20, 130, 235]],
];

/// What shows between the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plastic {
    /// Stickers on black.
    Black,
    /// Stickers on white.
    White,
    /// Coloured plastic, with only a thin shadow between pieces.
    Stickerless,
}

impl Plastic {
    /// Each kind.
    pub const ALL: [Plastic; 3] = [Plastic::Black, Plastic::White, Plastic::Stickerless];
}

/// One make of cube.
#[derive(Clone)]
pub struct Build {
    /// The six colours, in sRGB.
    pub shades: [[u8; 3]; 6],
    plastic: Plastic,
    /// The widths around a sticker and around a piece, and the radius of a piece's inner corners, in cells.
    margin: f32,
    seam: f32,
    rounding: f32,
    /// How much light comes out of a seam.
    seam_light: f32,
    logo: Option<Vec3>,
}

pub(crate) fn linear(shade: [u8; 3]) -> Vec3 {
    Vec3::from_array(shade.map(|channel| (f32::from(channel) / 255.0).powf(2.2)))
}

impl Build {
    pub(crate) fn random(plastic: Plastic, rng: &mut dyn Rng) -> Build {
        let shades = SHADES.map(|[one, other]| {
            let share = rng.random_range(0.0..1.0);
            [0, 1, 2]
                .map(|at| (f32::from(one[at]) * (1.0 - share) + f32::from(other[at]) * share) as u8)
        });
        Build {
            shades,
            plastic,
            margin: rng.random_range(0.04..0.1),
            seam: rng.random_range(0.006..0.022),
            rounding: rng.random_range(0.06..0.32),
            seam_light: rng.random_range(0.03..0.35),
            logo: rng.random_bool(0.6).then(|| {
                linear([[20, 70, 200], [200, 20, 30], [20, 20, 20]][rng.random_range(0..3)])
            }),
        }
    }

    /// The linear colour at a place on a face, in cells, within a sticker of some colour.
    pub(crate) fn surface(&self, colour: u8, place: Vec2, side: usize) -> Vec3 {
        let within = place.fract() - 0.5;
        let nearest_corner = place.round();
        let is_inner =
            nearest_corner.min_element() > 0.0 && nearest_corner.max_element() < side as f32;
        let is_inside = |margin: f32| {
            let radius = if is_inner { self.rounding } else { 0.05 };
            (within.abs() - (0.5 - margin - radius)).max(Vec2::ZERO).length() < radius
        };
        let is_centre = side % 2 == 1 && place.floor() == Vec2::splat((side / 2) as f32);
        // The two faces of one piece meet with no seam between them.
        let at_cube_edge =
            (place - side as f32 / 2.0).abs().cmpgt(Vec2::splat(side as f32 / 2.0 - 0.2));
        let in_seam = within.abs().cmpgt(Vec2::splat(0.5 - self.seam)) & !at_cube_edge;
        let in_seam = in_seam.any() || is_inner && !is_inside(self.seam);
        self.paint(colour, is_centre.then_some(within), in_seam, is_inside(self.margin))
    }

    /// The same on a Pyraminx or a Skewb, whose sharper corners are rounded less.
    pub(crate) fn surface_at(&self, colour: u8, spot: &Spot, is_centre: bool) -> Vec3 {
        let radius = if spot.is_by_inner_corner() { 0.6 * self.rounding } else { 0.04 };
        let in_seam = spot.beside_seam() < self.seam
            || spot.is_by_inner_corner() && !spot.is_inside(self.seam, radius);
        let within = Vec2::new(spot.offset.x + spot.offset.z / 2.0, spot.offset.y + spot.offset.z);
        self.paint(
            colour,
            is_centre.then_some(within / 2.0),
            in_seam,
            spot.is_inside(self.margin, radius),
        )
    }

    /// A white centre may have a logo, which is drawn by the place within it.
    fn paint(&self, colour: u8, in_centre: Option<Vec2>, in_seam: bool, in_sticker: bool) -> Vec3 {
        let own = linear(self.shades[usize::from(colour)]);
        let body = match self.plastic {
            Plastic::Black => Vec3::splat(0.01),
            Plastic::White => Vec3::splat(0.8),
            Plastic::Stickerless => own,
        };
        let is_inked = |within: Vec2| {
            within.length() < 0.3 && (within.x * 30.0 + (within.y * 14.0).sin() * 3.0).sin() > -0.2
        };
        match self.logo {
            Some(ink) if colour == 0 && in_centre.is_some_and(is_inked) => ink,
            _ if in_seam => body * self.seam_light,
            _ if in_sticker => own,
            _ => body,
        }
    }
}
