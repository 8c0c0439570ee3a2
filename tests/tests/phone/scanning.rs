use std::time::Duration;

use serde_json::json;
use untwist_engine::cube::Face;
use untwist_tests::window::{Phone, eventually, eventually_within};
use untwist_tests::{SCRAMBLE, Studio, assert_solves, stickers_after};

use crate::layouts::faults;
use crate::parents_way::crowding;

async fn wait_for_cameras_on(phone: &Phone, count: u64) {
    eventually(async || phone.script("return camerasOn()", &[]).await, |on| *on == count).await;
}

#[tokio::test]
async fn three_taps_lead_from_a_cube_before_the_camera_to_its_first_step() {
    let stickers = stickers_after(SCRAMBLE, 3);
    let mut studio = Studio::new(&stickers);
    let phone = Phone::open_with_camera(&studio.film()).await;
    phone.allow_camera().await;
    phone.probe("watchCamera", &[]).await;

    phone.tap_button("scan-mine").await;
    phone.wait_for_text("[data-testid=scan-status]", "to go").await;
    phone.screenshot("android-scanning").await;
    let solution = async || phone.texts("[data-testid=summary]").await;
    eventually_within(Duration::from_secs(120), solution, |found| !found.is_empty()).await;
    wait_for_cameras_on(&phone, 0).await;
    phone.screenshot("android-scanned").await;
    phone.tap_button("solve-start").await;
    phone.tap_button("play-next").await;
    phone.wait_for_text("[data-testid=progress]", "Step 1").await;
    assert_solves(&stickers, &phone.steps().await.join(" "));
    phone.tap_button("control-close").await;

    phone.tap_button("play-slipped").await;
    phone.tap_button("scan-mine").await;
    wait_for_cameras_on(&phone, 1).await;
    let hide = "Object.defineProperty(document, 'visibilityState', { value: arguments[0], configurable: true });
        document.dispatchEvent(new Event('visibilitychange'))";
    for (visibility, count) in [("hidden", 0), ("visible", 1)] {
        phone.script(hide, &[json!(visibility)]).await;
        wait_for_cameras_on(&phone, count).await;
    }
    // Photos finish it sooner than the film would.
    phone.choose_files(&studio.two_corners()).await;
    phone.wait_for_text("[data-testid=progress]", "Get ready").await;
    wait_for_cameras_on(&phone, 0).await;
}

#[tokio::test]
async fn a_refused_camera_offers_photos_and_a_close_call_is_marked_until_it_is_checked() {
    let stickers = stickers_after(SCRAMBLE, 3);
    let mut studio = Studio::new(&stickers);
    let mut photos = studio.six_faces();
    // Glare whitens one sticker, as a shade that its face has no other use for.
    let at = 0;
    let mut covered = Studio::new(&stickers);
    let spare = (0..6).find(|colour| !covered.scene.colours[..9].contains(colour)).unwrap();
    (covered.scene.colours[at], covered.scene.build.shades[usize::from(spare)]) = (spare, [255; 3]);
    let image = covered.face(Face::U);
    photos[0] = covered.save(&image, "covered.png");
    studio.scene.side = 0;
    let image = studio.face(Face::U);
    let empty = studio.save(&image, "wall.png");

    let phone = Phone::open_with_camera(&studio.film()).await;
    phone.tap_button("scan-mine").await;
    phone.wait_for_text("[data-testid=camera-fault]", "may not use the camera").await;
    phone.choose_files(&[&photos[..4], &[empty]].concat()).await;
    phone.wait_for_text("[data-testid=scan-trouble]", "no cube to be seen in wall.png").await;
    phone.wait_for_text("[data-testid=scan-status]", "the orange and blue centres").await;
    let mut found = crowding(&phone, "photos", &["[data-testid=scan-status]"]).await;
    phone.choose_files(&photos[4..]).await;
    phone.wait_for_text("[data-testid=unsure]", "the sticker marked").await;
    found.extend(crowding(&phone, "unsure", &["[data-testid=unsure]", "[@solve-start]"]).await);
    assert_solves(&stickers, &phone.solution().await);
    assert_eq!(found, [""; 0]);

    let phone = phone.restart().await;
    phone.wait_for_text("[data-testid=unsure]", "the sticker marked").await;
    phone.tap_button("scan-show-unsure").await;
    phone.middle_of(&format!("[data-sticker='{at}'].unsure.cursor")).await;
    phone.tap_in_more("scan-again-colour colour=white").await;
    phone.choose_files(&photos[1..2]).await;
    phone.wait_for_text("[data-testid=scan-trouble]", "another side").await;
    phone.choose_files(&[studio.path("U.jpg")]).await;
    eventually(async || phone.texts("dialog, [data-testid=unsure]").await, Vec::is_empty).await;
    assert_solves(&stickers, &phone.solution().await);
}

#[tokio::test]
async fn a_photo_of_another_cube_is_named_and_replaced_and_mirrored_ones_are_asked_about() {
    let stickers = stickers_after(SCRAMBLE, 3);
    let mut studio = Studio::new(&stickers);
    let photos = studio.mirrored_faces();
    let foreign = Studio::new(&stickers_after("F2 L D' B R2 U L' F D2 B' U2 R", 3)).face(Face::F);
    let foreign = studio.save(&foreign, "foreign.png");
    let phone = Phone::open_with_camera(&studio.film()).await;
    phone.tap_button("scan-mine").await;
    phone.wait_for_text("[data-testid=camera-fault]", "may not use the camera").await;
    phone.choose_files(&[&photos[..2], &[foreign], &photos[3..]].concat()).await;
    phone.wait_for_text("[data-testid=scan-trouble]", "foreign.png does not fit").await;
    phone.wait_for_text("[data-testid=scan-status]", "the green centre").await;
    phone.choose_files(&photos[2..3]).await;
    phone.wait_for_text("[data-testid=scan-mirrored]", "If red is on the right").await;
    assert_eq!(faults(&phone, "mirrored", &["[data-testid=scan-mirrored]"]).await, [""; 0]);
    phone.screenshot("android-scan-mirrored").await;
    phone.tap_button("scan-mirrored-yes").await;
    assert_solves(&stickers, &phone.solution().await);
}
