use std::time::Duration;

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::key::Key;
use untwist_tests::window::{Browser, Engine, eventually};
use untwist_tests::{SCRAMBLE, assert_solves, stickers_after};

async fn solves_times_a_solve_and_keeps_both(engine: Engine) {
    let (browser, stickers) = (Browser::open(engine).await, stickers_after(SCRAMBLE, 3));
    browser.desktop.set_clipboard(SCRAMBLE);
    browser.keys(&[Key::Control], "v").await;
    assert_solves(&stickers, &browser.solution_of(&stickers).await);

    browser.click("nav :nth-child(4)").await;
    browser.wait_for_text("[data-testid=scramble]", " ").await;
    let hold = KeyActions::new("keyboard".into())
        .then(KeyAction::Down { value: ' ' })
        .then(KeyAction::Pause { duration: Duration::from_millis(600) })
        .then(KeyAction::Up { value: ' ' });
    browser.client.perform_actions(hold).await.unwrap();
    browser.wait_for_text("[data-state=running]", "1.").await;
    browser.keys(&[], "j").await;
    browser.press("timer-plus-two").await;
    let time = browser.wait_for_text("[data-testid=time]", "+").await;

    let browser = browser.restart().await;
    eventually(async || browser.texts("[data-testid=time]").await, |now| *now == [&*time]).await;
    browser.click("nav :first-child").await;
    assert_solves(&stickers, &browser.solution_of(&stickers).await);
}

#[tokio::test]
async fn the_web_app_works_in_firefox() {
    solves_times_a_solve_and_keeps_both(Engine::Firefox).await;
}

#[tokio::test]
async fn the_web_app_works_in_webkit() {
    solves_times_a_solve_and_keeps_both(Engine::WebKit).await;
}
