//! `check` and `test`: formats, lints and tests, in stages.

use std::process::Command;

use crate::process::{Outcome, PRODUCT, cargo, run};
use crate::selection::Selection;
use crate::stages::{Stages, side_by_side};
use crate::{interface, licences, platforms, setup, web};

/// The tests of the window and of browsers run under Xvfb, and so on Linux alone.
const CAN_DRIVE: bool = cfg!(target_os = "linux");
const DENY_WARNINGS: [&str; 4] = ["--all-targets", "--", "--deny", "warnings"];

/// What needs no window, no browser and no other platform.
pub fn check(stages: &Stages) -> Outcome {
    stages.run("set-up", setup::for_checking)?;
    stages.run("interface: build", interface::build)?;
    side_by_side(
        || {
            lint_rust(stages)?;
            stages.run("Rust: unit tests", || run(cargo_test().arg("--lib")))
        },
        || check_interface(stages),
    )
}

/// Every check of this platform and of the web app.
pub fn test(stages: &Stages) -> Outcome {
    stages.run("set-up", setup::for_testing)?;
    stages.run("interface: build", interface::build)?;
    side_by_side(
        || {
            lint_rust(stages)?;
            stages.run("Rust: build", || run(cargo_test().arg("--no-run")))
        },
        || {
            check_interface(stages)?;
            if CAN_DRIVE {
                stages.run("web app: build", web::build)?;
                stages.run("web app: unit tests", || interface::script("test:wasm"))?;
            }
            stages.run("xtask: lints and tests", check_xtask)
        },
    )?;
    stages.run("Rust, window and browsers", || run(cargo_test().arg("--no-fail-fast")))
}

/// That, and what seldom changes: the other platforms, and the licences.
pub fn test_all(stages: &Stages) -> Outcome {
    test(stages)?;
    stages.run("licences", licences::check)?;
    if cfg!(target_os = "linux") {
        stages.run("other platforms", platforms::check)?;
    }
    Ok(())
}

/// The tests that these arguments of `cargo test` select.
pub fn test_some(arguments: &[&str]) -> Outcome {
    let selection = Selection(arguments);
    let needs = selection.needs();
    if needs.web && CAN_DRIVE {
        setup::for_testing()?;
        web::build()?;
    }
    // Cargo builds a program with its own tests, and so just as the whole run does.
    if needs.app {
        setup::for_building()?;
        interface::build()?;
        run(cargo_test().args(["--no-run", "--test", "bindings"]))?;
    }
    if needs.command {
        run(cargo_test().args(["--no-run", "--test", "help"]))?;
    }
    let packages = if selection.packages().is_empty() { &PRODUCT[..] } else { &["--locked"] };
    run(cargo("test").args(packages).args(arguments))
}

pub fn cargo_test() -> Command {
    let mut cargo = cargo("test");
    cargo.args(PRODUCT);
    cargo
}

fn lint_rust(stages: &Stages) -> Outcome {
    stages.run("Rust: format and lints", || {
        run(cargo("fmt").args(["--all", "--check"]))?;
        run(cargo("clippy").args(PRODUCT).args(DENY_WARNINGS))
    })
}

fn check_interface(stages: &Stages) -> Outcome {
    stages.run("interface: format and lints", || interface::script("lint"))?;
    stages.run("interface: types", || interface::script("check"))?;
    stages.run("interface: unit tests", || interface::script("test"))
}

/// In the web app's folder, which has the bindings' generator built, and a lock of its own.
fn check_xtask() -> Outcome {
    let cargo = |subcommand, packages| {
        let mut cargo = cargo(subcommand);
        cargo.args(["--locked", "--package", packages, "--target-dir", web::BUILD_FOLDER]);
        cargo
    };
    run(cargo("clippy", "xtask*").args(DENY_WARNINGS))?;
    run(&mut cargo("test", "xtask"))
}
