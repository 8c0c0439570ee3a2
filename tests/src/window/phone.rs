//! Chromium as an Android phone, and fingers on its screen.

use std::ops::Deref;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use fantoccini::key::Key;
use fantoccini::wd::WebDriverCompatibleCommand;
use serde_json::{Value, json};
use tempfile::TempDir;
use untwist_engine::cube::Colour;

use super::{DEFAULT_TABLES, Driver, IS_BENCHMARK, Page, Site, eventually};

pub type Point = (f64, f64);

const PERMISSIONS: [&str; 3] = ["clipboardReadWrite", "clipboardSanitizedWrite", "wakeLockScreen"];

/// Making tables takes a third of a test's time, and few tests last until they are used.
const HOLD_TABLES_BACK: &str = "{
    const allowed = new Promise((allow) => (window.allowTables = allow));
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...more) {
        if (message?.name === 'warmUp') allowed.then(() => post.call(this, message));
        else post.call(this, message, ...more);
    };
}";

/// With no GPU, emulating one and loading the browser's own pages take two fifths of a test's time,
/// and drawing each frame takes more.
const SPARING_FLAGS: [&str; 4] = [
    "--force-prefers-reduced-motion",
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
];

/// Pixels are drawn in software, so only pictures and benchmarks get as many as a real phone has.
fn pixel_ratio() -> f64 {
    if super::wants_screenshots() || IS_BENCHMARK { 2.0 } else { 1.25 }
}

pub struct Phone {
    page: Page,
    pub driver: Driver,
    pub site: Site,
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
        let phone = Phone::start(Site::of_app(), tempfile::tempdir().unwrap()).await;
        phone.visit().await
    }

    /// Ends the browser, and opens the app again.
    pub async fn restart(self) -> Phone {
        let is_quiet = async || {
            let before = self.stored().await;
            tokio::time::sleep(Duration::from_millis(600)).await;
            before == self.stored().await
        };
        eventually(is_quiet, |&is_quiet| is_quiet).await;
        self.page.client.close().await.unwrap();
        drop(self.driver);
        Phone::start(self.site, self.data).await.visit().await
    }

    /// Kills the browser without warning, and opens the app again.
    pub async fn kill_and_restart(self) -> Phone {
        self.driver.family.signal("KILL");
        drop(self.driver);
        Phone::start(self.site, self.data).await.visit().await
    }

    pub async fn visit(mut self) -> Phone {
        self.page.client.goto(&self.site.address).await.unwrap();
        self.page.wait_for_start().await;
        self.page.watch_frames().await;
        self
    }

    /// The text of each stored file, by its path.
    pub async fn stored(&self) -> Value {
        self.probe("readStored", &[]).await
    }

    /// Lets the app make its tables, and waits until they are stored.
    pub async fn wait_for_tables(&self) {
        self.script("window.allowTables?.()", &[]).await;
        let path = format!("cache/{DEFAULT_TABLES}");
        eventually(async || self.stored().await[&path].take(), |table| table == "").await;
    }

    pub async fn wait_until_stored(&self, part: &str) {
        let has = |files: Value| {
            files.as_object().unwrap().values().any(|file| file.as_str().unwrap().contains(part))
        };
        eventually(async || (part, has(self.stored().await)), |found| found.1).await;
    }

    /// A browser with no page yet.
    pub async fn start(site: Site, data: TempDir) -> Phone {
        Phone::start_with(site, data, &[]).await
    }

    /// Opens the app on a phone whose camera plays a film, though the app may not use that yet.
    pub async fn open_with_camera(film: &Path) -> Phone {
        let film = format!("--use-file-for-fake-video-capture={}", film.display());
        let flags = ["--use-fake-device-for-media-stream", &film];
        Phone::start_with(Site::of_app(), tempfile::tempdir().unwrap(), &flags).await.visit().await
    }

    /// From now on, the user has not asked for reduced motion.
    pub async fn animate(&self) {
        let features = json!([{ "name": "prefers-reduced-motion", "value": "no-preference" }]);
        self.command("Emulation.setEmulatedMedia", json!({ "features": features })).await;
    }

    pub async fn allow_camera(&self) {
        let permissions = [&PERMISSIONS[..], &["videoCapture"]].concat();
        self.command("Browser.grantPermissions", json!({ "permissions": permissions })).await;
    }

    pub async fn start_with(site: Site, data: TempDir, more_flags: &[&str]) -> Phone {
        let driver = Driver::start(
            Command::new("chromedriver").envs(["HOME", "TMPDIR"].map(|name| (name, data.path()))),
            &["--port"],
        );
        let profile = format!("--user-data-dir={}", data.path().join("profile").display());
        let flags = "--headless --use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic \
            --no-first-run --disable-background-networking --disable-component-update --disable-sync";
        let mut flags: Vec<&str> = flags.split(' ').collect();
        flags.push(&profile);
        flags.extend(more_flags);
        if !IS_BENCHMARK {
            flags.extend(SPARING_FLAGS);
        }
        // Chromium's sandbox does not start for root.
        flags.extend(crate::is_root().then_some("--no-sandbox"));
        let screen =
            json!({ "width": 360, "height": 640, "pixelRatio": pixel_ratio(), "touch": true });
        let agent =
            "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile";
        let options = json!({ "args": flags, "mobileEmulation": { "deviceMetrics": screen, "userAgent": agent } });
        let page = Page::connect(&driver.url, "goog:chromeOptions", options).await;
        let phone = Phone { page, driver, site, data };
        phone.command("Browser.grantPermissions", json!({ "permissions": PERMISSIONS })).await;
        let downloads = json!({ "behavior": "allow", "downloadPath": phone.data.path() });
        phone.command("Browser.setDownloadBehavior", downloads).await;
        if !IS_BENCHMARK {
            let script = json!({ "source": HOLD_TABLES_BACK });
            phone.command("Page.addScriptToEvaluateOnNewDocument", script).await;
        }
        phone
    }

    /// Sends a command of Chromium's DevTools protocol.
    pub async fn command(&self, name: &str, parameters: Value) -> Value {
        self.client.issue_cmd(DevTools(json!({ "cmd": name, "params": parameters }))).await.unwrap()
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
            for (const arriving of document.querySelectorAll('.arrives'))
                arriving.getAnimations().forEach((animation) => animation.finish());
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

    /// Taps a button that lies under More.
    pub async fn tap_in_more(&self, key: &str) {
        self.tap_button("control-more").await;
        self.pause_between_presses().await;
        self.tap(&format!("dialog [@{key}]")).await;
    }

    pub async fn tap_button(&self, key: &str) {
        self.pause_between_presses().await;
        self.tap(&format!("button:enabled[@{key}]")).await;
    }

    /// Enters a cube from the first screen as the outline leads, and gives the number of taps.
    pub async fn tap_colours(&self, stickers: &str) -> usize {
        let body =
            "const blank = document.querySelector('[data-sticker].cursor:not([data-colour])');
            const next = document.querySelector('.entry > .primary:enabled, main > [aria-busy] h2');
            return [blank?.dataset.sticker, next?.ariaLabel ?? next?.tagName]";
        self.tap_button("solve-tap-in").await;
        self.pause_between_presses().await;
        let mut last = Value::Null;
        for taps in 1.. {
            let is_new = |now: &Value| *now != last && *now != json!([null, null]);
            last = eventually(async || self.script(body, &[]).await, is_new).await;
            if let Some(at) = last[0].as_str() {
                let initial = stickers.as_bytes()[at.parse::<usize>().unwrap()];
                self.tap(&format!(
                    "[data-brush={}]",
                    Colour::from_initial(initial.into()).unwrap().name()
                ))
                .await;
            } else if last[1] == "H2" || last[1] == self.words("solve-solve") {
                return taps;
            } else {
                self.tap(".entry > .primary").await;
            }
        }
        unreachable!()
    }

    pub async fn go_to(&self, key: &str) {
        let page = self.words(key);
        let place = self.texts("nav button").await.iter().position(|name| *name == page).unwrap();
        self.tap(&format!("nav :nth-child({})", place + 1)).await;
        self.wait_for_text("nav [aria-current=page]", &page).await;
    }

    pub async fn copy(&self, text: &str) {
        self.script("return navigator.clipboard.writeText(arguments[0])", &[json!(text)]).await;
    }

    pub async fn paste_on_solve(&self, text: &str) {
        self.copy(text).await;
        self.keys(&[Key::Control], "v").await;
    }

    /// Turns the phone, and gives it a notch or bars of these sizes: top, right, bottom and left.
    pub async fn hold(&self, (width, height): (u32, u32), [top, right, bottom, left]: [u32; 4]) {
        let screen = json!({ "width": width, "height": height, "screenWidth": width,
            "screenHeight": height, "deviceScaleFactor": pixel_ratio(), "mobile": true });
        self.command("Emulation.setDeviceMetricsOverride", screen).await;
        let insets = json!({ "top": top, "right": right, "bottom": bottom, "left": left });
        self.command("Emulation.setSafeAreaInsetsOverride", json!({ "insets": insets })).await;
        eventually(
            async || self.script("return document.documentElement.clientWidth", &[]).await,
            |now| now == width,
        )
        .await;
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
