use fantoccini::key::Key;
use untwist_tests::window::App;
use untwist_tests::{SCRAMBLE, Studio, assert_solves, stickers_after};

#[tokio::test]
async fn with_no_camera_photos_lead_to_the_first_step_and_a_pasted_one_counts_too() {
    let stickers = stickers_after(SCRAMBLE, 3);
    let mut studio = Studio::new(&stickers);
    let corners = studio.two_corners();
    let app = App::open().await;
    app.press("scan-mine").await;
    app.wait_for_text("[data-testid=camera-fault]", "No camera was found").await;
    assert_eq!(
        app.script("return typeof navigator.mediaDevices.getUserMedia", &[]).await,
        "function"
    );
    app.screenshot("desktop-scan-photos").await;
    app.choose_files(&corners).await;
    app.wait_for_stickers(&stickers).await;
    assert_solves(&stickers, &app.solution().await);
    app.screenshot("desktop-scanned").await;
    app.start_following().await;
    app.wait_for_text("[data-testid=progress]", "Step 1").await;

    app.press("play-stop-following").await;
    app.press("solve-clear").await;
    app.desktop.copy_png(&corners[0]);
    app.keys(&[Key::Control], "v").await;
    app.wait_for_text("[data-testid=scan-status]", "yellow, orange and blue centres").await;
    std::fs::write(studio.path("notes.jpg"), "R U").unwrap();
    app.choose_files(&[studio.path("notes.jpg")]).await;
    app.wait_for_text("[data-testid=scan-trouble]", "notes.jpg is damaged").await;
    app.choose_files(&corners[1..]).await;
    app.wait_for_stickers(&stickers).await;
}
