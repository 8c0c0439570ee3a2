use fantoccini::key::Key::{self, Control};
use serde_json::json;
use untwist_tests::window::{App, eventually};
use untwist_tests::{SCRAMBLE, stickers_after};

async fn assert_no_faults(app: &App, selector: &str, text: &str) {
    app.wait_for_text(selector, text).await;
    for theme in ["dark", "light"] {
        app.script("document.documentElement.dataset.theme = arguments[0]", &[json!(theme)]).await;
        assert_eq!(app.accessibility_faults().await, json!([]), "{text}, {theme}");
    }
}

#[tokio::test]
async fn axe_finds_no_violation_on_any_page_in_either_theme() {
    let app = App::open().await;
    assert_no_faults(&app, "main", "stickers to go").await;
    app.paste(&stickers_after(SCRAMBLE, 3).replacen('W', "R", 1)).await;
    assert_no_faults(&app, "[data-testid=problem]", "add up").await;
    app.press("solve-apply").await;
    app.solution().await;
    assert_no_faults(&app, "[data-settled=true]", "moves").await;
    app.start_following().await;
    assert_no_faults(&app, "main", "Step 1").await;
    app.keys(&[Control], "5").await;
    assert_no_faults(&app, "main", "Chapter 1").await;
    app.press("learn-lessons").await;
    assert_no_faults(&app, "main", "Sune").await;
    app.keys(&[Control], "2").await;
    app.unfold("play-pad").await;
    app.keys(&[], "rvh").await;
    assert_no_faults(&app, "[data-testid=hint]", "Turn").await;
    for (button, text) in [
        ("settings-title", "Theme"),
        ("control-more", "Reset"),
        ("play-patterns", "Superflip"),
        ("play-help", "Turning"),
    ] {
        if button.starts_with("play") {
            app.press_in_more(button).await
        } else {
            app.press(button).await
        }
        assert_no_faults(&app, "dialog", text).await;
        app.press("control-close").await;
    }
    app.keys(&[Control], "3").await;
    app.press_by_key("[@analyse-tree] [@analyse-how-many method=tree] button").await;
    app.press_by_key("[@analyse-tree] [@analyse-start]").await;
    app.wait_for_text("[@analyse-tree] [data-testid=status]", "Took").await;
    app.wait_for_text("[data-testid=verdict]", "harder").await;
    app.press("job-export format=CSV").await;
    app.desktop.save_in_home();
    assert_no_faults(&app, "[data-testid=notice]", "Saved").await;

    app.script("document.querySelector('main').append(document.createElement('button'))", &[])
        .await;
    assert_eq!(app.accessibility_faults().await[0][0], "button-name", "axe does look");
}

/// Presses Tab until a control has the focus, and then Enter.
async fn reach_and_press(app: &App, key: &str) {
    let label = &app.words(key);
    let focused = "const { ariaLabel, innerText } = document.querySelector('button:focus') ?? {};
        return ariaLabel ?? innerText ?? ''";
    for _ in 0..120 {
        if app
            .script(focused, &[])
            .await
            .as_str()
            .unwrap()
            .lines()
            .any(|line| line.starts_with(label))
        {
            return app.keys(&[], &Key::Enter.to_string()).await;
        }
        app.keys(&[], &Key::Tab.to_string()).await;
    }
    panic!("Tab does not reach {label}");
}

#[tokio::test]
async fn the_keyboard_alone_enters_repairs_and_follows_a_cube_in_its_own_colours() {
    let app = App::open().await;
    reach_and_press(&app, "settings-title").await;
    reach_and_press(&app, "settings-letters").await;
    app.focus("[placeholder=orange]").await;
    app.keys(&[Control], "a").await;
    app.keys(&[], "purple").await;
    // The system's colour chooser is out of the driver's reach.
    let choose = "Object.assign(document.querySelector(arguments[0]), { value: '#8020c0' })
        .dispatchEvent(new Event('input'))";
    app.script(choose, &[json!(app.css("[@settings-face-colour face=left]"))]).await;
    app.screenshot("settings").await;
    app.keys(&[], &Key::Escape.to_string()).await;
    let focused = async || app.script("return document.activeElement.ariaLabel", &[]).await;
    eventually(focused, |label| label == "Settings").await;

    let cube = stickers_after(SCRAMBLE, 3).to_lowercase().replace('o', "p");
    let typed = [2, 1, 5, 4, 0, 3].map(|face| &cube[face * 9..][..9]).concat();
    app.keys(&[], &typed.replacen('p', "w", 1)).await;
    app.wait_for_text("[data-testid=repair]", "from white to purple").await;
    app.screenshot("letters").await;
    reach_and_press(&app, "solve-apply").await;
    app.solution_of(&stickers_after(SCRAMBLE, 3)).await;
    reach_and_press(&app, "solve-start").await;
    app.wait_for_text("[data-testid=holding]", "green").await;
    reach_and_press(&app, "play-next").await;
    app.wait_for_text("[data-testid=progress]", "Step 1").await;
    reach_and_press(&app, "play-next").await;
    app.wait_for_text("[data-testid=progress]", "Step 2").await;
    app.screenshot("letters-3d").await;
}

#[tokio::test]
async fn the_3d_cube_takes_the_users_colours_and_letters() {
    let app = App::open_play().await;
    app.keys(&[], "79").await;
    assert_eq!(app.face_in_view(3).await, "Y".repeat(9));
    app.press("settings-title").await;
    app.press("settings-japanese").await;
    assert_eq!(app.face_in_view(3).await, "B".repeat(9));
    // The middle of an I is ink, which is white on blue.
    app.focus("[placeholder=yellow]").await;
    app.keys(&[Control], "a").await;
    app.keys(&[], "indigo").await;
    app.press("settings-letters").await;
    assert_eq!(app.face_in_view(3).await, "W".repeat(9));
}
