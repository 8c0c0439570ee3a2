//! Whether a camera keeps seeing the same face, and whether it has seen that before.

use glam::{Vec2, Vec3A};
use untwist_cube::Face;

use crate::{SeenFace, View};

/// So many frames in a row make a view steady.
const STEADY_FRAMES: usize = 3;
/// After so many, the picture will get no better, and poor faces are taken too.
const PATIENT_FRAMES: usize = 10;
/// How far a face may move from one frame to the next, as a share of its width.
const MOST_MOVEMENT: f32 = 0.15;

#[derive(Default)]
pub(super) struct Steadiness {
    last: Option<SeenFace>,
    frames: usize,
}

pub(super) fn front(view: &View) -> Option<&SeenFace> {
    view.faces.iter().find(|face| face.face == Face::F)
}

impl Steadiness {
    /// Takes the next frame's view, and gives its good faces once it is steady.
    pub fn watch(&mut self, view: Option<&View>) -> Option<View> {
        let now = view.and_then(front);
        let is_still = self
            .last
            .as_ref()
            .zip(now)
            .is_some_and(|(last, now)| is_near(last, now) && is_alike(last, now));
        self.frames = if is_still { self.frames + 1 } else { 1 };
        self.last = now.cloned();
        let is_good = |face: &SeenFace| {
            face.facing > 0.3 && (face.score > 1.6 || self.frames >= PATIENT_FRAMES)
        };
        let mut view =
            view.filter(|_| self.frames >= STEADY_FRAMES && now.is_some_and(is_good))?.clone();
        view.faces.retain(is_good);
        Some(view)
    }
}

fn is_near(one: &SeenFace, other: &SeenFace) -> bool {
    let middle = |face: &SeenFace| face.outline.map(Vec2::from).iter().sum::<Vec2>() / 4.0;
    let width = Vec2::from(one.outline[0]).distance(one.outline[2].into()) / 2f32.sqrt();
    middle(one).distance(middle(other)) < MOST_MOVEMENT * width
}

/// Whether two faces have the same pattern, any way up. A glint may hide one sticker of a large face.
pub(super) fn is_alike(one: &SeenFace, other: &SeenFace) -> bool {
    let (count, side) = (one.stickers.len(), one.stickers.len().isqrt());
    let hues = |face: &SeenFace| {
        Vec::from_iter(
            face.stickers.iter().map(|sticker| (Vec3A::from(sticker.rgb()) + 10.0).normalize()),
        )
    };
    let (one, mut other) = (hues(one), hues(other));
    other.len() == count
        && (0..4).any(|_| {
            other = (0..count).map(|at| other[(side - 1 - at % side) * side + at / side]).collect();
            one.iter().zip(&other).filter(|(one, other)| one.distance(**other) > 0.14).count()
                <= count / 8
        })
}
