use fantoccini::key::Key;
use untwist_tests::window::{App, DEFAULT_TABLES, Desktop, eventually};
use untwist_tests::{SCRAMBLE, assert_solves, stickers_after};

#[tokio::test]
async fn cubes_are_tapped_in_solved_and_repaired_while_a_new_user_s_tables_are_made() {
    let app = App::open_on(Desktop::start_in(tempfile::tempdir().unwrap(), &[])).await;

    app.press_named("2x2").await;
    let pocket = stickers_after(SCRAMBLE, 2);
    app.tap_in(&pocket, 0..24).await;
    let moves = app.solution_of(&pocket).await;
    assert_solves(&pocket, &moves);
    app.wait_for_text("[data-testid=summary]", "The shortest possible").await;

    // Held another way up, so that the centres have to be changed too.
    app.press_named("3x3").await;
    let cube = stickers_after(&format!("{SCRAMBLE} x y"), 3);
    app.tap_in(&cube, 0..54).await;
    let moves = app.solution_of(&cube).await;
    assert_solves(&cube, &moves);
    let count = moves.split(' ').count();
    assert!(count <= 20, "{moves}");
    app.wait_for_text("[data-testid=summary]", &format!("{count} moves")).await;
    assert_eq!(app.texts("[data-testid=words]").await.len(), count);

    let mut wrong = cube.clone();
    wrong.replace_range(20..21, if &cube[20..21] == "W" { "R" } else { "W" });
    app.tap_in(&wrong, 20..21).await;
    app.wait_for_text("[data-testid=problem]", "9 stickers of each colour").await;
    assert_eq!(app.stickers().await, wrong, "what was entered is kept");
    assert_eq!(app.texts("[data-sticker='20'].suspect").await.len(), 1);
    assert_eq!(app.texts("[data-testid=solution]").await.len(), 0);

    app.press("solve-apply").await;
    assert_solves(&cube, &app.solution_of(&cube).await);

    app.press_named("2x2").await;
    app.wait_for_stickers(&pocket).await;
    eventually(async || app.desktop.home.path().join(DEFAULT_TABLES).exists(), |&is| is).await;
}

#[tokio::test]
async fn typing_advances_and_corners_fill_themselves_in() {
    let app = App::open().await;
    let cube = stickers_after(SCRAMBLE, 3);
    let face = |index: usize| cube[index * 9..][..9].to_lowercase();
    app.keys(&[], &[2, 1, 5, 4].map(face).concat()).await;

    app.wait_for_text("[data-testid=inferred]", "8 ringed stickers").await;
    app.wait_for_text("main", "Top face").await;
    let is_blank = |at: usize| [0, 3].contains(&(at / 9)) && at % 9 % 2 == 1;
    let expected: String =
        cube.char_indices().map(|(at, colour)| if is_blank(at) { '.' } else { colour }).collect();
    assert_eq!(app.stickers().await, expected);
    app.keys(&[], &Key::Enter.to_string()).await;
    app.wait_for_text("[data-testid=notice]", "8 stickers still to colour").await;

    // Enter led to the first blank, which is the top face's second sticker.
    app.keys(&[], &format!("{}w{}{}{}", Key::Left, Key::Backspace, face(0), face(3))).await;
    assert_solves(&cube, &app.solution_of(&cube).await);
    assert_eq!(app.texts("[data-testid=inferred]").await.len(), 0);
}

#[tokio::test]
async fn a_drag_is_one_step_and_spares_the_centre() {
    let app = App::open().await;
    let blank = app.stickers().await;
    app.click("[data-brush=blue]").await;
    app.drag("[data-sticker='21']", "[data-sticker='12']").await;
    let mut painted = blank.clone();
    [21, 23, 12].into_iter().for_each(|at| painted.replace_range(at..=at, "B"));
    app.wait_for_stickers(&painted).await;
    app.wait_for_text("[data-brush=blue]", "5 left").await;

    for (button, expected) in [
        ("control-undo", &blank),
        ("control-redo", &painted),
        ("solve-clear", &blank),
        ("control-undo", &painted),
    ] {
        app.press(button).await;
        app.wait_for_stickers(expected).await;
    }
}

#[tokio::test]
async fn a_random_cube_is_its_scramble_and_a_solution_can_be_proved_shortest() {
    let app = App::open().await;
    app.press("solve-random").await;
    app.solution().await;
    let scramble = app.wait_for_text("[data-testid=scramble]", " ").await;
    let random = stickers_after(&scramble, 3);
    assert_solves(&random, &app.solution_of(&random).await);

    // Sixteen moves are too many for a second's search to prove, and few enough to wait for.
    let scramble = "F R' D2 B L U' F2 R B' D L2 U F' R2 D' B2";
    let cube = stickers_after(scramble, 3);
    app.click("textarea").await;
    app.keys(&[], &format!("{}{}", scramble, Key::Enter)).await;
    app.solution_of(&cube).await;
    app.press("solve-prove").await;
    app.wait_for_text("[data-testid=summary]", "The shortest possible").await;
    let shortest = app.solution_of(&cube).await;
    assert_eq!(shortest.split(' ').count(), 16, "{shortest}");
    assert_solves(&cube, &shortest);

    // The superflip with one move undone takes far too long, so the bound is seen on its way up.
    let hard = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2";
    app.script("document.activeElement.blur()", &[]).await;
    app.paste(hard).await;
    app.solution_of(&stickers_after(hard, 3)).await;
    app.press("solve-prove").await;
    app.wait_for_text("[data-testid=proof]", "None has fewer than 17").await;
    app.screenshot("proving").await;
    app.press("solve-stop-proving").await;
    assert_solves(&stickers_after(hard, 3), &app.solution_of(&stickers_after(hard, 3)).await);

    // The page stays usable during a proof, and a new cube replaces it.
    app.press("solve-prove").await;
    app.press("control-undo").await;
    assert_solves(&cube, &app.solution_of(&cube).await);
    assert_eq!(app.texts("[data-testid=proof]").await.len(), 0);
}

#[tokio::test]
async fn a_2x2_can_be_solved_in_quarter_turns_about_the_other_corner() {
    let app = App::open().await;
    app.press_named("2x2").await;
    app.desktop.set_clipboard("R2 U2 R2");
    app.press("control-paste").await;
    app.wait_for_text("[data-testid=summary]", "3 moves").await;
    app.solution().await;
    app.press("solve-options count=1").await;
    app.press("solve-two-moves").await;
    app.wait_for_text("[data-testid=summary]", "6 quarter turns").await;
    app.press_named("R D B").await;
    assert_solves(
        &stickers_after("R2 U2 R2", 2),
        &app.wait_for_text("[data-testid=solution]", "D2").await,
    );
}
