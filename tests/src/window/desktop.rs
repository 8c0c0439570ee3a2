//! A private X display, with a WebDriver server and a clipboard on it.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::workspace_root;

/// A process and all that it starts, which end when this is dropped.
struct Family(Child);

impl Family {
    fn start(command: &mut Command) -> Family {
        let child = command.process_group(0).spawn();
        Family(child.unwrap_or_else(|error| panic!("{command:?}: {error}; run `cargo xtask test`")))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = Command::new("sh").arg("-c").arg(format!("kill -TERM -{}", self.0.id())).status();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub driver_url: String,
    display: String,
    _driver: Family,
    _xvfb: Family,
    pub home: TempDir,
}

impl Desktop {
    pub fn start(environment: &[(&str, &str)]) -> Desktop {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "2200x1400x24", "-nolisten", "tcp", "-noreset"];
        let mut xvfb = Family::start(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb names its display").unwrap());

        let [port, native_port] = [(); 2]
            .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
            .map(|listener| listener.local_addr().unwrap().port().to_string());
        let home = tempfile::tempdir().unwrap();
        let folders =
            ["HOME", "UNTWIST_CACHE_DIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"];
        let driver = Family::start(
            Command::new(workspace_root().join("target/tools/bin/tauri-driver"))
                .args(["--port", &port, "--native-port", &native_port])
                .envs(folders.map(|name| (name, home.path())))
                .envs([("DISPLAY", &*display), ("GDK_BACKEND", "x11"), ("NO_AT_BRIDGE", "1")])
                .envs(environment.iter().copied())
                .env_remove("WAYLAND_DISPLAY")
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        let driver_url = format!("http://127.0.0.1:{port}");
        Desktop { driver_url, display, _driver: driver, _xvfb: xvfb, home }
    }

    /// Returns once the text can be pasted.
    pub fn set_clipboard(&self, text: &str) {
        let mut xclip = self.xclip().stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        xclip.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        assert!(xclip.wait().unwrap().success());
        assert!((0..500).any(|_| self.clipboard() == text), "the clipboard never took {text:?}");
    }

    pub fn clipboard(&self) -> String {
        String::from_utf8(self.xclip().arg("-out").output().unwrap().stdout).unwrap()
    }

    /// Types on the display's own keyboard, which, unlike the driver, does not wait for the page.
    pub fn type_text(&self, text: &str, ms_apart: u32) {
        let focus =
            ["search", "--sync", "--onlyvisible", "--name", "Untwist", "windowfocus", "--sync"];
        for arguments in [&focus[..], &["type", "--delay", &(2 * ms_apart).to_string(), text]] {
            assert!(
                Command::new("xdotool")
                    .args(arguments)
                    .env("DISPLAY", &self.display)
                    .status()
                    .unwrap()
                    .success()
            );
        }
    }

    fn xclip(&self) -> Command {
        let mut xclip = Command::new("xclip");
        xclip.args(["-selection", "clipboard", "-display", &self.display]).stderr(Stdio::null());
        xclip
    }
}
