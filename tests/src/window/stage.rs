//! The 3D stage, seen from outside: its frames, its pixels, and the mouse on it.

use std::time::Duration;

use fantoccini::Locator;
use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use serde_json::json;

use super::{Page, eventually};

/// A frame in which something was drawn.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub draw_calls: u64,
    /// The time in its callback, and the part of that which WebGL's own calls took.
    pub callback_ms: f64,
    pub webgl_ms: f64,
    /// When it ended, in milliseconds since 1970.
    pub ended_ms: f64,
}

impl Page {
    /// Counts from now on what the page asks of WebGL, which needs no help from the app.
    pub async fn watch_frames(&self) {
        self.probe("watchFrames", &[]).await;
    }

    /// The frames since this was last asked.
    pub async fn take_frames(&self) -> Vec<Frame> {
        let frames = self.script("return watched.frames.splice(0)", &[]).await;
        let frames: Vec<(u64, f64, f64, f64)> = serde_json::from_value(frames).unwrap();
        let frame = |(draw_calls, callback_ms, webgl_ms, ended_ms)| Frame {
            draw_calls,
            callback_ms,
            webgl_ms,
            ended_ms,
        };
        frames.into_iter().map(frame).collect()
    }

    /// Waits until no frame has been asked for in longer than the page ever holds one back.
    pub async fn wait_until_still(&self) {
        let asked = async || self.script("return [watched.asked, watched.ran]", &[]).await;
        let twice = async || {
            let before = asked().await;
            tokio::time::sleep(Duration::from_millis(350)).await;
            (before, asked().await)
        };
        eventually(twice, |(before, after)| before == after && after[0] == after[1]).await;
    }

    /// The colour initials of the face that the camera looks straight at, read from the pixels.
    pub async fn face_in_view(&self, side: usize) -> String {
        self.wait_until_still().await;
        let face = self.probe("readFace", &[json!(side)]).await;
        face.as_str().unwrap().to_owned()
    }

    /// Drags the mouse slowly, between points in pixels from the middle of the stage.
    pub async fn drag_on_stage(&self, from: (f64, f64), to: (f64, f64)) {
        let stage = self.client.find(Locator::Css("[data-testid=stage]")).await.unwrap();
        let along = |share: f64| PointerAction::MoveToElement {
            element: stage.clone(),
            duration: None,
            x: (from.0 + (to.0 - from.0) * share).round(),
            y: (from.1 + (to.1 - from.1) * share).round(),
        };
        let mouse = MouseActions::new("mouse".into())
            .then(along(0.0))
            .then(PointerAction::Down { button: MOUSE_BUTTON_LEFT });
        let mouse = (1..=6).fold(mouse, |mouse, step| mouse.then(along(f64::from(step) / 6.0)));
        let mouse = mouse
            .then(PointerAction::Pause { duration: Duration::from_millis(200) })
            .then(PointerAction::Up { button: MOUSE_BUTTON_LEFT });
        self.client.perform_actions(mouse).await.unwrap();
    }
}
