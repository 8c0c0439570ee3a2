use fantoccini::key::Key::{Control, Enter, Shift};
use untwist_tests::window::{App, eventually};
use untwist_tests::{SCRAMBLE, Untwist, assert_solves, stickers_after};

#[tokio::test]
async fn the_app_keys_paste_solve_and_copy() {
    let app = App::open().await;
    assert!(app.client.title().await.unwrap().contains("Untwist"));
    let blank = app.stickers().await;
    let scramble = format!("{SCRAMBLE} M y");
    let cube = stickers_after(&scramble, 3);

    app.desktop
        .set_clipboard(&format!("3. “{}”\r\n", scramble.replace('\'', "’").replace(' ', "\u{A0}")));
    app.keys(&[Control], "1v").await;
    app.keys(&[], &Enter.to_string()).await;
    let shown = app.solution_of(&cube).await;
    assert_eq!(app.copied_by(&[Control]).await, shown);
    assert_solves(&cube, &shown);
    let checked = Untwist::default().json(&["check", &scramble], 0);
    assert_eq!(app.copied_by(&[Control, Shift]).await, checked[0]["facelets"]);

    app.desktop.set_clipboard("R U <b>4L</b>");
    app.keys(&[Control], "v").await;
    app.wait_for_text("[data-testid=notice]", "“<” at character 5 is not a move").await;
    assert_eq!(app.stickers().await, cube);

    // Stickers bring their own size, and then a scramble takes the page's.
    let pocket = stickers_after(SCRAMBLE, 2);
    app.desktop.set_clipboard(&pocket.to_lowercase());
    app.keys(&[Control], "v").await;
    app.wait_for_stickers(&pocket).await;
    app.desktop.set_clipboard("R U");
    app.keys(&[Control], "vc").await;
    eventually(async || app.desktop.clipboard(), |text| text == "U' R'").await;

    app.keys(&[Control], "zzz").await;
    app.wait_for_stickers(&blank).await;
    app.keys(&[Control, Shift], "z").await;
    app.wait_for_stickers(&cube).await;
}

#[tokio::test]
async fn a_focused_field_or_button_keeps_its_keys() {
    let app = App::open().await;
    let focus = async || app.script("return document.activeElement.tagName", &[]).await;
    assert_eq!(focus().await, "BODY");
    let blank = app.stickers().await;

    app.desktop.set_clipboard("U");
    app.click("textarea").await;
    app.keys(&[], "rb").await;
    app.keys(&[Control], "v").await;
    let typed = async || app.script("return document.querySelector('textarea').value", &[]).await;
    eventually(typed, |text| text == "rbU").await;
    assert_eq!(app.stickers().await, blank);

    app.click("[data-brush=red]").await;
    assert_eq!(focus().await, "BODY", "a click leaves the keys with the page");

    app.focus("[@solve-random]").await;
    app.keys(&[], &Enter.to_string()).await;
    app.wait_for_text("[data-testid=summary]", "moves").await;
}
