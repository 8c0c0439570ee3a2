//! The unknowns between a cube's colours and its pixels: its shades, and the light on each face.

use glam::Vec3A;

use super::shades::Shades;

/// The unknowns come in threes, each in standard deviations of what is believed of it: one three for
/// each shade, one for the whole scan, and one for each view and each face.
pub(super) type Unknowns = Vec<Vec3A>;
pub(super) const WHOLE_SCAN: usize = 6;

/// The spreads of the exposure, of warmth and of a green cast, as logarithms.
const OF_SCAN: Vec3A = Vec3A::new(0.35, 0.12, 0.045);
const OF_VIEW: Vec3A = Vec3A::new(0.18, 0.045, 0.018);
/// A face has a veil in place of a cast: white light, mirrored from all of it.
const OF_FACE: Vec3A = Vec3A::new(0.2, 0.045, 0.012);

/// The light on one face.
pub(super) struct Light {
    gain: Vec3A,
    veil: f32,
}

impl Light {
    pub fn new(scan: Vec3A, view: Vec3A, face: Vec3A) -> Light {
        let face = face * OF_FACE;
        let [exposure, warmth, cast] = (scan * OF_SCAN + view * OF_VIEW + face.with_z(0.0)).into();
        // A veil is usually slight, and now and then strong.
        let veil = face.z + 60.0 * face.z * face.z.abs();
        Light { gain: (Vec3A::new(warmth, cast, -1.5 * warmth) + exposure).exp(), veil }
    }

    /// How a colour appears in it, with some more glare. Light adds in squares of sRGB, near enough.
    pub fn shows(&self, rgb: Vec3A, glare: f32) -> Vec3A {
        let squares = rgb * rgb + (self.veil + glare) * 215.0 * 215.0;
        self.gain * squares.max(rgb * rgb * 0.05).map(f32::sqrt)
    }
}

/// How one of the shades appears, given its three unknowns and those of the scan, a view and a face.
pub(super) fn appearance(
    shades: &Shades,
    colour: usize,
    [own, scan, view, face]: [Vec3A; 4],
) -> Vec3A {
    Light::new(scan, view, face).shows(shades.0[colour].rgb(own), 0.0)
}
