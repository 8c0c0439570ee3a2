//! What the tests share: where things are, and how to run the command.

mod command;

use std::path::{Path, PathBuf};

pub use command::{Run, Untwist};

/// The top of the repository.
pub fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this package is inside the workspace")
}

/// A program of the workspace, built with the same profile as the running test.
pub fn built_program(name: &str) -> PathBuf {
    let test = std::env::current_exe().expect("the test knows its own path");
    let profile = test.ancestors().nth(2).expect("tests are built two levels down");
    let program = profile.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    assert!(program.exists(), "{name} is not built: run `cargo xtask test`");
    program
}
