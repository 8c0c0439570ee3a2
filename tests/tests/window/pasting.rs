use fantoccini::key::Key::{Control, Enter, Shift};
use untwist_tests::stickers_after;
use untwist_tests::window::App;

async fn rename(app: &App, colour: &str, name: &str) {
    app.click(&format!("[placeholder={colour}]")).await;
    app.keys(&[Control], "a").await;
    app.keys(&[], name).await;
}

fn as_squares(stickers: &str) -> String {
    let square = |initial| "⬜🟥🟩🟨🟧🟦".chars().nth("WRGYOB".find(initial).unwrap());
    stickers.chars().filter_map(square).collect()
}

#[tokio::test]
async fn text_means_the_same_cube_under_a_scheme_of_ones_own() {
    let app = App::open().await;
    app.press("settings-title").await;
    rename(&app, "green", "dark green").await;
    rename(&app, "yellow", "lemon").await;
    let app = app.restart().await;

    let cube = stickers_after("R U", 3);
    app.paste("R U").await;
    assert_eq!(app.solution_of(&cube).await, "U' R'");
    let from_solve = app.copied_by(&[Control, Shift]).await;
    app.keys(&[Control], "2").await;
    app.paste(&as_squares(&cube)).await;
    let from_play = app.copied_by(&[Control, Shift]).await;
    app.keys(&[Control], "1").await;
    for text in [from_solve, from_play, as_squares(&cube)] {
        app.paste("F").await;
        app.wait_for_stickers(&stickers_after("F", 3)).await;
        app.paste(&text).await;
        app.wait_for_stickers(&cube).await;
    }
}

#[tokio::test]
async fn lower_case_is_wide_turns_until_one_tap_makes_it_face_turns() {
    let app = App::open().await;
    app.resize(360, 640).await;
    let copied_cube = async || app.copied_by(&[Control, Shift]).await;
    let written = |moves| untwist_engine::apply(moves, None, None).unwrap().write();
    for page in ["1", "2", "3"] {
        app.keys(&[Control], page).await;
        app.paste("r u' f2").await;
        app.wait_for_text("[data-testid=notice]", "read as wide turns").await;
        app.screenshot(&format!("lower-case-{page}")).await;
        app.press("control-face-turns").await;
        assert_eq!(copied_cube().await, written("R U' F2"), "page {page}");
    }

    app.keys(&[Control], "2").await;
    app.unfold("play-pad").await;
    app.click("main textarea").await;
    app.keys(&[], &format!("d l{Enter}")).await;
    app.press("control-face-turns").await;
    assert_eq!(copied_cube().await, written("R U' F2 D L"));
    assert_eq!(app.copied_by(&[Control]).await, "D L");
}
