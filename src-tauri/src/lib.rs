//! The Tauri host: a window, and commands that forward to the API.

mod closing;
mod commands;
#[cfg(target_os = "ios")]
mod ios;
mod saving;
// Unit tests are compiled alongside the library. If both embedded the interface, they would share
// Tauri's cache of it, and one could take a file that the other has only half written.
#[cfg(not(test))]
mod window;

use std::path::Path;

use commands::commands;
use specta_typescript::Typescript;
#[cfg(not(test))]
pub use window::run;

/// Writes the TypeScript bindings of every command.
pub fn export_bindings(path: &Path) -> Result<(), specta_typescript::Error> {
    commands().export(Typescript::default(), path)
}
