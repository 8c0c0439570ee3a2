use std::time::Duration;

use serde_json::json;
use untwist_tests::window::{Phone, eventually};

use crate::layouts::faults;

async fn start_a_solve(phone: &Phone) {
    phone.touch("Start", &[phone.middle_of("[data-testid=pad]").await]).await;
    phone.wait_for_text("[data-state=ready]", "0.00").await;
    tokio::time::sleep(Duration::from_millis(100)).await;
    phone.touch("End", &[]).await;
    phone.wait_for_text("[data-state=running]", ".").await;
}

pub async fn time_a_solve(phone: &Phone) {
    start_a_solve(phone).await;
    // The finger comes down where a tab is.
    phone.tap("nav button").await;
}

#[tokio::test]
async fn solves_by_touch_and_on_play_outlast_full_storage_and_a_kill_and_can_be_followed() {
    let phone = Phone::open().await;
    phone.go_to("play-page").await;
    phone.copy("R' U'").await;
    phone.keys(&[fantoccini::key::Key::Control], "v").await;
    for (key, shown) in [("", "Ready"), ("u", "1 move"), ("r", "2 moves")] {
        phone.keys(&[], key).await;
        phone.wait_for_text("[role=timer]", shown).await;
    }
    phone.go_to("timer-page").await;
    phone.wait_for_text("[data-testid=scramble]", " ").await;

    let refuse = "window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }";
    phone.script(refuse, &[]).await;
    time_a_solve(&phone).await;
    phone.wait_for_text("[data-testid=pad]", &phone.words("timer-not-kept")).await;
    phone.wait_for_text("[data-testid=unsaved]", "no room left").await;
    phone.script("IDBObjectStore.prototype.put = put", &[]).await;
    // The documents are saved by retries of their own, and the notice is in the way until then.
    eventually(async || phone.texts("[data-testid=unsaved] p").await, Vec::is_empty).await;
    phone.tap_button("timer-plus-two").await;
    let time = phone.wait_for_text("[data-testid=time]", "+").await;

    let phone = phone.kill_and_restart().await;
    phone.go_to("timer-page").await;
    phone.wait_for_text("[data-testid=time]", &time).await;
    phone.wait_for_text("[data-testid=scramble]", " ").await;
    let mattering =
        ["[data-testid=scramble]", "[data-testid=time]", "[@timer-review]", "[@timer-times]"];
    assert_eq!(faults(&phone, "timer", &mattering).await, [""; 0]);
    phone.tap_button("timer-times").await;
    phone.wait_for_text("[data-testid=count]", "1 solve").await;
    phone.tap_button("control-close").await;

    phone.click("option[value='play 3x3']").await;
    eventually(async || phone.texts("[data-testid=time]").await, |now| now[0] != time).await;
    phone.tap_button("timer-review").await;
    phone.wait_for_text("[data-testid=ways]", &phone.words("timer-shortest")).await;
    assert_eq!(phone.texts("[data-testid=ways] button").await.len(), 9);
    phone.screenshot("android-review").await;
    assert_eq!(phone.accessibility_faults().await, json!([]));
    phone.pause_between_presses().await;
    phone.tap("[data-testid=ways] button").await;
    phone.pass_holding().await;
    phone.wait_for_text("[data-testid=progress]", "Step 1 of 2").await;
}

#[tokio::test]
async fn back_stops_a_solve_and_a_browser_that_may_erase_it_is_asked_only_then() {
    let phone = Phone::open().await;
    let refuse = "window.asked = 0; navigator.storage.persist = async () => (asked++, false)";
    phone.script(refuse, &[]).await;
    phone.go_to("timer-page").await;
    phone.wait_for_text("[data-testid=scramble]", " ").await;
    phone.wait_until_stored("timer").await;
    start_a_solve(&phone).await;
    assert_eq!(phone.script("return asked", &[]).await, 0);
    phone.client.back().await.unwrap();
    phone.wait_for_text("[data-testid=risk]", "may erase").await;
    assert_eq!(phone.script("return asked", &[]).await, 1);
    assert_eq!(phone.texts("[data-state=idle]").await.len(), 1);

    phone.tap("[data-testid=risk]").await;
    phone.tap_button("settings-back-up").await;
    let backup = phone.data.path().join("untwist-backup.json");
    let read = async || std::fs::read_to_string(&backup).unwrap_or_default();
    eventually(read, |text| text.contains("milliseconds")).await;
    phone.screenshot("android-risk").await;
    phone.tap_button("timer-risk-accept").await;
    eventually(async || phone.texts("[data-testid=risk]").await, Vec::is_empty).await;
}

#[tokio::test]
async fn a_pasted_half_of_a_solve_is_not_timed_and_its_editor_and_picture_fit_every_screen() {
    let phone = Phone::open().await;
    phone.go_to("play-page").await;
    phone.copy("// set-up\nR U F\n// moves\nF' // first").await;
    phone.keys(&[fantoccini::key::Key::Control], "v").await;
    phone.wait_for_text("[data-testid=moves]", "F'").await;
    assert_eq!(phone.texts("[role=timer]").await, [""; 0]);

    phone.tap("[data-testid=notice] [@editor-open]").await;
    phone.wait_for_text("[data-testid=place]", "1/1").await;
    let mut found = faults(&phone, "editor", &["[data-testid=place]", "[@editor-close]"]).await;
    phone.tap_button("share-title").await;
    phone.wait_for_text("dialog", "// first").await;
    found.extend(faults(&phone, "share", &["[@share-text]"]).await);
    assert_eq!(found, [""; 0]);

    phone.tap_button("share-picture").await;
    let open = async || image::open(phone.data.path().join("untwist-cube.png")).ok();
    let width = async || open().await.map(|picture| picture.width());
    eventually(width, |&width| width > Some(600)).await;
}
