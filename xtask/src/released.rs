//! Holds the library crates to the interfaces that have been released.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::process::{Outcome, cargo, copy_folder, output_of, run, workspace_root};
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
    let folder = workspace_root().join("target/released");
    let (sources, archive) = (folder.join(RELEASE), folder.join("sources.tar"));
    if !sources.join("Cargo.lock").exists() {
        fs::create_dir_all(&sources)?;
        run(Command::new("git")
            .args(["archive", RELEASE, "--output"])
            .arg(&archive)
            .current_dir(workspace_root()))?;
        run(Command::new("tar").arg("-xf").arg(&archive).current_dir(&sources))?;
    }
    document(&sources, &folder, "baseline")?;
    document(workspace_root(), &folder, "current")?;
    LIBRARIES.iter().try_for_each(|library| {
        let mut check = tools::SEMVER_CHECKS.command();
        check.args(["semver-checks", "--release-type", "minor"]);
        for side in ["baseline", "current"] {
            check.arg(format!("--{side}-rustdoc")).arg(folder.join(side).join(json_of(library)));
        }
        run(&mut check)
    })
}

fn json_of(library: &str) -> String {
    format!("{}.json", library.replace('-', "_"))
}

/// Describes the libraries in rustdoc's JSON. Left to itself, the tool would compile their
/// dependencies anew for each library and each side.
fn document(sources: &Path, folder: &Path, side: &str) -> Outcome {
    const FLAGS: &str = "-Zunstable-options --output-format=json --document-private-items --document-hidden-items --cap-lints=allow";
    // Both sides write the same files, which Cargo would take for fresh.
    let _ = fs::remove_dir_all(folder.join("doc"));
    run(cargo("doc")
        .args(["--locked", "--quiet", "--no-deps", "--lib", "--all-features", "--target-dir"])
        .arg(folder)
        .args(LIBRARIES.iter().flat_map(|library| ["--package", library]))
        .envs([("RUSTC_BOOTSTRAP", "1"), ("RUSTDOCFLAGS", FLAGS)])
        .current_dir(sources))?;
    copy_folder(&folder.join("doc"), &folder.join(side))
}
