//! The npm package.

use std::fs;

use serde_json::Value;

use crate::process::{Outcome, emptied, run, workspace_root};
use crate::{interface, web};

pub const MODULE: &str = "untwist-npm";

/// Leaves one `.tgz` in `target/npm`.
pub fn build() -> Outcome {
    web::compile(&[MODULE])?;
    pack()
}

/// The rest of the build, once the module is compiled.
pub fn pack() -> Outcome {
    let (root, package, packed) =
        (workspace_root(), emptied("target/npm-package")?, emptied("target/npm")?);
    web::bind(MODULE, &package)?;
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
