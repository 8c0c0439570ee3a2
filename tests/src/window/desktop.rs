//! A private X display, with a WebDriver server and a clipboard on it.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use tempfile::TempDir;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use super::{DEFAULT_TABLES, Driver, Family, IS_BENCHMARK};
use crate::{Untwist, workspace_root};

/// The tables that the app would make for each new user.
static BUILT_ONCE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let untwist = Untwist::default();
    untwist.json(&["tables", "build"], 0);
    fs::read(untwist.cache().join(DEFAULT_TABLES)).unwrap()
});

/// Drawing each frame in software is much of a test's time, so the user has asked for reduced motion.
const STILL: (&str, &str) = ("gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations=0\n");

pub struct Desktop {
    pub driver: Driver,
    display: String,
    _xvfb: Family,
    pub home: TempDir,
}

/// A program that runs on a display, for a user whose every folder is this one.
fn as_user(program: impl AsRef<OsStr>, display: &str, home: &Path) -> Command {
    let folders =
        ["HOME", "UNTWIST_CACHE_DIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"];
    let mut command = Command::new(program);
    command.envs(folders.map(|name| (name, home))).env_remove("WAYLAND_DISPLAY").current_dir(home);
    command.envs([("DISPLAY", display), ("GDK_BACKEND", "x11"), ("NO_AT_BRIDGE", "1")]);
    // With no GPU, compiling shaders anew for each user would take a third of a test's time, and
    // composing the page on an emulated one another third.
    if !IS_BENCHMARK {
        command.env("MESA_SHADER_CACHE_DIR", workspace_root().join("target/shaders"));
        command.env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");
        command.envs([("WEBKIT_DISABLE_DMABUF_RENDERER", "1"), ("LP_NUM_THREADS", "0")]);
    }
    command
}

/// A program that `cargo xtask test` has installed.
pub(super) fn tool(name: &str) -> PathBuf {
    workspace_root().join("target/tools/bin").join(name)
}

impl Desktop {
    /// The app gets these variables in its environment.
    pub fn start(environment: &[(&str, &str)]) -> Desktop {
        let home = tempfile::tempdir().unwrap();
        if !IS_BENCHMARK {
            fs::write(home.path().join(DEFAULT_TABLES), &*BUILT_ONCE).unwrap();
            let settings = home.path().join(STILL.0);
            fs::create_dir(settings.parent().unwrap()).unwrap();
            fs::write(settings, STILL.1).unwrap();
        }
        Desktop::start_in(home, environment)
    }

    /// For a user who has not asked for reduced motion.
    pub fn animated() -> Desktop {
        let desktop = Desktop::start(&[]);
        fs::remove_file(desktop.home.path().join(STILL.0)).unwrap();
        desktop
    }

    pub fn start_in(home: TempDir, environment: &[(&str, &str)]) -> Desktop {
        let driven = [environment, &[("TAURI_WEBVIEW_AUTOMATION", "true")]].concat();
        Desktop::with_driver("WebKitWebDriver".into(), &["--port"], home, &driven)
    }

    /// See [`Driver::start`] for the flags.
    pub(super) fn with_driver(
        program: PathBuf,
        port_flags: &[&str],
        home: TempDir,
        environment: &[(&str, &str)],
    ) -> Desktop {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "2200x1400x24", "-nolisten", "tcp", "-noreset"];
        let mut xvfb = Family::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb names its display").unwrap());

        let mut driver = as_user(program, &display, home.path());
        let driver = Driver::start(driver.envs(environment.iter().copied()), port_flags);
        Desktop { driver, display, _xvfb: xvfb, home }
    }

    pub fn data_file(&self, name: &str) -> PathBuf {
        self.home.path().join("app.untwist.cube").join(name)
    }

    /// Starts a program as a user would, without the driver.
    pub fn launch(&self, program: &Path) -> Family {
        Family::start(&mut as_user(program, &self.display, self.home.path()))
    }

    /// Returns once the text can be pasted.
    pub fn set_clipboard(&self, text: &str) {
        let mut xclip = self.xclip().stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        xclip.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        assert!(xclip.wait().unwrap().success());
        assert!((0..500).any(|_| self.clipboard() == text), "the clipboard never took {text:?}");
    }

    pub fn copy_png(&self, path: &str) {
        let status =
            self.xclip().args(["-target", "image/png", path]).stdout(Stdio::null()).status();
        assert!(status.unwrap().success());
    }

    pub fn clipboard(&self) -> String {
        String::from_utf8(self.xclip().arg("-out").output().unwrap().stdout).unwrap()
    }

    /// Types on the display's own keyboard, which, unlike the driver, does not wait for the page.
    pub fn type_text(&self, text: &str, ms_apart: u32) {
        self.in_window(&["type", "--delay", &(2 * ms_apart).to_string(), text]);
    }

    /// Has `xdotool` do something, once the app's window is there and has the keyboard.
    pub fn in_window(&self, arguments: &[&str]) {
        self.in_window_named("Untwist", arguments);
    }

    /// Answers the system's save dialog with the home folder, and the name that it suggests.
    pub fn save_in_home(&self) {
        let folder = format!("{}/", self.home.path().display());
        self.in_window_named("Save", &["sleep", "0.5", "key", "Home", "type", &folder]);
        self.in_window_named("Save", &["sleep", "0.3", "key", "Return"]);
    }

    fn in_window_named(&self, name: &str, arguments: &[&str]) {
        let xdotool = |arguments: &[&str]| {
            Command::new("xdotool")
                .args(arguments)
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        };
        let focus = ["search", "--onlyvisible", "--name", name, "windowfocus"];
        let has_focus = |_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            xdotool(&focus)
        };
        assert!((0..1000).any(has_focus) && xdotool(arguments));
    }

    /// Asks the app's window to close, as a window manager's button does.
    pub fn close_window(&self) {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = |name: &[u8]| server.intern_atom(false, name).unwrap().reply().unwrap().atom;
        let search = ["search", "--onlyvisible", "--name", "Untwist"];
        let found = Command::new("xdotool").args(search).env("DISPLAY", &self.display).output();
        let window = String::from_utf8(found.unwrap().stdout).unwrap().trim().parse().unwrap();
        let request = [atom(b"WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let event = ClientMessageEvent::new(32, window, atom(b"WM_PROTOCOLS"), request);
        server.send_event(false, window, EventMask::NO_EVENT, event).unwrap().check().unwrap();
    }

    fn xclip(&self) -> Command {
        let mut xclip = Command::new("xclip");
        xclip.args(["-selection", "clipboard", "-display", &self.display]).stderr(Stdio::null());
        xclip
    }
}
