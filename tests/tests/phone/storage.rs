use std::fs;

use fantoccini::Locator;
use serde_json::json;
use untwist_tests::window::{Phone, Site, eventually};

async fn wait_for_moves(phone: &Phone, expected: &str) {
    eventually(
        async || phone.texts("[data-testid=moves] span").await.join(" "),
        |moves| moves == expected,
    )
    .await;
}

async fn playing(phone: Phone, keys: &str) -> Phone {
    phone.go_to("play-page").await;
    phone.keys(&[], keys).await;
    phone
}

async fn publish_update(phone: &Phone) {
    phone.script("return navigator.serviceWorker.ready.then(() => null)", &[]).await;
    phone.site.state().is_updated = true;
    let check = "return navigator.serviceWorker.ready.then((worker) => void worker.update())";
    phone.script(check, &[]).await;
    phone.wait_for_text("[data-testid=notice]", &phone.words("app-update-ready")).await;
}

async fn take_update(phone: &Phone) {
    phone.tap_button("app-update").await;
    eventually(
        async || phone.client.title().await.ok(),
        |title| title.as_deref() == Some("Untwist 2"),
    )
    .await;
}

#[tokio::test]
async fn an_update_works_on_a_first_visit_and_on_any_page_and_leaves_other_tabs_running() {
    let phone = Phone::open().await;
    publish_update(&phone).await;
    let (first, second) =
        (phone.client.window().await.unwrap(), phone.client.new_window(true).await.unwrap().handle);
    phone.client.switch_to_window(second.clone()).await.unwrap();
    let phone = phone.visit().await;
    phone.client.switch_to_window(first).await.unwrap();
    phone.go_to("play-page").await;
    take_update(&phone).await;

    phone.client.switch_to_window(second).await.unwrap();
    phone.go_to("solve-page").await;
    phone.paste_on_solve("R U").await;
    assert_eq!(phone.solution().await, "U' R'");
    assert_eq!(phone.client.title().await.unwrap(), "Untwist");
    take_update(&phone).await;
}

#[tokio::test]
async fn an_update_is_offered_and_keeps_documents_findings_and_tables() {
    let phone = Phone::open().await;
    phone.wait_for_tables().await;
    phone.go_to("analyse-page").await;
    phone.wait_until_stored("pocket_hardness").await;
    let phone = playing(phone.restart().await, "ru").await;

    publish_update(&phone).await;
    take_update(&phone).await;
    wait_for_moves(&phone, "R U").await;
    let stored = phone.stored().await;
    assert!(stored["data/findings.json"].as_str().unwrap().contains("234173555841235"));
    assert_eq!(stored["cache/two-phase-default.table"], "");
}

#[tokio::test]
async fn two_tabs_each_keep_their_work() {
    let phone = playing(Phone::open().await, "ru").await;
    phone.wait_until_stored(r#""added":"U""#).await;
    let (first, second) =
        (phone.client.window().await.unwrap(), phone.client.new_window(true).await.unwrap().handle);
    phone.client.switch_to_window(second.clone()).await.unwrap();
    let phone = phone.visit().await;
    phone.keys(&[], "f").await;
    wait_for_moves(&phone, "R U F").await;
    phone.wait_until_stored(r#""added":"F""#).await;

    phone.client.switch_to_window(first.clone()).await.unwrap();
    phone.keys(&[], "d").await;
    phone.wait_until_stored(r#""added":"D""#).await;

    // The second tab's work is the latest when it closes.
    phone.client.switch_to_window(second).await.unwrap();
    phone.keys(&[], "l").await;
    phone.wait_until_stored(r#""added":"L""#).await;
    phone.client.close_window().await.unwrap();
    phone.client.switch_to_window(first).await.unwrap();
    wait_for_moves(&phone.visit().await, "R U D").await;
}

#[tokio::test]
async fn full_storage_says_so_and_loses_nothing_once_there_is_room() {
    let phone = Phone::start(Site::of_app(), tempfile::tempdir().unwrap()).await;
    let origin = phone.site.address.replace("/some/folder/", "");
    let phone = phone.visit().await;
    phone
        .command("Storage.overrideQuotaForOrigin", json!({ "origin": origin, "quotaSize": 1 }))
        .await;
    let phone = playing(phone, "ru").await;
    phone.wait_for_text("[data-testid=unsaved]", "no room left").await;
    phone.screenshot("android-full").await;
    phone.command("Storage.overrideQuotaForOrigin", json!({ "origin": origin })).await;
    eventually(async || phone.texts("[data-testid=unsaved]").await, |text| text == &[""]).await;
    wait_for_moves(&phone.restart().await, "R U").await;
}

#[tokio::test]
async fn where_storage_is_refused_the_work_goes_to_another_phone_in_a_file() {
    let phone = Phone::start(Site::of_app(), tempfile::tempdir().unwrap()).await;
    let refuse = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }";
    phone.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": refuse })).await;
    let phone = playing(phone.visit().await, "ru").await;
    phone.wait_for_text("[data-testid=unsaved]", "does not let Untwist store").await;
    phone.tap_button("settings-title").await;
    phone.tap_button("settings-back-up").await;
    let backup = phone.data.path().join("untwist-backup.json");
    eventually(async || backup.exists(), |&is_there| is_there).await;
    let wrong = phone.data.path().join("other.json");
    fs::write(&wrong, "{}").unwrap();

    let other = playing(Phone::open().await, "f").await;
    other.tap_button("settings-title").await;
    let restore = async |file: &std::path::Path| {
        let chooser = other.client.find(Locator::Css("[type=file]")).await.unwrap();
        chooser.send_keys(file.to_str().unwrap()).await.unwrap();
        other.tap_button("settings-replace").await;
    };
    restore(&wrong).await;
    other.wait_for_text("dialog", "no backup of Untwist").await;
    other.screenshot("android-backup").await;
    restore(&backup).await;
    wait_for_moves(&other, "R U").await;
}

#[tokio::test]
async fn the_page_reaches_no_other_origin_and_runs_no_stray_script() {
    let (phone, other) = (Phone::open().await, Site::of_app());
    let attempts = "window.refused = new Set();
        addEventListener('securitypolicyviolation', (event) => refused.add(event.effectiveDirective.split('-')[0]));
        fetch(arguments[0]).catch(() => {});
        new Image().src = arguments[0];
        document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))";
    phone.script(attempts, &[json!(other.address)]).await;
    let refused = async || phone.script("return [...refused].sort()", &[]).await;
    eventually(refused, |refused| *refused == json!(["connect", "img", "script"])).await;
    assert_eq!(other.state().sent.len(), 0);
}
