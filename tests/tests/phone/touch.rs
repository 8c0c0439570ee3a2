use serde_json::json;
use untwist_engine::cube::Colour;
use untwist_tests::window::eventually;
use untwist_tests::{SCRAMBLE, assert_solves, stickers_after};

use crate::device::Phone;

#[tokio::test]
async fn a_cube_is_tapped_in_and_followed_to_the_end() {
    let phone = Phone::open().await;
    phone.tap("[@control-size] button").await;
    phone.wait_for_text("main", "24 stickers to go").await;
    let cube = stickers_after(SCRAMBLE, 2);
    for face in [2, 1, 5, 4, 0, 3] {
        for at in face * 4..face * 4 + 4 {
            let colour = Colour::from_initial(cube.as_bytes()[at].into()).unwrap().name();
            phone.tap(&format!("[data-brush={colour}]")).await;
            phone.tap(&format!("[data-sticker='{at}']")).await;
        }
        if face != 3 {
            phone.tap_button("solve-next-face").await;
        }
    }
    let solution = phone.solution_of(&cube[12..16]).await;
    assert_solves(&cube, &solution);

    phone.tap_button("solve-follow").await;
    for step in 1..=solution.split(' ').count() {
        phone.wait_for_text("[data-testid=progress]", &format!("Step {step} of")).await;
        phone.tap_button("play-next").await;
    }
    phone.wait_for_text("[data-testid=instruction]", "Your cube is solved").await;
    phone.keys(&[], "1").await;
    let solved = stickers_after(&format!("{SCRAMBLE} {solution}"), 2);
    assert_eq!(phone.face_in_view(2).await, solved[8..12]);
}

#[tokio::test]
async fn a_finger_paints_stickers_without_scrolling_and_scrolls_elsewhere() {
    let phone = Phone::open().await;
    let scrolled = async || phone.script("return scrollY > 0", &[]).await;
    phone.tap("[data-brush=blue]").await;
    let line = (
        phone.middle_of("[data-sticker='24']").await,
        phone.middle_of("[data-sticker='18']").await,
    );
    phone.swipe(&[line]).await;
    phone.wait_for_stickers("B..BG.B..").await;
    assert_eq!(scrolled().await, false);

    phone.swipe(&[(phone.middle_of("[data-brush=red]").await, (200.0, 200.0))]).await;
    eventually(scrolled, |scrolled| scrolled == true).await;
}

#[tokio::test]
async fn swipes_turn_layers_and_no_other_touch_leaves_one_half_turned() {
    let phone = Phone::open().await;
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
