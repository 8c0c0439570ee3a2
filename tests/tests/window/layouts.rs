use fantoccini::key::Key::Control;
use serde_json::json;
use untwist_tests::window::App;
use untwist_tests::{SCRAMBLE, stickers_after};

/// Everything needed to enter a cube is in view, and nothing sticks out at the side.
async fn assert_fits(app: &App) {
    let body = "scrollTo(0, 0);
        const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
        const hidden = [...document.querySelectorAll(arguments[0])].filter((button) => {
            const box = button.getBoundingClientRect();
            return box.left < 0 || box.right > clientWidth || box.bottom > clientHeight;
        });
        return [scrollWidth - clientWidth, hidden.map((button) => button.ariaLabel)]";
    assert_eq!(
        app.script(body, &[json!(app.css("[@solve-cube] button, .primary"))]).await,
        json!([0, []])
    );
}

#[tokio::test]
async fn the_page_fits_every_window_in_both_themes() {
    let app = App::open().await;
    let mut slipped = stickers_after(SCRAMBLE, 3).into_bytes();
    slipped[45..].reverse();
    let states = [
        ("blank", None),
        ("problem", String::from_utf8(slipped).ok()),
        ("summary", Some(SCRAMBLE.into())),
    ];
    for (state, text) in states {
        if let Some(text) = text {
            app.desktop.set_clipboard(&text);
            app.keys(&[Control], "v").await;
            app.wait_for_text(&format!("[data-testid={state}]"), " ").await;
        }
        for (theme, switch) in [("light", "app-dark-theme"), ("dark", "app-light-theme")] {
            for (width, height) in [(800, 900), (960, 620), (1440, 900)] {
                app.resize(width, height).await;
                app.screenshot(&format!("{state}-{theme}-{width}")).await;
                assert_fits(&app).await;
            }
            app.press(switch).await;
        }
    }
}

/// The buttons with these keys are in view without scrolling, and large enough for a finger.
async fn assert_in_reach(app: &App, keys: &[&str]) {
    let labels: Vec<String> = keys.iter().map(|key| app.words(key)).collect();
    let body = "const { scrollWidth, scrollHeight } = document.documentElement;
        const missing = arguments[0].filter((label) => {
            const button = document.querySelector(`[aria-label=\"${label}\"]`);
            const { left, right, top, bottom, width, height } = button.getBoundingClientRect();
            const isAt = (x, y) => button.contains(document.elementFromPoint(x, y));
            const x = (left + right) / 2;
            return Math.min(width, height) < 44 || !isAt(x, bottom - 2) || !isAt(x, top + 2) || right > innerWidth;
        });
        return [scrollWidth - innerWidth, scrollHeight - innerHeight, missing]";
    assert_eq!(app.script(body, &[json!(labels)]).await, json!([0, 0, []]));
}

#[tokio::test]
async fn play_fits_every_window_in_both_themes() {
    let app = App::open_play().await;
    app.paste(SCRAMBLE).await;
    app.keys(&[], "rumy").await;
    let states = [
        (
            "play",
            "",
            &["play-scramble", "play-hint", "control-undo", "play-pad", "control-more"][..],
        ),
        ("following", "\u{E007}  ", &["play-next", "play-back", "play-auto", "play-slipped"]),
    ];
    for (state, keys, buttons) in states {
        app.keys(&[], keys).await;
        app.wait_for_text("main", if keys.is_empty() { "3 moves" } else { "Step 3 of" }).await;
        for (theme, switch) in [("light", "app-dark-theme"), ("dark", "app-light-theme")] {
            for (width, height) in [(360, 640), (740, 360), (800, 900), (1440, 900)] {
                app.resize(width, height).await;
                app.wait_until_still().await;
                app.screenshot(&format!("{state}-{theme}-{width}")).await;
                assert_in_reach(&app, buttons).await;
            }
            app.press(switch).await;
        }
    }
}
