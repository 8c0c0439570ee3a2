//! Whether a camera keeps seeing the same face, and whether it has seen that before.

use glam::{Vec2, Vec3A};
use untwist_cube::{Face, Orientation, Puzzle};

use crate::size::stickers_of;
use crate::{SeenFace, SeenSticker, View};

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
        let is_still = self.last.as_ref().zip(now).is_some_and(|(last, now)| {
            is_near(last, now) && is_alike(view.and_then(|it| it.puzzle), last, now)
        });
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
    let middle = |face: &SeenFace| {
        face.outline.iter().copied().map(Vec2::from).sum::<Vec2>() / face.outline.len() as f32
    };
    let width = Vec2::from(one.outline[0]).distance(middle(one)) * 2f32.sqrt();
    middle(one).distance(middle(other)) < MOST_MOVEMENT * width
}

/// Whether two faces of a puzzle have the same pattern, any way up. A glint may hide one sticker of a large face.
pub(super) fn is_alike(puzzle: Option<Puzzle>, one: &SeenFace, other: &SeenFace) -> bool {
    let hue = |sticker: &SeenSticker| (Vec3A::from(sticker.rgb()) + 10.0).normalize();
    let [one, other] = [one, other].map(|face| Vec::from_iter(face.stickers.iter().map(hue)));
    let is_same = |turned: &dyn Fn(usize) -> usize| {
        let differs = |&at: &usize| one[at].distance(other[turned(at)]) > 0.14;
        (0..one.len()).filter(differs).count() <= one.len() / 8
    };
    match puzzle {
        _ if one.len() != other.len() => false,
        Some(puzzle) if puzzle.per_face() == one.len() => {
            let first = stickers_of(puzzle, Face::F).start;
            let mut ways_up = Orientation::all(puzzle).filter(|it| it.face_on(Face::F) == Face::F);
            ways_up.any(|way| is_same(&|at| way.sticker(first + at) - first))
        }
        _ => is_same(&|at| at),
    }
}
