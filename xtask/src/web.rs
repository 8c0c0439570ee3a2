//! The web app: the same interface, over the API as WebAssembly.

use crate::process::{Outcome, cargo, run, workspace_root};
use crate::toolchain::Toolchain;
use crate::{interface, setup};

const WEB: &str = "wasm32-unknown-unknown";
/// Apart from the app's, so that Cargo can build both at once.
pub const BUILD_FOLDER: &str = "target/wasm";

/// Leaves static files in `target/web`.
pub fn build() -> Outcome {
    setup::for_interface()?;
    let toolchain = Toolchain::with(&[WEB])?;
    let built = workspace_root().join(BUILD_FOLDER);
    run(toolchain
        .cargo("build")
        .args([
            "--locked",
            "--profile=web",
            "--package",
            "untwist-wasm",
            "--package",
            "untwist-wasm-large",
            "--target",
            WEB,
            "--target-dir",
        ])
        .arg(&built))?;
    for module in ["web/untwist_wasm.wasm", "web/untwist_wasm_large.wasm"] {
        run(cargo("run")
            .args(["--locked", "--quiet", "--package", "xtask-bindgen", "--target-dir"])
            .arg(&built)
            .arg("--")
            .args([built.join(WEB).join(module), built.join("bound")]))?;
    }
    interface::script("build:web")?;
    println!("Built the web app in target/web.");
    Ok(())
}

pub fn serve() -> Outcome {
    build()?;
    interface::script("serve:web")
}
