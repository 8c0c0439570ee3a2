use fantoccini::key::Key::{self, Alt, Control, Shift};
use serde_json::json;
use untwist_tests::window::{App, Desktop, eventually};
use untwist_tests::{SCRAMBLE, Untwist, stickers_after};

fn applied(arguments: &[&str]) -> String {
    let answer = Untwist::default().json(&[&["apply"], arguments].concat(), 0);
    answer[0]["facelets"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn keys_turn_undo_and_copy() {
    let app = App::open_play().await;
    app.keys(&[], "fbudlrmesxyz").await;
    app.keys(&[Shift], "rmy").await;
    app.keys(&[Alt], "u").await;
    app.keys(&[Alt, Shift], "f").await;
    let moves = "F B U D L R M E S x y z R' M' y' Uw Fw'";
    assert_eq!(app.copied_by(&[Control]).await, moves);
    assert_eq!(app.copied_by(&[Control, Shift]).await, applied(&[moves]));
    assert_eq!(app.texts("[data-testid=moves] [aria-current=step]").await, ["Fw'"]);

    app.keys(&[Control], "zzz").await;
    app.keys(&[Control, Shift], "z").await;
    assert_eq!(app.copied_by(&[Control]).await, "F B U D L R M E S x y z R' M' y'");

    // Pasted stickers bring their size and their symbols. A 2x2 has no slice to turn.
    let pocket = stickers_after(SCRAMBLE, 2).to_lowercase();
    app.paste(&pocket).await;
    app.keys(&[], "rmu").await;
    assert_eq!(app.copied_by(&[Control, Shift]).await, applied(&["R U", "--from", &pocket]));
    app.paste("wwwwrrrrggggyyyyoooobbbg").await;
    app.wait_for_text("[data-testid=notice]", "4 stickers of each colour").await;
    assert_eq!(app.copied_by(&[Control]).await, "R U");

    app.keys(&[], "?").await;
    app.wait_for_text("dialog", "Ctrl+Shift+Z").await;
    app.screenshot("help").await;
    app.keys(&[], &format!("r{}", Key::Escape)).await;
    eventually(async || app.texts("dialog").await, Vec::is_empty).await;
    app.keys(&[], "f").await;
    assert_eq!(app.copied_by(&[Control]).await, "R U F");
}

#[tokio::test]
async fn two_hundred_fast_moves_all_arrive_in_order() {
    let app = App::open_play_on(Desktop::animated()).await;
    let keys: String = (0..200).map(|at| char::from(b"rufdlb"[at * at / 7 % 6])).collect();
    app.desktop.type_text(&keys, 10);
    app.wait_until_still().await;
    let moves: Vec<String> = keys.chars().map(|key| key.to_ascii_uppercase().into()).collect();
    assert_eq!(app.copied_by(&[Control]).await, moves.join(" "));
    app.keys(&[], "1").await;
    assert_eq!(app.face_in_view(3).await, stickers_after(&moves.join(" "), 3)[18..27]);
}

#[tokio::test]
async fn a_swipe_turns_its_layer_and_a_drag_beside_the_cube_orbits() {
    let app = App::open_play_on(Desktop::animated()).await;
    app.resize(1200, 780).await;
    app.keys(&[], "1").await;
    app.wait_until_still().await;
    app.drag_on_stage((140.0, 140.0), (140.0, -160.0)).await;
    app.drag_on_stage((-140.0, 0.0), (160.0, 0.0)).await;
    app.drag_on_stage((0.0, 140.0), (40.0, 140.0)).await;
    app.drag_on_stage((140.0, -140.0), (-160.0, -140.0)).await;
    assert_eq!(app.copied_by(&[Control]).await, "R E U");
    let cube = stickers_after("R E U", 3);
    assert_eq!(app.face_in_view(3).await, cube[18..27]);

    let height = app.script("return document.querySelector('canvas').clientHeight", &[]).await;
    app.drag_on_stage((330.0, 0.0), (330.0 - 0.41 * height.as_f64().unwrap(), 0.0)).await;
    assert_eq!(app.face_in_view(3).await, cube[9..18]);
    app.press("play-pad").await;
    app.click("[data-move=\"F'\"]").await;
    assert_eq!(app.copied_by(&[Control]).await, "R E U F'");
}

#[tokio::test]
async fn a_solve_by_hand_is_timed_and_celebrated() {
    let app = App::open_play().await;
    app.press("play-scramble").await;
    let scramble = app.wait_for_text("[data-testid=set-up]", " ").await;
    assert_eq!(app.copied_by(&[Control, Shift]).await, applied(&[&scramble]));

    app.paste("F' U' R'").await;
    app.keys(&[], "yyyy").await;
    app.wait_for_text("[role=timer]", "Ready").await;
    app.keys(&[], "ru").await;
    app.wait_for_text("[role=timer]", "2 moves").await;
    app.keys(&[], "f").await;
    app.wait_for_text("[data-testid=celebration]", "Solved").await;
    app.wait_for_text("[role=timer].finished", "3 moves").await;
}

#[tokio::test]
async fn algorithms_and_patterns_set_up_cubes_that_go_on_to_solve() {
    let app = App::open_play().await;
    app.unfold("play-pad").await;
    app.click("textarea").await;
    app.keys(&[], &format!("[R, U]400 Q{}", Key::Enter)).await;
    app.wait_for_text("[data-testid=text-error]", "is not a move").await;
    app.keys(&[], &format!("{}M{}", Key::Backspace, Key::Enter)).await;
    app.wait_for_text("[data-testid=moves] [aria-current=step]", "M").await;
    app.press_in_more("control-open-in-solve").await;
    app.wait_for_stickers(&stickers_after("[R, U]400 M", 3)).await;

    app.solution().await;
    app.press("control-open-in-play").await;
    let typed = app.script("return document.querySelector('textarea').value", &[]).await;
    assert_eq!(typed, json!("[R, U]400 M"));
    for (size, side) in [("2x2", 2), ("3x3", 3), ("6x6", 6)] {
        app.choose_puzzle(size).await;
        app.press_in_more("play-patterns").await;
        app.wait_for_text("dialog", "Cube in a cube").await;
        app.screenshot(&format!("patterns-{size}")).await;
        app.press("pattern-cube-in-a-cube").await;
        let moves = app.wait_for_text("[data-testid=set-up]", " ").await;
        assert_eq!(
            app.copied_by(&[Control, Shift]).await,
            applied(&[&moves, "--size", &side.to_string()])
        );
    }
}
