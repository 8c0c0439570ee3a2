//! The Timer page with 100,000 solves, in the app's window and in Chromium as a phone.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use untwist_api::{Api, ChosenFile};
use untwist_engine::Engine;
use untwist_engine::platform::Folder;
use untwist_tests::SCRAMBLE;
use untwist_tests::window::{App, Page, Phone, eventually};

use crate::Outcome;
use crate::timing::{median, timed};

const SOLVES: u32 = 100_000;
const STARTS: usize = 5;
const NEW_SOLVES: u32 = 21;

pub fn measure() -> Outcome {
    let folder = tempfile::tempdir()?;
    let solve =
        |at: u32| json!([[0, 9000 + at * 7919 % 9000], SCRAMBLE, "", 1_700_000_000 + 40 * at]);
    let path = folder.path().join("backup.txt");
    fs::write(&path, json!({ "session1": Vec::from_iter((0..SOLVES).map(solve)) }).to_string())?;
    keeping_alone(&path)?;
    let path = path.display().to_string();

    println!(
        "\n| host | solves | importing | opening the page | a typed solve | a timed solve |\n| --- | ---: | ---: | ---: | ---: | ---: |"
    );
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut app = App::open().await;
        empty_row("the window", &app).await;
        let (importing, mut openings) = (import(&app, &path).await, Vec::new());
        for _ in 0..STARTS {
            app.click("nav button").await;
            app = app.restart().await;
            openings.push(open(&app).await);
        }
        row("the window", importing, openings, &app).await;
        drop(app);

        let mut phone = Phone::open().await;
        phone.wait_for_tables().await;
        empty_row("Chromium", &phone).await;
        let (importing, mut openings) = (import(&phone, &path).await, Vec::new());
        for _ in 0..STARTS {
            phone.go_to("solve-page").await;
            tokio::time::sleep(Duration::from_secs(1)).await;
            phone = phone.kill_and_restart().await;
            openings.push(open(&phone).await);
        }
        row("Chromium", importing, openings, &phone).await;
    });
    Ok(())
}

/// The request that keeps a solve, with its sync to disk and the session's new figures, but no page.
fn keeping_alone(backup: &Path) -> Outcome {
    let data = tempfile::tempdir()?;
    let api = Api::new(Engine::new(None), Arc::new(Folder::new(data.path().into())));
    let file = ChosenFile::new("backup.txt", fs::read(backup)?);
    let imported =
        json!(api.import_times(file, 0, "3x3".into()).map_err(|it| json!(it).to_string())?);
    let timing = json!({ "kind": "timed", "milliseconds": 12_345, "inspection": 0,
        "session": imported["view"]["chosen"]["session"]["id"] });
    let keep = |at: u32| {
        let solve =
            json!({ "id": at.to_string(), "date": 0, "scramble": SCRAMBLE, "timing": timing });
        let solve = serde_json::from_value(solve)?;
        std::thread::sleep(Duration::from_millis(100));
        let (view, time) = timed(|| json!(api.keep_solve(solve).ok()));
        if view["count"] == SOLVES + at { Ok(time) } else { Err("a solve was not kept".into()) }
    };
    let times = (1..=NEW_SOLVES).map(keep).collect::<Outcome<_>>()?;
    println!("\nKeeping a solve beside {SOLVES} takes {:.1?}.", median(times));
    Ok(())
}

/// From a key until the page shows its result, in milliseconds.
async fn answer(page: &Page, key: serde_json::Value, selector: &str) -> f64 {
    page.probe("timeAnswer", &[key, json!(page.css(selector))]).await.as_f64().unwrap_or(f64::NAN)
}

async fn open(page: &Page) -> f64 {
    // The app's own start is no part of it.
    tokio::time::sleep(Duration::from_secs(3)).await;
    answer(page, json!({ "key": "4", "ctrlKey": true }), "[data-testid=scramble]:not(:empty)").await
}

async fn import(page: &Page, path: &str) -> Duration {
    page.press("timer-options").await;
    let started = std::time::Instant::now();
    page.choose_files(&[path.into()]).await;
    page.wait_for_text("dialog", "have been added").await;
    let taken = started.elapsed();
    page.press("control-close").await;
    taken
}

/// The median and the worst time to keep a solve that is typed, and one that is timed.
async fn new_solves(page: &Page) -> String {
    let pause = || tokio::time::sleep(Duration::from_millis(300));
    let (mut typed, mut timed) = (Vec::new(), Vec::new());
    for _ in 0..NEW_SOLVES {
        pause().await;
        page.script("document.querySelector('[data-testid=pad]').click()", &[]).await;
        eventually(async || page.texts("[data-state=running]").await, |found| !found.is_empty())
            .await;
        pause().await;
        timed.push(answer(page, json!({ "key": "j" }), "[data-state=idle]:not(.unkept)").await);
    }
    page.press("timer-type").await;
    for at in 0..NEW_SOLVES {
        pause().await;
        typed.extend(page.probe("timeTyping", &[json!(format!("12.{at:02}"))]).await.as_f64());
    }
    page.press("control-close").await;
    let cells = [typed, timed].map(|mut times| {
        times.sort_by(f64::total_cmp);
        format!("{:.1} ms, {:.1} ms", times[times.len() / 2], times[times.len() - 1])
    });
    cells.join(" | ")
}

async fn empty_row(host: &str, page: &Page) {
    let opening = open(page).await;
    println!("| {host} | 0 | | {opening:.0} ms | {} |", new_solves(page).await);
}

async fn row(host: &str, importing: Duration, mut openings: Vec<f64>, page: &Page) {
    openings.sort_by(f64::total_cmp);
    let (opening, solves) = (openings[STARTS / 2], new_solves(page).await);
    println!("| {host} | {SOLVES} | {importing:.1?} | {opening:.0} ms | {solves} |");
}
