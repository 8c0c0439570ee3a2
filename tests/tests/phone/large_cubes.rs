//! The cubes above the 3x3.

use std::time::Duration;

use untwist_engine::cube::{Colour, Puzzle, notation};
use untwist_tests::window::{Phone, eventually, eventually_within};
use untwist_tests::{assert_solves, stickers_after};

use crate::layouts::faults;
use crate::parents_way::crowding;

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

fn mixed(side: usize) -> String {
    let puzzle = Puzzle::cube(side).unwrap();
    stickers_after(&notation::write(&untwist_engine::random_moves(puzzle, 1)), side)
}

fn has_large_module(phone: &Phone) -> bool {
    phone.site.state().sent.iter().any(|file| format!("{file:?}").contains("_large_"))
}

#[tokio::test]
async fn a_4x4_is_tapped_in_solved_and_followed_in_stages_through_a_slip_and_a_restart() {
    let (phone, cube) = (Phone::open().await, mixed(4));
    phone.tap("[@control-size] button:nth-child(3)").await;
    phone.tap_button("solve-tap-in").await;
    phone.wait_for_text("main", "96 stickers to go").await;
    let faces = [2, 1, 5, 4, 0, 3].map(|face| cube[face * 16..][..16].to_lowercase());
    for colour in faces[0].to_uppercase().chars().filter_map(Colour::from_initial) {
        phone.tap(&format!("[data-brush={}]", colour.name())).await;
    }
    phone.tap(".primary").await;
    phone.wait_for_text("main", "2 of 6").await;
    assert!(!has_large_module(&phone), "it waits until it is needed");
    phone.keys(&[], &faces[1..].concat()).await;
    phone.wait_for_text("[data-testid=summary]", "In 3 stages").await;
    let mut found =
        crowding(&phone, "4x4-answer", &["[data-testid=summary]", "[@solve-start]"]).await;
    let solution = phone.solution().await;
    assert_solves(&cube, &solution);
    assert_eq!(phone.texts("[@solve-prove], [@goal-title]").await, [""; 0]);

    phone.start_following().await;
    let moves = Vec::from_iter(solution.split(' '));
    let centres = 1 + moves.iter().rposition(|it| it.contains('w') && !it.ends_with('2')).unwrap();
    phone.keys(&[], &" ".repeat(centres - 1)).await;
    phone.wait_for_text("[data-testid=instruction]", "layers together").await;
    phone.wait_for_text("[data-testid=progress]", &format!("Centres · {centres} of")).await;
    phone.tap_button("play-next").await;
    phone.wait_for_text("[data-testid=progress]", "Stage 1 of 3 done").await;
    found.extend(
        crowding(
            &phone,
            "4x4-stage",
            &["[data-testid=goal]", "[data-testid=outcome]", "[@play-next]"],
        )
        .await,
    );

    let phone = phone.restart().await;
    phone.pass_holding().await;
    phone.wait_for_text("[data-testid=outcome]", "two colours").await;
    phone.tap_button("play-next").await;
    phone.wait_for_text("[data-testid=progress]", "Edges ·").await;

    // The cube in the hand has had two turns too many.
    let made = format!("{} R U", moves[..centres].join(" "));
    let slipped = untwist_engine::apply(&made, Some(&cube), None).unwrap().write();
    phone.paste_on_solve(&slipped).await;
    phone.wait_for_text("[data-testid=summary]", "In 2 stages").await;
    assert_eq!(found, [""; 0]);
}

#[tokio::test]
async fn the_wait_for_a_7x7s_tables_shows_its_progress_and_can_be_cancelled() {
    let (phone, cube) = (Phone::open().await, mixed(7));
    phone.paste_on_solve(&cube).await;
    phone.wait_for_text("[data-testid=summary]", "Getting ready for the 7x7").await;
    phone.tap_button("job-cancel").await;
    phone.wait_for_text("[data-testid=summary]", "Not solved yet").await;
    phone.tap_button("solve-solve").await;
    let summary = async || phone.texts("[data-testid=summary]").await.concat();
    eventually_within(Duration::from_secs(120), summary, |it| it.contains("In 4 stages")).await;
    assert_solves(&cube, &phone.solution().await);

    phone.tap_button("solve-edit").await;
    let entering = ["h2", "[data-brush=orange]", "[@control-undo]", ".primary"];
    let mut found = crowding(&phone, "7x7-enter", &entering).await;
    phone
        .paste_on_solve(&stickers_after("2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", 6))
        .await;
    phone.wait_for_text("[data-testid=summary]", "This is parity").await;
    phone.unfold("control-more").await;
    phone.tap_button("control-open-in-play").await;
    phone.tap_button("play-hint").await;
    phone.wait_for_text("main", "layer").await;
    found.extend(faults(&phone, "6x6-hint", &["[@play-take-hint]"]).await);
    assert_eq!(found, [""; 0]);
}
