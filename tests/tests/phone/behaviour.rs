use std::time::Duration;

use serde_json::{Value, json};
use untwist_tests::window::{eventually, saved_text};
use untwist_tests::{SCRAMBLE, stickers_after};

use crate::device::Phone;

/// Upright and sideways, each control suits a finger and is clear of the notch, and axe is content.
async fn assert_usable(phone: &Phone, name: &str) {
    for (size, insets) in [((780, 360), [0, 44, 20, 44]), ((360, 740), [44, 0, 24, 0])] {
        phone.hold(size, insets).await;
        let awkward = phone.probe("findAwkward", &[json!(insets[3]), json!(insets[1])]).await;
        phone.screenshot(&format!("android-{name}-{}", size.0)).await;
        assert_eq!(awkward, json!([]), "{name} at {size:?}");
    }
    let header = "return document.querySelector('header').getBoundingClientRect().top + scrollY";
    assert_eq!(phone.script(header, &[]).await, 44);
    assert_eq!(phone.accessibility_faults().await, json!([]), "{name}");
}

#[tokio::test]
async fn every_page_suits_fingers_both_ways_up() {
    let phone = Phone::open().await;
    assert_usable(&phone, "blank").await;
    for (button, name) in [("solve-choose-face", "faces"), ("settings-title", "settings")] {
        phone.tap_button(button).await;
        assert_usable(&phone, name).await;
        phone.tap_button("control-close").await;
    }
    phone.paste_on_solve(&stickers_after(SCRAMBLE, 2).replacen('W', "R", 1)).await;
    phone.wait_for_text("[data-testid=problem]", "stickers").await;
    assert_usable(&phone, "problem").await;
    phone.tap("[data-testid=repair]").await;
    phone.wait_for_text("[data-testid=summary]", "moves").await;
    assert_usable(&phone, "solution").await;
    phone.tap_button("solve-follow").await;
    phone.wait_for_text("[data-testid=progress]", "Step 1").await;
    assert_usable(&phone, "following").await;
    phone.tap_button("play-stop-following").await;
    phone.wait_for_text("main", "Hint").await;
    assert_usable(&phone, "play").await;
    phone.go_to("analyse-page").await;
    phone.wait_for_text("[data-testid=verdict]", "harder").await;
    assert_usable(&phone, "analyse").await;
}

#[tokio::test]
async fn fingers_neither_zoom_the_page_nor_select_its_labels() {
    let phone = Phone::open().await;
    let (_, y) = phone.middle_of("h2").await;
    let provoke = async || {
        let double_tap = json!({ "x": 110, "y": y, "tapCount": 2, "gestureSourceType": "touch" });
        phone.command("Input.synthesizeTapGesture", double_tap).await;
        // A long press selects nothing in an emulated phone, so the page is asked what it could select.
        let select =
            "document.execCommand('selectAll'); return String(getSelection()).includes('Front')";
        let selected = phone.script(select, &[]).await;
        phone
            .swipe(&[
                ((190.0, y + 40.0), (100.0, y + 40.0)),
                ((230.0, y + 40.0), (320.0, y + 40.0)),
            ])
            .await;
        (phone.script("return visualViewport.scale > 1", &[]).await, selected)
    };
    assert_eq!(provoke().await, (json!(false), json!(false)));

    // Without the rules, both happen.
    let lift = "document.head.appendChild(document.createElement('style')).textContent =
        '* { touch-action: auto !important; user-select: text !important }'";
    phone.script(lift, &[]).await;
    phone.next_frame().await;
    assert_eq!(provoke().await, (json!(true), json!(true)));
}

#[tokio::test]
async fn back_closes_a_dialog_then_the_page_and_only_then_the_app() {
    let phone = Phone::open().await;
    let wait_for = async |expected: Value| {
        let body = "return [document.querySelector('[aria-current=page]').innerText,
            document.querySelectorAll('dialog').length, navigation.canGoBack]";
        eventually(async || phone.script(body, &[]).await, |state| *state == expected).await;
    };
    phone.go_to("analyse-page").await;
    phone.go_to("play-page").await;
    for close_by_hand in [true, false] {
        phone.tap_button("play-patterns").await;
        wait_for(json!(["Play", 1, true])).await;
        if close_by_hand {
            phone.tap_button("control-close").await;
        } else {
            phone.client.back().await.unwrap();
        }
        wait_for(json!(["Play", 0, true])).await;
    }
    phone.client.back().await.unwrap();
    wait_for(json!(["Solve", 0, false])).await;
}

#[tokio::test]
async fn the_screen_stays_awake_while_a_solution_is_followed() {
    let phone = Phone::open().await;
    phone.command("Browser.grantPermissions", json!({ "permissions": ["wakeLockScreen"] })).await;
    let held = async || {
        phone.script("return phone.wakeLocks.filter((lock) => !lock.released).length", &[]).await
    };
    phone.paste_on_solve("R U").await;
    phone.solution_of(&stickers_after("R U", 3)[18..27]).await;
    assert_eq!(held().await, 0);
    phone.tap_button("solve-follow").await;
    eventually(held, |held| held == 1).await;

    let app = phone.client.window().await.unwrap();
    let other = phone.client.new_window(true).await.unwrap().handle;
    phone.client.switch_to_window(other).await.unwrap();
    phone.client.switch_to_window(app).await.unwrap();
    eventually(
        async || phone.script("return phone.wakeLocks.length", &[]).await,
        |asked| asked == 2,
    )
    .await;
    assert_eq!(held().await, 1);

    phone.tap_button("play-play").await;
    phone.wait_for_text("[data-testid=instruction]", "solved").await;
    eventually(held, |held| held == 0).await;
}

#[tokio::test]
async fn a_job_outlasts_a_frozen_page_and_one_that_is_thrown_away() {
    let phone = Phone::open().await;
    phone.go_to("analyse-page").await;
    phone.tap("[@analyse-how-many method=sample] :last-child").await;
    phone.tap("[@analyse-sampling] [@analyse-start]").await;
    let samples = async || {
        let shown = phone.wait_for_text("[@analyse-sampling] [data-testid=samples]", ",").await;
        shown.replace(',', "").parse::<u64>().unwrap()
    };
    let seed = async || {
        phone.texts("[data-testid=estimate]").await[0].split("Seed").last().unwrap().to_owned()
    };
    let (before, first_seed) = (samples().await, seed().await);
    phone.driver.family.signal("STOP");
    tokio::time::sleep(Duration::from_secs(1)).await;
    phone.driver.family.signal("CONT");
    eventually(samples, |&now| now > before).await;

    let saved = async || saved_text(phone.data.path(), "analyse");
    eventually(saved, |file| file.contains(r#""method":"sample""#)).await;
    phone.client.refresh().await.unwrap();
    samples().await;
    assert_eq!(seed().await, first_seed);
    phone.click("[@analyse-sampling] [@job-cancel]").await;
    phone.wait_for_text("[@analyse-sampling] [data-testid=status]", "Cancelled").await;
}

#[tokio::test]
async fn what_is_unsaved_is_saved_as_the_app_goes_out_of_sight() {
    let phone = Phone::open().await;
    phone.go_to("play-page").await;
    // A page that is out of sight may never run a timer again.
    phone.script("window.setTimeout = () => 0", &[]).await;
    let saved = async || saved_text(phone.data.path(), "play");
    phone.keys(&[], "r").await;
    eventually(saved, |file| file.contains(r#""added":"R""#)).await;
    phone.keys(&[], "u").await;
    phone.wait_for_text("[data-testid=moves]", "U").await;
    assert!(!saved().await.contains(r#""added":"U""#));

    let other = phone.client.new_window(true).await.unwrap().handle;
    phone.client.switch_to_window(other).await.unwrap();
    eventually(saved, |file| file.contains(r#""added":"U""#)).await;
}
