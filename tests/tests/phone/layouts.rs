use serde_json::json;
use untwist_tests::SCRAMBLE;
use untwist_tests::window::Phone;

/// A screen, what a notch or bars take from each side of it, and the size of its text in percent.
const SCREENS: [((u32, u32), [u32; 4], u32); 5] = [
    ((320, 568), [0; 4], 100),
    ((568, 320), [0; 4], 100),
    ((780, 360), [0, 44, 20, 44], 100),
    ((360, 741), [0; 4], 130),
    ((390, 844), [44, 0, 24, 0], 100),
];

async fn hidden(phone: &Phone, selectors: &[&str]) -> serde_json::Value {
    let selectors: Vec<_> = selectors.iter().map(|selector| phone.css(selector)).collect();
    phone.probe("findHidden", &[json!(selectors)]).await
}

/// On every screen, what matters is in view, and each control suits a finger and is clear of the notch.
pub async fn faults(phone: &Phone, name: &str, mattering: &[&str]) -> Vec<String> {
    faults_with(phone, name, mattering, async |_| json!([])).await
}

/// The same, with a further check for each size of screen that has the usual size of text.
pub async fn faults_with(
    phone: &Phone,
    name: &str,
    mattering: &[&str],
    check: impl AsyncFn((u32, u32)) -> serde_json::Value,
) -> Vec<String> {
    let mut faults = Vec::new();
    // One theme on each screen saves time. `UNTWIST_OTHER_THEME=1` gives the pictures of the other.
    let first_theme = usize::from(std::env::var_os("UNTWIST_OTHER_THEME").is_some());
    for ((size, insets, text), at) in SCREENS.into_iter().zip(first_theme..) {
        let style = "const root = document.documentElement;
            [root.style.fontSize, root.dataset.theme] = arguments; scrollTo(0, 0)";
        phone.script(style, &[json!(format!("{text}%")), json!(["light", "dark"][at % 2])]).await;
        phone.hold(size, insets).await;
        phone.screenshot(&format!("android-{name}-{}", size.0)).await;
        let awkward = phone.probe("findAwkward", &insets.map(|inset| json!(inset))).await;
        let further = if text == 100 { check(size).await } else { json!([]) };
        let found = json!([awkward, hidden(phone, mattering).await, further]);
        faults
            .extend((found != json!([[], [], []])).then(|| format!("{name} at {size:?}: {found}")));
    }
    assert_eq!(phone.accessibility_faults().await, json!([]), "{name}");
    faults
}

#[tokio::test]
async fn what_matters_is_in_view_and_suits_fingers_on_every_screen() {
    let phone = Phone::open().await;
    let mut found = Vec::new();
    phone.tap_button("solve-tap-in").await;
    for (button, name) in
        [("solve-choose-face", "faces"), ("control-more", "more"), ("settings-title", "settings")]
    {
        phone.tap_button(button).await;
        found.extend(faults(&phone, name, &[]).await);
        phone.tap_button("control-close").await;
    }
    phone.go_to("play-page").await;
    phone.tap_button("play-scramble").await;
    phone.wait_for_text("[data-testid=set-up]", " ").await;
    phone.tap_button("play-pad").await;
    let places = "return [...document.querySelectorAll('[data-testid=stage], [data-move=U], .controls button')]
        .map((part) => JSON.stringify(part.getBoundingClientRect()))";
    phone.wait_for_transitions().await;
    let before = phone.script(places, &[]).await;
    phone.tap_button("play-hint").await;
    phone.wait_for_text("[data-testid=hint]", "Turn").await;
    assert_eq!(phone.script(places, &[]).await, before, "nothing shifts when a hint opens");
    found.extend(
        faults(&phone, "play", &["[@play-take-hint]", "[data-testid=hint]", "[data-move=U]"]).await,
    );
    phone.copy("R U").await;
    phone.tap_in_more("control-paste").await;
    phone.wait_for_text("[data-testid=set-up]", "R U").await;
    phone.tap_in_more("play-help").await;
    phone.wait_for_text("dialog", "With a keyboard").await;
    phone.screenshot("android-help").await;
    phone.tap_button("control-close").await;
    phone.go_to("analyse-page").await;
    phone.wait_for_text("[@analyse-answers]", "1 in 184,701 of all 3x3s").await;
    phone.wait_for_text("[@analyse-answers]", "takes 0.08 moves more").await;
    found.extend(
        faults(&phone, "analyse", &["[@analyse-answers] h2", "[@analyse-answers] svg"]).await,
    );
    assert_eq!(found, [""; 0]);
}

#[tokio::test]
async fn with_the_keyboard_open_a_field_grows_and_has_its_error_beside_it() {
    let phone = Phone::open().await;
    for (page, opener) in [("play-page", "play-pad"), ("solve-page", "control-more")] {
        phone.hold((320, 568), [0; 4]).await;
        phone.go_to(page).await;
        phone.tap_button(opener).await;
        phone.pause_between_presses().await;
        phone.tap("textarea").await;
        phone.hold((320, 310), [0; 4]).await;
        phone.keys(&[], &format!("{SCRAMBLE} Q{}", fantoccini::key::Key::Enter)).await;
        phone.wait_for_text("[data-testid=text-error]", "is not a move").await;
        phone.screenshot(&format!("android-keyboard-{page}")).await;
        assert_eq!(
            hidden(&phone, &["textarea", "[data-testid=text-error]"]).await,
            json!([]),
            "{page}"
        );
        let fits = "const field = document.querySelector('textarea'); field.blur();
            return field.clientHeight > 50 && field.scrollHeight <= field.clientHeight + 1";
        assert_eq!(phone.script(fits, &[]).await, true);
    }
}
