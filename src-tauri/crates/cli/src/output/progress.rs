//! Progress on standard error, if that is a terminal.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::Deref;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use untwist_engine::platform::{Native, Platform};

/// A progress display that vanishes when it is dropped.
pub struct Display(ProgressBar);

impl Display {
    /// Redraws at this interval if a thread can be had. The bar's own method panics if none can.
    pub fn enable_steady_tick(&self, interval: Duration) {
        if self.0.is_hidden() || Native::default().threads(NonZeroUsize::new(2)) == 1 {
            return;
        }
        let bar = self.0.clone();
        let _ = std::thread::Builder::new().spawn(move || {
            while !bar.is_finished() {
                bar.tick();
                std::thread::sleep(interval);
            }
        });
    }
}

impl Deref for Display {
    type Target = ProgressBar;

    fn deref(&self) -> &ProgressBar {
        &self.0
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

pub fn progress(template: &str, length: u64) -> Display {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    Display(ProgressBar::new(length).with_style(style))
}

/// The same for a stream of results. On a terminal they show the progress themselves.
pub fn stream_progress(template: &str, length: u64) -> Display {
    if io::stdout().is_terminal() {
        Display(ProgressBar::hidden())
    } else {
        progress(template, length)
    }
}
