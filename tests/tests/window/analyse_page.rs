use std::fs;
use std::time::Duration;

use fantoccini::key::Key::{Control, Shift};
use serde_json::{Value, json};
use untwist_tests::window::{App, eventually, eventually_within};
use untwist_tests::{assert_solves, stickers_after};

const COUNT: &str = "234,173,555,841,235";

async fn open_analyse(app: App) -> App {
    app.keys(&[Control], "3").await;
    app.wait_for_text("[aria-label='The 3x3'] [data-testid=count]", COUNT).await;
    app.wait_for_text("[aria-label='Hardness of the 2x2']", "8.8354").await;
    app
}

async fn press_in(app: &App, card: &str, button: &str) {
    app.pause_between_presses().await;
    app.click(&format!("[aria-label='{card}'] [aria-label='{button}']")).await;
}

async fn samples(app: &App) -> u64 {
    let shown = app.wait_for_text("[aria-label=Sampling] [data-testid=samples]", ",").await;
    shown.replace(',', "").parse().unwrap()
}

#[tokio::test]
async fn an_estimate_streams_in_behind_other_pages_until_it_is_cancelled() {
    let app = open_analyse(App::open().await).await;
    app.press_button("10¹¹").await;
    press_in(&app, "Sampling", "Start").await;
    let first = samples(&app).await;
    let second = eventually(async || samples(&app).await, |&now| now > first).await;
    app.wait_for_text("[aria-label=Sampling] [data-testid=status]", "left").await;

    app.keys(&[Control], "1").await;
    app.paste("R U").await;
    assert_eq!(app.solution_of(&stickers_after("R U", 3)).await, "U' R'");
    app.keys(&[Control], "3").await;
    eventually(async || samples(&app).await, |&now| now > second).await;

    press_in(&app, "Sampling", "Cancel").await;
    app.wait_for_text("[aria-label=Sampling] [data-testid=status]", "Cancelled").await;
    let last = samples(&app).await;
    assert!(app.texts("[aria-label=Sampling] tbody tr").await.len() > 3);

    press_in(&app, "The 3x3", "Count again").await;
    app.wait_for_text("[aria-label='The 3x3']", "Cancel").await;
    app.wait_for_text("[aria-label='The 3x3'] [data-testid=status]", "Took").await;
    assert_eq!(app.texts("[data-testid=headline]").await, ["1 in 23.6", "1 in 184,701"]);
    assert_eq!(samples(&app).await, last);
}

#[tokio::test]
async fn a_job_stays_in_reach_under_other_choices_and_never_hides_a_finished_result() {
    let app = open_analyse(App::open().await).await;
    app.resize(360, 640).await;
    app.press_button("10⁸").await;
    press_in(&app, "Sampling", "Start").await;
    app.wait_for_text("[aria-label=Sampling] [data-testid=status]", "Took").await;
    let finished = app.texts("[data-testid=estimate]").await;
    app.press_button("10¹¹").await;
    press_in(&app, "Sampling", "Start").await;
    app.wait_for_text("[aria-label=Sampling] [aria-label='Partial result']", "Hits").await;

    app.press_button("2x2").await;
    app.wait_for_text("[aria-label=Sampling]", "Still running: 3x3, Sides touch").await;
    app.screenshot("analyse-other-size").await;
    app.press_button("Cancel 3x3, Sides touch").await;
    app.press_button("3x3").await;
    app.wait_for_text("[aria-label=Sampling] [data-testid=status]", "Cancelled").await;
    assert_eq!(app.texts("[aria-label='Finished result'] [data-testid=estimate]").await, finished);
    press_in(&app, "Partial result", "Export as JSON").await;
    let name = "untwist-sample-3x3-sides-partial.json";
    app.wait_for_text("[data-testid=notice]", name).await;
    app.screenshot("analyse-partial").await;
    assert_eq!(app.accessibility_faults().await, json!([]));
    let file = fs::read_to_string(app.desktop.home.path().join(name)).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&file).unwrap()["partial"], true);
}

#[tokio::test]
async fn each_card_says_which_rule_it_shows() {
    let app = open_analyse(App::open().await).await;
    app.press_button("Diagonals too").await;
    let rules = async || app.texts("[data-testid=rule] b").await;
    assert_eq!(rules().await, ["Rule: Sides touch."; 4]);
    app.press_button("2x2").await;
    assert_eq!(rules().await[2..], ["Rule: Diagonals too."; 2]);
    for _ in 0..3 {
        let before = app.texts("[data-testid=scramble]").await;
        app.press_button("Scramble with no equal neighbours").await;
        eventually(async || app.texts("[data-testid=scramble]").await, |now| *now != before).await;
        assert_eq!(app.texts("[data-testid=pairs]").await, ["No equal neighbours"]);
    }

    let scramble = app.texts("[data-testid=scramble]").await;
    app.wait_for_file("analyse.json", &scramble[0]).await;
    app.restart().await.wait_for_text("[data-testid=scramble]", &scramble[0]).await;
}

#[tokio::test]
async fn findings_outlast_a_restart_and_export_with_their_seed() {
    let app = open_analyse(App::open().await).await;
    app.click("[aria-label='The tree'] input").await;
    app.keys(&[], "18446744073709551615").await;
    app.press_button("10⁶").await;
    press_in(&app, "The tree", "Start").await;
    app.wait_for_text("[aria-label='The tree'] [data-testid=status]", "Took").await;
    let before = app.texts("[data-testid=estimate], [data-testid=status]").await;

    let app = open_analyse(app.restart().await).await;
    assert_eq!(app.texts("[data-testid=estimate], [data-testid=status]").await, before);
    let exported = async |card, button, name| {
        press_in(&app, card, button).await;
        app.wait_for_text("[data-testid=notice]", name).await;
        app.press_button("Dismiss").await;
        fs::read_to_string(app.desktop.home.path().join(name)).unwrap()
    };
    let tree = exported("The tree", "Export as JSON", "untwist-tree-3x3-sides.json").await;
    let question = json!({ "method": "tree", "size": "3x3", "rule": "sides", "samples": 1_000_000, "seed": u64::MAX.to_string() });
    assert_eq!(serde_json::from_str::<Value>(&tree).unwrap()["question"], question);
    let classes = exported("The 3x3", "Export as CSV", "untwist-exact-3x3-sides.csv").await;
    assert_eq!(classes.lines().count(), 985);
    assert_eq!(
        exported("The 3x3", "Export as CSV", "untwist-exact-3x3-sides-2.csv").await,
        classes
    );
}

#[tokio::test]
async fn any_cube_shows_its_equal_neighbours_and_goes_to_the_other_pages() {
    let app = open_analyse(App::open().await).await;
    app.paste("R2 L2 U2 D2 F2 B2").await;
    app.wait_for_text("[data-testid=pairs]", "No equal neighbours").await;
    app.press_button("Diagonals too").await;
    app.wait_for_text("[data-testid=pairs]", "48 pairs").await;
    app.wait_for_text("[aria-label='The 2x2']", "17,004").await;
    app.wait_for_text("[aria-label='The 3x3']", "billion").await;
    app.press_button("Sides touch").await;
    app.press_button("From Play").await;
    app.wait_for_text("[data-testid=pairs]", "72 pairs").await;

    app.press_button("Scramble with no equal neighbours").await;
    app.wait_for_text("[data-testid=pairs]", "No equal neighbours").await;
    let scramble = app.copied_by(&[Control]).await;
    let stickers = app.copied_by(&[Control, Shift]).await;
    assert_eq!(untwist_engine::apply(&scramble, None, None).unwrap().write(), stickers);

    app.press_button("Play cube 2").await;
    app.wait_for_text("[role=timer]", "Ready").await;
    app.keys(&[Control], "3").await;
    app.press_button("From Play").await;
    eventually(async || app.texts("[data-testid=scramble]").await, Vec::is_empty).await;
    app.wait_for_text("[data-testid=pairs]", "No equal neighbours").await;
    app.press_button("Solve cube 1").await;
    app.wait_for_text("[data-testid=summary]", "moves").await;
}

#[tokio::test]
async fn analyse_fits_a_phone_and_a_desktop() {
    let app = open_analyse(App::open().await).await;
    app.press_button("10⁸").await;
    app.press_button("10⁶").await;
    for card in ["Sampling", "The tree"] {
        press_in(&app, card, "Start").await;
        app.wait_for_text(&format!("[aria-label='{card}'] [data-testid=status]"), "Took").await;
    }
    for (width, height) in [(1440, 900), (360, 640)] {
        app.resize(width, height).await;
        let (mut page, mut is_last) = (0, false);
        while !is_last {
            let scroll = "scrollTo(0, arguments[0] * innerHeight);
                const { scrollWidth, scrollHeight } = document.documentElement;
                return [scrollWidth <= innerWidth, scrollY + innerHeight >= scrollHeight - 1]";
            let answer = app.script(scroll, &[json!(page)]).await;
            assert_eq!(answer[0], true, "something sticks out at the side");
            app.next_frame().await;
            app.screenshot(&format!("analyse-{width}-{page}")).await;
            (page, is_last) = (page + 1, answer[1] == true);
        }
        app.click("header [aria-label$=theme]").await;
    }
}

#[tokio::test]
async fn the_shipped_study_is_shown_and_can_be_extended() {
    let app = open_analyse(App::open().await).await;
    let cubes = async |app: &App| -> u32 {
        let shown = app.wait_for_text("[data-testid=study-cubes]", ",").await;
        shown.replace(',', "").parse().unwrap()
    };
    app.wait_for_text("[aria-label='Hardness of the 3x3']", "95% confidence").await;
    let shipped = cubes(&app).await;
    press_in(&app, "Hardness of the 3x3", "Solve 20 more").await;
    eventually_within(Duration::from_secs(600), async || cubes(&app).await, |&now| now > shipped)
        .await;
    press_in(&app, "Hardness of the 3x3", "Cancel").await;
    app.wait_for_text("[aria-label='Hardness of the 3x3']", "Solve 20 more").await;
    app.screenshot("study-stopped").await;

    let log = fs::read_to_string(app.desktop.data_file("hardness-3x3.jsonl")).unwrap();
    let first: Value = serde_json::from_str(log.lines().next().unwrap()).unwrap();
    assert_eq!(json!([first["index"], first["length"]]), json!([shipped / 2, 18]));
    assert_solves(first["facelets"].as_str().unwrap(), first["solution"].as_str().unwrap());
    let app = open_analyse(app.restart().await).await;
    assert_eq!(cubes(&app).await, shipped + log.lines().count() as u32);
}
