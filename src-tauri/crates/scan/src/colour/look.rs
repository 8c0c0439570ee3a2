//! How a colour looks, in the terms in which two are compared.

use glam::{Vec2, Vec3A};

/// Added to the brightest channel, so that near black the noise makes no hue.
const FLOOR: f32 = 12.0;
const ROOT_3: f32 = 1.732_050_8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    /// Its angle is the hue and its length the saturation. Shade changes neither.
    pub chroma: Vec2,
    /// The logarithm of the brightest channel.
    pub brightness: f32,
}

impl Look {
    pub fn of(rgb: Vec3A) -> Look {
        let most = rgb.max_element() + FLOOR;
        let chroma =
            Vec2::new(rgb.x - (rgb.y + rgb.z) / 2.0, (rgb.y - rgb.z) * ROOT_3 / 2.0) / most;
        Look { chroma, brightness: most.ln() }
    }

    pub fn rgb(self) -> Vec3A {
        let (most, Vec2 { x, y }) = (self.brightness.exp(), self.chroma);
        let rgb = Vec3A::new(2.0 * x, ROOT_3 * y - x, -ROOT_3 * y - x) * most / 3.0;
        (rgb - rgb.max_element() + most - FLOOR).max(Vec3A::ZERO)
    }

    /// The direction of its hue. Any will do for white.
    pub fn hue(self) -> Vec2 {
        self.chroma.normalize_or(Vec2::X)
    }
}

/// A colour as it should appear in one place, and how far a sticker of it may be from that.
#[derive(Clone, Copy)]
pub(super) struct Expected {
    look: Look,
    hue: Vec2,
    spread: Vec3A,
}

impl Expected {
    pub fn new(rgb: Vec3A) -> Expected {
        let look = Look::of(rgb.min(Vec3A::splat(255.0)));
        Expected {
            look,
            hue: look.hue(),
            spread: Vec3A::new(0.045 + 0.04 * look.chroma.length(), 0.04, 0.12),
        }
    }

    /// The differences in saturation, hue and brightness, in standard deviations.
    pub fn misfit(&self, seen: Look, noise: f32) -> Vec3A {
        let apart = seen.chroma - self.look.chroma;
        Vec3A::new(
            apart.dot(self.hue),
            self.hue.perp_dot(apart),
            seen.brightness - self.look.brightness,
        ) / (self.spread + noise)
    }

    /// The same, judged by the spread and the hue of a colour that is nearly the same.
    pub fn moved_to(&self, rgb: Vec3A) -> Expected {
        Expected { look: Look::of(rgb.min(Vec3A::splat(255.0))), ..*self }
    }
}
