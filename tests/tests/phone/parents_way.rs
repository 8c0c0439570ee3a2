//! Each screen from the first to the last step asks for one decision.

use serde_json::json;
use untwist_tests::window::{Phone, Site, eventually};
use untwist_tests::{SCRAMBLE, stickers_after};

use crate::layouts::faults_with;

const MOST_CONTROLS: u64 = 8;

/// Beside the faults of any screen: too many controls, no single primary button, or scrolling.
pub async fn crowding(phone: &Phone, name: &str, mattering: &[&str]) -> Vec<String> {
    let check = async |(width, height): (u32, u32)| {
        let count = phone.probe("countControls", &[json!(phone.css("[@control-size]"))]).await;
        let is_plain = (1..=MOST_CONTROLS).contains(&count["controls"].as_u64().unwrap())
            && count["primaries"] == 1
            && (count["scrolls"] == false || width > height);
        if is_plain { json!([]) } else { count }
    };
    faults_with(phone, name, mattering, check).await
}

/// Spanish has the longer words, so what fits in it fits in English.
#[tokio::test]
async fn each_screen_has_few_controls_and_one_primary_button_and_does_not_scroll() {
    let phone = Phone::start(Site::of_app(), tempfile::tempdir().unwrap()).await;
    let spanish = "Object.defineProperty(navigator, 'languages', { value: ['es'] })";
    phone.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": spanish })).await;
    let phone = phone.visit().await;
    let mut found = crowding(&phone, "choose", &["[@scan-mine]", "[@solve-tap-in]"]).await;

    phone.tap_button("solve-tap-in").await;
    // The top has the longest instruction.
    let cube = stickers_after(SCRAMBLE, 3);
    phone.keys(&[], &[2, 1, 5, 4].map(|face| cube[face * 9..][..9].to_lowercase()).concat()).await;
    phone.wait_for_text("main", "5 de 6").await;
    let entering =
        ["h2", "[data-sticker='8']", "[data-brush=orange]", "[@control-undo]", ".primary"];
    found.extend(crowding(&phone, "enter", &entering).await);

    phone.paste_on_solve(&cube.replacen('W', "R", 1)).await;
    phone.wait_for_text("[data-testid=repair]", "blanco").await;
    found.extend(crowding(&phone, "fault", &["figure svg", "[@solve-apply]"]).await);
    phone.tap_button("solve-apply").await;
    phone.wait_for_answer().await;
    found.extend(crowding(&phone, "answer", &["[data-testid=summary]", "[@solve-start]"]).await);

    phone.tap_button("solve-start").await;
    phone.wait_for_text("[data-testid=holding]", "verde").await;
    found.extend(crowding(&phone, "holding", &["[data-testid=holding]", "[@play-next]"]).await);
    phone.keys(&[], "   ").await;
    phone.wait_for_text("[data-testid=progress]", "Paso 3").await;
    found.extend(crowding(&phone, "step", &["[data-testid=instruction]", "[@play-next]"]).await);

    phone.tap_button("play-stop-following").await;
    phone.wait_for_text("[data-testid=summary]", "Ya has hecho 2").await;
    found.extend(crowding(&phone, "answer-begun", &["[@control-go-on]"]).await);
    phone.tap_button("play-back").await;
    phone.tap_button("play-back").await;
    phone.tap_button("control-go-on").await;
    phone.pass_holding().await;
    phone.wait_for_text("[data-testid=progress]", "Paso 3").await;
    assert_eq!(found, [""; 0]);

    phone.go_to("analyse-page").await;
    phone.hold((360, 640), [0; 4]).await;
    phone.wait_for_text("[@analyse-gallery]", "Resolver").await;
    assert_eq!(phone.probe("findAwkward", &[0; 4].map(|inset| json!(inset))).await, json!([]));
    let crowded = phone.probe("countControls", &[json!("none")]).await;
    assert_eq!(crowded["scrolls"], true, "the count does look");
}

#[tokio::test]
async fn the_first_screen_needs_no_webassembly_and_a_tap_on_it_is_kept() {
    let phone = Phone::start(Site::of_app(), tempfile::tempdir().unwrap()).await;
    let hold_back = "const [compile, allowed] = [WebAssembly.compile, new Promise((go) => (window.allow = go))];
        WebAssembly.compile = (bytes) => allowed.then(() => compile(bytes))";
    phone.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": hold_back })).await;
    phone.client.goto(&phone.site.address).await.unwrap();
    phone.wait_for_text(".app[aria-busy=true]", "Scan my cube").await;
    let moving = async || phone.script("return document.getAnimations().length", &[]).await;
    assert_eq!(moving().await, 0, "the system's setting is respected");
    phone.animate().await;
    eventually(moving, |count| count == 1).await;
    phone.tap("[@control-size] button").await;
    phone.tap_button("scan-mine").await;
    phone.tap("[@solve-tap-in]").await;
    phone.wait_for_text("h2", "One moment").await;

    phone.script("allow()", &[]).await;
    phone.wait_for_text("main", "24 stickers to go").await;
    assert_eq!(phone.texts("dialog").await, [""; 0], "only the last tap counts");
}
