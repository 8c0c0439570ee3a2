//! Drives the real window under Xvfb, through `tauri-driver`.

#![expect(clippy::unwrap_used, missing_docs, reason = "a harness fails by panicking")]

mod app;
mod desktop;
mod page;
mod processes;
mod stage;

pub use app::{App, saved_text};
pub use desktop::Desktop;
pub use page::{Page, eventually, eventually_within};
pub use processes::{Driver, Family};
pub use stage::Frame;
