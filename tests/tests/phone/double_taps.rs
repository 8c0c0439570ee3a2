use serde_json::json;
use untwist_tests::window::eventually;
use untwist_tests::{SCRAMBLE, stickers_after};

use untwist_tests::window::Phone;

/// Taps a control, and the same place again once it has gone. However slow the machine is, the
/// second tap is stamped a fifth of a second after the first.
async fn double_tap(phone: &Phone, selector: &str) {
    phone.pause_between_presses().await;
    let (x, y) = phone.middle_of(selector).await;
    let count =
        "window.clicks = 0; document.body.onclick = () => clicks++; return Date.now() / 1000";
    let started = phone.script(count, &[]).await.as_f64().unwrap();
    for delay in [0.0, 0.2] {
        for (kind, points) in [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))]
        {
            let event =
                json!({ "type": kind, "touchPoints": points, "timestamp": started + delay });
            phone.command("Input.dispatchTouchEvent", event).await;
        }
        eventually(async || phone.texts(selector).await, Vec::is_empty).await;
    }
    phone.note_press();
    phone.next_frame().await;
    assert_eq!(phone.script("return clicks", &[]).await, 1, "{selector}");
}

#[tokio::test]
async fn the_second_half_of_a_double_tap_hits_nothing_that_has_just_appeared() {
    let phone = Phone::open().await;
    phone.animate().await;
    phone.paste_on_solve(&stickers_after(SCRAMBLE, 3).replacen('W', "R", 1)).await;
    double_tap(&phone, "[@solve-apply]").await;
    phone.solution().await;
    double_tap(&phone, "[@control-open-in-play]").await;
    phone.tap_button("play-hint").await;
    double_tap(&phone, "[@play-take-hint]").await;
    phone.tap_button("control-more").await;
    double_tap(&phone, "[@play-solve]").await;
    phone.wait_for_text("[data-testid=progress]", "Step 1 of").await;

    // A control that stays takes both.
    phone.tap_button("play-next").await;
    phone.tap("[@play-next]").await;
    phone.wait_for_text("[data-testid=progress]", "Step 3 of").await;
    double_tap(&phone, "[@play-stop-following]").await;
    assert_eq!(phone.texts("[data-testid=moves] span").await.len(), 3);
}
