//! Lets the page save before its window closes.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tauri::State;
use tauri::ipc::Channel;

/// A page that has hung must not keep its window open.
const PATIENCE: Duration = Duration::from_secs(5);

/// The exchange between a window that is asked to close and its page.
#[derive(Default)]
pub struct Closing(Mutex<Ends>);

#[derive(Default)]
struct Ends {
    page: Option<Channel<()>>,
    window: Option<Sender<bool>>,
}

impl Closing {
    /// Waits to hear whether the window may close. A later request takes over from this one.
    pub fn ask_page(&self) -> bool {
        let (sender, answer) = mpsc::channel();
        let page = {
            let mut ends = self.ends();
            ends.window = Some(sender);
            ends.page.clone()
        };
        page.is_none_or(|page| page.send(()).is_err())
            || answer.recv_timeout(PATIENCE).unwrap_or_else(|why| why == RecvTimeoutError::Timeout)
    }

    fn ends(&self) -> MutexGuard<'_, Ends> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// From now on, the window says so here before it closes, and waits for `answer_closing`.
#[tauri::command]
#[specta::specta]
pub fn listen_for_closing(requests: Channel<()>, closing: State<'_, Closing>) {
    closing.ends().page = Some(requests);
}

/// Lets the window close, or keeps it open.
#[tauri::command]
#[specta::specta]
pub fn answer_closing(may_close: bool, closing: State<'_, Closing>) {
    if let Some(window) = closing.ends().window.take() {
        // The window may have given up waiting.
        let _ = window.send(may_close);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn a_window_closes_if_its_page_agrees_or_has_not_started() {
        let closing = Arc::new(Closing::default());
        assert!(closing.ask_page());
        for may_close in [false, true] {
            let page = closing.clone();
            closing.ends().page = Some(Channel::new(move |_| {
                page.ends().window.take().unwrap().send(may_close).unwrap();
                Ok(())
            }));
            assert_eq!(closing.ask_page(), may_close);
        }
    }
}
