use fantoccini::key::Key::{self, Control};
use serde_json::json;
use untwist_tests::window::{App, Desktop, eventually};
use untwist_tests::{SCRAMBLE, stickers_after};

#[tokio::test]
async fn the_camera_keys_show_every_face_with_the_stickers_that_rust_has() {
    let app = App::open_play().await;
    for side in [3, 7, 2] {
        let cube = stickers_after(&format!("{SCRAMBLE} R x"), side);
        app.paste(&stickers_after(SCRAMBLE, side)).await;
        app.keys(&[], "rx").await;
        let looks = [
            (Key::NumPad7.to_string(), 0),
            ("9".into(), 3),
            (Key::NumPad3.to_string(), 1),
            (Key::Right.to_string().repeat(6), 5),
            (Key::NumPad1.to_string(), 2),
            (Key::NumPad4.to_string().repeat(6), 4),
        ];
        for (keys, face) in looks {
            app.keys(&[], &keys).await;
            let expected = &cube[face * side * side..][..side * side];
            assert_eq!(app.face_in_view(side).await, expected, "face {face}");
        }
        assert_eq!(app.texts("[data-needle].away").await, ["R"]);
    }
}

#[tokio::test]
async fn frames_take_few_draw_calls_and_stop_when_nothing_changes() {
    let app = App::open_play_on(Desktop::animated()).await;
    for button in ["settings-title", "settings-letters", "control-close"] {
        app.press(button).await;
    }
    app.paste(SCRAMBLE).await;
    app.keys(&[], "vrh").await;
    app.wait_for_text("[data-testid=hint]", "Turn").await;
    app.wait_until_still().await;
    app.screenshot("hidden-faces").await;
    let most = app.take_frames().await.iter().map(|frame| frame.draw_calls).max();
    assert!(most.is_some_and(|calls| calls <= 10), "{most:?}");

    // The stopwatch runs meanwhile, and that is no reason to draw.
    let shown = app.wait_for_text("[role=timer] b", ".").await;
    let seconds = async || app.texts("[role=timer] b").await[0].parse::<f64>().unwrap();
    eventually(seconds, |&now| now > shown.parse::<f64>().unwrap() + 1.0).await;
    assert_eq!(app.take_frames().await.len(), 0);

    let mut calls = Vec::new();
    for side in [7, 3] {
        app.paste(&stickers_after(SCRAMBLE, side)).await;
        app.wait_until_still().await;
        app.take_frames().await;
        app.keys(&[], "r").await;
        app.wait_for_text("[data-testid=moves]", "R").await;
        app.wait_until_still().await;
        calls.push(app.take_frames().await.iter().map(|frame| frame.draw_calls).max().unwrap());
    }
    assert_eq!(calls[0], calls[1]);
}

#[tokio::test]
async fn the_picture_survives_a_lost_context_a_resize_and_another_page() {
    let app = App::open_play().await;
    app.keys(&[], "1").await;
    let lose = "const canvas = document.querySelector('canvas');
        const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        if (arguments[0]) canvas.addEventListener('webglcontextlost', () => setTimeout(() => extension.restoreContext(), 50));
        extension.loseContext()";
    for (comes_back, moves) in [(true, "R"), (false, "R2")] {
        app.script(lose, &[json!(comes_back)]).await;
        app.keys(&[], "r").await;
        let expected = &stickers_after(moves, 3)[18..27];
        eventually(async || app.face_in_view(3).await, |face| face == expected).await;
    }
    app.keys(&[Control], "1").await;
    app.resize(500, 700).await;
    app.keys(&[Control], "2").await;
    assert_eq!(app.face_in_view(3).await, stickers_after("R2", 3)[18..27]);
}

#[tokio::test]
async fn a_dense_screen_gets_every_pixel() {
    let app = App::open_on(Desktop::start(&[("GDK_SCALE", "2")])).await;
    let scale = "const canvas = document.querySelector('canvas');
        return [devicePixelRatio, canvas.width / canvas.clientWidth, canvas.height / canvas.clientHeight]";
    eventually(async || app.script(scale, &[]).await, |scale| *scale == json!([2, 2, 2])).await;
}
