use fantoccini::key::Key;
use serde_json::json;
use untwist_tests::window::{App, eventually};

const RECONSTRUCTION: &str = "// 3x3 set-up\nR U F\n// moves\nF' // first\nU' R'";

async fn wait_for_moves(app: &App, expected: &str) {
    let moves = async || {
        app.script(
            "return document.querySelector(arguments[0])?.value",
            &[json!(app.css("[@editor-solution]"))],
        )
        .await
    };
    eventually(moves, |moves| moves == expected).await;
}

async fn shared(app: &App, form: &str) -> String {
    app.press("share-title").await;
    app.press(form).await;
    app.wait_for_text("dialog", "copied").await;
    app.screenshot("share").await;
    app.press("control-close").await;
    app.desktop.clipboard()
}

#[tokio::test]
async fn a_reconstruction_is_edited_shared_and_kept_with_its_comments() {
    let app = App::open_play().await;
    app.paste(RECONSTRUCTION).await;
    app.click("[data-testid=notice] [@editor-open]").await;
    app.wait_for_text("[data-testid=place]", "3/3").await;
    app.keys(&[], &String::from(char::from(Key::Backspace))).await;
    app.wait_for_text("mark", "U'").await;
    app.focus("[@editor-solution]").await;
    app.keys(&[Key::Control], &String::from(char::from(Key::Home))).await;
    app.keys(&[], &char::from(Key::Right).to_string().repeat(2)).await;
    eventually(async || app.texts("[data-testid=moves] span").await, |made| made == &["F'"]).await;
    app.screenshot("editor").await;
    assert_eq!(app.accessibility_faults().await, json!([]));

    app.press("editor-invert").await;
    wait_for_moves(&app, "R U\nF // first").await;
    app.keys(&[Key::Control], "z").await;
    wait_for_moves(&app, "F' // first\nU' R'").await;
    assert_eq!(shared(&app, "share-text").await, RECONSTRUCTION);
    let link = shared(&app, "share-link").await;
    app.keys(&[], "d").await;
    wait_for_moves(&app, "F' // first\nU' R' D").await;

    let app = app.kill_and_restart().await;
    wait_for_moves(&app, "F' // first\nU' R' D").await;
    app.paste(&link).await;
    wait_for_moves(&app, "F' // first\nU' R'").await;
}
