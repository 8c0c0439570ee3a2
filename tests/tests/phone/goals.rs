//! The Goal dialog on Solve.

use serde_json::json;
use untwist_tests::window::{Phone, eventually};
use untwist_tests::{SCRAMBLE, stickers_after};

use crate::layouts::faults;

async fn choose(phone: &Phone, key: &str, option: &str) {
    let script = "const select = document.querySelector(arguments[0]);
        select.value = [...select.options].find((option) => option.text === arguments[1]).value;
        select.dispatchEvent(new Event('change', { bubbles: true }))";
    phone.script(script, &[json!(phone.css(&format!("select[@{key}]"))), json!(option)]).await;
}

/// The ways that are shown, once there are so many and each passes a test.
async fn ways(phone: &Phone, count: usize, passes: impl Fn(&str) -> bool) -> Vec<String> {
    let all_pass = |ways: &Vec<String>| ways.len() == count && ways.iter().all(|way| passes(way));
    eventually(async || phone.texts("[data-testid=way]").await, all_pass).await
}

fn after(way: &str) -> String {
    stickers_after(&format!("{SCRAMBLE} {way}"), 3)
}

#[tokio::test]
async fn a_pattern_leads_from_the_users_own_cube_and_its_way_lasts_a_restart() {
    let mut phone = Phone::open().await;
    phone.go_to("play-page").await;
    phone.tap_in_more("play-patterns").await;
    phone.wait_for_text("dialog", "Checkerboard").await;
    phone.pause_between_presses().await;
    phone.press_named("Checkerboard").await;
    phone.wait_for_text("[data-testid=notice]", "your own cube").await;
    phone.tap_button("goal-follow").await;
    phone.wait_for_text("[data-testid=notice]", "Enter your cube").await;
    phone.paste_on_solve(&stickers_after(SCRAMBLE, 3)).await;
    ways(&phone, 1, |way| after(way) == stickers_after("U2 D2 F2 B2 R2 L2", 3)).await;
    assert_eq!(faults(&phone, "goal-pattern", &["[@goal-target]"]).await, [""; 0]);

    phone.tap("dialog [@goal-follow]").await;
    phone.pass_holding().await;
    phone.wait_until_stored("endsUnsolved").await;
    phone = phone.restart().await;
    phone.pass_holding().await;
    phone.steps().await;
    phone.pause_between_presses().await;
    phone.tap("dialog li:last-child button").await;
    phone.tap_button("play-next").await;
    phone.wait_for_text("[data-testid=instruction]", "reached your goal").await;
}

#[tokio::test]
async fn parts_painted_targets_and_chosen_moves_are_found_refused_or_stopped() {
    let phone = Phone::open().await;
    phone.paste_on_solve(&stickers_after(SCRAMBLE, 3)).await;
    phone.solution().await;
    phone.tap_button("goal-title").await;
    ways(&phone, 1, |way| after(way) == stickers_after("", 3)).await;
    choose(&phone, "goal-target", "Cross").await;
    phone.wait_for_text("dialog", "four bottom edges").await;
    phone.wait_for_text("[data-testid=way-side]", "as the bottom colour").await;
    choose(&phone, "goal-side", "White").await;
    phone.click("dialog summary").await;
    choose(&phone, "goal-how-many", "5").await;
    let has_cross = |way: &str| {
        let (end, solved) = (after(way), stickers_after("", 3));
        [1, 3, 5, 7, 10, 19, 37, 46].iter().all(|&at| end.as_bytes()[at] == solved.as_bytes()[at])
    };
    let found = ways(&phone, 5, has_cross).await;
    phone.screenshot("android-goal-cross").await;
    phone.press("goal-copy-all").await;
    phone.wait_for_text("dialog", "5 ways copied").await;
    assert_eq!(phone.script("return navigator.clipboard.readText()", &[]).await, found.join("\n"));

    choose(&phone, "goal-target", "A target that I paint").await;
    phone.wait_for_text("dialog", "make them grey").await;
    // Two corners are left open, so more than the solved cube fits.
    for sticker in [6, 8, 9, 18, 20, 38] {
        phone.click(&format!("[data-target='{sticker}']")).await;
    }
    phone.press("goal-find").await;
    phone.wait_for_text("dialog", "there may be a shorter way").await;
    phone.wait_for_text("[data-testid=goal-search]", "Trying").await;
    phone.press("goal-stop").await;
    phone.wait_for_text("[data-testid=goal-search]", "Stopped while").await;
    phone.script("document.querySelector('dialog').scrollTo(0, 0)", &[]).await;
    assert_eq!(faults(&phone, "goal-painted", &[]).await, [""; 0]);
    phone.press("goal-all-grey").await;
    for sticker in 0..9 {
        phone.click(&format!("[data-target='{sticker}']")).await;
    }
    phone.press("goal-find").await;
    ways(&phone, 5, |way| after(way).starts_with("WWWWWWWWW")).await;

    phone.click("dialog [@goal-moves] button:nth-child(2)").await;
    choose(&phone, "goal-target", "Solved").await;
    phone.wait_for_text("dialog [role=alert]", "can never").await;
}
