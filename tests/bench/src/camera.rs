//! The live scanner in Chromium, with a film of a turning cube as its camera.

use std::time::Duration;

use untwist_tests::window::{Phone, eventually_within};
use untwist_tests::{SCRAMBLE, Studio, stickers_after};

use crate::Outcome;
use crate::web::row;

/// Keeps each frame, and notes the time from posting it to its worker until the answer is back.
const WATCH: &str = "const [post, times, frames] = [Worker.prototype.postMessage, (window.frameTimes = []), (window.sent = [])];
    Worker.prototype.postMessage = function (message) {
        const asked = performance.now();
        if (message.name === 'scanFrame') this.addEventListener('message', () => times.push(performance.now() - asked), { once: true });
        if (['beginScan', 'scanFrame'].includes(message.name)) frames.push({ worker: this, message });
        post.call(this, message);
    }";

/// The same scan once more, with no film playing and no cube being drawn.
const AGAIN: &str = "return (async () => {
    frameTimes.length = 0;
    for (const { worker, message } of sent.splice(0)) await new Promise((done) => {
        worker.addEventListener('message', () => setTimeout(done, 50), { once: true });
        worker.postMessage(message);
    });
    return frameTimes;
})()";

pub fn measure() -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut studio = Studio::new(&stickers_after(SCRAMBLE, 3));
        studio.pixels = [640, 480];
        let phone = Phone::open_with_camera(&studio.film()).await;
        phone.allow_camera().await;
        phone.wait_for_tables().await;
        phone.script(WATCH, &[]).await;
        phone.tap_button("scan-mine").await;
        // Asking meanwhile would take a core from the scan.
        tokio::time::sleep(Duration::from_secs(15)).await;
        let solution = async || phone.texts("[data-testid=summary]").await;
        eventually_within(Duration::from_secs(60), solution, |found| !found.is_empty()).await;
        phone.wait_for_answer().await;
        println!("\n| a frame of 640×480, to the worker and back | mean | median |\n| --- | ---: | ---: |");
        for (name, script) in [("while the page films and draws", "return frameTimes"), ("from an idle page", AGAIN)] {
            row(name, serde_json::from_value(phone.script(script, &[]).await)?);
        }
        Ok(())
    })
}
