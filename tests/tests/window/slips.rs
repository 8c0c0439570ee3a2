use fantoccini::key::Key::{Control, Enter};
use untwist_tests::window::{App, eventually};
use untwist_tests::{SCRAMBLE, assert_solves, stickers_after};

const GUIDE_ORDER: [usize; 6] = [2, 1, 5, 4, 0, 3];

#[tokio::test]
async fn a_cube_with_its_back_upside_down_is_repaired_and_solved() {
    let app = App::open().await;
    let cube = "YOOBWYWBRWGBGRWRGOGYBWGRGWYWGBYYOWBYGOOBOOBRRYYRRBRGWO";
    let seen: String = cube[..45].chars().chain(cube[45..].chars().rev()).collect();
    app.tap_in_blanks(&seen, GUIDE_ORDER.into_iter().flat_map(|face| face * 9..face * 9 + 9)).await;
    app.wait_for_text("[data-testid=inferred]", "ringed").await;
    app.wait_for_text("[data-testid=repair]", "Rotate the back face's stickers half a turn").await;
    app.screenshot("back-upside-down").await;
    assert_eq!(app.texts(".inferred.suspect").await.len(), 0);

    app.press("solve-apply").await;
    assert_solves(cube, &app.solution_of(cube).await);
}

#[tokio::test]
async fn every_repair_that_is_equally_likely_is_on_offer() {
    let app = App::open().await;
    app.resize(360, 640).await;
    let cube = stickers_after(SCRAMBLE, 3);
    let mut flipped = cube.clone().into_bytes();
    flipped.swap(39, 50);
    app.paste(str::from_utf8(&flipped).unwrap()).await;
    app.wait_for_text("[data-testid=problem]", "12 repairs are equally likely, so").await;
    app.press("solve-more-repairs count=11").await;
    app.screenshot("more-repairs").await;
    app.wait_for_transitions().await;
    app.press_named("Flip the back-left edge.").await;
    app.resize(1200, 780).await;
    assert_solves(&cube, &app.solution_of(&cube).await);
}

#[tokio::test]
async fn the_inferred_faces_of_a_2x2_are_confirmed_before_it_is_solved() {
    let app = App::open().await;
    app.resize(360, 640).await;
    app.press_named("2x2").await;
    // The front is really GBBG.
    app.keys(&[], &format!("ggbgworywrooywwy{Enter}")).await;
    app.wait_for_text("[data-testid=confirmation]", "Check the top and bottom").await;
    app.keys(&[Control], "c").await;
    app.wait_for_text("[data-testid=notice]", "no solution to copy").await;
    app.screenshot("confirmation").await;
    assert_eq!(app.accessibility_faults().await, serde_json::json!([]));
    assert_eq!(app.texts("[data-testid=solution]").await.len(), 0);

    app.resize(1200, 780).await;
    let completed = app.stickers().await;
    app.tap_in("GBBG".repeat(6).as_str(), 9..10).await;
    let cube = eventually(
        async || app.stickers().await,
        |now| &now[8..12] == "GBBG" && now[..4] != completed[..4],
    )
    .await;
    app.press("solve-confirm").await;
    assert_solves(&cube, &app.solution_of(&cube).await);
}

#[tokio::test]
async fn the_guide_follows_the_hold() {
    let app = App::open().await;
    let blank = app.stickers().await;
    app.click("[data-brush=red]").await;
    app.click("[data-sticker='22']").await;
    app.wait_for_text("main", "Red centre facing you, white on top").await;
    for centre in ["Blue", "Orange", "Green"] {
        app.press("solve-next-face").await;
        app.wait_for_text("main", &format!("{centre} centre facing you, white on top")).await;
    }
    app.press("control-undo").await;
    app.wait_for_stickers(&blank).await;
}
