use std::cell::RefCell;
use std::fs;

use fantoccini::key::Key::Control;
use untwist_tests::built_program;
use untwist_tests::window::{App, Desktop, Family, eventually, saved_text};

async fn wait_for_exit(app: Family) {
    let app = RefCell::new(app);
    let status = eventually(async || app.borrow_mut().0.try_wait().unwrap(), Option::is_some).await;
    assert!(status.unwrap().success());
}

#[tokio::test]
async fn the_first_keys_of_a_start_and_the_last_before_closing_are_kept() {
    let desktop = Desktop::start(&[]);
    let app = desktop.launch(&built_program("untwist-app"));
    desktop.in_window(&["key", "ctrl+2", "r", "u"]);
    let saved = async || saved_text(&desktop.data_file(""), "play");
    eventually(saved, |file| file.contains(r#""added":"U""#)).await;
    desktop.type_text("fdlb", 1);
    desktop.close_window();
    wait_for_exit(app).await;

    assert_eq!(App::open_on(desktop).await.copied_by(&[Control]).await, "R U F D L B");
}

#[tokio::test]
async fn a_save_that_fails_is_tried_again_and_the_warning_stays_until_then() {
    let app = App::open_play().await;
    let blocked = app.desktop.data_file("play.json");
    fs::create_dir_all(&blocked).unwrap();
    app.keys(&[], "ru").await;
    app.wait_for_text("[data-testid=unsaved]", "not saved yet").await;
    app.keys(&[], "fd").await;
    app.wait_for_text("[data-testid=moves]", "D").await;
    app.desktop.close_window();
    app.wait_for_text("[data-testid=unsaved]", "Close again").await;
    app.resize(360, 640).await;
    app.screenshot("unsaved").await;

    fs::remove_dir(blocked).unwrap();
    eventually(async || app.texts("[data-testid=unsaved]").await, |text| text == &[""]).await;
    assert_eq!(app.kill_and_restart().await.copied_by(&[Control]).await, "R U F D");
}

#[tokio::test]
async fn two_windows_on_one_folder_each_keep_their_work() {
    let desktop = Desktop::start(&[]);
    let (folder, program) = (desktop.data_file(""), built_program("untwist-app"));
    let first = desktop.launch(&program);
    desktop.in_window(&["key", "ctrl+2", "r", "u"]);
    eventually(async || saved_text(&folder, "play"), |file| file.contains(r#""added":"U""#)).await;

    let second = App::open_on(desktop).await;
    second.keys(&[], "f").await;
    assert_eq!(second.copied_by(&[Control]).await, "R U F");
    second.wait_for_file("play-2", r#""added":"F""#).await;
    assert!(!saved_text(&folder, "play").contains(r#""added":"F""#));

    // The work that was saved last is what comes back.
    drop(first);
    second.keys(&[], "d").await;
    second.wait_for_file("play-2", r#""added":"D""#).await;
    assert_eq!(second.restart().await.copied_by(&[Control]).await, "R U F D");
}
