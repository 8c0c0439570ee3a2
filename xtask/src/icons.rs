//! Renders `icons/icon.svg` in every size that some platform wants.

use std::fs;

use crate::interface::tauri;
use crate::process::{Outcome, copy_folder, run, workspace_root};
use crate::setup;

const LINUX_SIZES: &str = "16,24,32,48,64,128,256,512";

pub fn render() -> Outcome {
    setup::for_building()?;
    let (icons, rendered) = (workspace_root().join("icons"), workspace_root().join("target/icons"));
    run(tauri().args(["icon", "icons/manifest.json", "--output"]).arg(&rendered))?;
    run(tauri().args([
        "icon",
        "icons/icon.svg",
        "--output",
        "icons/desktop",
        "--png",
        LINUX_SIZES,
    ]))?;
    for file in ["icon.icns", "icon.ico"] {
        fs::copy(rendered.join(file), icons.join("desktop").join(file))?;
    }
    ["android", "ios"]
        .iter()
        .try_for_each(|phone| copy_folder(&rendered.join(phone), &icons.join(phone)))
}
