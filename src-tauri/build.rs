//! Prepares the app's configuration, permissions and icons.

fn main() {
    // The interface is embedded, so a new build of it has to reach the app.
    println!("cargo::rerun-if-changed=../ui/dist");
    if !std::path::Path::new("../ui/dist/index.html").exists() {
        println!("cargo::error=the interface is not built: run `cargo xtask build` instead");
        return;
    }
    tauri_build::build();
}
