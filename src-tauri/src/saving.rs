//! Files that the user keeps. They choose the place in the system's own dialog, so no command takes a path.

use std::io::Write;
use std::path::Path;

use serde::Deserialize;
use specta::Type;
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use untwist_api::Problem;
use untwist_engine::Error;
use untwist_engine::platform::{Folder, Storage};
use untwist_engine::words::message;

/// A file for the user to keep, with the name to suggest.
#[derive(Deserialize, Type)]
pub struct KeptFile {
    name: String,
    contents: Contents,
}

#[derive(Deserialize, Type)]
#[serde(untagged)]
enum Contents {
    Text(String),
    Bytes(Vec<u8>),
}

/// Gives where the file went, unless the user has cancelled.
pub fn save_as(app: &AppHandle, file: KeptFile) -> Result<Option<String>, Problem> {
    let bytes = match file.contents {
        Contents::Text(text) => text.into_bytes(),
        Contents::Bytes(bytes) => bytes,
    };
    let save = if cfg!(target_os = "ios") { write_then_ask } else { ask_then_write };
    Ok(save(app, &file.name, &bytes)?)
}

fn ask_then_write(app: &AppHandle, name: &str, bytes: &[u8]) -> Result<Option<String>, Error> {
    let Some(path) = ask(app, name) else { return Ok(None) };
    // A phone gives an address that says nothing to its user.
    let shown = path.as_path().map_or(name.into(), |path| path.display().to_string());
    let options = OpenOptions::new().read(false).write(true).create(true).truncate(true).clone();
    let written = app.fs().open(path, options).and_then(|mut opened| opened.write_all(bytes));
    written.map_err(Error::io(message!("io-write", path = &*shown)))?;
    Ok(Some(shown))
}

/// On iOS the dialog copies the file of this name from the app's documents, and the app may have
/// no right to write to the copy. So the file has to be whole before the dialog opens.
fn write_then_ask(app: &AppHandle, name: &str, bytes: &[u8]) -> Result<Option<String>, Error> {
    let folder = app.path().document_dir().map_err(|error| Error::Internal(error.to_string()))?;
    let documents: &dyn Storage = &Folder::new(folder);
    let [stem, extension] = [Path::file_stem, Path::extension]
        .map(|part| part(Path::new(name)).unwrap_or_default().to_string_lossy());
    let original = documents.create_numbered(&stem, &extension, bytes)?;
    let name = original.display().to_string();
    let copy = ask(app, &name).and_then(|path| path.into_path().ok());
    // The user may have chosen the app's own folder.
    let canonical = |path: &Path| path.canonicalize().ok();
    if copy.as_deref().and_then(canonical) != canonical(&documents.path_of(&original)) {
        // Only tidiness is at stake.
        let _ = documents.remove(&original);
    }
    Ok(copy.map(|_| name))
}

fn ask(app: &AppHandle, name: &str) -> Option<FilePath> {
    app.dialog().file().set_file_name(name).blocking_save_file()
}
