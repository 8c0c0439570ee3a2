//! The npm package.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::process::{Outcome, emptied, run, workspace_root};
use crate::{interface, licences, web};

pub const MODULE: &str = "untwist-npm";
const STAGED: &str = "target/npm-package";

/// Leaves one `.tgz` in `target/npm`.
pub fn build() -> Outcome {
    web::compile(&[MODULE])?;
    let package = emptied(STAGED)?;
    licences::write_for_package("npm", &package)?;
    pack(&package)
}

/// The rest of the build once the module is compiled, but for the notices, whose tool is slow to install.
pub fn pack_for_tests() -> Outcome {
    pack(&emptied(STAGED)?)
}

fn pack(package: &Path) -> Outcome {
    let (root, packed) = (workspace_root(), emptied("target/npm")?);
    web::bind(MODULE, package)?;
    interface::script("build:npm")?;
    let mut manifest: Value = serde_json::from_slice(&fs::read(root.join("ui/npm/package.json"))?)?;
    manifest["version"] = env!("CARGO_PKG_VERSION").into();
    fs::write(package.join("package.json"), format!("{manifest:#}\n"))?;
    fs::copy(root.join("docs/reference/programs.md"), package.join("README.md"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root.join(licence), package.join(licence))?;
    }
    run(interface::npm()
        .args(["pack", "--silent", "--pack-destination"])
        .arg(packed)
        .current_dir(package))?;
    println!("Built the npm package in target/npm.");
    Ok(())
}
