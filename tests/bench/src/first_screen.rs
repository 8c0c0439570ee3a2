//! How soon a first visit shows its first screen, on a phone's network and with a phone's processor.

use std::time::Duration;

use serde_json::json;
use untwist_tests::window::{Phone, Site, eventually};

use crate::Outcome;

const VISITS: usize = 5;
const SLOWDOWN: u32 = 4;
/// The presets of Chromium's DevTools: a name, Mbit/s, and the delay of each request in ms.
const LINKS: [(&str, f64, f64); 2] = [("4G", 8.1, 165.0), ("slow 4G", 1.44, 562.5)];

/// Notes when the primary button has been painted, and when the app has started.
const WATCH: &str = "new PerformanceObserver((paints) => {
        window.drawnMs ??= paints.getEntriesByName('first-contentful-paint')[0]?.startTime;
    }).observe({ type: 'paint', buffered: true });
    new MutationObserver(() => {
        window.opensWithButton ??= document.querySelector('.app') && Boolean(document.querySelector('.primary'));
        if (document.querySelector('.app[aria-busy=false]')) window.startedMs ??= performance.now();
    }).observe(document, { childList: true, subtree: true })";

pub fn measure() -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        println!("\nA first visit, with the processor slowed {SLOWDOWN} times\n");
        println!(
            "| link | the first screen is drawn | the app has started |\n| --- | ---: | ---: |"
        );
        for (name, megabits, latency) in LINKS {
            let (mut drawn, mut started) = (Vec::new(), Vec::new());
            for _ in 0..VISITS {
                let times = visit(megabits, latency).await?;
                drawn.push(times[0]);
                started.push(times[1]);
            }
            let [drawn, started] = [drawn, started].map(|mut times| {
                times.sort_by(f64::total_cmp);
                times[VISITS / 2] / 1e3
            });
            println!("| {name} | {drawn:.2} s | {started:.2} s |");
        }
        Ok(())
    })
}

async fn visit(megabits: f64, latency: f64) -> Outcome<[f64; 2]> {
    // With no GPU, emulating one would take longer than all the rest of the drawing.
    let flags = ["--disable-gpu-rasterization"];
    let phone = Phone::start_with(Site::compressing(), tempfile::tempdir()?, &flags).await;
    // The browser's own start is no part of a visit.
    tokio::time::sleep(Duration::from_secs(3)).await;
    let bytes = megabits * 1e6 / 8.0;
    let link = json!({ "offline": false, "latency": latency, "downloadThroughput": bytes, "uploadThroughput": bytes });
    phone.command("Network.enable", json!({})).await;
    phone.command("Network.emulateNetworkConditions", link).await;
    phone.command("Emulation.setCPUThrottlingRate", json!({ "rate": SLOWDOWN })).await;
    phone.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": WATCH })).await;
    phone.client.goto(&phone.site.address).await?;
    // Asking meanwhile would take a core from the page.
    tokio::time::sleep(Duration::from_secs(4)).await;
    let read = async || {
        phone.script("return [window.drawnMs, window.startedMs, window.opensWithButton]", &[]).await
    };
    let noted = eventually(read, |noted| noted[0].is_number() && noted[1].is_number()).await;
    assert_eq!(noted[2], true, "what is painted first is the whole first screen");
    Ok([0, 1].map(|at| noted[at].as_f64().unwrap_or(f64::NAN)))
}
