//! Programs from crates.io that tasks need. They are installed inside `target`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::process::{Outcome, cargo, is_on_path, run, workspace_root};

const FOLDER: &str = "target/tools";

pub struct Tool {
    pub name: &'static str,
    version: &'static str,
    /// More for `cargo install`.
    flags: &'static [&'static str],
    is_on_conda: bool,
}

/// For a tool that would take longer to optimise than that saves.
const UNOPTIMISED: &[&str] = &["--debug", "--config", r#"profile.dev.package."*".opt-level=0"#];

pub const GECKODRIVER: Tool =
    Tool { name: "geckodriver", version: "0.37.1", flags: UNOPTIMISED, is_on_conda: true };
pub const DENY: Tool =
    Tool { name: "cargo-deny", version: "0.19.0", flags: UNOPTIMISED, is_on_conda: true };
pub const ABOUT: Tool =
    Tool { name: "cargo-about", version: "0.9.3", flags: &["--features=cli"], is_on_conda: false };

impl Tool {
    pub fn is_installed(&self) -> bool {
        self.path().exists()
    }

    /// From conda-forge where that has it ready built, and else from its source.
    pub fn install(&self) -> Outcome {
        if self.is_on_conda && is_on_path("micromamba") && self.copy_from_conda().is_ok() {
            return Ok(());
        }
        run(cargo("install")
            .args([self.name, "--version", self.version, "--locked", "--force", "--root", FOLDER])
            .args(self.flags))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(self.path());
        command.current_dir(workspace_root());
        command
    }

    fn copy_from_conda(&self) -> Outcome {
        let tools = workspace_root().join(FOLDER);
        run(Command::new("micromamba")
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(tools.join(self.name))
            .arg(format!("{}={}", self.name, self.version)))?;
        fs::create_dir_all(tools.join("bin"))?;
        Ok(fs::copy(tools.join(self.name).join("bin").join(self.name), self.path()).map(drop)?)
    }

    fn path(&self) -> PathBuf {
        let program = workspace_root().join(FOLDER).join("bin").join(self.name);
        program.with_extension(std::env::consts::EXE_EXTENSION)
    }
}
