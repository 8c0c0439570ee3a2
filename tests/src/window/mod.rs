//! Drives the real window under Xvfb through WebKit's driver, and the web app in Chromium as a phone
//! and in other browsers.

#![expect(clippy::unwrap_used, missing_docs, reason = "a harness fails by panicking")]

mod app;
mod browser;
mod desktop;
mod page;
mod phone;
mod processes;
mod releases;
mod site;
mod solving;
mod stage;

pub use app::{App, saved_text};
pub use browser::{Browser, Engine};
pub use desktop::Desktop;
pub use page::{Page, eventually, eventually_within};
pub use phone::Phone;
pub use processes::{Driver, Family};
pub use releases::Release;
pub use site::Site;
pub use stage::Frame;

pub const DEFAULT_TABLES: &str = "two-phase-default.table";

/// A benchmark takes none of the tests' short cuts.
const IS_BENCHMARK: bool = !cfg!(debug_assertions);

fn wants_screenshots() -> bool {
    std::env::var_os("UNTWIST_SCREENSHOTS").is_some()
}
