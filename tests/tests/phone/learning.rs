//! Lessons, hints and drills.

use serde_json::json;
use untwist_engine::cube::{Colour, Size, Stickers, notation};
use untwist_tests::window::{Phone, eventually};
use untwist_tests::{SCRAMBLE, assert_solves, stickers_after};

use crate::layouts::faults;

/// What a learner who knows no notation makes of a sentence. The letters only drive their cube.
fn understood(words: &str) -> String {
    let ways = [
        ("top layer", "to the left", "to the right", "U"),
        ("right side", "away from you", "towards you", "R"),
        ("left side", "towards you", "away from you", "L"),
        ("front", " clockwise", " anticlockwise", "F"),
        ("back", "its top goes left", "its top goes right", "B"),
        ("whole cube", "to the left", "to the right", "y"),
        ("whole cube", "away from you", "towards you", "x"),
        ("whole cube", " clockwise", " anticlockwise", "z"),
    ];
    let meaning = |(part, one_way, other_way, letter): (&str, &str, &str, &str)| {
        let rest = words.strip_prefix("Turn the ")?.strip_prefix(part)?;
        let is_named =
            rest.ends_with(one_way) || rest.ends_with(other_way) || rest == " half a turn";
        let amount = if rest.contains("half") {
            "2"
        } else if rest.ends_with(other_way) {
            "'"
        } else {
            ""
        };
        is_named.then(|| format!("{letter}{amount}"))
    };
    ways.into_iter().find_map(meaning).unwrap_or_else(|| panic!("what does this mean: {words}"))
}

async fn start_lesson(method: &str) -> Phone {
    let phone = Phone::open().await;
    phone.paste_on_solve(&stickers_after(SCRAMBLE, 3)).await;
    phone.solution().await;
    phone.press(method).await;
    phone.wait_for_text("[data-testid=summary]", "stages").await;
    phone
}

#[tokio::test]
async fn a_learner_who_reads_only_the_words_ends_solved_also_across_a_restart() {
    let mut phone = start_lesson("learn-beginner").await;
    phone.tap_button("learn-start").await;
    phone.pass_holding().await;
    phone.wait_for_text("[data-testid=progress]", "Stage 1 of 7: Cross").await;
    phone.pause_between_presses().await;
    let read = "const text = (name) => document.querySelector(`[data-testid=${name}]`)?.textContent.trim();
        return [...['progress', 'instruction', 'hold', 'why'].map(text), document.querySelector('[data-done]').dataset.done]";
    let turn =
        |cube: &Stickers, moves: &str| cube.after(&notation::parse(moves, Size::Three).unwrap());
    let (mut cube, mut goals, mut last) =
        (turn(&Stickers::solved(Size::Three), SCRAMBLE), 0, json!(null));
    loop {
        last = eventually(async || phone.script(read, &[]).await, |now| *now != last).await;
        match last[1].as_str() {
            Some("Your cube is solved") => break,
            Some(words) => {
                let [front, top] =
                    [22, 4].map(|at| Colour::ALL[usize::from(cube.colours()[at])].name());
                assert_eq!(
                    last[2].as_str().unwrap().to_lowercase(),
                    format!("now: {front} centre facing you, {top} on top")
                );
                assert!(last[3].as_str().unwrap().ends_with('.'), "{last}");
                cube = turn(&cube, &understood(words));
            }
            None => goals += 1,
        }
        if last[4] == "30" && last[1].is_string() {
            phone = phone.restart().await;
            phone.pass_holding().await;
            assert_eq!(phone.script(read, &[]).await, last);
        }
        phone.tap("[@play-next]").await;
    }
    assert!(cube.is_solved() && goals >= 6, "{goals} goals");
}

#[tokio::test]
async fn cfop_is_copied_in_stages_and_every_part_of_learning_fits_every_screen() {
    let phone = start_lesson("learn-cfop").await;
    let mut found = faults(&phone, "lesson-offer", &["[@learn-start]"]).await;
    phone.tap_button("solve-copy").await;
    phone.wait_for_text("[data-testid=notice]", "copied").await;
    let copied = phone.script("return navigator.clipboard.readText()", &[]).await;
    let lines = Vec::from_iter(
        copied.as_str().unwrap().lines().map(|line| line.split_once(" // ").unwrap()),
    );
    assert!(lines[0].1 == "Cross" && lines[5].1 == "OLL 50 (Small L)", "{copied}");
    assert_solves(&stickers_after(SCRAMBLE, 3), copied.as_str().unwrap());

    phone.press("learn-beginner").await;
    phone.wait_for_text("[data-testid=lesson]", "Top cross").await;
    phone.tap_button("learn-start").await;
    phone.pass_holding().await;
    found.extend(
        faults(&phone, "goal", &["[data-testid=goal]", "[data-testid=tip]", "[@play-next]"]).await,
    );
    phone.tap_button("play-stop-following").await;
    phone.pause_between_presses().await;
    phone.click("[data-testid=lesson] button:last-child").await;
    phone.pass_holding().await;
    phone.wait_for_text("[data-testid=why]", "Move the top edges").await;
    phone.tap_button("play-next").await;
    phone.wait_for_text("[data-testid=why]", "The top edge").await;
    let told =
        ["[data-testid=why]", "[data-testid=instruction]", "[data-testid=hold]", "[@play-next]"];
    found.extend(faults(&phone, "lesson", &told).await);
    phone.wait_for_text("[data-testid=chunk]", "Roll over").await;

    phone.go_to("learn-page").await;
    phone.press("learn-lessons").await;
    phone.wait_for_text("[data-drill='3x3/left_insert']", "Fetch the corner").await;
    found.extend(faults(&phone, "learn", &["[@learn-way]"]).await);
    phone.tap_button("solve-letters").await;
    phone.pause_between_presses().await;
    phone.tap("dialog [data-move=U2]").await;
    phone.wait_for_text("[data-testid=primer]", "U2 Turn the top layer half a turn").await;
    found.extend(faults(&phone, "primer", &["[data-testid=primer]"]).await);
    assert_eq!(found, [""; 0]);

    phone.tap_button("control-close").await;
    phone.tap_button("learn-on-screen").await;
    phone.wait_for_text("[data-testid=progress]", "Stage").await;
    phone.keys(&[fantoccini::key::Key::Control], "5").await;
    phone.tap_button("learn-with-mine").await;
    phone.wait_for_text("[data-testid=summary]", "You have made").await;
}

#[tokio::test]
async fn a_drill_is_hinted_at_by_degrees_and_what_is_learnt_is_kept() {
    let phone = Phone::open().await;
    phone.go_to("learn-page").await;
    phone.press("learn-lessons").await;
    phone.tap("[data-drill='3x3/sune']").await;
    phone.wait_for_text("[data-testid=drill]", "Sune 0 of 3").await;
    let drill = async || phone.texts("[data-testid=drill]").await.concat();
    while !drill().await.contains("done") {
        phone.tap_button("play-hint").await;
        phone.wait_for_text("[data-testid=hint]", "Find the four corners that have yellow").await;
        phone.tap_button("learn-why").await;
        phone.wait_for_text("[data-testid=hint]", "has yellow on top").await;
        phone.screenshot("android-hint").await;
        phone.tap_button("learn-moves").await;
        phone.tap_button("play-take-hint").await;
        eventually(async || phone.texts("[data-testid=hint]").await, Vec::is_empty).await;
    }
    assert!(drill().await.contains("0 of 3"), "help does not count");

    phone.unfold("play-pad").await;
    for streak in ["1 of 3", "2 of 3", "Learnt"] {
        phone.tap_button("learn-again").await;
        eventually(drill, |text| !text.contains("done")).await;
        let set_up = phone.texts("[data-testid=set-up]").await.concat();
        let solves = |moves: &String| {
            stickers_after(&format!("{set_up} {moves}"), 3).starts_with("YYYYYYYYY")
        };
        let moves = ["", "U", "U2", "U'"]
            .map(|turn| format!("{turn} R U R' U R U2 R'"))
            .into_iter()
            .find(solves);
        phone.click("textarea").await;
        phone.script("document.querySelector('textarea').select()", &[]).await;
        phone.keys(&[], &format!("{}{}", moves.unwrap(), fantoccini::key::Key::Enter)).await;
        phone.wait_for_text("[data-testid=drill]", &format!("Sune: done! {streak}")).await;
    }
    let phone = phone.restart().await;
    phone.wait_for_text("[data-testid=drill]", "Sune: done! Learnt").await;
}
