//! The licences of all that Untwist is built from: their check, and their notices for an installer or a package.

use std::fs;
use std::path::Path;

use crate::process::{Outcome, cargo, run, workspace_root};
use crate::{interface, setup, tools};

const CRATES_NOTICES: &str = "target/crates.txt";

/// Checks every crate, for every platform, and every npm package, those of the tools included.
pub fn check() -> Outcome {
    setup::for_tools(&[&tools::DENY])?;
    run(tools::DENY
        .command()
        .args(["--locked", "--workspace", "--all-features", "check", "licenses"])
        .args(["--config", "xtask/licences/deny.toml"]))?;
    interface::script("licences")
}

/// Untwist's licences, and then those of what is inside it on a platform.
pub fn notices(target: &str) -> Outcome<String> {
    let of_crates = with_crates(&["--workspace", "--target", target])?;
    Ok(format!("{of_crates}\n\n{}\n", interface::output_of_script("notices")?))
}

/// The same for the package that a folder of `src-tauri/crates` is the inside of, on every platform.
pub fn write_for_package(inside: &str, folder: &Path) -> Outcome {
    let manifest = format!("src-tauri/crates/{inside}/Cargo.toml");
    Ok(fs::write(folder.join("LICENSES.txt"), with_crates(&["--manifest-path", &manifest])?)?)
}

fn with_crates(selection: &[&str]) -> Outcome<String> {
    setup::for_tools(&[&tools::ABOUT])?;
    // Offline, it reads each licence from its crate, which has to be there.
    run(cargo("fetch").arg("--locked"))?;
    run(tools::ABOUT
        .command()
        .args(["generate", "--frozen", "--fail"])
        .args(selection)
        .args(["--config", "xtask/licences/about.toml", "xtask/licences/notices.hbs"])
        .args(["--output-file", CRATES_NOTICES]))?;
    let mut notices =
        vec!["Untwist is under the MIT or the Apache-2.0 licence, as you choose.".to_owned()];
    for file in ["LICENSE-MIT", "LICENSE-APACHE", CRATES_NOTICES] {
        notices.push(fs::read_to_string(workspace_root().join(file))?);
    }
    Ok(notices.join("\n\n"))
}
