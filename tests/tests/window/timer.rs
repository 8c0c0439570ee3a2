use std::fs;

use fantoccini::key::Key;
use serde_json::json;
use untwist_tests::window::{App, eventually};
use untwist_tests::{Untwist, workspace_root};

/// Holds Space and stops with another key, on the display's own keyboard.
async fn time_a_solve(app: &App, seconds: &str, number: usize) {
    let scramble = app.wait_for_text("[data-testid=scramble]", " ").await;
    // A press straight after a stop counts as the same hand coming down.
    let keys = format!("sleep 0.2 keydown space sleep 0.4 keyup space sleep {seconds} key j");
    app.desktop.in_window(&Vec::from_iter(keys.split(' ')));
    app.wait_for_text("[data-testid=solves] li:first-child", &format!("{number}. ")).await;
    eventually(async || app.texts("[data-testid=scramble]").await, |now| now[0] != scramble).await;
}

#[tokio::test]
async fn imported_and_timed_solves_give_the_same_averages_after_a_kill_and_in_the_command() {
    let app = App::open().await;
    app.resize(1200, 780).await;
    app.keys(&[Key::Control], "4").await;
    app.press("timer-options").await;
    app.choose_files(&[workspace_root().join("tests/fixtures/cstimer.txt").display().to_string()])
        .await;
    app.wait_for_text("dialog", "5 solves have been added").await;
    app.press("control-close").await;
    app.wait_for_text("[data-testid=scramble]", "w").await;
    app.click("option:last-child").await;
    app.wait_for_text("[data-testid=count]", "4 solves").await;

    for (number, seconds) in (5..).zip(["0.3", "0.5", "0.2", "0.4", "0.6"]) {
        time_a_solve(&app, seconds, number).await;
        match number {
            6 => app.press("timer-plus-two").await,
            7 => app.press("timer-dnf").await,
            _ => {}
        }
    }
    app.press("timer-delete").await;
    app.wait_for_text("[data-testid=count]", "8 solves").await;
    app.keys(&[Key::Control], "z").await;
    app.wait_for_text("[data-testid=count]", "9 solves").await;
    let times = app.texts("[data-testid=solves] b").await;
    assert!(times[2].starts_with("DNF(") && times[3].ends_with('+'), "{times:?}");
    let figures = app.texts("[data-testid=figures] tbody td").await;
    app.screenshot("timer").await;
    assert_eq!(app.accessibility_faults().await, json!([]));

    let app = app.kill_and_restart().await;
    eventually(async || app.texts("[data-testid=figures] tbody td").await, |now| *now == figures)
        .await;
    assert_eq!(app.texts("[data-testid=solves] b").await, times);
    app.press("timer-options").await;
    app.press("timer-export-cstimer").await;
    app.desktop.save_in_home();
    app.wait_for_text("dialog", "Saved as").await;
    let export = app.desktop.home.path().join("untwist-times.txt");
    assert!(fs::read_to_string(&export).unwrap().starts_with(r#"{"session1":"#));
    let evening = Untwist::default().json(&["times", export.to_str().unwrap()], 0).pop().unwrap();
    let seconds = |name: &str| format!("{:.2}", evening[name].as_f64().unwrap() / 1e3);
    assert_eq!(["best", "ao5", "best_ao5"].map(seconds), [1, 4, 5].map(|at| figures[at].clone()));
}
