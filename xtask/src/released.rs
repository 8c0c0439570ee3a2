//! Holds the library crates to the interfaces that have been released.

use std::process::Command;

use crate::process::{Outcome, output_of, run, workspace_root};
use crate::{setup, tools};

const RELEASE: &str = "4ba3069";
const LIBRARIES: [&str; 4] = ["untwist-cube", "untwist-solve", "untwist-count", "untwist-engine"];

pub fn check() -> Outcome {
    let mut git = Command::new("git");
    if output_of(git.args(["cat-file", "-e", RELEASE]).current_dir(workspace_root())).is_none() {
        eprintln!("Not compared with the release: this copy's history lacks commit {RELEASE}.");
        return Ok(());
    }
    setup::for_tools(&[&tools::SEMVER_CHECKS])?;
    run(tools::SEMVER_CHECKS
        .command()
        .args(["semver-checks", "--baseline-rev", RELEASE, "--release-type", "minor"])
        .args(LIBRARIES.iter().flat_map(|library| ["--package", library])))
}
