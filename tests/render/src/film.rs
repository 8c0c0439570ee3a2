//! A film of a turning cube, which Chromium can play as its camera.

use glam::Vec3;
use rand::Rng;

use crate::{Photo, Placement, Scene};

const FRAMES_A_SECOND: usize = 8;
const TURNING_FRAMES: usize = 3;

impl Scene {
    /// The cube rests in each pose for some seconds, and turns to the next. The format is YUV4MPEG2.
    pub fn film(
        &self,
        placements: &[Placement],
        seconds: usize,
        size: [usize; 2],
        rng: &mut dyn Rng,
    ) -> Vec<u8> {
        let mut film =
            format!("YUV4MPEG2 W{} H{} F{FRAMES_A_SECOND}:1 Ip A1:1 C420jpeg\n", size[0], size[1])
                .into_bytes();
        for (placement, next) in placements.iter().zip(placements.iter().cycle().skip(1)) {
            film.extend(frame(&self.photo(placement, size, rng)).repeat(seconds * FRAMES_A_SECOND));
            for step in 1..=TURNING_FRAMES {
                let share = step as f32 / (TURNING_FRAMES + 1) as f32;
                film.extend(frame(&self.photo(&placement.towards(next, share), size, rng)));
            }
        }
        film
    }
}

/// The three planes of BT.601, with the two of colour at half the resolution.
fn frame(photo: &Photo) -> Vec<u8> {
    let planes = [
        ([0.257, 0.504, 0.098], 16.0, 1),
        ([-0.148, -0.291, 0.439], 128.0, 2),
        ([0.439, -0.368, -0.071], 128.0, 2),
    ];
    let mut frame = b"FRAME\n".to_vec();
    for (weights, zero, step) in planes {
        let pixels =
            photo.pixels.chunks(photo.width).step_by(step).flat_map(|row| row.iter().step_by(step));
        frame.extend(
            pixels.map(|pixel| (Vec3::from(pixel.map(f32::from)).dot(weights.into()) + zero) as u8),
        );
    }
    frame
}
