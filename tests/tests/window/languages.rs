use fantoccini::key::Key::{Control, Shift};
use serde_json::json;
use untwist_tests::window::{App, Desktop};
use untwist_tests::{SCRAMBLE, assert_solves, stickers_after};

#[tokio::test]
async fn a_spanish_system_repairs_and_follows_a_cube_in_spanish_with_the_same_keys() {
    let app = App::open_on(Desktop::start(&[("LANGUAGE", "es_MX:en")])).await;
    app.resize(360, 640).await;
    app.press("solve-tap-in").await;
    app.wait_for_text("main", "Centro verde hacia ti, blanco arriba.").await;
    app.screenshot("spanish-blank").await;
    let cube = stickers_after(SCRAMBLE, 3);
    let typed = [2, 1, 5, 4, 0, 3].map(|face| cube[face * 9..][..9].to_lowercase()).concat();
    app.keys(&[], &typed.replacen('o', "b", 1)).await;
    app.wait_for_text("[data-testid=repair]", "de azul a naranja").await;
    app.screenshot("spanish-problem").await;
    app.press("solve-apply").await;
    assert_solves(&cube, &app.solution().await);
    assert_eq!(app.accessibility_faults().await, json!([]));
    app.screenshot("spanish-solution").await;

    app.start_following().await;
    app.wait_for_text("[data-testid=instruction]", "Gira").await;
    app.screenshot("spanish-following").await;
    let facelets = untwist_engine::apply(SCRAMBLE, None, None).unwrap().write();
    assert_eq!(app.copied_by(&[Control, Shift]).await, facelets);
    app.keys(&[Control], "2").await;
    app.wait_for_text("main", "Mezclar").await;
    app.screenshot("spanish-play").await;
    app.press_in_more("play-help").await;
    app.screenshot("spanish-help").await;

    app.keys(&[Control], "3").await;
    app.wait_for_text("[@analyse-size size=2x2]", "1 de cada 23,6").await;
    app.wait_for_text("[@analyse-hardness size=3x3]", "confianza").await;
    app.screenshot("spanish-analyse").await;
    let fits = "return document.documentElement.scrollWidth <= innerWidth";
    assert_eq!(app.script(fits, &[]).await, true);
    app.press("job-export format=CSV").await;
    app.desktop.save_in_home();
    app.wait_for_text("[data-testid=notice]", "Guardado como").await;
    let export =
        std::fs::read_to_string(app.desktop.home.path().join("untwist-exact-2x2-sides.csv"));
    assert!(export.unwrap().contains(",155414,3674160"));
}

#[tokio::test]
async fn a_language_from_the_settings_takes_effect_at_once_and_lasts() {
    let app = App::open().await;
    app.resize(360, 640).await;
    app.paste("R Q").await;
    app.wait_for_text("[data-testid=notice]", "is not a move").await;
    app.press("settings-title").await;
    app.wait_for_text("dialog", "machine-translated").await;
    app.press_named("Español").await;
    app.wait_for_text("[data-testid=notice]", "no es un movimiento").await;
    let name =
        app.script("return document.querySelector('[placeholder=naranja]').value", &[]).await;
    assert_eq!(name, "naranja");
    app.screenshot("spanish-settings").await;

    let app = app.restart().await;
    app.wait_for_text("nav", "Jugar").await;
    app.press("settings-title").await;
    app.click("[@settings-language] button").await;
    app.wait_for_text("nav", "Play").await;
}

#[tokio::test]
async fn every_page_names_the_colours_of_a_japanese_cube_alike() {
    let app = App::open().await;
    for key in ["settings-title", "settings-japanese", "control-close"] {
        app.press(key).await;
    }
    let slipped = stickers_after("", 3).replacen('B', "Y", 1);
    for (page, place) in [("1", "problem"), ("2", "notice"), ("3", "notice")] {
        app.keys(&[Control], page).await;
        app.paste(&slipped).await;
        app.wait_for_text(&format!("[data-testid={place}]"), "10 yellow and 8 blue").await;
    }
}
