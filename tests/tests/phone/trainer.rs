//! The trainer's screens. `api/tests/api/trainer.rs` has its rules.

use fantoccini::key::Key;
use untwist_tests::stickers_after;
use untwist_tests::window::{Phone, eventually};

use crate::layouts::faults;
use crate::timer::time_a_solve;

#[tokio::test]
async fn a_case_is_timed_recognised_and_given_an_algorithm_of_ones_own() {
    let phone = Phone::open().await;
    phone.go_to("learn-page").await;
    phone.press("trainer-title").await;
    phone.press("trainer-time").await;
    phone.wait_for_text("[data-testid=notice]", "Tick some cases").await;
    phone.press_named("Train: H perm").await;
    phone.press("trainer-time").await;
    let scramble = phone.wait_for_text("[data-testid=scramble]", " ").await;
    let solves = |turn| {
        stickers_after(&format!("{scramble} M2 U M2 U2 M2 U M2 {turn}"), 3) == stickers_after("", 3)
    };
    assert!(["", "U", "U2", "U'"].into_iter().any(solves), "{scramble}");
    time_a_solve(&phone).await;
    phone.wait_for_text("[data-testid=last]", "H perm").await;
    // For a moment after the stop, it takes every touch.
    eventually(async || phone.texts(".shield").await, Vec::is_empty).await;
    let found = faults(
        &phone,
        "trainer",
        &["[data-testid=scramble]", "[data-testid=time]", "[@trainer-failed]"],
    )
    .await;
    assert_eq!(found, [""; 0]);

    phone.click("[data-testid=last] [data-case]").await;
    phone.wait_for_text("[data-testid=trainer-times]", "1 try").await;
    phone.click("textarea").await;
    phone.keys(&[], &format!("M2 U' M2 U2 M2 U'{}", Key::Enter)).await;
    phone.wait_for_text("[data-testid=text-error]", "unsolved").await;
    phone.keys(&[], &format!(" M2{}", Key::Enter)).await;
    phone.wait_for_text("[data-testid=algorithm]", "M2 U' M2 U2").await;
    phone.press("control-close").await;
    phone.press("trainer-stop").await;

    phone.wait_for_text("[data-testid=weakest]", "H perm").await;
    phone.press("trainer-recognise").await;
    phone.press_named("H perm").await;
    phone.wait_for_text("[data-testid=verdict]", "Yes, H perm").await;
}
