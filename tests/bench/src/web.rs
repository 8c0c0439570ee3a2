//! The web app in Chromium as a phone: its first visit, and its solves beside native ones and a peer's.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use untwist_api::Api;
use untwist_engine::analysis::{self, Finding, Question, Rule, Trials};
use untwist_engine::cube::notation;
use untwist_engine::cube::{Colour, Size};
use untwist_engine::platform::Folder;
use untwist_engine::{Cancel, Engine, Job, SolveOptions, read_cube};
use untwist_tests::window::{Phone, Site, eventually};
use untwist_tests::{SCRAMBLE, assert_solves, stickers_after};

use crate::{Arguments, Outcome};

const VISITS: usize = 5;
const CUBES: u64 = 100;
/// So many are solved through the interface. Then all are, by its worker, with the page idle as the peer's is.
const PASTED: usize = 10;
const PROOFS: usize = 5;

const AGAIN: &str = "const { worker, message } = lastJob;
    const json = JSON.stringify([{ ...JSON.parse(message.json)[0], colours: arguments[0] }]);
    return new Promise((done) => {
        worker.onmessage = ({ data }) => data.kind === 'reply' && done();
        worker.postMessage({ ...message, json });
    })";

/// Pastes as soon as there is a page, and notes when the solution is on it.
const FIRST_VISIT: &str = "const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', SCRAMBLE);
    const paste = () => document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    new MutationObserver(() => {
        if (document.querySelector('[aria-busy=false] nav') && !window.pasted) window.pasted = paste();
        if (/\\d moves/.test(document.querySelector('[data-testid=summary]')?.textContent)) window.solvedMs ??= performance.now();
    }).observe(document, { childList: true, subtree: true })";

/// The first solve makes the peer's tables, and is left out.
const PEER: &str = "return (async ([scrambles]) => {
    const [{ default: solve }, solves] = [await import('./peer.js'), []];
    await solve(scrambles[0]);
    for (const scramble of scrambles) {
        const started = performance.now();
        solves.push([await solve(scramble), performance.now() - started]);
    }
    return solves;
})(arguments)";

pub fn measure(arguments: &Arguments) -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        first_visit().await?;
        let engine = Engine::new(None);
        // It has no cache to save to, and keeps the table in memory.
        let _ = engine.tables().warm_up();
        let scrambles = (0..CUBES).map(|index| engine.scramble(Size::Three, 2026, index));
        let scrambles = scrambles.collect::<Result<Vec<_>, _>>()?;
        let options = SolveOptions { threads: NonZeroUsize::new(1), ..SolveOptions::default() };
        let solve = |cube| engine.solve(cube, &options, &Cancel::default(), &mut |_| ());
        let native = scrambles
            .iter()
            .map(|each| solve(&each.cube).map(|found| found.elapsed.as_secs_f64() * 1e3));
        let native = native.collect::<Result<Vec<_>, _>>()?;
        let scrambles: Vec<_> = scrambles.iter().map(|each| notation::write(&each.turns)).collect();
        let data = tempfile::tempdir()?;
        let api = Arc::new(Api::new(engine, Arc::new(Folder::new(data.path().into()))));
        let (solves, in_turn) = later_solves(&scrambles, &api).await?;
        let (drawing, idle) = solves.split_at(PASTED);

        println!("\n| solver | mean | median |\n| --- | ---: | ---: |");
        row("native, one cube straight after another", native);
        row("native, the search", in_turn);
        row("web, the search", idle.iter().map(|solve| solve.0).collect());
        row("web, from an idle page and back", idle.iter().map(|solve| solve.1).collect());
        row(
            "web, from a page that is drawing the cube",
            drawing.iter().map(|solve| solve.1).collect(),
        );
        if let Some(folder) = &arguments.cubing {
            row("`cubing`, from an idle page and back", peer(folder, &scrambles).await?);
        }
        proofs().await?;
        count().await
    })
}

/// The study's first cubes of 17 moves, on the table that a proof builds unasked. One more makes it.
async fn proofs() -> Outcome {
    let (phone, engine) = (Phone::open().await, Engine::new(None));
    phone.wait_for_tables().await;
    let mut options = SolveOptions::default();
    (options.threads, options.optimal) = (NonZeroUsize::new(1), true);
    let (mut native, mut web, trials) =
        (Vec::new(), Vec::new(), Trials::shipped()?.under(Rule::Sides));
    for trial in trials.iter().filter(|trial| trial.length == 17).take(1 + PROOFS) {
        let cube = read_cube(&trial.facelets, None, None)?;
        let proved = engine.solve(&cube, &options, &Cancel::default(), &mut |_| ())?;
        native.push(proved.elapsed.as_secs_f64() * 1e3);
        phone.paste_on_solve(&trial.facelets).await;
        // A tap before the quick solve is over would end its worker, and the table with it.
        tokio::time::sleep(Duration::from_secs(3)).await;
        phone.unfold("control-more").await;
        phone.tap_button("solve-prove").await;
        let started = Instant::now();
        phone.wait_for_text("[data-testid=summary]", "The shortest possible").await;
        web.push(started.elapsed().as_secs_f64() * 1e3);
        phone.wait_for_text("[data-testid=summary]", "17 moves").await;
    }
    row("native, a proof of 17 moves", native.split_off(1));
    row("web, the same from the tap", web.split_off(1));
    Ok(())
}

/// The count that the Analyse page starts unasked, as each host's finding times it.
async fn count() -> Outcome {
    let question = Question::Count { size: analysis::Size::Three, rule: Rule::Sides };
    let job = Job { threads: NonZeroUsize::new(1), ..Job::default() };
    let native = Engine::new(None).analyse(&question, &job, &mut |_| ())?;
    let phone = Phone::open().await;
    phone.wait_for_tables().await;
    phone.go_to("analyse-page").await;
    phone.wait_until_stored("pocket_hardness").await;
    let stored = phone.stored().await;
    let file = stored["data/findings.json"].as_str().ok_or("no findings are stored")?;
    let findings = serde_json::from_str::<Value>(file)?["data"].take();
    let findings: Vec<Finding> = serde_json::from_value(findings)?;
    let web = findings.iter().find(|it| it.question == question).ok_or("the count is missing")?;
    assert_eq!(json!(web.answer), json!(native.answer));
    row("native, the exact 3x3 count", vec![native.seconds * 1e3]);
    row("web, the same", vec![web.seconds * 1e3]);
    Ok(())
}

pub fn row(name: &str, mut ms: Vec<f64>) {
    ms.sort_by(f64::total_cmp);
    println!(
        "| {name} | {:.2} ms | {:.2} ms |",
        ms.iter().sum::<f64>() / ms.len() as f64,
        ms[ms.len() / 2]
    );
}

async fn first_visit() -> Outcome {
    let (mut times, mut files) = (Vec::new(), BTreeSet::new());
    for _ in 0..VISITS {
        let phone = Phone::start(Site::of_app(), tempfile::tempdir()?).await;
        // The browser's own start is no part of a visit.
        tokio::time::sleep(Duration::from_secs(3)).await;
        let source = FIRST_VISIT.replace("SCRAMBLE", &json!(SCRAMBLE).to_string());
        phone.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source })).await;
        let phone = phone.visit().await;
        let solved = async || phone.script("return window.solvedMs", &[]).await.as_f64();
        times.extend(eventually(solved, Option::is_some).await);
        phone.script("return navigator.serviceWorker.ready.then(() => {})", &[]).await;
        files.extend(phone.site.state().sent.clone());
    }
    let mut bytes = 0;
    for file in files {
        bytes += Command::new("gzip").arg("-c").arg(file).output()?.stdout.len();
    }
    times.sort_by(f64::total_cmp);
    println!("\nThe web app\n\n| what | result |\n| --- | ---: |");
    println!("| all that a first visit waits for, with gzip | {:.2} MB |", bytes as f64 / 1e6);
    println!(
        "| from a first visit until a pasted cube is solved | {:.2} s |",
        times[VISITS / 2] / 1e3
    );
    Ok(())
}

/// The search time of the same job as the app runs it natively.
fn native_job(api: &Arc<Api>, colours: &[&str]) -> Outcome<f64> {
    let request = json!({ "kind": "solve", "puzzle": "3x3", "colours": colours, "prove": false, "metric": "htm", "holdFrontCorner": false });
    let first = OnceLock::new();
    api.clone().start_job(serde_json::from_value(request)?, |event| {
        first.get_or_init(|| json!(event)["report"]["solution"]["microseconds"].as_f64());
    })();
    Ok(first.get().copied().flatten().ok_or("the job gave no solution")? / 1e3)
}

/// The two hosts take turns, so each starts with the cold caches that a user's pause leaves.
async fn later_solves(
    scrambles: &[String],
    api: &Arc<Api>,
) -> Outcome<(Vec<(f64, f64)>, Vec<f64>)> {
    let phone = Phone::open().await;
    phone.wait_for_tables().await;
    let phone = phone.restart().await;
    phone.probe("watchSolves", &[]).await;
    for (at, scramble) in scrambles[..PASTED].iter().enumerate() {
        phone.paste_on_solve(scramble).await;
        // Asking meanwhile would take a core from the solve.
        tokio::time::sleep(Duration::from_millis(1200)).await;
        eventually(
            async || phone.script("return solves.length", &[]).await,
            |count| *count == at + 1,
        )
        .await;
        phone.solution().await;
        assert_solves(
            &stickers_after(scramble, 3),
            &phone.texts("[data-testid=solution]").await[0],
        );
    }
    let mut native = Vec::new();
    for scramble in scrambles {
        let stickers = stickers_after(scramble, 3);
        let colours: Vec<_> =
            stickers.chars().filter_map(Colour::from_initial).map(Colour::name).collect();
        phone.script(AGAIN, &[json!(colours)]).await;
        native.push(native_job(api, &colours)?);
    }
    Ok((serde_json::from_value(phone.script("return solves", &[]).await)?, native))
}

async fn peer(folder: &Path, scrambles: &[String]) -> Outcome<Vec<f64>> {
    let phone = Phone::start(Site::serve(folder.into()), tempfile::tempdir()?).await;
    phone.client.goto(&phone.site.address).await?;
    let solves: Vec<(String, f64)> =
        serde_json::from_value(phone.script(PEER, &[json!(scrambles)]).await)?;
    for (scramble, (solution, _)) in scrambles.iter().zip(&solves) {
        assert_solves(&stickers_after(scramble, 3), solution);
    }
    Ok(solves.into_iter().map(|(_, ms)| ms).collect())
}
