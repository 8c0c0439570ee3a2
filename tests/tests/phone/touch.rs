use std::ops::Range;

use serde_json::json;
use untwist_engine::cube::Colour;
use untwist_tests::window::eventually;
use untwist_tests::{SCRAMBLE, assert_solves, stickers_after};

use untwist_tests::window::Phone;

use crate::parents_way::crowding;

#[tokio::test]
async fn offline_a_cube_with_a_slip_is_tapped_in_repaired_and_followed_across_a_restart() {
    let phone = Phone::open().await;
    let is_installed =
        async || phone.script("return Boolean(navigator.serviceWorker.controller)", &[]).await;
    eventually(is_installed, |is_installed| is_installed == true).await;
    let installing = phone.command("Page.getInstallabilityErrors", json!({})).await;
    assert_eq!(installing["installabilityErrors"], json!([]));
    phone.site.state().is_down = true;
    let phone = phone.restart().await;

    let cube = stickers_after(SCRAMBLE, 3);
    let mut slipped = cube.clone();
    slipped.replace_range(10..11, if &cube[10..11] == "W" { "R" } else { "W" });
    let taps = phone.tap_colours(&slipped).await;
    assert!(taps + 2 <= 50, "{taps} taps, and then the repair and the first step");
    phone.wait_for_text("[data-testid=problem]", "9 stickers of each colour").await;
    phone.screenshot("android-slip").await;
    phone.tap_button("solve-edit").await;
    phone.wait_for_stickers(&slipped[9..18]).await;
    phone.tap_button("solve-solve").await;
    phone.tap_button("solve-apply").await;
    let solution = phone.solution().await;
    assert_solves(&cube, &solution);

    phone.tap_button("solve-start").await;
    phone.wait_for_text("[data-testid=holding]", "green centre facing you, and white on top").await;
    phone.tap_button("play-next").await;
    let follow = async |phone: &Phone, steps: Range<usize>| {
        phone.pause_between_presses().await;
        for step in steps {
            phone.wait_for_text("[data-testid=progress]", &format!("Step {} of", step + 1)).await;
            phone.tap("[@play-next]").await;
        }
    };
    follow(&phone, 0..7).await;
    let phone = phone.restart().await;
    phone.wait_for_text("[data-testid=progress]", "Step 8 of").await;
    phone.tap_button("control-go-on").await;
    follow(&phone, 7..solution.split(' ').count()).await;
    phone.wait_for_text("[data-testid=instruction]", "Your cube is solved").await;
    phone.keys(&[], "1").await;
    assert_eq!(phone.face_in_view(3).await, "G".repeat(9));
    phone.tap_button("learn-how").await;
    phone.tap_button("learn-on-same-cube").await;
    phone.wait_for_text("[data-testid=progress]", "Stage 1 of 7").await;
    phone.keys(&[fantoccini::key::Key::Control], "z").await;
    phone.tap_button("play-another").await;
    phone.tap_button("solve-tap-in").await;
    phone.wait_for_stickers("....G....").await;
    // A look at a lesson leaves the next cube's way as short as it was.
    phone.paste_on_solve(&cube).await;
    phone.start_following().await;
}

#[tokio::test]
async fn a_2x2_is_tapped_in_confirmed_and_held_by_a_corner() {
    let phone = Phone::open().await;
    phone.animate().await;
    phone.tap("[@control-size] button").await;
    let cube = stickers_after(SCRAMBLE, 2);
    phone.tap_colours(&cube).await;
    assert_eq!(crowding(&phone, "confirm", &["[@solve-confirm]"]).await, [""; 0]);
    phone.tap_button("solve-confirm").await;
    phone.wait_for_answer().await;
    phone.tap_button("solve-start").await;
    let [front, top] =
        [8, 2].map(|at| Colour::from_initial(cube.as_bytes()[at].into()).unwrap().name());
    phone
        .wait_for_text(
            "[data-testid=holding]",
            &format!("{front} facing you at the top left, and {top}"),
        )
        .await;
    assert_solves(&cube, &phone.steps().await.join(" "));
}

#[tokio::test]
async fn all_nine_colours_of_each_face_are_tapped_in_one_place_and_a_jump_to_a_step_can_be_undone()
{
    let (phone, cube) = (Phone::open().await, stickers_after(SCRAMBLE, 3));
    phone.tap_button("solve-tap-in").await;
    phone.pause_between_presses().await;
    let mut swatches = Vec::new();
    for colour in Colour::ALL {
        swatches.push(phone.middle_of(&format!("[data-brush={}]", colour.name())).await);
    }
    for face in [2, 1, 5, 4, 0, 3] {
        let seen = &cube[face * 9..][..9];
        for initial in seen.chars() {
            phone
                .touch("Start", &[swatches[Colour::from_initial(initial).unwrap() as usize]])
                .await;
            phone.touch("End", &[]).await;
        }
        if face != 3 {
            phone.wait_for_stickers(seen).await;
            phone.tap(".entry > .primary:enabled").await;
            eventually(async || phone.texts(".entry > .primary:enabled").await, Vec::is_empty)
                .await;
        }
    }
    assert_solves(&cube, &phone.solution().await);

    phone.start_following().await;
    phone.wait_for_text("[data-testid=progress]", "Step 1 of").await;
    phone.tap_button("play-next").await;
    phone.steps().await;
    phone.pause_between_presses().await;
    phone.tap("dialog li:nth-child(9) button").await;
    phone.wait_for_text("[data-testid=progress]", "Step 9 of").await;
    phone.tap_button("control-undo").await;
    phone.wait_for_text("[data-testid=progress]", "Step 2 of").await;
}

#[tokio::test]
async fn a_tap_changes_a_sticker_a_swipe_does_not_and_each_page_keeps_its_scroll() {
    let phone = Phone::open().await;
    let scrolled = async || phone.script("return scrollY", &[]).await;
    phone.tap_button("solve-tap-in").await;
    phone.pause_between_presses().await;
    phone.tap("[data-brush=blue]").await;
    phone.tap("[data-sticker='26']").await;
    phone.wait_for_stickers("B...G...B").await;
    phone.tap("[data-brush=red]").await;
    phone.wait_for_stickers("B...G...R").await;

    let line = (
        phone.middle_of("[data-sticker='24']").await,
        phone.middle_of("[data-sticker='18']").await,
    );
    phone.swipe(&[line]).await;
    phone.go_to("learn-page").await;
    phone.wait_for_text("main", "Top edges").await;
    phone.swipe(&[line]).await;
    let place = eventually(scrolled, |scrolled| *scrolled != 0).await;
    phone.go_to("solve-page").await;
    eventually(scrolled, |scrolled| *scrolled == 0).await;
    assert_eq!(phone.stickers().await, "B...G...R");
    phone.go_to("learn-page").await;
    eventually(scrolled, |scrolled| *scrolled == place).await;
}

#[tokio::test]
async fn swipes_turn_layers_and_no_other_touch_leaves_one_half_turned() {
    let phone = Phone::open().await;
    phone.animate().await;
    phone.go_to("play-page").await;
    phone.keys(&[], "1").await;
    phone.wait_until_still().await;
    let (x, y) = phone.middle_of("[data-testid=stage]").await;
    let at = |right: f64, down: f64| (x + right, y + down);
    let moves = async || phone.texts("[data-testid=moves] span").await.join(" ");

    phone.swipe(&[(at(60.0, 70.0), at(60.0, -70.0))]).await;
    phone.swipe(&[(at(-70.0, 0.0), at(70.0, 0.0))]).await;
    eventually(moves, |moves| moves == "R E").await;
    let cube = stickers_after("R E", 3);
    assert_eq!(phone.face_in_view(3).await, cube[18..27]);

    let most_of_a_turn = [(at(60.0, -60.0), at(-40.0, -60.0))];
    phone.slide(&most_of_a_turn).await;
    assert_ne!(phone.face_in_view(3).await, cube[18..27], "the layer follows the finger");
    phone.touch("Cancel", &[]).await;
    assert_eq!(phone.face_in_view(3).await, cube[18..27]);
    phone.slide(&most_of_a_turn).await;
    phone.touch("Start", &[most_of_a_turn[0].1, at(0.0, 60.0)]).await;
    phone.touch("End", &[]).await;
    assert_eq!(phone.face_in_view(3).await, cube[18..27]);

    // A pinch moves the camera, and with it the tag on the front. The page stays as it is.
    phone.swipe(&[(at(155.0, -40.0), at(20.0, -40.0))]).await;
    assert_eq!(phone.face_in_view(3).await, cube[9..18]);
    phone.keys(&[], "1").await;
    phone.wait_until_still().await;
    let before = phone.middle_of("[data-testid=front]").await.1;
    phone.swipe(&[(at(-70.0, 0.0), at(-40.0, 0.0)), (at(70.0, 0.0), at(40.0, 0.0))]).await;
    phone.wait_until_still().await;
    assert!(phone.middle_of("[data-testid=front]").await.1 < before - 20.0);
    assert_eq!(
        (moves().await, phone.script("return visualViewport.scale", &[]).await),
        ("R E".into(), json!(1))
    );
}
