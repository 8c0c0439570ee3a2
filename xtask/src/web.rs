//! The web app: the same interface, over the API as WebAssembly.

use std::path::Path;

use crate::process::{Outcome, cargo, run, workspace_root};
use crate::toolchain::Toolchain;
use crate::{interface, setup};

const WEB: &str = "wasm32-unknown-unknown";
/// Apart from the app's, so that Cargo can build both at once.
pub const BUILD_FOLDER: &str = "target/wasm";

/// Leaves static files in `target/web`.
pub fn build() -> Outcome {
    build_modules(
        &["untwist-wasm", "untwist-wasm-large"],
        &workspace_root().join(BUILD_FOLDER).join("bound"),
    )?;
    interface::script("build:web")?;
    println!("Built the web app in target/web.");
    Ok(())
}

/// Leaves the WebAssembly of some packages in a folder, with the JavaScript that loads it.
pub fn build_modules(packages: &[&str], folder: &Path) -> Outcome {
    setup::for_interface()?;
    let (toolchain, built) = (Toolchain::with(&[WEB])?, workspace_root().join(BUILD_FOLDER));
    run(toolchain
        .cargo("build")
        .args(["--locked", "--profile=web", "--target", WEB])
        .args(packages.iter().flat_map(|package| ["--package", package]))
        .arg("--target-dir")
        .arg(&built))?;
    for package in packages {
        let module =
            built.join(WEB).join("web").join(package.replace('-', "_")).with_extension("wasm");
        run(cargo("run")
            .args(["--locked", "--quiet", "--package", "xtask-bindgen", "--target-dir"])
            .args([&built, Path::new("--"), &module, folder]))?;
    }
    Ok(())
}

pub fn serve() -> Outcome {
    build()?;
    interface::script("serve:web")
}
