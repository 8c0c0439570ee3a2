//! The state that outlasts the app.

use tauri::State;
use untwist_engine::saved::{Saved, SavedPart};

use super::in_background;
use crate::Shared;
use crate::problem::Problem;

/// The settings and the pages, as they were left.
#[tauri::command]
#[specta::specta]
pub async fn load_saved(shared: State<'_, Shared>) -> Result<Saved, Problem> {
    let store = shared.store.clone();
    Ok(in_background(move || Ok(Saved::load(&store))).await?)
}

/// Saves the settings or a page. Gives a message if a file had to be set aside first.
#[tauri::command]
#[specta::specta]
pub async fn save_part(
    part: SavedPart,
    shared: State<'_, Shared>,
) -> Result<Option<String>, Problem> {
    let store = shared.store.clone();
    Ok(in_background(move || part.save(&store)).await?)
}
