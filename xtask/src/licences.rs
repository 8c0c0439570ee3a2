//! The licences of all that Untwist is built from: their check, and their notices for an installer.

use std::fs;

use crate::process::{Outcome, cargo, run, workspace_root};
use crate::{interface, setup, tools};

const CRATES_NOTICES: &str = "target/package/crates.txt";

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
    setup::for_tools(&[&tools::ABOUT])?;
    let mut notices =
        vec!["Untwist is under the MIT or the Apache-2.0 licence, as you choose.".to_owned()];
    for file in ["LICENSE-MIT", "LICENSE-APACHE"] {
        notices.push(fs::read_to_string(workspace_root().join(file))?);
    }
    // Offline, it reads each licence from its crate, which has to be there.
    run(cargo("fetch").arg("--locked"))?;
    run(tools::ABOUT
        .command()
        .args(["generate", "--frozen", "--fail", "--workspace", "--target", target])
        .args(["--config", "xtask/licences/about.toml", "xtask/licences/notices.hbs"])
        .args(["--output-file", CRATES_NOTICES]))?;
    notices.push(fs::read_to_string(workspace_root().join(CRATES_NOTICES))?);
    notices.push(interface::output_of_script("notices")?);
    Ok(notices.join("\n\n") + "\n")
}
