//! The shell: a window, and the commands through which its interface asks the engine.

mod commands;
mod moves;
mod problem;
mod shared;
// Unit tests are compiled alongside the library. If both embedded the interface, they would share
// Tauri's cache of it, and one could take a file that the other has only half written.
#[cfg(not(test))]
mod window;
mod wire;

use std::path::Path;

use specta_typescript::Typescript;
use tauri::Runtime;
use tauri_specta::{Builder, collect_commands};

pub use commands::layout::Layout;
pub use shared::Shared;
#[cfg(not(test))]
pub use window::run;

/// The one list of commands, for the app, its TypeScript bindings and its tests.
pub fn commands<R: Runtime>() -> Builder<R> {
    Builder::new().disable_serde_phases().commands(collect_commands![
        commands::layout::layout,
        commands::editor::review,
        commands::editor::follow_hold,
        commands::editor::read_text,
        commands::editor::as_face_turns,
        commands::editor::random_cube,
        commands::editor::facelets,
        commands::play::play_cube,
        commands::play::read_play_cube,
        commands::play::write_play_cube,
        commands::play::play_moves,
        commands::play::patterns,
        commands::analysis::saved_findings,
        commands::analysis::start_analysis,
        commands::analysis::cancel_analysis,
        commands::analysis::export_finding,
        commands::neighbours::equal_neighbours,
        commands::neighbours::gallery,
        commands::neighbours::scramble_without_equal_neighbours,
        commands::tables::table_on_offer,
        commands::tables::build_table,
        commands::tables::cancel_table,
        commands::solve::solve_now,
        commands::solve::start_solve,
        commands::solve::cancel_solve,
        commands::saved::load_saved,
        commands::saved::save_part,
        commands::closing::listen_for_closing,
        commands::closing::answer_closing,
    ])
}

/// Writes the TypeScript bindings of every command.
pub fn export_bindings(path: &Path) -> Result<(), specta_typescript::Error> {
    commands::<tauri::Wry>().export(Typescript::default(), path)
}
