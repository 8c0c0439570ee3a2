//! `check` and `test`: formats, lints and tests, in stages.

use std::process::Command;

use crate::process::{Outcome, PRODUCT, cargo, run, workspace_root};
use crate::selection::Selection;
use crate::stages::{Stages, side_by_side};
use crate::{interface, licences, npm, platforms, python, setup, web};

/// The tests of the window and of browsers run under Xvfb, and so on Linux alone.
const CAN_DRIVE: bool = cfg!(target_os = "linux");
const DRIVEN_TESTS: [&str; 6] = ["--test", "window", "--test", "phone", "--test", "packages"];

/// What needs no window, no browser and no other platform.
pub fn check(stages: &Stages) -> Outcome {
    stages.run("set-up", setup::for_checking)?;
    stages.run("interface: build", interface::build)?;
    side_by_side(
        || {
            stages.run("Rust: format", check_format)?;
            stages.run("Rust: lints", lint)?;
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
            stages.run("Rust: format", check_format)?;
            stages.run("Rust: lints and build", lint_and_build)
        },
        || {
            check_interface(stages)?;
            if CAN_DRIVE {
                stages.run("WebAssembly: build", compile_modules)?;
                stages.run("web app: build", web::assemble)?;
                stages.run("web app: unit tests", || interface::script("test:wasm"))?;
                stages.run("npm package: build", npm::pack_for_tests)?;
                stages.run("Python package: build", python::build_for_tests)?;
            }
            stages.run("xtask: lints and tests", check_xtask)
        },
    )?;
    side_by_side(
        || {
            stages.run("windows and packages", || {
                run(linting(&mut cargo_test()).args(DRIVEN_TESTS).arg("--no-fail-fast"))
            })
        },
        || {
            stages.run("crates and the command", || {
                run(linting(&mut yielding(cargo_test().arg("--no-fail-fast"))))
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
        web::compile(&[npm::MODULE])?;
        npm::pack_for_tests()?;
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

fn check_format() -> Outcome {
    run(cargo("fmt").args(["--all", "--check"]))
}

/// `--all-targets` leaves out the driven tests, even if they are named beside it.
fn lint() -> Outcome {
    [&["--all-targets"][..], &DRIVEN_TESTS].into_iter().try_for_each(|targets| {
        run(cargo("clippy").args(PRODUCT).args(targets).args(["--", "--deny", "warnings"]))
    })
}

fn lint_and_build() -> Outcome {
    let build = |targets: &[&str]| run(linting(&mut cargo("build")).args(PRODUCT).args(targets));
    // On other systems, only maturin can link the Python module.
    build(if CAN_DRIVE { &["--lib", "--bins", "--tests"] } else { &["--bins", "--tests"] })?;
    build(&DRIVEN_TESTS)
}

/// Has clippy compile the workspace's own crates. `cargo clippy` would go through every dependency a second time.
fn linting(cargo: &mut Command) -> &mut Command {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "--deny=warnings")
}

fn check_interface(stages: &Stages) -> Outcome {
    stages.run("interface: format and lints", || interface::script("lint"))?;
    stages.run("interface: types", || interface::script("check"))?;
    stages.run("interface: unit tests", || interface::script("test"))
}

/// In the web app's folder, which has the bindings' generator built, and a lock of its own.
fn check_xtask() -> Outcome {
    [("build", "xtask-bindgen"), ("test", "xtask")].into_iter().try_for_each(|(task, package)| {
        let arguments = ["--locked", "--package", package, "--target-dir", web::BUILD_FOLDER];
        run(linting(&mut cargo(task)).args(arguments))
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::process::emptied;

    #[test]
    fn a_warning_of_clippy_fails_the_build() {
        let folder = emptied("target/linted").unwrap();
        let manifest =
            "[workspace]\n[package]\nname = 'linted'\nedition = '2024'\n[lib]\npath = 'lib.rs'";
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::write(folder.join("lib.rs"), "pub fn one() -> u8 { return 1; }").unwrap();
        let built = linting(&mut cargo("build")).current_dir(folder).output().unwrap();
        assert!(!built.status.success());
        assert!(String::from_utf8_lossy(&built.stderr).contains("needless_return"));
    }
}
