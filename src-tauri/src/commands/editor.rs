//! Commands for entering a cube.

use serde::Serialize;
use specta::Type;
use tauri::State;
use untwist_engine::cube::notation;
use untwist_engine::editor::Draft;
use untwist_engine::{Scramble, Standing, random_seed};

use super::in_background;
use crate::Shared;
use crate::problem::Problem;
use crate::wire::{Colours, Scheme, Size};

/// A cube to put in the editor.
#[derive(Serialize, Type)]
pub struct LoadedCube {
    size: Size,
    colours: Colours,
    /// The moves that make a random cube from solved.
    scramble: Option<String>,
}

impl LoadedCube {
    fn new(draft: &Draft, scramble: Option<String>) -> LoadedCube {
        LoadedCube { size: draft.size().into(), colours: draft.into(), scramble }
    }
}

impl From<Scramble> for LoadedCube {
    fn from(scramble: Scramble) -> LoadedCube {
        LoadedCube::new(
            &Draft::of(&scramble.cube.stickers()),
            Some(notation::write(&scramble.turns)),
        )
    }
}

/// What follows from the stickers that have been entered.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// They, with every blank filled in that the rest of its piece determines.
    colours: Colours,
    /// Why no cube has those colours.
    problem: Option<Problem>,
    /// Whether the user has to confirm the inferred stickers before the cube is solved.
    needs_confirming: bool,
}

/// Infers what it can, and checks the cube if it is then complete.
#[tauri::command]
#[specta::specta]
pub async fn review(entered: Colours) -> Result<Review, Problem> {
    let review = || {
        let draft = Draft::try_from(entered)?;
        let standing = draft.review();
        Ok(Review {
            colours: (&draft.with_inferred()).into(),
            needs_confirming: matches!(standing, Ok(Standing::Unconfirmed)),
            problem: standing.err().map(Problem::from),
        })
    };
    Ok(in_background(review).await?)
}

/// The colours, with the other centres turned to go with the chosen ones.
#[tauri::command]
#[specta::specta]
pub async fn follow_hold(colours: Colours, chosen: Vec<u8>) -> Result<Colours, Problem> {
    let chosen: Vec<usize> = chosen.into_iter().map(usize::from).collect();
    let follow = move || Ok((&Draft::try_from(colours)?.following_hold(&chosen)?).into());
    Ok(in_background(follow).await?)
}

/// Reads stickers, which give their own size, or a scramble for this size.
#[tauri::command]
#[specta::specta]
pub async fn read_text(text: String, size: Size, scheme: Scheme) -> Result<LoadedCube, Problem> {
    let read = move || Draft::from_text_in(&text, size.into(), &scheme.into());
    Ok(LoadedCube::new(&in_background(read).await?, None))
}

/// For a scramble wholly in lower case, the same with its wide turns as face turns.
#[tauri::command]
#[specta::specta]
pub async fn as_face_turns(text: String) -> Result<Option<String>, Problem> {
    Ok(in_background(move || Ok(notation::as_face_turns(&text))).await?)
}

/// A uniformly random cube.
#[tauri::command]
#[specta::specta]
pub async fn random_cube(size: Size, shared: State<'_, Shared>) -> Result<LoadedCube, Problem> {
    let engine = shared.engine.clone();
    let scramble = in_background(move || engine.scramble(size.into(), random_seed()?, 0)).await?;
    Ok(scramble.into())
}

/// A complete cube as `untwist check` prints it.
#[tauri::command]
#[specta::specta]
pub async fn facelets(colours: Colours) -> Result<String, Problem> {
    Ok(in_background(|| Ok(Draft::try_from(colours)?.cube()?.facelets())).await?)
}
