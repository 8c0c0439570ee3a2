//! The Pyraminx, the Skewb and the Megaminx, and the Timer's events.

use std::time::Duration;

use untwist_engine::cube::{Colour, Palette, Puzzle, Stickers, guide, notation};
use untwist_tests::Studio;
use untwist_tests::window::{Phone, eventually};

use crate::layouts::faults;
use crate::parents_way::crowding;

#[tokio::test]
async fn a_pyraminx_is_tapped_in_repaired_and_followed_and_a_megaminx_is_played() {
    let (phone, puzzle) = (Phone::open().await, Puzzle::named("pyraminx").unwrap());
    let stickers = Stickers::solved(puzzle).after(&notation::parse("U L' B R' r", puzzle).unwrap());
    let seen = guide::tour(puzzle)
        .into_iter()
        .flat_map(|visit| (0..9).map(move |at| visit.orientation.sticker(at)));
    let mut colours =
        Vec::from_iter(seen.map(|at| Colour::ALL[usize::from(stickers.colours()[at])]));
    colours[1] = Colour::White;
    phone.tap("[@control-size] button:nth-child(7)").await;
    phone.tap_button("solve-tap-in").await;
    phone.wait_for_text("main", "36 stickers to go").await;
    for colour in &colours[..9] {
        phone.tap(&format!("[data-brush={}]", colour.name())).await;
    }
    let mut found =
        crowding(&phone, "pyraminx-enter", &["h2", "[data-brush=orange]", ".primary"]).await;
    phone.tap(".primary").await;
    phone.wait_for_text("main", "2 of 4").await;
    phone
        .keys(&[], &String::from_iter(colours[9..].iter().map(|it| it.initial())).to_lowercase())
        .await;
    phone
        .wait_for_text(
            "[data-testid=repair]",
            "the front sticker of the front-left edge from white",
        )
        .await;
    phone.tap_button("solve-apply").await;
    phone.wait_for_text("[data-testid=summary]", "5 moves").await;
    phone.start_following().await;
    phone
        .wait_for_text("[data-testid=instruction]", "Turn the right corner, two layers deep, away")
        .await;
    phone.keys(&[], "r").await;
    let phone = phone.restart().await;
    phone.wait_for_text("[data-testid=holding]", "on top the tip that is").await;
    phone.pass_holding().await;
    phone.wait_for_text("[data-testid=instruction]", "back corner").await;

    phone.go_to("play-page").await;
    phone.choose_puzzle("Megaminx").await;
    phone.keys(&[], "uy").await;
    phone.tap_button("play-pad").await;
    phone.tap("[data-move=BR2]").await;
    phone.wait_for_text("[data-testid=moves]", "BR2").await;
    let phone = phone.restart().await;
    eventually(
        async || phone.texts("[data-testid=moves] span").await,
        |it| *it == ["U", "Uv", "BR2"],
    )
    .await;
    found.extend(faults(&phone, "megaminx", &["[@play-scramble]"]).await);
    assert_eq!(found, [""; 0]);
}

#[tokio::test]
async fn photos_of_a_pyraminx_are_solved_though_a_3x3_was_chosen() {
    let (phone, puzzle) = (Phone::open().await, Puzzle::named("pyraminx").unwrap());
    let stickers = Stickers::solved(puzzle).after(&notation::parse("U L' B R' r", puzzle).unwrap());
    let mut studio = Studio::new(&Palette::colour_initials().write(&stickers));
    let photos = studio.guided_faces(puzzle);
    phone.tap_button("scan-mine").await;
    phone.choose_files(&photos[..2]).await;
    phone.wait_for_text("[data-testid=scan-status]", "2 sides to go").await;
    phone.screenshot("android-pyraminx-scan").await;
    phone.choose_files(&photos[2..]).await;
    phone.wait_for_text("[data-testid=summary]", "5 moves").await;
    let solution = notation::parse(&phone.solution().await, puzzle).unwrap();
    assert!(stickers.after(&solution).is_solved());
}

#[tokio::test]
async fn blindfold_has_a_split_and_the_hour_for_the_fewest_moves_outlasts_a_restart() {
    let phone = Phone::open().await;
    phone.go_to("timer-page").await;
    phone.click("option[value='4x4']").await;
    phone.wait_for_text("[data-testid=scramble]", "w").await;
    phone.click("option[value='333bf']").await;
    phone.wait_for_text("[data-testid=headlines]", "0/0").await;
    crate::timer::time_a_solve(&phone).await;
    phone.wait_for_text("[data-state=running]", "Memorised in").await;
    tokio::time::sleep(Duration::from_millis(1100)).await;
    phone.tap("nav button").await;
    phone.wait_for_text("[data-testid=headlines]", "1/1").await;

    phone.click("option[value='333fm']").await;
    phone.tap("[@timer-start-hour]:enabled").await;
    let scramble = phone.wait_for_text("[data-testid=scramble]", "R' U' F").await;
    phone.tap("[@timer-niss] button:last-child").await;
    for step in ["R", "U", "D"] {
        phone.tap(&format!("[data-move={step}]")).await;
    }
    phone.tap_button("timer-erase").await;
    phone.wait_until_stored("(R U)").await;
    let phone = phone.kill_and_restart().await;
    phone.go_to("timer-page").await;
    phone.wait_for_text("[data-testid=countdown]", "59:").await;
    phone.wait_for_text("[data-testid=judgement]", "2 moves. It does not solve").await;
    let found =
        faults(&phone, "fewest-moves", &["[data-testid=countdown]", "[@timer-hand-in]"]).await;

    let cube = untwist_engine::read_cube(&format!("U' R' {scramble}"), None, None).unwrap();
    let solution = untwist_engine::Engine::new(None)
        .solve(&cube, &Default::default(), &Default::default(), &mut |_| ())
        .unwrap();
    phone.tap("textarea").await;
    phone
        .keys(&[], &format!("{} {}", fantoccini::key::Key::End, notation::write(&solution.turns)))
        .await;
    phone.wait_for_text("[data-testid=judgement]", &phone.words("timer-solves")).await;
    phone.tap_button("timer-hand-in").await;
    phone.wait_for_text("[data-testid=ways]", "Shortest").await;
    assert_eq!(found, [""; 0]);
}
