//! The app's interface in any browser engine, and the things that a user does to it.

use std::cell::Cell;
use std::fmt::Debug;
use std::time::{Duration, Instant};

use fantoccini::actions::{
    InputSource, KeyAction, KeyActions, MOUSE_BUTTON_LEFT, MouseActions, PointerAction,
};
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use untwist_engine::words::Argument;

use crate::catalogue::words_in;
use crate::workspace_root;

/// Asks until the answer passes a test. The limit only ends a run that would otherwise hang.
pub async fn eventually<T: Debug>(ask: impl AsyncFn() -> T, passes: impl Fn(&T) -> bool) -> T {
    eventually_within(Duration::from_secs(90), ask, passes).await
}

/// The same, for work that takes longer.
pub async fn eventually_within<T: Debug>(
    limit: Duration,
    ask: impl AsyncFn() -> T,
    passes: impl Fn(&T) -> bool,
) -> T {
    let started = Instant::now();
    loop {
        let answer = ask().await;
        if passes(&answer) {
            return answer;
        }
        assert!(started.elapsed() < limit, "it stayed at {answer:?}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

/// Presses that are closer together than this count as a double tap.
const DOUBLE_TAP: Duration = Duration::from_millis(500);

pub struct Page {
    pub client: Client,
    /// The one that the app started in.
    language: String,
    last_press: Cell<Option<Instant>>,
}

impl Page {
    /// Starts a session with a driver that may itself still be starting.
    pub async fn connect(driver_url: &str, capability: &str, options: Value) -> Page {
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([(capability.to_owned(), options)].into_iter().collect());
        let client = eventually(async || builder.connect(driver_url).await, Result::is_ok).await;
        Page { client: client.unwrap(), language: "en".into(), last_press: Cell::default() }
    }

    pub async fn wait_for_start(&mut self) {
        eventually(async || self.texts(".app[aria-busy=false]").await, |found| !found.is_empty())
            .await;
        let language = self.script("return document.documentElement.lang", &[]).await;
        self.language = language.as_str().unwrap().into();
    }

    /// The words for a key of the catalogue and any arguments, as in `solve-moves count=2`.
    pub fn words(&self, key: &str) -> String {
        let mut parts = key.split(' ');
        let key = parts.next().unwrap();
        let arguments = parts.map(|part| part.split_once('=').unwrap());
        let value = |text: &str| text.parse::<u64>().map_or(text.into(), Argument::from);
        words_in(
            &self.language,
            key,
            &Vec::from_iter(arguments.map(|(name, text)| (name, value(text)))),
        )
    }

    /// A selector in which `[@key]` finds what has that message for its name.
    pub fn css(&self, selector: &str) -> String {
        let Some((before, rest)) = selector.split_once("[@") else { return selector.into() };
        let (key, after) = rest.split_once(']').unwrap();
        format!("{before}[aria-label=\"{}\"]{}", self.words(key), self.css(after))
    }

    /// Runs one of the scripts in `ui/probes`.
    pub async fn probe(&self, name: &str, arguments: &[Value]) -> Value {
        let path = workspace_root().join(format!("ui/probes/{name}.js"));
        self.script(&std::fs::read_to_string(path).unwrap(), arguments).await
    }

    /// What axe finds wrong with the page as it is.
    pub async fn accessibility_faults(&self) -> Value {
        if self.script("return 'axe' in window", &[]).await == false {
            let axe = workspace_root().join("ui/node_modules/axe-core/axe.min.js");
            self.script(&std::fs::read_to_string(axe).unwrap(), &[]).await;
        }
        self.wait_for_transitions().await;
        self.probe("findViolations", &[]).await
    }

    pub async fn script(&self, body: &str, arguments: &[Value]) -> Value {
        self.client.execute(body, arguments.to_vec()).await.unwrap()
    }

    /// The text of each element that a selector finds, with its white space collapsed.
    pub async fn texts(&self, selector: &str) -> Vec<String> {
        let body = "return [...document.querySelectorAll(arguments[0])]
            .map((element) => element.textContent.trim().replace(/\\s+/g, ' '))";
        serde_json::from_value(self.script(body, &[json!(self.css(selector))]).await).unwrap()
    }

    pub async fn wait_for_text(&self, selector: &str, part: &str) -> String {
        eventually(async || self.texts(selector).await.concat(), |text| text.contains(part)).await
    }

    pub async fn click(&self, selector: &str) {
        self.click_when_ready(Locator::Css(&self.css(selector))).await;
    }

    /// Answers the open dialog's file chooser.
    pub async fn choose_files(&self, paths: &[String]) {
        let field =
            self.client.wait().for_element(Locator::Css("dialog input[type=file]")).await.unwrap();
        field.send_keys(&paths.join("\n")).await.unwrap();
    }

    pub async fn focus(&self, selector: &str) {
        let body = "document.querySelector(arguments[0]).focus()";
        self.script(body, &[json!(self.css(selector))]).await;
    }

    /// Clicks the button that is named by this message.
    pub async fn press(&self, key: &str) {
        self.press_named(&self.words(key)).await;
    }

    /// For a button that arriving answers may move, after a driver has measured it and before it clicks.
    pub async fn press_by_key(&self, selector: &str) {
        let focus = "const button = document.querySelector(arguments[0]);
            button?.focus();
            return document.activeElement === button";
        let arguments = [json!(self.css(selector))];
        let has_focus = async || (selector, self.script(focus, &arguments).await);
        self.pause_between_presses().await;
        eventually(has_focus, |(_, has_focus)| has_focus == true).await;
        self.keys(&[], &Key::Enter.to_string()).await;
        self.note_press();
    }

    /// Presses a button that lies under More.
    pub async fn press_in_more(&self, key: &str) {
        self.press("control-more").await;
        self.pause_between_presses().await;
        self.click(&format!("dialog [@{key}]")).await;
    }

    /// Opens what the button with this name folds away, unless that is open.
    pub async fn unfold(&self, key: &str) {
        let open = "const button = document.querySelector(arguments[0]);
            if (button?.ariaExpanded === 'false') button.click();
            return button?.ariaExpanded === 'true' && (scrollTo(0, 0), true)";
        let button = json!(self.css(&format!("[aria-expanded][@{key}]")));
        eventually(
            async || self.script(open, std::slice::from_ref(&button)).await,
            |it| it == true,
        )
        .await;
    }

    /// For a button whose name is no message, such as a size. The tabs are left out, and so is
    /// all that is behind a dialog.
    pub async fn press_named(&self, name: &str) {
        let named = format!("@aria-label=\"{name}\" or (. | span)[normalize-space()=\"{name}\"]");
        let in_reach = "not(@disabled or parent::nav) and (ancestor::dialog or not(//dialog))";
        let path = format!("//*[self::button or self::summary][{in_reach}][{named}]");
        self.pause_between_presses().await;
        self.click_when_ready(Locator::XPath(&path)).await;
    }

    /// Chooses from the list on Play, and waits until the cube is shown.
    pub async fn choose_puzzle(&self, name: &str) {
        self.click(&format!("[@control-size] option[value='\"{name}\"']")).await;
        let shown = format!("[data-testid=stage] [aria-label*='{name}']");
        eventually(async || self.texts(&shown).await, |found| !found.is_empty()).await;
        self.script("document.activeElement.blur()", &[]).await;
    }

    /// A driver is so quick that a button which has replaced the last would get a double tap.
    pub async fn pause_between_presses(&self) {
        let since = self.last_press.get().map_or(DOUBLE_TAP, |pressed| pressed.elapsed());
        tokio::time::sleep(DOUBLE_TAP.saturating_sub(since)).await;
    }

    pub fn note_press(&self) {
        self.last_press.set(Some(Instant::now()));
    }

    async fn click_when_ready(&self, locator: Locator<'_>) {
        let click = async || {
            let element = self.client.find(locator).await?;
            // A driver would leave it under a phone's tabs.
            let reveal = "arguments[0].scrollIntoView({ block: 'nearest' })";
            self.client.execute(reveal, vec![json!(element)]).await?;
            element.click().await
        };
        eventually(async || (locator, click().await), |(_, clicked)| clicked.is_ok())
            .await
            .1
            .unwrap();
        self.note_press();
    }

    /// Types some keys while holding others.
    pub async fn keys(&self, held: &[Key], keys: &str) {
        let (down, up) = (|value| KeyAction::Down { value }, |value| KeyAction::Up { value });
        let held = || held.iter().map(|&key| char::from(key));
        let presses = keys.chars().flat_map(|key| [down(key), up(key)]);
        let actions = held().map(down).chain(presses).chain(held().map(up));
        let actions = actions.fold(KeyActions::new("keyboard".into()), KeyActions::then);
        self.client.perform_actions(actions).await.unwrap();
    }

    /// Presses the mouse on one element, and lets go on another.
    pub async fn drag(&self, from: &str, to: &str) {
        let over = async |selector| PointerAction::MoveToElement {
            element: self.client.find(Locator::Css(selector)).await.unwrap(),
            duration: None,
            x: 0.0,
            y: 0.0,
        };
        let actions = MouseActions::new("mouse".into())
            .then(over(from).await)
            .then(PointerAction::Down { button: MOUSE_BUTTON_LEFT })
            .then(over(to).await)
            .then(PointerAction::Up { button: MOUSE_BUTTON_LEFT });
        self.client.perform_actions(actions).await.unwrap();
    }

    /// Waits until the page has been laid out and drawn again.
    pub async fn next_frame(&self) {
        let body = "requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]()))";
        self.client.execute_async(body, Vec::new()).await.unwrap();
    }

    pub async fn wait_for_transitions(&self) {
        let running = "return document.getAnimations()
            .filter(({ effect }) => effect.getTiming().iterations < Infinity).length";
        eventually(async || self.script(running, &[]).await, |running| running == 0).await;
    }

    /// With `UNTWIST_SCREENSHOTS` set, saves a picture in `target/screenshots` for people to look at.
    pub async fn screenshot(&self, name: &str) {
        self.wait_for_transitions().await;
        self.next_frame().await;
        if !super::wants_screenshots() {
            return;
        }
        let folder = workspace_root().join("target/screenshots");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join(format!("{name}.png")), self.client.screenshot().await.unwrap())
            .unwrap();
    }
}
