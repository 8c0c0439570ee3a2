//! The live scanner in Chromium, with a film of a turning cube as its camera.

use std::time::Duration;

use untwist_tests::window::{Phone, eventually_within};
use untwist_tests::{SCRAMBLE, Studio, stickers_after};

use crate::Outcome;
use crate::web::row;

/// Notes the time from posting each frame to its worker until the answer is back.
const WATCH: &str = "const [post, times] = [Worker.prototype.postMessage, (window.frameTimes = [])];
    Worker.prototype.postMessage = function (message) {
        const asked = performance.now();
        if (message.name === 'scanFrame') this.addEventListener('message', () => times.push(performance.now() - asked), { once: true });
        post.call(this, message);
    }";

pub fn measure() -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut studio = Studio::new(&stickers_after(SCRAMBLE, 3));
        studio.pixels = [640, 480];
        let phone = Phone::open_with_camera(&studio.film()).await;
        phone.allow_camera().await;
        phone.wait_for_tables().await;
        phone.script(WATCH, &[]).await;
        phone.tap_button("scan-title").await;
        // Asking meanwhile would take a core from the scan.
        tokio::time::sleep(Duration::from_secs(15)).await;
        let solution = async || phone.texts("[data-testid=solution]").await;
        eventually_within(Duration::from_secs(60), solution, |found| !found.is_empty()).await;
        println!("\n| work | mean | median |\n| --- | ---: | ---: |");
        row(
            "a frame of 640×480, to the worker and back",
            serde_json::from_value(phone.script("return frameTimes", &[]).await)?,
        );
        Ok(())
    })
}
