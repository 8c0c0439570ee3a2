//! Rendered photos and films of a cube, as files.

use std::path::PathBuf;

use image::{RgbImage, imageops};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;
use untwist_engine::cube::{Colour, Face, Puzzle};
use untwist_engine::scan::guided_orientations;
use untwist_render::{Conditions, Placement, Plastic, Scene};

/// A stickerless cube in a room, and a folder for its pictures.
pub struct Studio {
    /// What is rendered.
    pub scene: Scene,
    /// The width and height of its pictures.
    pub pixels: [usize; 2],
    rng: ChaCha8Rng,
    folder: TempDir,
}

impl Studio {
    /// For stickers in colour initials.
    pub fn new(stickers: &str) -> Studio {
        let colours = Vec::from_iter(
            stickers.chars().filter_map(Colour::from_initial).map(|colour| colour as u8),
        );
        let mut rng = ChaCha8Rng::seed_from_u64(2026);
        let scene = Scene::new(&colours, Plastic::Stickerless, Conditions::default(), &mut rng);
        Studio {
            scene,
            pixels: [480, 360],
            rng,
            folder: tempfile::tempdir().expect("a scratch folder can be made"),
        }
    }

    /// The path of a file in its folder.
    pub fn path(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    /// One face, as it lies on the net.
    pub fn face(&mut self, face: Face) -> RgbImage {
        let placement = Placement::facing(face, &mut self.rng);
        self.image(&placement)
    }

    /// Saves a picture in the format of its name, and gives its path.
    pub fn save(&self, image: &RgbImage, name: &str) -> String {
        image.save(self.path(name)).expect("a picture can be saved");
        self.path(name)
    }

    /// The paths of photos of the six faces, in all three formats.
    pub fn six_faces(&mut self) -> [String; 6] {
        Face::ALL.map(|face| {
            let image = self.face(face);
            self.save(
                &image,
                &format!("{}.{}", face.letter(), ["jpg", "png", "webp"][face.index() % 3]),
            )
        })
    }

    /// The paths of photos of each face of a Pyraminx or a Skewb, held as a scan asks.
    pub fn guided_faces(&mut self, puzzle: Puzzle) -> Vec<String> {
        let photo = |(at, orientation)| {
            let placement = Placement::holding(puzzle, orientation, &mut self.rng);
            let image = self.image(&placement);
            self.save(&image, &format!("face-{at}.jpg"))
        };
        guided_orientations(puzzle).into_iter().enumerate().map(photo).collect()
    }

    /// The six faces as a front camera saves them.
    pub fn mirrored_faces(&mut self) -> [String; 6] {
        Face::ALL.map(|face| {
            let image = imageops::flip_horizontal(&self.face(face));
            self.save(&image, &format!("mirrored-{}.png", face.letter()))
        })
    }

    /// The paths of photos of two opposite corners.
    pub fn two_corners(&mut self) -> [String; 2] {
        [(false, "corner.png"), (true, "opposite.jpg")].map(|(is_opposite, name)| {
            let placement = Placement::corner(is_opposite, &mut self.rng);
            let image = self.image(&placement);
            self.save(&image, name)
        })
    }

    /// A film in which it shows each face in turn.
    pub fn film(&mut self) -> PathBuf {
        let placements = [Face::R, Face::B, Face::L, Face::U, Face::F, Face::D]
            .map(|face| Placement::facing(face, &mut self.rng));
        let film = self.scene.film(&placements, 2, self.pixels, &mut self.rng);
        std::fs::write(self.path("cube.y4m"), film).expect("a film can be saved");
        self.path("cube.y4m").into()
    }

    fn image(&mut self, placement: &Placement) -> RgbImage {
        let pixels = self.scene.photo(placement, self.pixels, &mut self.rng).pixels.concat();
        RgbImage::from_raw(self.pixels[0] as u32, self.pixels[1] as u32, pixels)
            .expect("the size is the one that was asked for")
    }
}
