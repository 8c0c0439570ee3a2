//! Files that the user keeps. They choose the place in the system's own dialog, so no command takes a path.

use std::io::Write;

use serde::Deserialize;
use specta::Type;
use tauri::AppHandle;
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};
use untwist_api::Problem;
use untwist_engine::Error;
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
    let Some(path) = app.dialog().file().set_file_name(&file.name).blocking_save_file() else {
        return Ok(None);
    };
    // A phone gives an address that says nothing to its user.
    let shown = path.as_path().map_or(file.name, |path| path.display().to_string());
    let options = OpenOptions::new().read(false).write(true).create(true).truncate(true).clone();
    let bytes = match file.contents {
        Contents::Text(text) => text.into_bytes(),
        Contents::Bytes(bytes) => bytes,
    };
    let written = app.fs().open(path, options).and_then(|mut opened| opened.write_all(&bytes));
    written.map_err(Error::io(message!("io-write", path = &*shown)))?;
    Ok(Some(shown))
}
