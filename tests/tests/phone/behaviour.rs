use std::time::Duration;

use serde_json::{Value, json};
use untwist_tests::stickers_after;
use untwist_tests::window::eventually;

use untwist_tests::window::Phone;

#[tokio::test]
async fn fingers_neither_zoom_the_page_nor_select_its_labels() {
    let phone = Phone::open().await;
    let (_, y) = phone.middle_of("h2").await;
    let provoke = async || {
        let double_tap = json!({ "x": 110, "y": y, "tapCount": 2, "gestureSourceType": "touch" });
        phone.command("Input.synthesizeTapGesture", double_tap).await;
        // A long press selects nothing in an emulated phone, so the page is asked what it could select.
        let select =
            "document.execCommand('selectAll'); return String(getSelection()).includes('Solve')";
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
    let lift = "document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync('* { touch-action: auto !important; user-select: text !important }')";
    phone.script(lift, &[]).await;
    phone.next_frame().await;
    assert_eq!(provoke().await, (json!(true), json!(true)));
}

#[tokio::test]
async fn back_closes_a_dialog_then_the_page_then_each_screen_and_only_then_the_app() {
    let phone = Phone::open().await;
    let wait_for = async |expected: Value| {
        let body = "return [document.querySelector('[aria-current=page]').innerText,
            document.querySelectorAll('dialog').length, navigation.canGoBack]";
        eventually(async || phone.script(body, &[]).await, |state| *state == expected).await;
    };
    phone.tap_button("solve-tap-in").await;
    phone.wait_for_stickers("....G....").await;
    phone.paste_on_solve("R U").await;
    phone.start_following().await;
    phone.go_to("learn-page").await;
    phone.go_to("play-page").await;
    for close_by_hand in [true, false] {
        phone.tap_in_more("play-patterns").await;
        wait_for(json!(["Play", 1, true])).await;
        if close_by_hand {
            phone.tap_button("control-close").await;
        } else {
            phone.client.back().await.unwrap();
        }
        wait_for(json!(["Play", 0, true])).await;
    }
    for screen in ["Step 1 of 2", "2 moves", "Front face", "Scan my cube"] {
        phone.client.back().await.unwrap();
        phone.wait_for_text("main", screen).await;
    }
    wait_for(json!(["Solve", 0, false])).await;
}

#[tokio::test]
async fn the_screen_stays_awake_while_a_solution_is_followed() {
    let phone = Phone::open().await;
    let watch = "const request = navigator.wakeLock.request.bind(navigator.wakeLock);
        window.locks = [];
        navigator.wakeLock.request = async (type) => (locks.push(await request(type)), locks.at(-1))";
    phone.script(watch, &[]).await;
    let held =
        async || phone.script("return locks.filter((lock) => !lock.released).length", &[]).await;
    phone.paste_on_solve("R U").await;
    phone.wait_for_answer().await;
    assert_eq!(held().await, 0);
    phone.start_following().await;
    eventually(held, |held| held == 1).await;

    let app = phone.client.window().await.unwrap();
    let other = phone.client.new_window(true).await.unwrap().handle;
    phone.client.switch_to_window(other).await.unwrap();
    phone.client.switch_to_window(app).await.unwrap();
    eventually(async || phone.script("return locks.length", &[]).await, |asked| asked == 2).await;
    assert_eq!(held().await, 1);

    phone.tap_button("play-auto").await;
    phone.tap_button("play-play").await;
    phone.wait_for_text("[data-testid=instruction]", "solved").await;
    eventually(held, |held| held == 0).await;
}

#[tokio::test]
async fn a_job_outlasts_a_frozen_page_and_one_that_is_thrown_away() {
    let phone = Phone::open().await;
    phone.go_to("analyse-page").await;
    phone.press_by_key("[@analyse-how-many method=sample] button:last-child").await;
    phone.press_by_key("[@analyse-sampling] [@analyse-start]").await;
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

    phone.wait_until_stored(r#""method":"sample""#).await;
    phone.client.refresh().await.unwrap();
    samples().await;
    assert_eq!(seed().await, first_seed);
    phone.press_by_key("[@analyse-sampling] [@job-cancel]").await;
    phone.wait_for_text("[@analyse-sampling] [data-testid=status]", "Cancelled").await;
}

#[tokio::test]
async fn what_is_unsaved_is_saved_as_the_app_goes_out_of_sight() {
    let phone = Phone::open().await;
    phone.go_to("play-page").await;
    // A page that is out of sight may never run a timer again.
    phone.script("window.setTimeout = () => 0", &[]).await;
    phone.keys(&[], "r").await;
    phone.wait_until_stored(r#""added":"R""#).await;
    phone.keys(&[], "u").await;
    phone.wait_for_text("[data-testid=moves]", "U").await;
    assert!(!phone.stored().await.to_string().contains(r#"added\":\"U"#));

    let other = phone.client.new_window(true).await.unwrap().handle;
    phone.client.switch_to_window(other).await.unwrap();
    phone.client.goto(&format!("{}icon.svg", phone.site.address)).await.unwrap();
    phone.wait_until_stored(r#""added":"U""#).await;
}

#[tokio::test]
async fn each_move_is_spoken_by_a_voice_on_the_device() {
    let phone = Phone::open().await;
    // Chromium has no voice here.
    let stand_in = "window.spoken = [];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
        speechSynthesis.getVoices = () => [false, true].map((localService) => ({ lang: 'en-GB', localService }));
        speechSynthesis.speak = ({ text, voice }) => spoken.push(voice.localService && text)";
    phone.script(stand_in, &[]).await;
    phone.paste_on_solve("R U").await;
    phone.wait_for_answer().await;
    phone.tap_button("solve-start").await;
    phone.tap_button("play-auto").await;
    phone.tap_button("play-speak").await;
    phone.screenshot("android-speaking").await;
    phone.tap_button("play-play").await;
    let expected = json!([
        "Hold your cube with the green centre facing you, and white on top.",
        "Turn the top layer to the right",
        "Turn the right side towards you",
        "Your cube is solved"
    ]);
    eventually(async || phone.script("return spoken", &[]).await, |spoken| *spoken == expected)
        .await;
}

#[tokio::test]
async fn a_proof_in_webassembly_agrees_with_the_native_one() {
    let (phone, scramble) = (Phone::open().await, "F R' D2 B L U' F2 R B' D L2 U F' R2 D'");
    phone.paste_on_solve(scramble).await;
    phone.solution().await;
    phone.tap_button("solve-prove").await;
    phone.wait_for_text("[data-testid=summary]", "The shortest possible").await;
    let proved = phone.wait_for_text("[data-testid=solution]", " ").await;
    untwist_tests::assert_solves(&stickers_after(scramble, 3), &proved);
    let native = untwist_tests::Untwist::default().json(&["solve", scramble, "--optimal"], 0);
    assert_eq!(native[0]["length"], proved.split(' ').count());
}
