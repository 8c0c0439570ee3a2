//! The Svelte interface in `ui`: its packages, its build and its scripts.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use crate::process::{Outcome, output_of, run, workspace_root};

pub fn folder() -> PathBuf {
    workspace_root().join("ui")
}

pub fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(folder());
    npm
}

/// Tauri's own command, which is one of the interface's packages.
pub fn tauri() -> Command {
    let mut tauri = Command::new("node");
    tauri.arg("ui/node_modules/@tauri-apps/cli/tauri.js").current_dir(workspace_root());
    tauri
}

pub fn has_packages() -> bool {
    last_change(&folder().join("node_modules/.package-lock.json"))
        >= last_change(&folder().join("package-lock.json"))
}

pub fn install_packages() -> Outcome {
    run(npm().args(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]))
}

pub fn script(name: &str) -> Outcome {
    run(npm().args(["run", "--silent", name]))
}

pub fn output_of_script(name: &str) -> Outcome<String> {
    Ok(output_of(npm().args(["run", "--silent", name]))
        .ok_or(format!("`npm run {name}` failed"))?)
}

/// Builds only after a change, because every new build makes the app compile again.
pub fn build() -> Outcome {
    let sources = [
        "src",
        "index.html",
        "package-lock.json",
        "vite.config.ts",
        "vite.web.ts",
        "svelte.config.js",
        "../icons/icon.svg",
        "../locales",
    ];
    let changed = sources.iter().map(|source| last_change(&folder().join(source))).max().flatten();
    if last_change(&folder().join("dist/index.html")) > changed { Ok(()) } else { script("build") }
}

fn last_change(path: &Path) -> Option<SystemTime> {
    let inside =
        fs::read_dir(path).into_iter().flatten().flatten().map(|entry| last_change(&entry.path()));
    inside.fold(fs::metadata(path).and_then(|metadata| metadata.modified()).ok(), Option::max)
}
