//! The shell: a window, and the commands through which its interface asks the engine.

mod commands;
mod moves;
mod problem;
mod wire;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use specta_typescript::Typescript;
use tauri::Manager;
use tauri_specta::{Builder, collect_commands};
use untwist_engine::analysis::Notebook;
use untwist_engine::store::Store;
use untwist_engine::{Engine, JobSlot, JobSlots};

pub use commands::layout::Layout;

/// What the commands share.
struct Shared {
    engine: Arc<Engine>,
    solve_job: JobSlot,
    named_jobs: JobSlots,
    notebook: Arc<Notebook>,
    /// Where the user's additions to the hardness study are kept.
    study_log: PathBuf,
}

/// The one list of commands, for both the app and its TypeScript bindings.
fn commands() -> Builder<tauri::Wry> {
    Builder::new().disable_serde_phases().commands(collect_commands![
        commands::layout::layout,
        commands::editor::infer,
        commands::editor::read_text,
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
    ])
}

/// Writes the TypeScript bindings of every command.
pub fn export_bindings(path: &Path) -> Result<(), specta_typescript::Error> {
    commands().export(Typescript::default(), path)
}

/// Opens the window, and runs until it is closed.
pub fn run() -> tauri::Result<()> {
    let engine = Arc::new(Engine::with_user_cache());
    let warming = engine.clone();
    // If the tables cannot be saved they stay in memory, so a failure here costs the user nothing.
    std::thread::spawn(move || warming.tables().warm_up());

    tauri::Builder::default()
        .plugin(tauri_plugin_clipboard_manager::init())
        .setup(|app| {
            let folder = app.path().app_data_dir()?;
            let study_log = folder.join("hardness-3x3.jsonl");
            let notebook = Arc::new(Notebook::new(Store::new(folder)));
            app.manage(Shared {
                engine,
                solve_job: JobSlot::default(),
                named_jobs: JobSlots::default(),
                notebook,
                study_log,
            });
            Ok(())
        })
        .invoke_handler(commands().invoke_handler())
        .run(tauri::generate_context!())
}
