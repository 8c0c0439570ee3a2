//! The apps for Android and iOS. Tauri generates each one's project, and Untwist's files go on top.

use std::env::var_os;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

use crate::interface::{self, tauri};
use crate::process::{Outcome, copy_folder, is_on_path, output_of, run, workspace_root};
use crate::{package, setup};

/// Further arguments go to Tauri, such as `--target` for more kinds of processor.
pub fn android(arguments: &[&str]) -> Outcome {
    let folder = |name| var_os(name).map(PathBuf::from);
    let sdk = folder("ANDROID_HOME").filter(|sdk| sdk.join("platforms").is_dir());
    let ndk = folder("NDK_HOME").or_else(|| newest_in(&sdk.as_ref()?.join("ndk")));
    let ndk = ndk.filter(|ndk| ndk.join("toolchains").is_dir());
    require(
        "Android",
        &[
            (
                sdk.is_some(),
                "the Android SDK with a platform installed, and ANDROID_HOME set to it",
            ),
            (ndk.is_some(), "the Android NDK, inside the SDK or with NDK_HOME set to it"),
            (is_on_path("javac") || var_os("JAVA_HOME").is_some(), "a JDK, 17 or later"),
        ],
    )?;
    let android = || {
        let mut android = tauri();
        android.arg("android").envs(ndk.iter().map(|ndk| ("NDK_HOME", ndk)));
        android
    };
    let settings = prepare("aarch64-linux-android")?;
    run(android().args(["init", "--ci"]))?;

    let (root, main) =
        (workspace_root(), workspace_root().join("src-tauri/gen/android/app/src/main"));
    copy_folder(&root.join("icons/android"), &main.join("res"))?;
    fs::copy(
        root.join("src-tauri/platforms/MainActivity.kt"),
        main.join("java/app/untwist/cube/MainActivity.kt"),
    )?;
    let manifest = fs::read_to_string(main.join("AndroidManifest.xml"))?;
    fs::write(
        main.join("AndroidManifest.xml"),
        with_camera(&keeping_data_on_the_device(&manifest)),
    )?;

    run(android()
        .args(["build", "--ci", "--apk", "--config", &settings, "--target", "aarch64"])
        .args(arguments))
}

/// Further arguments go to Tauri, such as `--export-method`.
pub fn ios(arguments: &[&str]) -> Outcome {
    let has_sdk =
        output_of(Command::new("xcrun").args(["--sdk", "iphoneos", "--show-sdk-path"])).is_some();
    let can_sign = var_os("APPLE_DEVELOPMENT_TEAM").is_some_and(|team| !team.is_empty());
    require(
        "iOS",
        &[
            (cfg!(target_os = "macos"), "a Mac"),
            (has_sdk, "Xcode with its iOS SDK"),
            (can_sign, "APPLE_DEVELOPMENT_TEAM set to the ID of the team that signs the app"),
        ],
    )?;
    let settings = prepare("aarch64-apple-ios")?;
    run(tauri().args(["ios", "init", "--ci"]))?;
    let icons = workspace_root().join("src-tauri/gen/apple/Assets.xcassets/AppIcon.appiconset");
    copy_folder(&workspace_root().join("icons/ios"), &icons)?;
    run(tauri().args(["ios", "build", "--ci", "--config", &settings]).args(arguments))
}

/// An Android manifest with no use of the network, and none of the system's backups.
fn keeping_data_on_the_device(manifest: &str) -> String {
    let lines = manifest.split_inclusive('\n');
    let is_kept = |line: &&str| {
        !["permission.INTERNET", "android:allowBackup"].iter().any(|part| line.contains(part))
    };
    let manifest: String = lines.filter(is_kept).collect();
    manifest.replacen("<application", "<application\n        android:allowBackup=\"false\"", 1)
}

/// An Android manifest that may use a camera, and installs without one.
fn with_camera(manifest: &str) -> String {
    const CAMERA: &str = r#"<uses-permission android:name="android.permission.CAMERA" />
    <uses-feature android:name="android.hardware.camera" android:required="false" />
    <uses-feature android:name="android.hardware.camera.autofocus" android:required="false" />
    "#;
    manifest.replace(CAMERA, "").replacen("<application", &format!("{CAMERA}<application"), 1)
}

fn require(platform: &str, needs: &[(bool, &str)]) -> Outcome {
    let missing: Vec<&str> = needs.iter().filter(|need| !need.0).map(|need| need.1).collect();
    if missing.is_empty() {
        return Ok(());
    }
    Err(format!("a build for {platform} needs:\n  - {}", missing.join("\n  - ")).into())
}

/// Builds what goes inside the app, and gives the settings that put the licences there.
fn prepare(target: &str) -> Outcome<String> {
    setup::for_interface()?;
    interface::build()?;
    Ok(json!({ "bundle": { "resources": package::stage_licences(target)? } }).to_string())
}

fn newest_in(folder: &Path) -> Option<PathBuf> {
    fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).max()
}

#[cfg(test)]
mod tests {
    use super::{keeping_data_on_the_device, with_camera};

    #[test]
    fn a_manifest_asks_for_the_camera_once() {
        let twice = with_camera(&with_camera("<manifest><application>"));
        assert_eq!(twice.matches("permission.CAMERA").count(), 1);
        assert!(twice.ends_with("<application>"));
    }

    #[test]
    fn a_manifest_loses_the_network_and_backups_however_often_it_is_edited() {
        let manifest = "<uses-permission android:name=\"android.permission.INTERNET\" />\n<application\n icon>";
        let once = keeping_data_on_the_device(manifest);
        assert_eq!(once, "<application\n        android:allowBackup=\"false\"\n icon>");
        assert_eq!(keeping_data_on_the_device(&once), once);
    }
}
