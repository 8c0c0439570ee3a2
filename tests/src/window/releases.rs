//! What each release stored for a user, and what has to be on the pages when it is opened now.
//!
//! The files are in `tests/fixtures/releases`. An exact count keeps only two of its 984 classes there.

use std::fs;

use fantoccini::key::Key::Control;

use super::{Page, eventually};
use crate::{assert_solves, stickers_after, workspace_root};

#[derive(Clone, Copy)]
pub enum Release {
    /// Version 1 of each document. It had no web app, but its files can reach one in a backup.
    First,
    /// Version 2, with journals and solves.
    Second,
}

impl Release {
    pub const ALL: [Release; 2] = [Release::First, Release::Second];

    /// The name and the text of each file.
    pub fn files(self) -> Vec<(String, String)> {
        let commit = match self {
            Release::First => "4ba3069",
            Release::Second => "3836213",
        };
        let folder = fs::read_dir(workspace_root().join("tests/fixtures/releases").join(commit));
        let read = |entry: fs::DirEntry| {
            (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
        };
        folder.unwrap().flatten().map(read).collect()
    }

    /// Goes through every page of an app that has just opened these files.
    pub async fn assert_open_in(self, page: &Page) {
        assert_eq!(page.script("return document.documentElement.dataset.theme", &[]).await, "dark");
        // A file that cannot be read is announced at the start.
        assert_eq!(page.texts("[data-testid=notice]").await.concat(), "");
        match self {
            Release::First => assert_first(page).await,
            Release::Second => assert_second(page).await,
        }
    }
}

async fn wait_for_moves(page: &Page, expected: &str) {
    let moves = async || page.texts("[data-testid=moves] span").await.join(" ");
    eventually(moves, |moves| moves == expected).await;
}

async fn assert_first(page: &Page) {
    page.wait_for_text("[data-testid=progress]", "Step 3 of 20").await;
    page.keys(&[Control], "zzzzzz").await;
    page.wait_for_text("[role=timer]", "Ready").await;
    page.keys(&[Control], "yyy").await;
    wait_for_moves(page, "R M y").await;

    page.keys(&[Control], "1").await;
    page.unfold("control-more").await;
    page.wait_for_text("[aria-current=step]", "R'").await;
    page.keys(&[Control], "z").await;
    eventually(async || page.stickers().await, |now| now.contains("WWRGG.")).await;

    page.keys(&[Control], "3").await;
    // The finished estimate, and the one that was still running.
    page.wait_for_text("[data-testid=estimate]", "Seed 1").await;
    page.wait_for_text("[data-testid=estimate]", "Seed 42").await;
}

async fn assert_second(page: &Page) {
    wait_for_moves(page, "F' U'").await;
    page.choose_puzzle("2x2").await;
    wait_for_moves(page, "R U").await;
    page.choose_puzzle("3x3").await;
    page.press_in_more("editor-open").await;
    page.wait_for_text("main", "// first").await;

    page.script("document.activeElement.blur()", &[]).await;
    page.keys(&[Control], "1").await;
    assert_eq!(page.solution().await, "B D' L' F U2 R'");
    page.wait_for_text("[aria-current=step]", "L'").await;
    page.keys(&[Control], "z").await;
    eventually(async || page.stickers().await, |now| now.contains("WWRGG.")).await;
    // A phone has the choice of puzzle on the screen before.
    let is_phone = page.texts("[@control-size]").await.is_empty();
    if is_phone {
        page.press("play-back").await;
    }
    page.press_named("2x2").await;
    if is_phone {
        page.press("control-go-on").await;
    }
    page.wait_for_text("[data-testid=summary]", "3 moves").await;
    assert_solves(&stickers_after("R2 U2 R2", 2), &page.solution().await);

    page.keys(&[Control], "3").await;
    page.wait_for_text("[@analyse-size size=3x3] [data-testid=count]", "234,173").await;

    page.keys(&[Control], "4").await;
    page.wait_for_text("[data-testid=time]", "14.00").await;
    page.press("timer-review").await;
    let comment =
        async || page.script("return document.querySelector('dialog textarea')?.value", &[]).await;
    eventually(comment, |comment| comment == "PLL skip\n").await;
    page.press("control-close").await;
    if page.texts("[data-testid=solves]").await.is_empty() {
        page.press("timer-times").await;
    }
    let times = async || page.texts("[data-testid=solves] b").await;
    eventually(times, |times| times == &["14.00", "11.11", "DNF", "11.87+", "12.34"]).await;
}
