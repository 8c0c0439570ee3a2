//! A command for each request of the API, two for its jobs, and those that ask the system.

use std::sync::Arc;

use tauri::ipc::Channel;
use tauri::{AppHandle, State, Wry};
use tauri_specta::{Builder, ErrorHandlingMode, collect_commands};
use untwist_api::*;

use crate::{closing, saving};

macro_rules! forward {
    ($($request:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {
        $(
            #[tauri::command]
            #[specta::specta]
            async fn $request($($argument: $type,)* api: State<'_, Arc<Api>>) -> Result<$answer, Problem> {
                let api = Arc::clone(&api);
                in_background(move || api.$request($($argument),*)).await
            }
        )*

        /// Every command, for the app and its TypeScript bindings.
        pub fn commands() -> Builder<Wry> {
            let builder = Builder::new().disable_serde_phases().error_handling(ErrorHandlingMode::Throw);
            builder.typ::<Problem>().commands(collect_commands![
                $($request,)*
                start_job,
                cancel_job,
                system_languages,
                save_file,
                closing::listen_for_closing,
                closing::answer_closing,
            ])
        }
    };
}

requests!(forward);

/// This and `cancel_job` run on the main thread, where they keep their order.
#[tauri::command]
#[specta::specta]
fn start_job(request: JobRequest, events: Channel<JobEvent>, api: State<'_, Arc<Api>>) {
    // A send fails only when the window is gone.
    let work = Arc::clone(&api).start_job(request, move |event| _ = events.send(event));
    tauri::async_runtime::spawn_blocking(work);
}

#[tauri::command]
#[specta::specta]
fn cancel_job(request: JobRequest, api: State<'_, Arc<Api>>) {
    api.cancel_job(&request);
}

/// The user's languages, as the command sees them. A web view may know only installed locales.
#[tauri::command]
#[specta::specta]
fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Asks the user where to keep a file. Gives that place, unless they cancel.
#[tauri::command]
#[specta::specta]
async fn save_file(file: saving::KeptFile, app: AppHandle) -> Result<Option<String>, Problem> {
    in_background(move || saving::save_as(&app, file)).await
}

/// Runs work where it holds up neither the window nor other commands. A panic becomes a problem.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or_else(|error| Err(Problem::of_panic(&error.to_string())))
}
