use fantoccini::key::Key::{self, Control, Shift};
use untwist_tests::window::{App, Desktop, eventually};
use untwist_tests::{SCRAMBLE, assert_solves, stickers_after};

/// The colour initials on a picture of the net.
async fn net_picture(app: &App) -> String {
    let body = "return [...document.querySelectorAll('svg')]
        .map((picture) => [...picture.querySelectorAll('[data-place]')])
        .find((stickers) => stickers.length === 54)
        .sort((a, b) => a.dataset.place - b.dataset.place)
        .map((sticker) => sticker.dataset.colour[0].toUpperCase()).join('')";
    app.script(body, &[]).await.as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_solution_is_followed_to_the_end_on_the_cube_as_it_was_entered() {
    let app = App::open_on(Desktop::animated()).await;
    app.watch_frames().await;
    let held = format!("{SCRAMBLE} x y");
    let cube = stickers_after(&held, 3);
    app.paste(&cube).await;
    let solution = app.solution_of(&cube).await;
    let (words, total) = (app.texts("[data-testid=words]").await, solution.split(' ').count());
    app.start_following().await;
    app.wait_for_text("[data-testid=progress]", &format!("Step 1 of {total}")).await;

    app.keys(&[], &format!("    {}", Key::Backspace)).await;
    app.press("play-next").await;
    app.wait_for_text("[data-testid=progress]", "Step 5 of").await;
    assert_eq!(app.texts("[data-testid=instruction]").await, words[4..5]);
    let done = solution.split(' ').take(4).collect::<Vec<_>>().join(" ");
    app.keys(&[], "m").await;
    app.wait_for_text("[data-testid=notice]", "M is not the next move").await;

    app.press("play-slipped").await;
    app.wait_for_text("dialog", "after step 4").await;
    app.screenshot("slipped").await;
    let expected = stickers_after(&format!("{held} {done}"), 3);
    assert_eq!(net_picture(&app).await, expected);
    app.press("play-re-enter").await;
    app.wait_for_stickers(&expected).await;

    app.keys(&[Control], "z").await;
    app.wait_for_text("[data-testid=summary]", "You have made 4 of them").await;
    app.press("control-go-on").await;
    app.pass_holding().await;
    app.click(&format!("main li:nth-child({}) button", total - 3)).await;
    app.press("play-auto").await;
    app.press_named("0.5").await;
    app.press("play-play").await;
    app.wait_for_text("[data-testid=instruction]", "Your cube is solved").await;
    assert_eq!(app.copied_by(&[Control]).await, solution);
    app.keys(&[], "1").await;
    assert_eq!(app.face_in_view(3).await, cube[22..23].repeat(9));
}

#[tokio::test]
async fn hints_and_solutions_work_after_slices_and_rotations() {
    let app = App::open_play().await;
    app.keys(&[], "rmyeub").await;
    let cube = app.copied_by(&[Control, Shift]).await;
    app.keys(&[], &Key::Enter.to_string()).await;
    app.wait_for_text("[data-testid=progress]", "Step 1").await;
    assert_solves(&cube, &app.texts("[data-testid=moves] span").await.join(" "));

    // A key that is not the next move leaves the solution, and an undo goes back to it.
    app.keys(&[], "s").await;
    app.wait_for_text("main", "Scramble").await;
    app.keys(&[Control], "z").await;
    app.wait_for_text("[data-testid=progress]", "Step 1").await;
    app.keys(&[], &format!("{}z", Key::Escape)).await;

    for _ in 0..20 {
        app.keys(&[], "h").await;
        let answer = async || app.texts("[data-testid=hint], [data-testid=notice]").await.concat();
        if eventually(answer, |text| !text.is_empty() && !text.contains("copied"))
            .await
            .contains("already solved")
        {
            return assert_solves(&app.copied_by(&[Control, Shift]).await, "");
        }
        app.press("play-take-hint").await;
        eventually(async || app.texts("[data-testid=hint]").await, Vec::is_empty).await;
    }
    panic!("the hints lead nowhere");
}

#[tokio::test]
async fn without_webgl_the_solution_is_followed_on_the_net() {
    let app = App::open().await;
    app.script("HTMLCanvasElement.prototype.getContext = () => null", &[]).await;
    app.paste("R B'").await;
    app.start_following().await;
    app.wait_for_text("[data-testid=no-webgl]", "no WebGL").await;
    app.wait_for_text("[data-testid=instruction]", "Turn the back").await;
    app.resize(360, 640).await;
    app.screenshot("no-webgl").await;
    for moves in ["R B'", "R", ""] {
        let expected = stickers_after(moves, 3);
        eventually(async || net_picture(&app).await, |net| *net == expected).await;
        app.keys(&[], " ").await;
    }
}

#[tokio::test]
async fn a_dialog_pauses_the_playback_and_esc_leaves_the_field() {
    let app = App::open_play().await;
    app.unfold("play-pad").await;
    app.click("textarea").await;
    app.keys(&[], &format!("{SCRAMBLE}{}{}{}", Key::Enter, Key::Escape, Key::Enter)).await;
    app.wait_for_text("[data-testid=progress]", "Step 1").await;
    for dialog in ["play-slipped", "settings-title"] {
        app.keys(&[], "p").await;
        eventually(async || app.texts("[@play-pause]").await.len(), |&found| found == 1).await;
        app.press(dialog).await;
        app.press("control-close").await;
        assert_eq!(app.texts("[@play-auto]").await.len(), 1, "{dialog}");
    }
}
