//! The scanner, on rendered pictures.

#![cfg(test)]

mod finding;
mod live;
mod photos;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Cube, Face, Size, Stickers};
use untwist_render::{Conditions, Hold, Plastic, Scene};
use untwist_scan::Picture;

const PIXELS: [usize; 2] = [400, 300];

/// One cube in one room.
struct Shoot {
    stickers: Stickers,
    scene: Scene,
    rng: ChaCha8Rng,
}

impl Shoot {
    fn random(size: Size, seed: u64) -> Shoot {
        Shoot::of(Cube::random(size, &mut ChaCha8Rng::seed_from_u64(seed)).stickers(), seed)
    }

    fn of(stickers: Stickers, seed: u64) -> Shoot {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let scene = Scene::new(
            stickers.colours(),
            Plastic::ALL[seed as usize % 3],
            Conditions::default(),
            &mut rng,
        );
        Shoot { stickers, scene, rng }
    }

    fn picture(&mut self, hold: &Hold) -> Picture {
        let photo = self.scene.photo(hold, PIXELS, &mut self.rng);
        Picture::new(photo.width, &photo.pixels).unwrap()
    }

    fn face(&mut self, face: Face, quarters: u8) -> Picture {
        let hold = Hold::facing(face, &mut self.rng).turned(quarters);
        self.picture(&hold)
    }

    fn six_faces(&mut self) -> Vec<Picture> {
        Face::ALL.map(|face| self.face(face, 0)).into()
    }

    fn two_corners(&mut self) -> Vec<Picture> {
        let holds = [false, true].map(|is_opposite| Hold::corner(is_opposite, &mut self.rng));
        holds.iter().map(|hold| self.picture(hold)).collect()
    }
}
