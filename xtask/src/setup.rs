//! Finds what a task lacks, says so, asks, and installs it.

use std::io::{self, IsTerminal};
use std::process::Command;

use crate::interface;
use crate::process::{Outcome, cargo, output_of, run, workspace_root};
use crate::system::{self, Need};

/// Pinned, because its newest release is an alpha for Tauri 3.
const TAURI_DRIVER: &str = "tauri-driver@2.1.0";
const TOOLS_FOLDER: &str = "target/tools";

/// Something missing that is no system package, and how to get it.
type Extra = (&'static str, fn() -> Outcome);

pub fn for_interface() -> Outcome {
    for_task(&[])
}

pub fn for_building() -> Outcome {
    for_task(&[system::WEBKIT])
}

/// These, and what the interface needs.
pub fn for_task(needs: &[Need]) -> Outcome {
    provide(needs.iter(), Vec::new())
}

pub fn for_testing() -> Outcome {
    let mut extras: Vec<Extra> = Vec::new();
    if ["fmt", "clippy"].iter().any(|tool| output_of(cargo(tool).arg("--version")).is_none()) {
        extras.push(("rustfmt and clippy", || {
            run(Command::new("rustup").args(["component", "add", "rustfmt", "clippy"]))
        }));
    }
    // The tests of the real window run under Xvfb, and so on Linux alone.
    if !cfg!(target_os = "linux") {
        return provide([].iter(), extras);
    }
    if !workspace_root().join(TOOLS_FOLDER).join("bin/tauri-driver").exists() {
        extras.push(("tauri-driver, into target/tools", || {
            run(cargo("install").args([
                TAURI_DRIVER,
                "--locked",
                "--debug",
                "--force",
                "--root",
                TOOLS_FOLDER,
            ]))
        }));
    }
    let more = [system::WEBKIT, system::MINGW, system::ARM_EMULATION];
    provide(more.iter().chain(&system::TO_DRIVE_THE_WINDOW), extras)
}

fn provide<'a>(needs: impl Iterator<Item = &'a Need>, mut extras: Vec<Extra>) -> Outcome {
    let needs: Vec<&Need> = needs.chain([&system::NODE]).filter(|need| !(need.is_met)()).collect();
    if !interface::has_packages() {
        extras.push((
            "the interface's npm packages, into ui/node_modules",
            interface::install_packages,
        ));
    }
    let names: Vec<&str> =
        needs.iter().map(|need| need.name).chain(extras.iter().map(|extra| extra.0)).collect();
    if names.is_empty() {
        return Ok(());
    }
    eprintln!("Untwist needs to install:\n  - {}", names.join("\n  - "));
    if !is_allowed()? {
        return Err("nothing was installed".into());
    }
    if !needs.is_empty() {
        system::install(&needs)?;
    }
    extras.iter().try_for_each(|(_, install)| install())
}

fn is_allowed() -> io::Result<bool> {
    if !io::stdin().is_terminal() {
        return Ok(true);
    }
    eprint!("Go ahead? [Y/n] ");
    let mut answer = String::new();
    let answered = io::stdin().read_line(&mut answer)? > 0;
    Ok(answered && ["", "y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
