//! What is behind the cube: a shaded wall, perhaps tiled, with clutter of all colours before it.

use glam::{Vec2, Vec3};
use rand::{Rng, RngExt};

use crate::around;
use crate::build::linear;

#[derive(Clone)]
pub(crate) struct Backdrop {
    wall: Vec3,
    /// One tile's edge, as a complex number's inverse.
    tiles: Option<Vec2>,
    clutter: Vec<Thing>,
}

#[derive(Clone)]
struct Thing {
    centre: Vec2,
    turn: Vec2,
    half: Vec2,
    is_round: bool,
    colour: Vec3,
}

impl Backdrop {
    pub fn random(rng: &mut dyn Rng) -> Backdrop {
        let grey: u8 = rng.random_range(60..215);
        let wall = linear([grey + rng.random_range(0..35), grey + rng.random_range(0..15), grey]);
        let tiles = rng
            .random_bool(0.3)
            .then(|| Vec2::from_angle(around(rng, 1.0)) * rng.random_range(5.0..14.0));
        let count = rng.random_range(0..24);
        let clutter = (0..count).map(|_| Thing {
            centre: Vec2::new(around(rng, 0.7), around(rng, 0.55)),
            turn: Vec2::from_angle(around(rng, 1.6)),
            half: Vec2::new(rng.random_range(0.01..0.2), rng.random_range(0.01..0.08)),
            is_round: rng.random_bool(0.3),
            colour: linear([0; 3].map(|_| rng.random_range(10..240))),
        });
        Backdrop { wall, tiles, clutter: clutter.collect() }
    }

    /// The light from a spot, which is measured in heights of the picture from its middle.
    pub fn colour(&self, spot: Vec2) -> Vec3 {
        let covers = |thing: &&Thing| {
            let within = (thing.turn.rotate(spot - thing.centre) / thing.half).abs();
            if thing.is_round { within.length_squared() < 1.0 } else { within.max_element() < 1.0 }
        };
        let is_grout = self
            .tiles
            .is_some_and(|tiles| (tiles.rotate(spot) + 100.0).fract().min_element() < 0.07);
        let wall = self.wall * if is_grout { 0.3 } else { 1.0 };
        self.clutter.iter().find(covers).map_or(wall, |thing| thing.colour) * (0.75 - 0.3 * spot.y)
    }
}
