//! `check` and `test`: formats, lints and tests, in stages.

use std::process::Command;

use crate::process::{Outcome, PRODUCT, cargo, run, workspace_root};
use crate::selection::Selection;
use crate::stages::{Stages, side_by_side};
use crate::{interface, licences, npm, platforms, python, setup, web};

/// The tests of the window and of browsers run under Xvfb, and so on Linux alone.
const CAN_DRIVE: bool = cfg!(target_os = "linux");
const DRIVEN_TESTS: [&str; 6] = ["--test", "window", "--test", "phone", "--test", "packages"];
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
            stages.run("Rust: build", || {
                run(cargo_test().args(["--no-run", "--tests"]).args(DRIVEN_TESTS))
            })
        },
        || {
            check_interface(stages)?;
            if CAN_DRIVE {
                stages.run("WebAssembly: build", compile_modules)?;
                stages.run("web app: build", web::assemble)?;
                stages.run("web app: unit tests", || interface::script("test:wasm"))?;
                stages.run("npm package: build", npm::pack)?;
                stages.run("Python package: build", python::build_for_tests)?;
            }
            stages.run("xtask: lints and tests", check_xtask)
        },
    )?;
    side_by_side(
        || {
            stages.run("windows and packages", || {
                run(cargo_test().args(DRIVEN_TESTS).arg("--no-fail-fast"))
            })
        },
        || {
            stages.run("crates and the command", || {
                run(&mut yielding(cargo_test().arg("--no-fail-fast")))
            })
        },
    )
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
    if selection.names("packages") && CAN_DRIVE {
        setup::for_testing()?;
        npm::build()?;
        python::build_for_tests()?;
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

/// The same command at a low priority, so that it uses the time in which a window's test waits.
fn yielding(command: &Command) -> Command {
    let mut yielding =
        Command::new(if CAN_DRIVE { "nice".as_ref() } else { command.get_program() });
    yielding.args(CAN_DRIVE.then(|| command.get_program())).args(command.get_args());
    yielding.current_dir(workspace_root());
    yielding
}

fn compile_modules() -> Outcome {
    web::compile(&[&web::MODULES[..], &[npm::MODULE]].concat())
}

fn lint_rust(stages: &Stages) -> Outcome {
    stages.run("Rust: format and lints", || {
        run(cargo("fmt").args(["--all", "--check"]))?;
        run(cargo("clippy").args(PRODUCT).args(DRIVEN_TESTS).args(DENY_WARNINGS))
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
