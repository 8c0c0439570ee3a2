//! What the tests share: where things are, how to run the command, and how to drive the window.

pub mod catalogue;
mod command;
mod cubes;
mod photos;
#[cfg(target_os = "linux")]
pub mod window;

use std::path::{Path, PathBuf};

pub use command::{Run, Untwist};
pub use cubes::{SCRAMBLE, assert_solves, stickers_after};
pub use photos::Studio;

/// The top of the repository.
pub fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this package is inside the workspace")
}

/// A program of the workspace, built with the same profile as the running test or benchmark.
pub fn built_program(name: &str) -> PathBuf {
    let running = std::env::current_exe().expect("a program knows its own path");
    let mut folders = running.ancestors().skip(1);
    let profile = folders.find(|folder| !folder.ends_with("deps")).expect("it is in a folder");
    let program = profile.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    assert!(program.exists(), "{name} is not built: run `cargo xtask test`");
    program
}

/// Whether the tests run as root, to whom permissions do not apply.
pub fn is_root() -> bool {
    std::process::Command::new("id").arg("-u").output().is_ok_and(|user| user.stdout == b"0\n")
}

/// The code of each example in one language, on the manual's page for programs.
pub fn manual_examples(language: &str) -> Vec<String> {
    let page = workspace_root().join("docs/reference/programs.md");
    let page = std::fs::read_to_string(page).expect("the manual has that page");
    let blocks = page.split("```").skip(1).step_by(2);
    let examples = Vec::from_iter(
        blocks.filter_map(|it| it.strip_prefix(language)?.strip_prefix('\n')).map(String::from),
    );
    assert!(!examples.is_empty(), "the page has no {language}");
    examples
}
