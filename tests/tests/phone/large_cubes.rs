//! The cubes above the 3x3, on Play.

use untwist_tests::window::{Phone, eventually};

use crate::layouts::faults;

#[tokio::test]
async fn a_7x7_is_turned_by_swipe_pad_and_text_and_is_there_after_a_restart() {
    let phone = Phone::open().await;
    let wait_for_moves = async |phone: &Phone, expected: &str| {
        let moves = async || phone.texts("[data-testid=moves] span").await.join(" ");
        eventually(moves, |moves| moves == expected).await;
    };
    phone.go_to("play-page").await;
    phone.choose_puzzle("7x7").await;
    phone.keys(&[], "1").await;
    phone.wait_until_still().await;
    let (x, y) = phone.middle_of("[data-testid=stage]").await;
    phone.swipe(&[((x + 27.0, y + 60.0), (x + 27.0, y - 70.0))]).await;
    wait_for_moves(&phone, "3R").await;

    phone.tap_button("play-pad").await;
    phone.tap("[@play-layer] button:last-child").await;
    phone.tap("[data-move='3Uw']").await;
    phone.tap("textarea").await;
    phone.keys(&[], &format!("2-3Fw2 M{}", fantoccini::key::Key::Enter)).await;
    wait_for_moves(&phone, "3R 3Uw 2-3Fw2 M").await;
    phone.tap_button("control-undo").await;
    wait_for_moves(&phone, "3R 3Uw").await;

    let phone = phone.restart().await;
    wait_for_moves(&phone, "3R 3Uw").await;
    assert_eq!(phone.texts("[data-move=U]").await.len(), 1, "the pad stays as it was left");
    phone.tap_button("play-pad").await;
    let mut found = faults(&phone, "7x7", &["[@play-scramble]", "[@control-size]"]).await;
    phone.tap_button("play-scramble").await;
    phone.wait_for_text("[data-testid=set-up]", "w").await;
    found.extend(faults(&phone, "7x7-scrambled", &["[@play-scramble]"]).await);
    let shares = "const [text, stage] = ['.caption', '[data-testid=stage]']
        .map((part) => document.querySelector(part).clientHeight); return stage > 4 * text";
    assert_eq!(phone.script(shares, &[]).await, true);
    phone.tap_in_more("editor-open").await;
    phone.wait_for_text("[data-testid=place]", "0/0").await;
    phone.tap_button("share-title").await;
    phone.wait_for_text("dialog", "// 7x7 set-up").await;
    phone.screenshot("android-7x7-share").await;
    assert_eq!(found, [""; 0]);
}
