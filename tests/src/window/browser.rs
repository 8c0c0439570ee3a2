//! The web app in the browser engines other than Chromium's, on a desktop of its own.

use std::ops::Deref;

use serde_json::json;
use tempfile::TempDir;

use super::desktop::tool;
use super::{Desktop, Page, Site};

#[derive(Clone, Copy)]
pub enum Engine {
    Firefox,
    /// WebKitGTK's `MiniBrowser`.
    WebKit,
}

pub struct Browser {
    page: Page,
    pub desktop: Desktop,
    engine: Engine,
    site: Site,
}

impl Deref for Browser {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Browser {
    pub async fn open(engine: Engine) -> Browser {
        Browser::start(engine, Site::of_app(), tempfile::tempdir().unwrap()).await
    }

    /// Ends Firefox and starts it again. A driven WebKit keeps nothing when it ends, so there the
    /// page is loaded again.
    pub async fn restart(mut self) -> Browser {
        if let Engine::WebKit = self.engine {
            self.client.refresh().await.unwrap();
            self.page.wait_for_start().await;
            return self;
        }
        self.page.client.close().await.unwrap();
        Browser::start(self.engine, self.site, self.desktop.home).await
    }

    async fn start(engine: Engine, site: Site, home: TempDir) -> Browser {
        let (driver, port_flags, capability, options): (_, &[&str], _, _) = match engine {
            Engine::Firefox => (
                tool("geckodriver"),
                &["--port", "--marionette-port"],
                "moz:firefoxOptions",
                json!({ "args": ["-profile", home.path()] }),
            ),
            Engine::WebKit => (
                "WebKitWebDriver".into(),
                &["--port"],
                "webkitgtk:browserOptions",
                json!({ "args": ["--automation"] }),
            ),
        };
        let desktop = Desktop::with_driver(driver, port_flags, home, &[]);
        let mut page = Page::connect(&desktop.driver.url, capability, options).await;
        page.client.goto(&site.address).await.unwrap();
        page.wait_for_start().await;
        Browser { page, desktop, engine, site }
    }
}
