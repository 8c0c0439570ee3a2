//! The Timer page with 100,000 solves, in the app's window and in Chromium as a phone.

use std::fs;
use std::time::Duration;

use serde_json::json;
use untwist_tests::SCRAMBLE;
use untwist_tests::window::{App, Page, Phone, eventually};

use crate::Outcome;

const SOLVES: u32 = 100_000;
const STARTS: usize = 5;
const NEW_SOLVES: u32 = 30;

pub fn measure() -> Outcome {
    let folder = tempfile::tempdir()?;
    let solve =
        |at: u32| json!([[0, 9000 + at * 7919 % 9000], SCRAMBLE, "", 1_700_000_000 + 40 * at]);
    let path = folder.path().join("backup.txt");
    fs::write(&path, json!({ "session1": Vec::from_iter((0..SOLVES).map(solve)) }).to_string())?;
    let path = path.display().to_string();

    println!(
        "\n| host | importing | opening the page | a new solve | its worst |\n| --- | ---: | ---: | ---: | ---: |"
    );
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut app = App::open().await;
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
    open(page).await;
    page.press("timer-options").await;
    let started = std::time::Instant::now();
    page.choose_files(&[path.into()]).await;
    page.wait_for_text("dialog", "have been added").await;
    let taken = started.elapsed();
    page.press("control-close").await;
    taken
}

async fn row(host: &str, importing: Duration, mut openings: Vec<f64>, page: &Page) {
    let mut solves = Vec::new();
    for _ in 0..NEW_SOLVES {
        tokio::time::sleep(Duration::from_millis(300)).await;
        page.script("document.querySelector('[data-testid=pad]').click()", &[]).await;
        eventually(async || page.texts("[data-state=running]").await, |found| !found.is_empty())
            .await;
        tokio::time::sleep(Duration::from_millis(300)).await;
        solves.push(answer(page, json!({ "key": "j" }), "[data-state=idle]:not(.unkept)").await);
    }
    for times in [&mut openings, &mut solves] {
        times.sort_by(f64::total_cmp);
    }
    let (opening, solve, worst) =
        (openings[STARTS / 2], solves[solves.len() / 2], solves[solves.len() - 1]);
    println!("| {host} | {importing:.1?} | {opening:.0} ms | {solve:.1} ms | {worst:.1} ms |");
}
