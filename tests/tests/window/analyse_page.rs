use std::fs;
use std::time::Duration;

use fantoccini::key::Key::{Control, Shift};
use serde_json::{Value, json};
use untwist_tests::window::{App, eventually, eventually_within};
use untwist_tests::{assert_solves, say, stickers_after};

const COUNT: &str = "234,173,555,841,235";

async fn open_analyse(app: App) -> App {
    app.keys(&[Control], "3").await;
    app.wait_for_text("[@analyse-size size=3x3] [data-testid=count]", COUNT).await;
    app.wait_for_text("[@analyse-hardness size=2x2]", "8.8354").await;
    app
}

async fn press_in(app: &App, card: &str, button: &str) {
    app.press_by_key(&format!("[@{card}] button[@{button}]")).await;
}

async fn samples(app: &App) -> u64 {
    let shown = app.wait_for_text("[@analyse-sampling] [data-testid=samples]", ",").await;
    shown.replace(',', "").parse().unwrap()
}

#[tokio::test]
async fn an_estimate_streams_in_behind_other_pages_until_it_is_cancelled() {
    let app = open_analyse(App::open().await).await;
    app.press_named("10¹¹").await;
    press_in(&app, "analyse-sampling", "analyse-start").await;
    let first = samples(&app).await;
    let second = eventually(async || samples(&app).await, |&now| now > first).await;
    app.wait_for_text("[@analyse-sampling] [data-testid=status]", "left").await;

    app.keys(&[Control], "1").await;
    app.paste("R U").await;
    assert_eq!(app.solution_of(&stickers_after("R U", 3)).await, "U' R'");
    app.keys(&[Control], "3").await;
    eventually(async || samples(&app).await, |&now| now > second).await;

    press_in(&app, "analyse-sampling", "job-cancel").await;
    app.wait_for_text("[@analyse-sampling] [data-testid=status]", "Cancelled").await;
    let last = samples(&app).await;
    assert!(app.texts("[@analyse-sampling] tbody tr").await.len() > 3);

    press_in(&app, "analyse-size size=3x3", "analyse-count-again").await;
    app.wait_for_text("[@analyse-size size=3x3]", "Cancel").await;
    app.wait_for_text("[@analyse-size size=3x3] [data-testid=status]", "Took").await;
    assert_eq!(app.texts("[data-testid=headline]").await, ["1 in 23.6", "1 in 184,701"]);
    assert_eq!(samples(&app).await, last);
}

#[tokio::test]
async fn a_job_stays_in_reach_under_other_choices_and_never_hides_a_finished_result() {
    let app = open_analyse(App::open().await).await;
    app.resize(360, 640).await;
    app.press_named("10⁸").await;
    press_in(&app, "analyse-sampling", "analyse-start").await;
    app.wait_for_text("[@analyse-sampling] [data-testid=status]", "Took").await;
    let finished = app.texts("[data-testid=estimate]").await;
    app.press_named("10¹¹").await;
    press_in(&app, "analyse-sampling", "analyse-start").await;
    app.wait_for_text("[@analyse-sampling] [@job-partial]", "Hits").await;

    app.press_named("2x2").await;
    app.wait_for_text("[@analyse-sampling]", "Still running: 3x3, Sides touch").await;
    app.screenshot("analyse-other-size").await;
    app.press_named(&say!("job-cancel-other", choices = "3x3, Sides touch")).await;
    app.press_named("3x3").await;
    app.wait_for_text("[@analyse-sampling] [data-testid=status]", "Cancelled").await;
    assert_eq!(app.texts("[@job-finished] [data-testid=estimate]").await, finished);
    press_in(&app, "job-partial", "job-export format=JSON").await;
    app.desktop.save_in_home();
    let name = "untwist-sample-3x3-sides-partial.json";
    app.wait_for_text("[data-testid=notice]", name).await;
    app.screenshot("analyse-partial").await;
    assert_eq!(app.accessibility_faults().await, json!([]));
    let file = fs::read_to_string(app.desktop.home.path().join(name)).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&file).unwrap()["partial"], true);
}

#[tokio::test]
async fn each_card_says_its_size_rule_and_unit() {
    let app = open_analyse(App::open().await).await;
    app.press("analyse-rule rule=diagonals").await;
    let (sides, diagonals, moves) = ("Sides touch", "Diagonals too", "moves (a half turn is one)");
    let scopes = [
        ("2x2", diagonals, "cubes"),
        ("3x3", diagonals, "cubes"),
        ("2x2", diagonals, moves),
        ("3x3", diagonals, moves),
        ("2x2", sides, "pairs"),
        ("3x3", sides, "pairs"),
        ("3x3", diagonals, "cubes"),
        ("3x3", diagonals, "cubes"),
        ("3x3", diagonals, "cubes"),
        ("3x3", diagonals, "pairs"),
    ];
    assert_eq!(
        app.texts("[data-testid=scope]").await,
        scopes.map(|(size, rule, unit)| format!("Size: {size}. Rule: {rule}. Unit: {unit}."))
    );
    app.wait_for_text("[data-testid=study-cubes]", "600").await;
    for _ in 0..3 {
        let before = app.texts("[data-testid=scramble]").await;
        app.press("analyse-scramble-neighbours").await;
        eventually(async || app.texts("[data-testid=scramble]").await, |now| *now != before).await;
        assert_eq!(app.texts("[data-testid=pairs]").await, ["No equal neighbours"]);
    }

    let scramble = app.texts("[data-testid=scramble]").await;
    app.wait_for_file("analyse", &scramble[0]).await;
    app.restart().await.wait_for_text("[data-testid=scramble]", &scramble[0]).await;
}

#[tokio::test]
async fn findings_outlast_a_restart_and_export_with_their_seed() {
    let app = open_analyse(App::open().await).await;
    app.click("[@analyse-tree] input").await;
    app.keys(&[], "18446744073709551615").await;
    app.press_named("10⁶").await;
    press_in(&app, "analyse-tree", "analyse-start").await;
    app.wait_for_text("[@analyse-tree] [data-testid=status]", "Took").await;
    let before = app.texts("[data-testid=estimate], [data-testid=status]").await;

    let app = open_analyse(app.restart().await).await;
    assert_eq!(app.texts("[data-testid=estimate], [data-testid=status]").await, before);
    let exported = async |card, button, name: String| {
        press_in(&app, card, button).await;
        app.desktop.save_in_home();
        app.wait_for_text("[data-testid=notice]", &name).await;
        app.press("control-dismiss").await;
        fs::read(app.desktop.home.path().join(name)).unwrap()
    };
    let (card, name) = ("analyse-distribution-of size=3x3", "untwist-distribution-3x3");
    let svg = exported(card, "chart-save format=SVG", format!("{name}.svg")).await;
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains("10⁻²⁰") && svg.contains(COUNT) && !svg.contains("var("), "{svg}");
    assert!(svg.contains("Exact. Size: 3x3. Rule: Sides touch. Unit: pairs."), "{svg}");
    let png = exported(card, "chart-save format=PNG", format!("{name}.png")).await;
    let png = image::load_from_memory(&png).unwrap().into_rgb8();
    let is_drawn = |pixel: &&image::Rgb<u8>| **pixel != png[(0, 0)];
    assert!(png.width() == 2400 && png.pixels().filter(is_drawn).count() > 200_000);
    let tree =
        exported("analyse-tree", "job-export format=JSON", "untwist-tree-3x3-sides.json".into())
            .await;
    let question = json!({ "method": "tree", "size": "3x3", "rule": "sides", "samples": 1_000_000, "seed": u64::MAX.to_string() });
    assert_eq!(serde_json::from_slice::<Value>(&tree).unwrap()["question"], question);
    let classes = exported(
        "analyse-size size=3x3",
        "job-export format=CSV",
        "untwist-exact-3x3-sides.csv".into(),
    )
    .await;
    assert_eq!(String::from_utf8(classes).unwrap().lines().count(), 985);
}

#[tokio::test]
async fn any_cube_shows_its_equal_neighbours_and_goes_to_the_other_pages() {
    let app = open_analyse(App::open().await).await;
    app.paste("R2 L2 U2 D2 F2 B2").await;
    app.wait_for_text("[data-testid=pairs]", "No equal neighbours").await;
    app.press("analyse-rule rule=diagonals").await;
    app.wait_for_text("[data-testid=pairs]", "48 pairs").await;
    app.wait_for_text("[@analyse-size size=2x2]", "17,004").await;
    app.wait_for_text("[@analyse-size size=3x3]", "2,809,222,708").await;
    app.press("analyse-rule rule=sides").await;
    app.press("analyse-from-page page=Play").await;
    app.wait_for_text("[data-testid=pairs]", "72 pairs").await;
    app.wait_for_text("[data-testid=rarity]", "Only 1 cube in 4.3×10¹⁹ has so many").await;

    app.press("analyse-scramble-neighbours").await;
    app.wait_for_text("[data-testid=pairs]", "No equal neighbours").await;
    app.wait_for_text("[data-testid=rarity]", "Only 1 cube in 180,000 has so few").await;
    let scramble = app.copied_by(&[Control]).await;
    let stickers = app.copied_by(&[Control, Shift]).await;
    assert_eq!(untwist_engine::apply(&scramble, None, None).unwrap().write(), stickers);

    app.press("analyse-play-cube number=2").await;
    app.wait_for_text("[role=timer]", "Ready").await;
    app.keys(&[Control], "3").await;
    app.press("analyse-from-page page=Play").await;
    eventually(async || app.texts("[data-testid=scramble]").await, Vec::is_empty).await;
    app.wait_for_text("[data-testid=pairs]", "No equal neighbours").await;
    app.press("analyse-solve-cube number=1").await;
    app.wait_for_text("[data-testid=summary]", "moves").await;
}

#[tokio::test]
async fn analyse_fits_a_phone_and_a_desktop() {
    let app = open_analyse(App::open().await).await;
    app.press_named("10⁸").await;
    app.press_named("10⁶").await;
    for card in ["analyse-sampling", "analyse-tree"] {
        press_in(&app, card, "analyse-start").await;
        app.wait_for_text(&format!("[@{card}] [data-testid=status]"), "Took").await;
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
        app.script("document.documentElement.dataset.theme = 'dark'", &[]).await;
    }
}

#[tokio::test]
async fn the_shipped_study_is_shown_and_can_be_extended() {
    let app = open_analyse(App::open().await).await;
    let cubes = async |app: &App| -> u32 {
        let shown = app.wait_for_text("[data-testid=study-cubes]", ",").await;
        shown.replace(',', "").parse().unwrap()
    };
    app.wait_for_text("[@analyse-hardness size=3x3]", "95% confidence").await;
    let shipped = cubes(&app).await;
    press_in(&app, "analyse-hardness size=3x3", "analyse-study-more count=20").await;
    eventually_within(Duration::from_secs(600), async || cubes(&app).await, |&now| now > shipped)
        .await;
    press_in(&app, "analyse-hardness size=3x3", "job-cancel").await;
    app.wait_for_text("[@analyse-hardness size=3x3]", "Solve 20 more").await;
    app.screenshot("study-stopped").await;

    let log = fs::read_to_string(app.desktop.data_file("hardness-3x3.jsonl")).unwrap();
    let first: Value = serde_json::from_str(log.lines().next().unwrap()).unwrap();
    assert_eq!(json!([first["index"], first["length"]]), json!([shipped / 2, 18]));
    assert_solves(first["facelets"].as_str().unwrap(), first["solution"].as_str().unwrap());
    let app = open_analyse(app.restart().await).await;
    assert_eq!(cubes(&app).await, shipped + log.lines().count() as u32);
}
