//! The Play page in the real window: its frames, and the round trip of a move to Rust.

use std::time::UNIX_EPOCH;

use serde_json::json;
use untwist_tests::window::{App, Frame};

use crate::Outcome;

const MOVES: usize = 200;

/// Gives the mean time.
const ROUND_TRIPS: &str = "const [count, done] = arguments;
    const { invoke } = __TAURI_INTERNALS__;
    invoke('start').then(async ({ facts }) => {
        const { colours } = facts.layouts.find(({ puzzle }) => puzzle === '3x3').solved;
        const started = performance.now();
        for (let at = 0; at < count; at++) await invoke('play_moves', { colours, text: 'R' });
        done((performance.now() - started) / count);
    });";

pub fn measure() -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        println!("\nThe Play page\n\n| window | draw calls | script time of a frame | inside WebGL calls | move to Rust and back | picture caught up after |");
        println!("| --- | ---: | ---: | ---: | ---: | ---: |");
        let app = App::open_play().await;
        for (width, height) in [(360, 640), (1440, 900)] {
            app.resize(width, height).await;
            println!("| {width}×{height} | {} |", row(&app).await?);
        }
        Ok(())
    })
}

async fn row(app: &App) -> Outcome<String> {
    // Shaders are compiled at their first use, which is left out.
    app.press("play-scramble").await;
    app.keys(&[], "rh").await;
    app.wait_until_still().await;
    app.take_frames().await;

    let keys: String = (0..MOVES).map(|at| char::from(b"rUfDlbRuFdLB"[at * at / 7 % 12])).collect();
    app.desktop.type_text(&keys, 10);
    let last_key = UNIX_EPOCH.elapsed()?.as_secs_f64() * 1e3;
    app.wait_until_still().await;
    let mut frames = app.take_frames().await;
    let caught_up = frames.last().ok_or("nothing was drawn")?.ended_ms - last_key;
    // The hidden faces and a hint's arrow are all else that a frame can hold.
    for keys in ["vh", "1", "3", "7", "5", "v", "r", "u", "f", "d", "l", "b"] {
        app.keys(&[], keys).await;
        app.wait_until_still().await;
    }
    frames.extend(app.take_frames().await);

    let calls = frames.iter().map(|frame| frame.draw_calls).max().unwrap_or(0);
    let mean = |of: fn(&Frame) -> f64| frames.iter().map(of).sum::<f64>() / frames.len() as f64;
    let (script, webgl) =
        (mean(|frame| frame.callback_ms - frame.webgl_ms), mean(|frame| frame.webgl_ms));
    let round_trip = app.client.execute_async(ROUND_TRIPS, vec![json!(MOVES)]).await?;
    let round_trip = round_trip.as_f64().ok_or("the page gave no time")?;
    Ok(format!("{calls} | {script:.2} ms | {webgl:.2} ms | {round_trip:.2} ms | {caught_up:.0} ms"))
}
