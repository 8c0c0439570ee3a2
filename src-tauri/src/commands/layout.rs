//! What the interface has to know of a cube's shape.

use serde::Serialize;
use specta::Type;
use untwist_engine::cube::{self, Face, geometry, guide};
use untwist_engine::editor::Draft;

use crate::wire::{Colours, Motion, Size, positions};

/// The shape of one size of cube.
#[derive(Serialize, Type)]
pub struct Layout {
    /// Stickers along one side of a face.
    side: u32,
    /// The cube before anything is entered.
    blank: Colours,
    /// The faces, in the order in which a user is led through them.
    faces: Vec<FaceLayout>,
}

/// One face, and how to hold the cube to read it.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FaceLayout {
    letter: String,
    name: String,
    /// Its stickers, row by row.
    stickers: Vec<u32>,
    centre: Option<u32>,
    /// How to get here from the face before.
    instruction: String,
    rotation: Option<Motion>,
    /// The letter of the face that is on top meanwhile.
    face_above: String,
    /// For each place on the cube as it is then held, the sticker that is there.
    view: Vec<u32>,
}

/// The shape of a cube of this size.
#[tauri::command]
#[specta::specta]
pub async fn layout(size: Size) -> Layout {
    let size = cube::Size::from(size);
    let face_layout = |pose: guide::Pose| FaceLayout {
        letter: pose.face.letter().into(),
        name: pose.face.name().into(),
        stickers: positions(geometry::stickers_of(size, pose.face)),
        centre: geometry::centres(size).get(pose.face.index()).map(|&at| at as u32),
        instruction: pose.instruction.into(),
        rotation: pose.rotation.map(|rotation| Motion::new(rotation, size)),
        face_above: pose.face_on(Face::U).letter().into(),
        view: positions(pose.view),
    };
    Layout {
        side: size.side() as u32,
        blank: (&Draft::blank(size)).into(),
        faces: guide::poses(size).into_iter().map(face_layout).collect(),
    }
}
