//! The app's one window, on each platform.

use tauri::{App, Manager, Url, Wry};
use untwist_engine::Engine;

use crate::{Shared, commands};

/// Opens the window, and runs until it is closed.
pub fn run() -> tauri::Result<()> {
    // No content security policy can keep a window from going to another site.
    let guard =
        tauri::plugin::Builder::<Wry>::new("navigation").on_navigation(|_, url| is_own(url));
    tauri::Builder::default()
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(guard.build())
        .setup(|app| {
            app.manage(shared(app)?);
            Ok(())
        })
        .invoke_handler(commands().invoke_handler())
        .run(tauri::generate_context!())
}

/// Where Android and iOS enter. They have no standard error, and log the message of a panic.
#[cfg(mobile)]
#[tauri::mobile_entry_point]
fn enter() {
    run().expect("Untwist could not start");
}

fn shared(app: &App) -> tauri::Result<Shared> {
    let paths = app.path();
    // A phone keeps each app to its own folders. A desktop's cache is shared with the command.
    let engine = if cfg!(mobile) {
        Engine::new(paths.app_cache_dir().ok())
    } else {
        Engine::with_user_cache()
    };
    // The Files app of iOS shows an app's documents, and no other folder of it.
    let exports = if cfg!(target_os = "ios") { paths.document_dir() } else { paths.download_dir() };
    Ok(Shared::new(engine, paths.app_data_dir()?, exports.or_else(|_| paths.home_dir()).ok()))
}

/// Windows and Android give the app's pages a host name, and the others a scheme.
fn is_own(url: &Url) -> bool {
    matches!(url.scheme(), "tauri" | "about")
        || url.host_str() == Some("tauri.localhost") && url.port().is_none()
}
