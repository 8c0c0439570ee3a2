//! From light to pixels: the colour of the lamp, blur, exposure and noise.

use glam::{Vec2, Vec3};
use rand::{Rng, RngExt};

use crate::around;

/// What makes a picture hard to read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// A filament lamp, which the camera corrects only in part.
    pub warm: bool,
    /// A tenth of the light or less, and so much noise.
    pub dim: bool,
    /// A lamp mirrored in one face.
    pub glare: bool,
    /// Out of focus.
    pub blur: bool,
    /// A thumb and a finger over the cube's outline.
    pub fingers: bool,
}

impl Conditions {
    /// Each with a chance of one in three.
    pub fn random(rng: &mut dyn Rng) -> Conditions {
        let [warm, dim, glare, blur, fingers] = [0; 5].map(|_| rng.random_ratio(1, 3));
        Conditions { warm, dim, glare, blur, fingers }
    }
}

/// A rendered picture.
pub struct Photo {
    /// How many pixels are in a row.
    pub width: usize,
    /// The rows, in sRGB.
    pub pixels: Vec<[u8; 3]>,
}

#[derive(Clone)]
pub(crate) struct Camera {
    gain: Vec3,
    /// In levels of 255.
    noise: f32,
    /// How often each pixel is mixed with its neighbours.
    blur: usize,
}

impl Camera {
    pub fn random(conditions: Conditions, rng: &mut dyn Rng) -> Camera {
        let warmth = if conditions.warm { rng.random_range(0.3..0.7) } else { around(rng, 0.15) };
        let exposure =
            if conditions.dim { rng.random_range(0.06..0.2) } else { rng.random_range(0.7..1.3) };
        Camera {
            gain: (Vec3::new(0.2, -0.45, -1.5) * warmth).exp() * exposure,
            noise: if conditions.dim {
                rng.random_range(3.0..6.0)
            } else {
                rng.random_range(0.5..2.5)
            },
            blur: if conditions.blur { rng.random_range(4..10) } else { 1 },
        }
    }

    pub fn expose(
        &self,
        width: usize,
        height: usize,
        radiance: impl Fn(Vec2) -> Vec3,
        rng: &mut dyn Rng,
    ) -> Photo {
        let pixel = |at: usize| {
            let corner = Vec2::new((at % width) as f32, (at / width) as f32);
            (radiance(corner + Vec2::new(0.25, 0.3)) + radiance(corner + Vec2::new(0.75, 0.7)))
                / 2.0
        };
        let mut light: Vec<Vec3> = (0..width * height).map(pixel).collect();
        for step in [1, width].repeat(self.blur) {
            let mixed = |at: usize| {
                light[at.saturating_sub(step)]
                    + 2.0 * light[at]
                    + light[(at + step).min(light.len() - 1)]
            };
            light = (0..light.len()).map(|at| mixed(at) / 4.0).collect();
        }
        let gain = self.gain
            * (Vec3::new(around(rng, 0.08), 0.0, around(rng, 0.08)) + around(rng, 0.25)).exp();
        let develop = |light: Vec3| {
            let dice = rng.next_u64().to_le_bytes().map(|byte| f32::from(byte) / 255.0 - 0.5);
            let noise = Vec3::new(dice[0], dice[1], dice[2]) * 2.0 + (dice[3] + dice[4]) * 2.0;
            ((light * gain).powf(1.0 / 2.2) * 255.0 + noise * self.noise)
                .to_array()
                .map(|channel| channel as u8)
        };
        Photo { width, pixels: light.into_iter().map(develop).collect() }
    }
}
