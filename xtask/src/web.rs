//! The web app: the same interface, over the API as WebAssembly.

use std::path::Path;

use crate::process::{Outcome, cargo, run, workspace_root};
use crate::toolchain::Toolchain;
use crate::{interface, setup};

const WEB: &str = "wasm32-unknown-unknown";
/// Apart from the app's, so that Cargo can build both at once.
pub const BUILD_FOLDER: &str = "target/wasm";

pub const MODULES: [&str; 2] = ["untwist-wasm", "untwist-wasm-large"];

/// Leaves static files in `target/web`.
pub fn build() -> Outcome {
    compile(&MODULES)?;
    assemble()
}

/// Compiles some packages to WebAssembly. Those that are compiled together share their libraries.
pub fn compile(packages: &[&str]) -> Outcome {
    setup::for_interface()?;
    run(Toolchain::with(&[WEB])?
        .cargo("build")
        .args(["--locked", "--profile=web", "--target", WEB])
        .args(packages.iter().flat_map(|package| ["--package", package]))
        .arg("--target-dir")
        .arg(workspace_root().join(BUILD_FOLDER)))
}

/// Puts a compiled module in a folder, with the JavaScript that loads it.
pub fn bind(package: &str, folder: &Path) -> Outcome {
    let built = workspace_root().join(BUILD_FOLDER);
    let module = built.join(WEB).join("web").join(package.replace('-', "_")).with_extension("wasm");
    run(cargo("run")
        .args(["--locked", "--quiet", "--package", "xtask-bindgen", "--target-dir"])
        .args([&built, Path::new("--"), &module, folder]))
}

/// The rest of the build, once the modules are compiled.
pub fn assemble() -> Outcome {
    let bound = workspace_root().join(BUILD_FOLDER).join("bound");
    MODULES.iter().try_for_each(|module| bind(module, &bound))?;
    interface::script("build:web")?;
    println!("Built the web app in target/web.");
    Ok(())
}

pub fn serve() -> Outcome {
    build()?;
    interface::script("serve:web")
}
