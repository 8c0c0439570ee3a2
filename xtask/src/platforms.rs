//! What can be checked of the other platforms from Linux, without their SDKs.

use std::process::Command;

use crate::interface;
use crate::process::{Outcome, run, workspace_root};
use crate::toolchain::Toolchain;
use crate::{setup, system};

const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";
const WINDOWS: &str = "x86_64-pc-windows-gnu";
const PROGRAMS: [&str; 5] = ["--locked", "-p", "untwist-app", "-p", "untwist-cli"];

/// Type-checks both programs for each platform, and runs the tests of the NEON path in an emulator.
pub fn check() -> Outcome {
    setup::for_task(&[system::MINGW, system::ARM_EMULATION])?;
    interface::build()?;
    let targets =
        ["aarch64-linux-android", "aarch64-apple-ios", "aarch64-apple-darwin", WINDOWS, ARM_LINUX];
    let toolchain = Toolchain::with(&targets)?;
    let mut check = toolchain.cargo("check");
    for target in targets.iter().filter(|&&target| target != ARM_LINUX) {
        check.args(["--target", toolchain.name_of(target)]);
    }
    // One build script would compile Objective-C, which needs Apple's SDK. This skips it.
    for target in targets.iter().filter(|target| target.contains("apple")) {
        check.args([
            "--config",
            &format!("target.{target}.objc2_exception_helper_0_1.rustc-link-lib=[]"),
        ]);
    }
    run(check.args(PROGRAMS))?;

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
