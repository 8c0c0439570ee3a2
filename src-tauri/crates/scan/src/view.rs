//! What one picture shows of a cube.

use glam::Vec3A;
use untwist_cube::{Face, Puzzle};

use crate::assemble::mirrored_face;
use crate::find::commonest;
use crate::size::stickers_of;

/// A sticker's colour is taken in so many places, since a glint or a finger may cover some.
pub(crate) const PATCHES: usize = 9;

/// One, two or three faces of a cube. The one that is seen best is the front.
#[derive(Clone, Debug)]
pub struct View {
    /// The puzzle, unless it is a cube that is too large.
    pub puzzle: Option<Puzzle>,
    /// The faces that can be read.
    pub faces: Vec<SeenFace>,
}

/// A face in a picture.
#[derive(Clone, Debug)]
pub struct SeenFace {
    /// Which face of the view it is.
    pub face: Face,
    /// Its corners, in pixels.
    pub outline: Vec<[f32; 2]>,
    /// Row by row, as the face lies on the net.
    pub stickers: Vec<SeenSticker>,
    /// The cosine of the angle at which it is seen.
    pub facing: f32,
    /// How much its cells look like stickers, up to 3.5.
    pub score: f32,
}

/// A sticker in a picture.
#[derive(Clone, Debug)]
pub struct SeenSticker {
    /// Its centre, in pixels.
    pub centre: [f32; 2],
    pub(crate) patches: [Vec3A; PATCHES],
    pub(crate) is_centre: bool,
    /// Stickers of a face have the same number if their colour runs on from one into the next.
    pub(crate) area: usize,
}

impl View {
    /// The same without the faces that are seen too poorly to build a cube on, if any are left.
    pub(crate) fn trusted(mut self) -> Option<View> {
        self.faces.retain(|face| face.facing > 0.25 || face.facing > 0.17 && face.score > 0.5);
        (!self.faces.is_empty()).then_some(self)
    }

    /// What the picture would show if it were mirrored left to right, though in the same pixels.
    pub(crate) fn mirrored(&self) -> View {
        let mut view = self.clone();
        for face in &mut view.faces {
            face.face = mirrored_face(face.face);
            // The stickers of a row have the same places from either end.
            let mut start = 0;
            for length in self.rows() {
                face.stickers[start..][..length].reverse();
                start += length;
            }
        }
        view
    }

    /// How many stickers are in each row of a face.
    pub fn rows(&self) -> Vec<usize> {
        let Some(puzzle) = self.puzzle else { return Vec::new() };
        let stickers = &puzzle.model().stickers()[stickers_of(puzzle, Face::F)];
        stickers.chunk_by(|one, other| one.cell.0 == other.cell.0).map(<[_]>::len).collect()
    }
}

impl SeenSticker {
    /// The colour of most of it, in sRGB from 0 to 255.
    pub fn rgb(&self) -> [f32; 3] {
        commonest(&self.patches).into()
    }
}
