//! What can be checked of the other platforms from Linux, without their SDKs.

use std::process::Command;

use crate::interface;
use crate::process::{Outcome, run, workspace_root};
use crate::toolchain::Toolchain;
use crate::{setup, system};

const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";
const IOS: &str = "aarch64-apple-ios";
const WINDOWS: &str = "x86_64-pc-windows-gnu";
const PROGRAMS: [&str; 5] = ["--locked", "-p", "untwist-app", "-p", "untwist-cli"];

/// Type-checks all code that is written for one platform alone, and tests the NEON path. That is
/// the app's code for phones, all of which iOS has, and the engine's for iOS and Windows.
pub fn check_own_code() -> Outcome {
    setup::for_task(&[system::ARM_EMULATION])?;
    interface::build()?;
    let toolchain = Toolchain::with(&[IOS, WINDOWS, ARM_LINUX])?;
    type_check(&toolchain, &[IOS], &PROGRAMS)?;
    type_check(&toolchain, &[WINDOWS], &["--locked", "-p", "untwist-cli"])?;
    test_neon(&toolchain)
}

/// Type-checks both programs for each platform, and tests the NEON path.
pub fn check_all() -> Outcome {
    setup::for_task(&[system::MINGW, system::ARM_EMULATION])?;
    interface::build()?;
    let targets = ["aarch64-linux-android", IOS, "aarch64-apple-darwin", WINDOWS];
    let toolchain = Toolchain::with(&[&targets[..], &[ARM_LINUX]].concat())?;
    type_check(&toolchain, &targets, &PROGRAMS)?;
    test_neon(&toolchain)
}

fn type_check(toolchain: &Toolchain, targets: &[&str], packages: &[&str]) -> Outcome {
    let mut check = toolchain.cargo("check");
    for target in targets {
        check.args(["--target", toolchain.name_of(target)]);
    }
    // One build script would compile Objective-C, which needs Apple's SDK. This skips it.
    for target in targets.iter().filter(|target| target.contains("apple")) {
        check.args([
            "--config",
            &format!("target.{target}.objc2_exception_helper_0_1.rustc-link-lib=[]"),
        ]);
    }
    run(check.args(packages))
}

/// In an emulator.
fn test_neon(toolchain: &Toolchain) -> Outcome {
    run(toolchain
        .cargo("test")
        .args([
            "--locked",
            "-p",
            "untwist-solve",
            "--target",
            ARM_LINUX,
            "--lib",
            "--test",
            "solve",
        ])
        .args(["--", "rearrange", "on_both_paths"])
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
            "qemu-aarch64 -L /usr/aarch64-linux-gnu",
        ))
}

/// Builds both programs for Windows, and runs the command's tests under Wine.
pub fn windows() -> Outcome {
    setup::for_task(&[system::MINGW, system::WINE])?;
    interface::build()?;
    let toolchain = Toolchain::from_rustup(&[WINDOWS])?;
    let wine = workspace_root().join("target/wine");
    std::fs::create_dir_all(&wine)?;
    run(Command::new("x86_64-w64-mingw32-gcc")
        .arg(workspace_root().join("xtask/src/bcryptprimitives.c"))
        .args(["-shared", "-o", "bcryptprimitives.dll"])
        .current_dir(&wine))?;
    let cargo = |subcommand| {
        let mut cargo = toolchain.cargo(subcommand);
        cargo.args(["--release", "--target", WINDOWS]);
        cargo.envs([("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine"), ("WINEDEBUG", "-all")]);
        cargo.envs([("WINEPREFIX", &wine), ("WINEPATH", &wine)]);
        cargo
    };
    run(cargo("build").args(PROGRAMS).arg("--bins"))?;
    run(cargo("test").args([
        "--locked",
        "-p",
        "untwist-cli",
        "-p",
        "untwist-tests",
        "--test",
        "cli",
        "--test",
        "help",
    ]))?;
    println!("Built the app and the command in target/{WINDOWS}/release.");
    Ok(())
}
