//! The course's screens. `api/tests/api/course` takes a child through all of it.

use serde_json::json;
use untwist_tests::window::{Phone, eventually};
use untwist_tests::{Studio, stickers_after};

use crate::layouts::faults;

const TOLD: &str = "[data-testid=told]";

/// Presses a button, and waits for some words.
async fn go(phone: &Phone, key: &str, words: &str) {
    phone.press(key).await;
    phone.wait_for_text(TOLD, words).await;
}

#[tokio::test]
async fn a_chapter_is_watched_done_together_and_done_alone_before_the_camera() {
    let phone = Phone::open().await;
    phone.go_to("learn-page").await;
    phone.wait_for_text("[data-testid=today]", "Chapter 1 of 9").await;
    let mut found = faults(&phone, "path", &["[@course-start]"]).await;
    phone.click("[data-chapter='3x3/beginner/top_cross']").await;
    go(&phone, "course-watch-first", "just watch").await;
    phone.keys(&[], &" ".repeat(10)).await;
    phone.wait_for_text(TOLD, "up to “Second layer”").await;

    // A wrongly tapped cube is put right on Solve, and comes back.
    let line = stickers_after("z2 F U R U' R' F' z2", 3);
    phone.press("solve-tap-in").await;
    phone.wait_for_text("main", "stickers to go").await;
    phone.copy(&line.replacen('W', "R", 1)).await;
    phone.keys(&[fantoccini::key::Key::Control], "v").await;
    go(&phone, "solve-apply", "Green centre facing you, yellow centre on top").await;
    go(&phone, "play-next", "Turn the front clockwise").await;
    found.extend(faults(&phone, "together", &[TOLD, "[data-testid=moves]", "[@play-next]"]).await);
    phone.keys(&[], " ").await;
    phone.wait_for_text(TOLD, "Turn the right side away").await;
    let phone = phone.restart().await;
    phone.wait_for_text(TOLD, "Turn the right side away").await;
    phone.keys(&[], &" ".repeat(5)).await;
    phone.wait_for_text(TOLD, "these colours").await;
    go(&phone, "course-did-it", "Top cross: done!").await;
    go(&phone, "play-next", "A few turns undo").await;
    go(&phone, "course-undo-stage", "Hold your cube").await;
    phone.keys(&[], &" ".repeat(10)).await;
    phone.wait_for_text(TOLD, "What shape").await;
    phone.press_named("A dot").await;
    phone.wait_for_text(TOLD, "Look again").await;
    for shape in ["A line", "A hook, like an L"] {
        if !phone.texts("[data-testid=answers]").await.is_empty() {
            let before =
                phone.texts("main").await.concat() + &phone.texts(":disabled").await.concat();
            phone.press_named(shape).await;
            eventually(
                async || {
                    phone.texts("main").await.concat() + &phone.texts(":disabled").await.concat()
                },
                |now| *now != before,
            )
            .await;
        }
    }
    found.extend(faults(&phone, "alone", &[TOLD, "[@course-show-me]", "[@course-did-it]"]).await);
    for (cube, verdict) in [
        (line, "does not have yellow on top"),
        (stickers_after("z2 R U R' U R U2 R'", 3), "finished"),
    ] {
        let mut studio = Studio::new(&cube);
        phone.press("course-show-me").await;
        phone.choose_files(&studio.two_corners()).await;
        phone.wait_for_text(TOLD, verdict).await;
        phone.click(".offers button:first-child").await;
    }
    phone.press("course-to-path").await;
    phone.wait_for_text("[data-chapter='3x3/beginner/top_cross']", "Done").await;

    phone.script("const now = Date.now; Date.now = () => now() + 864e5; document.dispatchEvent(new Event('visibilitychange'))", &[]).await;
    phone.wait_for_text("[data-testid=today]", "one thing to remember").await;
    go(&phone, "course-start", "Two edges make a line").await;
    phone.press_named("F").await;
    phone.wait_for_text("[data-testid=moves]", "F Open the door").await;
    found.extend(faults(&phone, "recall", &["[data-testid=answers]"]).await);
    phone.press("course-to-path").await;

    phone.click("[data-testid=learner]").await;
    phone.press("course-add-learner").await;
    phone.wait_for_text("[data-testid=learner]", "Learner 2").await;
    assert!(!phone.texts("ol").await.concat().contains("Done"));
    phone.press("control-close").await;
    phone.press("course-method").await;
    phone.wait_for_text("[data-testid=rules]", "7. Top edges").await;
    // The smaller side of both A4 and US Letter.
    let paper = json!({ "paperWidth": 8.27, "paperHeight": 11, "pageRanges": "1-2" });
    let printed = phone.command("Page.printToPDF", paper).await["data"].clone();
    let pages = phone
        .script("return atob(arguments[0]).match(/\\/Type \\/Page\\b/g).length", &[printed])
        .await;
    assert_eq!((found, pages), (Vec::new(), json!(1)));
}
