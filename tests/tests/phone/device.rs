//! Chromium as an Android phone, and fingers on its screen.

use std::ops::Deref;
use std::process::Command;
use std::time::Duration;

use fantoccini::wd::WebDriverCompatibleCommand;
use serde_json::{Value, json};
use tempfile::TempDir;
use untwist_tests::window::{Driver, Page, eventually};

pub type Point = (f64, f64);

pub struct Phone {
    page: Page,
    pub driver: Driver,
    pub data: TempDir,
}

impl Deref for Phone {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Phone {
    pub async fn open() -> Phone {
        let data = tempfile::tempdir().unwrap();
        let driver = Driver::start(
            Command::new("chromedriver").envs(["HOME", "TMPDIR"].map(|name| (name, data.path()))),
            &["--port"],
        );
        let flags = "--headless --use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic \
            --no-first-run --disable-background-networking --disable-component-update --disable-sync";
        let mut flags: Vec<&str> = flags.split(' ').collect();
        // Chromium's sandbox does not start for root.
        flags.extend(untwist_tests::is_root().then_some("--no-sandbox"));
        let screen = json!({ "width": 360, "height": 640, "pixelRatio": 2, "touch": true });
        let agent =
            "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile";
        let options = json!({ "args": flags, "mobileEmulation": { "deviceMetrics": screen, "userAgent": agent } });
        let mut page = Page::connect(&driver.url, "goog:chromeOptions", options).await;
        page.client.goto(&crate::bridge::serve(data.path()).await).await.unwrap();
        page.wait_for_start().await;
        page.watch_frames().await;
        Phone { page, driver, data }
    }

    /// Sends a command of Chromium's DevTools protocol.
    pub async fn command(&self, name: &str, parameters: Value) {
        self.client
            .issue_cmd(DevTools(json!({ "cmd": name, "params": parameters })))
            .await
            .unwrap();
    }

    /// `kind` is `Start`, `Move`, `End` or `Cancel`, and the points are the fingers that are then down.
    pub async fn touch(&self, kind: &str, fingers: &[Point]) {
        let point = |(id, (x, y)): (usize, &Point)| json!({ "id": id, "x": x, "y": y });
        let points: Vec<Value> = fingers.iter().enumerate().map(point).collect();
        let event = json!({ "type": format!("touch{kind}"), "touchPoints": points });
        self.command("Input.dispatchTouchEvent", event).await;
    }

    /// Puts fingers down and moves each along a line. They rest there, and are not lifted.
    pub async fn slide(&self, lines: &[(Point, Point)]) {
        for step in 0..=6 {
            let along = |from: f64, to: f64| from + (to - from) * f64::from(step) / 6.0;
            let fingers = lines.iter().map(|(from, to)| (along(from.0, to.0), along(from.1, to.1)));
            self.touch(if step == 0 { "Start" } else { "Move" }, &fingers.collect::<Vec<_>>())
                .await;
        }
        tokio::time::sleep(Duration::from_millis(200)).await;
    }

    pub async fn swipe(&self, lines: &[(Point, Point)]) {
        self.slide(lines).await;
        self.touch("End", &[]).await;
    }

    /// The middle of an element, once that is there and in view.
    pub async fn middle_of(&self, selector: &str) -> Point {
        let body = "const element = document.querySelector(arguments[0]);
            element?.scrollIntoView({ block: 'nearest' });
            const box = element?.getBoundingClientRect();
            return box ? [box.x + box.width / 2, box.y + box.height / 2] : null";
        let find = async || self.script(body, &[json!(self.css(selector))]).await;
        serde_json::from_value(eventually(find, Value::is_array).await).unwrap()
    }

    pub async fn tap(&self, selector: &str) {
        self.touch("Start", &[self.middle_of(selector).await]).await;
        self.touch("End", &[]).await;
        self.note_press();
    }

    pub async fn tap_button(&self, key: &str) {
        self.pause_between_presses().await;
        self.tap(&format!("button:enabled[@{key}]")).await;
    }

    pub async fn go_to(&self, key: &str) {
        let page = self.words(key);
        let place = self.texts("nav button").await.iter().position(|name| *name == page).unwrap();
        self.tap(&format!("nav :nth-child({})", place + 1)).await;
        self.wait_for_text("nav [aria-current=page]", &page).await;
    }

    pub async fn paste_on_solve(&self, text: &str) {
        self.script("phone.clipboard = arguments[0]", &[json!(text)]).await;
        self.tap_button("control-paste").await;
    }

    /// Turns the phone, and gives it a notch or bars of these sizes: top, right, bottom and left.
    pub async fn hold(&self, (width, height): (u32, u32), [top, right, bottom, left]: [u32; 4]) {
        let screen = json!({ "width": width, "height": height, "screenWidth": width,
            "screenHeight": height, "deviceScaleFactor": 2, "mobile": true });
        self.command("Emulation.setDeviceMetricsOverride", screen).await;
        let insets = json!({ "top": top, "right": right, "bottom": bottom, "left": left });
        self.command("Emulation.setSafeAreaInsetsOverride", json!({ "insets": insets })).await;
        eventually(async || self.script("return innerWidth", &[]).await, |now| now == width).await;
        self.next_frame().await;
    }
}

#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(
        &self,
        base: &url::Url,
        session: Option<&str>,
    ) -> Result<url::Url, url::ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap()))
    }

    fn method_and_body(&self, _: &url::Url) -> (hyper::Method, Option<String>) {
        (hyper::Method::POST, Some(self.0.to_string()))
    }
}
