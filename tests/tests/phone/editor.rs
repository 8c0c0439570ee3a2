//! The editor on Play, and what it keeps of a user's own text.

use serde_json::json;
use untwist_tests::window::{Phone, eventually};

async fn fill(phone: &Phone, key: &str, text: &str) {
    phone.focus(&format!("[@{key}]")).await;
    let script = "document.activeElement.select();
        document.execCommand('insertText', false, arguments[0])";
    phone.script(script, &[json!(text)]).await;
}

async fn wait_for_parts(phone: &Phone, expected: [&str; 2]) {
    let script = "return [...document.querySelectorAll('[data-part]')].map(({ value }) => value)";
    eventually(async || phone.script(script, &[]).await, |parts| *parts == json!(expected)).await;
}

#[tokio::test]
async fn a_link_keeps_its_comments_through_a_move_by_hand_and_a_scramble_replaces_its_set_up() {
    let mut phone = Phone::open().await;
    phone.go_to("play-page").await;
    phone.unfold("play-pad").await;
    let link = "https://alg.cubing.net/?setup=R_U_F&alg=F-_%2F%2F_one%0AU-_R-_%2F%2F_two";
    fill(&phone, "play-text-label", link).await;
    phone.press("play-apply").await;
    phone.click("[data-testid=notice] [@editor-open]").await;
    wait_for_parts(&phone, ["R U F", "F' // one\nU' R' // two"]).await;

    phone.press("play-back").await;
    phone.wait_for_text("[data-testid=place]", "2/3").await;
    phone.press("editor-close").await;
    phone.keys(&[], "d").await;
    phone.wait_until_stored("\"D\"").await;
    phone = phone.restart().await;
    phone.press_in_more("editor-open").await;
    wait_for_parts(&phone, ["R U F", "F' // one\nU' // two // R'\nD"]).await;

    fill(&phone, "editor-solution", "Scramble: L").await;
    wait_for_parts(&phone, ["L", ""]).await;
    phone.keys(&[], "2 B").await;
    wait_for_parts(&phone, ["L2 B", ""]).await;
}
