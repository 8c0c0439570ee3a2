//! What is believed of a cube's six colours before any picture is seen.

use glam::{Vec2, Vec3A};

use super::look::Look;

/// White, red, green, yellow, orange and blue as cameras record them, and how much makers' shades
/// vary in saturation, hue and brightness. Red and orange plastic is often paler than stickers are.
const USUAL: [([f32; 3], [f32; 3]); 6] = [
    ([215.0, 215.0, 218.0], [0.02, 0.02, 0.05]),
    ([195.0, 24.0, 34.0], [0.11, 0.055, 0.13]),
    ([25.0, 160.0, 75.0], [0.1, 0.25, 0.17]),
    ([218.0, 205.0, 35.0], [0.13, 0.08, 0.08]),
    ([232.0, 100.0, 28.0], [0.13, 0.07, 0.08]),
    ([14.0, 80.0, 190.0], [0.08, 0.13, 0.17]),
];
const UNUSUAL_SPREAD: Vec3A = Vec3A::new(0.15, 0.15, 0.2);

/// One colour of a cube.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shade {
    look: Look,
    spread: Vec3A,
}

/// The colours of a cube, in the order of the faces that they belong on.
#[derive(Clone, Copy, Debug)]
pub struct Shades(pub(super) [Shade; 6]);

impl Shade {
    pub fn unusual(rgb: Vec3A) -> Shade {
        Shade { look: Look::of(rgb), spread: UNUSUAL_SPREAD }
    }

    /// Its colour, when that is some standard deviations from what was believed.
    pub fn rgb(&self, deviation: Vec3A) -> Vec3A {
        let by = deviation * self.spread;
        let chroma = self.look.chroma + self.look.hue().rotate(Vec2::new(by.x, by.y));
        Look { chroma, brightness: self.look.brightness + by.z }.rgb()
    }
}

impl Default for Shades {
    fn default() -> Shades {
        Shades(
            USUAL.map(|(rgb, spread)| Shade { look: Look::of(rgb.into()), spread: spread.into() }),
        )
    }
}

impl Shades {
    /// The user's own colours, in sRGB. One that is much like a usual colour is taken for that.
    pub fn of(colours: [[u8; 3]; 6]) -> Shades {
        let own = colours.map(|rgb| Shade::unusual(rgb.map(f32::from).into()));
        let mut shades = own;
        for usual in Shades::default().0 {
            let apart = |at: usize| {
                let look = own[at].look;
                look.chroma.distance(usual.look.chroma)
                    + 0.3 * (look.brightness - usual.look.brightness).abs()
            };
            let nearest = (0..6).min_by(|&one, &other| apart(one).total_cmp(&apart(other)));
            nearest.into_iter().filter(|&at| apart(at) < 0.3).for_each(|at| shades[at] = usual);
        }
        Shades(shades)
    }
}
