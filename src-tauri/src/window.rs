//! The app's one window, on each platform.

use std::sync::Arc;

use tauri::webview::{PageLoadEvent, PageLoadPayload, PermissionKind, PermissionResponse};
use tauri::{App, Manager, Url, Webview, Window, WindowEvent, Wry};
use untwist_api::Api;
use untwist_engine::Engine;
use untwist_engine::platform::Folder;

use crate::closing::Closing;
use crate::commands;

/// Opens the window, and runs until it is closed.
pub fn run() -> tauri::Result<()> {
    // No content security policy can keep a window from going to another site.
    let guard =
        tauri::plugin::Builder::<Wry>::new("navigation").on_navigation(|_, url| is_own(url));
    tauri::Builder::default()
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(guard.build())
        .manage(Closing::default())
        .setup(|app| {
            let api = Arc::new(api(app)?);
            app.manage(api.clone());
            #[cfg(target_os = "linux")]
            for window in app.webview_windows().values() {
                window.with_webview(enable_media_streams)?;
            }
            // Without the thread, the first solve makes the solver ready.
            let _ = std::thread::Builder::new().spawn(move || api.warm_up());
            Ok(())
        })
        .on_permission_request(allow_the_camera)
        .on_page_load(show_once_loaded)
        .on_window_event(save_before_closing)
        .invoke_handler(commands().invoke_handler())
        .run(tauri::generate_context!())
}

/// Where Android and iOS enter. They have no standard error, and log the message of a panic.
#[cfg(mobile)]
#[tauri::mobile_entry_point]
fn enter() {
    run().expect("Untwist could not start");
}

/// The page asks only when the user starts a scan. The system may still ask the user.
fn allow_the_camera(_: Webview, kind: PermissionKind) -> PermissionResponse {
    match kind {
        PermissionKind::Camera => PermissionResponse::Allow,
        PermissionKind::Microphone | PermissionKind::DisplayCapture => PermissionResponse::Deny,
        _ => PermissionResponse::Default,
    }
}

/// Otherwise a page in WebKitGTK may have no `getUserMedia`.
#[cfg(target_os = "linux")]
fn enable_media_streams(webview: tauri::webview::PlatformWebview) {
    use webkit2gtk::{SettingsExt, WebViewExt};

    if let Some(settings) = webview.inner().settings() {
        settings.set_enable_media_stream(true);
    }
}

/// A window that showed before its page listens would lose the first keys.
fn show_once_loaded(webview: &Webview, load: &PageLoadPayload) {
    if load.event() == PageLoadEvent::Finished {
        // These fail only when the window is gone.
        #[cfg(target_os = "ios")]
        let _ = webview.with_webview(crate::ios::fill_the_screen);
        let _ = webview.window().show();
    }
}

fn save_before_closing(window: &Window, event: &WindowEvent) {
    let WindowEvent::CloseRequested { api, .. } = event else { return };
    api.prevent_close();
    let window = window.clone();
    tauri::async_runtime::spawn_blocking(move || {
        if window.state::<Closing>().ask_page() {
            window.state::<Arc<Api>>().close();
            // This fails only when the window is gone.
            let _ = window.destroy();
        }
    });
}

fn api(app: &App) -> tauri::Result<Api> {
    let paths = app.path();
    // A phone keeps each app to its own folders. A desktop's cache is shared with the command.
    let engine = if cfg!(mobile) {
        Engine::new(paths.app_cache_dir().ok())
    } else {
        Engine::with_user_cache()
    };
    let data = paths.app_data_dir()?;
    // A full disk is no reason not to start, and the next start tries again.
    #[cfg(target_os = "ios")]
    let _ = crate::ios::keep_out_of_icloud(&data);
    Ok(Api::new(engine, Arc::new(Folder::new(data))))
}

/// Windows and Android give the app's pages a host name, and the others a scheme.
fn is_own(url: &Url) -> bool {
    matches!(url.scheme(), "tauri" | "about")
        || url.host_str() == Some("tauri.localhost") && url.port().is_none()
}
