//! The real app, in its window on a desktop of its own.

use std::fs::{self, File};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fantoccini::key::Key;
use serde_json::json;

use super::{Desktop, Page, eventually};
use crate::built_program;

/// The file of a document, and then its journal.
pub fn saved_text(folder: &Path, name: &str) -> String {
    let read = |extension| fs::read_to_string(folder.join(name).with_extension(extension));
    ["json", "journal"].map(|extension| read(extension).unwrap_or_default()).concat()
}

/// An app that is ended from outside holds its files until its last thread has gone.
async fn wait_for_free_files(desktop: &Desktop) {
    let is_held = |path: &PathBuf| File::open(path).is_ok_and(|file| file.try_lock().is_err());
    let held = async || {
        let files = fs::read_dir(desktop.data_file("")).unwrap().flatten();
        Vec::from_iter(files.map(|file| file.path()).filter(is_held))
    };
    eventually(held, Vec::is_empty).await;
}

pub struct App {
    page: Page,
    pub desktop: Desktop,
}

impl Deref for App {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl App {
    pub async fn open() -> App {
        App::open_on(Desktop::start(&[])).await
    }

    /// Opens the app on its Play page.
    pub async fn open_play() -> App {
        App::open_play_on(Desktop::start(&[])).await
    }

    pub async fn open_play_on(desktop: Desktop) -> App {
        let app = App::open_on(desktop).await;
        app.watch_frames().await;
        app.keys(&[Key::Control], "2").await;
        app.wait_for_text("main", "Scramble").await;
        app.wait_until_still().await;
        app
    }

    pub async fn open_on(desktop: Desktop) -> App {
        let options = json!({ "binary": built_program("untwist-app"), "args": [] });
        let mut page =
            Page::connect(&desktop.driver.url, "webkitgtk:browserOptions", options).await;
        page.wait_for_start().await;
        App { page, desktop }
    }

    /// Closes the app and opens it again, for the same user.
    pub async fn restart(self) -> App {
        self.wait_for_saves().await;
        self.page.client.close().await.unwrap();
        wait_for_free_files(&self.desktop).await;
        App::open_on(self.desktop).await
    }

    /// Kills the app without warning, and opens it again.
    pub async fn kill_and_restart(self) -> App {
        self.wait_for_saves().await;
        self.desktop.driver.family.signal("KILL");
        wait_for_free_files(&self.desktop).await;
        App::open_on(Desktop::start_in(self.desktop.home, &[])).await
    }

    /// The driver is quicker than a person, and could end the app between a change and its save.
    async fn wait_for_saves(&self) {
        let saved = || {
            ["settings", "solve", "play", "analyse"]
                .map(|name| saved_text(&self.desktop.data_file(""), name))
        };
        let is_quiet = async || {
            let before = saved();
            tokio::time::sleep(Duration::from_millis(600)).await;
            before == saved()
        };
        eventually(is_quiet, |&is_quiet| is_quiet).await;
    }

    /// Waits until a document or its journal has some text in it.
    pub async fn wait_for_file(&self, name: &str, part: &str) {
        let read = async || saved_text(&self.desktop.data_file(""), name);
        eventually(read, |text| text.contains(part)).await;
    }

    /// Presses a key with Ctrl and perhaps Shift, and gives what it copied.
    pub async fn copied_by(&self, held: &[Key]) -> String {
        self.desktop.set_clipboard("nothing yet");
        self.keys(held, "c").await;
        let is_new = |text: &String| !text.is_empty() && text != "nothing yet";
        eventually(async || self.desktop.clipboard(), is_new).await
    }

    pub async fn paste(&self, text: &str) {
        self.desktop.set_clipboard(text);
        self.keys(&[Key::Control], "v").await;
    }

    pub async fn resize(&self, width: u32, height: u32) {
        self.client.set_window_size(width, height).await.unwrap();
        let size = async || self.script("return [innerWidth, innerHeight]", &[]).await;
        eventually(size, |size| *size == json!([width, height])).await;
        self.next_frame().await;
    }
}
