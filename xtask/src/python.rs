//! The Python package.

use std::process::Command;

use crate::process::{Outcome, emptied, run, workspace_root};
use crate::{licences, setup};

const MATURIN: &str = "maturin==1.17.3";
/// Windows has no `python3`.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Leaves one wheel in `target/wheels`.
pub fn build() -> Outcome {
    write_notices()?;
    wheel("release", "target/wheels")?;
    println!("Built the wheel in target/wheels.");
    Ok(())
}

/// Beside `pyproject.toml`, where maturin finds them.
pub fn write_notices() -> Outcome {
    licences::write_for_package("python", workspace_root())
}

/// The same wheel for the tests, which is quicker to build and slower to run.
pub fn build_for_tests() -> Outcome {
    wheel("quick", "target/quick/wheels")
}

fn wheel(profile: &str, folder: &str) -> Outcome {
    setup::for_python()?;
    run(tool("maturin").args(["build", "--profile", profile, "--out"]).arg(emptied(folder)?))
}

pub fn has_maturin() -> bool {
    std::path::Path::new(tool("maturin").get_program()).exists()
}

/// Into an environment of its own.
pub fn install_maturin() -> Outcome {
    run(Command::new(PYTHON)
        .args(["-m", "venv"])
        .arg(workspace_root().join("target/tools/python")))?;
    run(tool("python").args([
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        MATURIN,
    ]))
}

fn tool(name: &str) -> Command {
    let programs = workspace_root().join("target/tools/python").join(if cfg!(windows) {
        "Scripts"
    } else {
        "bin"
    });
    let mut command =
        Command::new(programs.join(name).with_extension(std::env::consts::EXE_EXTENSION));
    command.current_dir(workspace_root());
    command
}
