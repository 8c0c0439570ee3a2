//! A Rust that has the standard libraries of other platforms.

use std::path::PathBuf;
use std::process::Command;

use crate::process::{Outcome, cargo, is_on_path, run, workspace_root};

/// The newest release of which conda-forge has every library that is needed.
const CONDA_VERSION: &str = "1.93.1";

pub enum Toolchain {
    Usual,
    /// A second one, in this folder.
    Conda(PathBuf),
}

impl Toolchain {
    pub fn from_rustup(targets: &[&str]) -> Outcome<Toolchain> {
        run(Command::new("rustup").args(["target", "add"]).args(targets)).map(|()| Toolchain::Usual)
    }

    /// From rustup, or else from conda-forge where there is micromamba.
    pub fn with(targets: &[&str]) -> Outcome<Toolchain> {
        match Toolchain::from_rustup(targets) {
            Err(_) if is_on_path("micromamba") => {}
            result => return result,
        }
        let folder = workspace_root().join("target/tools/rust");
        let toolchain = Toolchain::Conda(folder.clone());
        let lacks =
            |target: &&&str| !folder.join("lib/rustlib").join(toolchain.name_of(target)).exists();
        let libraries = targets
            .iter()
            .filter(lacks)
            .map(|target| format!("rust-std-{}", toolchain.name_of(target)));
        let packages: Vec<_> = libraries
            .chain(["rust".into()])
            .map(|name| format!("{name}={CONDA_VERSION}"))
            .collect();
        if packages.len() > 1 {
            run(Command::new("micromamba")
                .arg(if folder.exists() { "install" } else { "create" })
                .args(["--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
                .arg(folder)
                .args(packages))?;
        }
        Ok(toolchain)
    }

    /// The nearest target that this toolchain has.
    pub fn name_of<'a>(&self, target: &'a str) -> &'a str {
        match (self, target) {
            (Toolchain::Conda(_), "x86_64-pc-windows-gnu") => "x86_64-pc-windows-msvc",
            _ => target,
        }
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = cargo(subcommand);
        if let Toolchain::Conda(folder) = self {
            cargo
                .env("RUSTC", folder.join("bin/rustc"))
                .env("CARGO_TARGET_DIR", folder.join("target"));
            cargo.env("RC_x86_64_pc_windows_msvc", "x86_64-w64-mingw32-windres");
        }
        cargo
    }
}
