//! Processes that end with the test that started them.

use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A process and all that it starts, which end when this is dropped.
pub struct Family(pub Child);

impl Family {
    pub fn start(command: &mut Command) -> Family {
        let child = command.stderr(Stdio::null()).process_group(0).spawn();
        Family(child.unwrap_or_else(|error| panic!("{command:?}: {error}; run `cargo xtask test`")))
    }

    pub fn signal(&self, name: &str) {
        let _ = Command::new("sh").arg("-c").arg(format!("kill -{name} -{}", self.0.id())).output();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        ["TERM", "CONT"].iter().for_each(|name| self.signal(name));
        let _ = self.0.wait();
    }
}

/// A WebDriver server.
pub struct Driver {
    pub url: String,
    pub family: Family,
}

impl Driver {
    /// Each of these flags gets a free port, and the first is the one that it listens on.
    pub fn start(command: &mut Command, port_flags: &[&str]) -> Driver {
        let listeners = port_flags.iter().map(|_| TcpListener::bind("127.0.0.1:0").unwrap());
        let listeners: Vec<TcpListener> = listeners.collect();
        let ports: Vec<u16> =
            listeners.into_iter().map(|each| each.local_addr().unwrap().port()).collect();
        command.args(port_flags.iter().zip(&ports).map(|(flag, port)| format!("{flag}={port}")));
        let family = Family::start(command.stdout(Stdio::null()));
        Driver { url: format!("http://127.0.0.1:{}", ports[0]), family }
    }
}
