use std::fs;

use fantoccini::key::Key::{self, Control, Shift};
use untwist_tests::window::{App, Desktop, Release, eventually};
use untwist_tests::{SCRAMBLE, stickers_after};

#[tokio::test]
async fn cubes_their_history_and_the_settings_outlast_a_kill() {
    let app = App::open().await;
    app.press_named("2x2").await;
    app.paste("R2 U2 R2").await;
    app.solution().await;
    app.press("solve-options count=1").await;
    app.press("solve-two-moves").await;
    app.press_named("3x3").await;
    for key in [
        "settings-title",
        "settings-dark",
        "settings-letters",
        "settings-japanese",
        "control-close",
    ] {
        app.press(key).await;
    }
    app.keys(&[], "wwrgg").await;
    app.click("textarea").await;
    app.keys(&[], "R U").await;
    let half_entered =
        eventually(async || app.stickers().await, |now| &now[18..23] == "WWRGG").await;

    app.keys(&[Control], "2").await;
    app.paste(SCRAMBLE).await;
    app.keys(&[], &format!("rmyv{}", Key::Enter)).await;
    app.press("play-auto").await;
    app.pause_between_presses().await;
    app.click("[@play-speed] :nth-child(4)").await;
    app.press("control-close").await;
    app.keys(&[], "   ").await;
    app.keys(&[Control], "z").await;
    let progress = app.wait_for_text("[data-testid=progress]", "Step 3 of").await;
    let (moves, cube) = (app.copied_by(&[Control]).await, app.copied_by(&[Control, Shift]).await);
    app.wait_for_file("play", r#""present":7"#).await;
    app.wait_for_file("settings", r#""speed":200"#).await;
    app.wait_for_file("solve", r#""text":"R U""#).await;

    let app = app.kill_and_restart().await;
    assert_eq!(app.texts("[data-testid=progress]").await, [progress]);
    assert_eq!(
        (app.copied_by(&[Control]).await, app.copied_by(&[Control, Shift]).await),
        (moves, cube)
    );
    app.press("play-auto").await;
    app.wait_for_text("dialog [aria-pressed=true]", "1").await;
    app.press("control-close").await;
    app.wait_for_text("main", "From behind").await;
    assert_eq!(app.script("return document.documentElement.dataset.theme", &[]).await, "dark");
    app.keys(&[Control, Shift], "z").await;
    app.wait_for_text("[data-testid=progress]", "Step 4 of").await;
    app.keys(&[Control], "zzzzz").await;
    assert_eq!(app.copied_by(&[Control]).await, "R M");

    app.keys(&[Control], "1").await;
    app.wait_for_stickers(&half_entered).await;
    assert_eq!(app.script("return document.querySelector('textarea').value", &[]).await, "R U");
    // On a Japanese cube, blue is where others have yellow.
    app.keys(&[], "b").await;
    app.wait_for_text("[data-brush=yellow]", "B 7 left").await;
    assert_eq!(app.texts("[data-sticker='23'][data-colour=yellow][data-letter=B]").await.len(), 1);
    app.keys(&[Control], "zz").await;
    eventually(async || app.stickers().await, |now| &now[18..24] == "WWR.G.").await;
    app.press_named("2x2").await;
    app.wait_for_stickers(&stickers_after("R2 U2 R2", 2)).await;
    app.wait_for_text("[data-testid=summary]", "6 quarter turns").await;
}

#[tokio::test]
async fn a_proved_solution_and_the_place_in_it_outlast_a_restart() {
    let (app, scramble) = (App::open().await, "F R' D2 B L U' F2 R B' D L2 U F' R2 D' B2");
    app.paste(scramble).await;
    app.solution_of(&stickers_after(scramble, 3)).await;
    app.press("solve-prove").await;
    app.wait_for_text("[data-testid=summary]", "The shortest possible").await;
    app.click("main li:nth-child(5) button").await;
    app.wait_for_file("solve", r#""marked":true"#).await;
    for size in ["2x2", "3x3"] {
        app.press_named(size).await;
    }
    app.wait_for_text("[aria-current=step]", "5").await;
    let shown = "[data-testid=summary], [data-testid=solution], [aria-current=step]";
    let before = app.texts(shown).await;
    let app = app.restart().await;
    assert_eq!((before.len(), app.texts(shown).await), (3, before));
    app.wait_for_text("[data-testid=summary]", "The shortest possible").await;
    app.press("control-go-on").await;
    app.wait_for_text("[data-testid=progress]", "Step 5 of 16").await;
}

#[tokio::test]
async fn what_each_release_stored_opens_whole() {
    for release in Release::ALL {
        let desktop = Desktop::start(&[]);
        fs::create_dir_all(desktop.data_file("")).unwrap();
        for (name, text) in release.files() {
            fs::write(desktop.data_file(&name), text).unwrap();
        }
        let app = App::open_on(desktop).await;
        release.assert_open_in(&app).await;
        app.wait_for_file("play", r#""version":3"#).await;
        let names = fs::read_dir(app.desktop.data_file("")).unwrap().flatten();
        let names = Vec::from_iter(names.map(|file| file.file_name().into_string().unwrap()));
        assert!(!names.concat().contains("unread"), "{names:?}");

        // The steps to redo, and the editor's comments, are in the rewritten file too.
        let app = app.restart().await;
        app.keys(&[Control], "2").await;
        match release {
            Release::First => {
                app.keys(&[Control], "yyyy").await;
                assert_eq!(app.copied_by(&[Control]).await, "R M y R L2 D");
            }
            Release::Second => drop(app.wait_for_text("main", "// first").await),
        }
    }
}

#[tokio::test]
async fn a_scheme_of_ones_own_waits_while_another_is_tried() {
    let app = App::open().await;
    app.press("settings-title").await;
    app.click("[placeholder=orange]").await;
    app.keys(&[], "y").await;
    for button in ["settings-usual", "settings-japanese"] {
        app.press(button).await;
    }
    let app = app.restart().await;
    for button in ["settings-title", "settings-own"] {
        app.press(button).await;
    }
    app.wait_for_text("[data-brush=orange]", "Orangey").await;
    app.wait_for_text("[data-brush=yellow]", "Yellow").await;
}

#[tokio::test]
async fn a_job_goes_on_after_a_suspend_and_starts_again_after_a_kill() {
    let app = App::open().await;
    app.keys(&[Control], "3").await;
    app.wait_for_file("findings", "pocket_hardness").await;
    app.click("[@analyse-sampling] input").await;
    app.keys(&[], "42").await;
    app.press_named("10¹¹").await;
    app.pause_between_presses().await;
    app.click("[@analyse-sampling] [@analyse-start]").await;
    let reading = async |app: &App| app.wait_for_text("[data-testid=estimate]", "Seed 42").await;
    reading(&app).await;

    app.desktop.driver.family.signal("STOP");
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    app.desktop.driver.family.signal("CONT");
    let resumed = reading(&app).await;
    eventually(async || reading(&app).await, |now| *now != resumed).await;

    app.wait_for_file("analyse", r#""method":"sample""#).await;
    let findings = fs::read(app.desktop.data_file("findings.json")).unwrap();
    let app = app.kill_and_restart().await;
    reading(&app).await;
    app.wait_for_text("[@analyse-size size=3x3] [data-testid=count]", "234,173").await;
    assert!(
        fs::read(app.desktop.data_file("findings.json")).unwrap() == findings,
        "nothing is counted again"
    );
}

#[tokio::test]
async fn unusable_files_are_set_aside_and_a_failure_to_save_stops_nothing() {
    let desktop = Desktop::start(&[]);
    let files = [("solve", r#"{"version":1,"da"#), ("play", r#"{"version":9,"data":{}}"#)];
    fs::create_dir_all(desktop.data_file("")).unwrap();
    for (name, contents) in files {
        fs::write(desktop.data_file(&format!("{name}.json")), contents).unwrap();
    }
    let app = App::open_on(desktop).await;
    let notice = app.wait_for_text("[data-testid=notice]", "solve file is damaged").await;
    assert!(
        notice.contains("play file is from a newer Untwist") && notice.contains("play-unread.json")
    );
    app.keys(&[], "r").await;
    app.wait_for_file("solve", "history").await;
    for (name, contents) in files {
        assert_eq!(
            fs::read_to_string(app.desktop.data_file(&format!("{name}-unread.json"))).unwrap(),
            contents
        );
    }

    fs::create_dir(app.desktop.data_file("play.json")).unwrap();
    app.keys(&[Control], "2").await;
    app.keys(&[], "r").await;
    app.wait_for_text("[data-testid=unsaved]", "play.json").await;
    app.keys(&[], "u").await;
    assert_eq!(app.copied_by(&[Control]).await, "R U");
}
