//! The scanner, on rendered pictures.

#![cfg(test)]

mod finding;
mod large;
mod live;
mod mirrored;
mod mixed;
mod other_puzzles;
mod photos;
mod stickerless;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Cube, Face, Size, Stickers};
use untwist_render::{Conditions, Placement, Plastic, Scene};
use untwist_scan::{LiveScan, Picture, Progress, Reading, ScanError, Shades};

const PIXELS: [usize; 2] = [400, 300];

fn read(pictures: &[Picture]) -> Result<Reading, ScanError> {
    Reading::of_photos(pictures, None, &Shades::default(), None)
}

/// Gives a live scan some photos at once, named by their numbers from `first`.
fn add(scan: &mut LiveScan, pictures: &[Picture], first: usize) -> Progress {
    for (picture, number) in pictures.iter().zip(first..) {
        scan.add_photo(picture, &number.to_string()).unwrap();
    }
    scan.read_photos()
}

#[track_caller]
fn cube_of(progress: Progress) -> Stickers {
    let Progress::Done(reading) = progress else { panic!("{progress:?}") };
    reading.stickers
}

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

    fn picture(&mut self, placement: &Placement) -> Picture {
        let photo = self.scene.photo(placement, PIXELS, &mut self.rng);
        Picture::new(photo.width, &photo.pixels).unwrap()
    }

    /// The same as a front camera saves it.
    fn mirrored(&mut self, placement: &Placement) -> Picture {
        let mut photo = self.scene.photo(placement, PIXELS, &mut self.rng);
        photo.pixels.chunks_mut(photo.width).for_each(<[_]>::reverse);
        Picture::new(photo.width, &photo.pixels).unwrap()
    }

    fn mirrored_faces(&mut self) -> Vec<Picture> {
        let placements = Face::ALL.map(|face| Placement::facing(face, &mut self.rng));
        placements.iter().map(|placement| self.mirrored(placement)).collect()
    }

    fn face(&mut self, face: Face, quarters: u8) -> Picture {
        let placement = Placement::facing(face, &mut self.rng).turned(quarters);
        self.picture(&placement)
    }

    fn six_faces(&mut self) -> Vec<Picture> {
        Face::ALL.map(|face| self.face(face, 0)).into()
    }

    fn two_corners(&mut self) -> Vec<Picture> {
        let placements =
            [false, true].map(|is_opposite| Placement::corner(is_opposite, &mut self.rng));
        placements.iter().map(|placement| self.picture(placement)).collect()
    }
}
