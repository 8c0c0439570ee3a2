//! Drives the real window under Xvfb, through `tauri-driver`.

#![expect(clippy::unwrap_used, missing_docs, reason = "a harness fails by panicking")]

mod app;
mod desktop;
mod stage;

pub use app::{App, eventually};
pub use desktop::Desktop;
pub use stage::Frame;
