//! Prepares the app's interface, configuration, permissions and icons.

use std::path::Path;
use std::process::Command;

fn main() {
    // The interface is embedded, so a new build of it has to reach the app.
    println!("cargo::rerun-if-changed=../ui/dist");
    // From Android 15, a device may have pages of 16 KB.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,max-page-size=16384");
    }
    match provide_interface() {
        Ok(()) => tauri_build::build(),
        Err(cause) => println!("cargo::error={cause}"),
    }
}

/// `cargo xtask` keeps the interface current. `cargo install` starts without one.
fn provide_interface() -> Result<(), String> {
    if Path::new("../ui/dist/index.html").exists() {
        return Ok(());
    }
    for arguments in ["ci --include=dev --ignore-scripts --no-audit --no-fund", "run build"] {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        let output = npm.args(arguments.split(' ')).current_dir("../ui").output();
        let output = output.map_err(
            |_| "Untwist needs Node.js 18.18 or later, with npm, to build its interface",
        )?;
        if !output.status.success() {
            let errors = String::from_utf8_lossy(&output.stderr);
            let cause = errors.lines().find(|line| line.to_lowercase().contains("error"));
            return Err(format!(
                "Untwist needs Node.js 18.18 or later and its package registry, but `npm {arguments}` failed: {}",
                cause.unwrap_or("it gave no cause")
            ));
        }
    }
    Ok(())
}
