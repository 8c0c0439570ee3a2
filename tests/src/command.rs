//! Runs the `untwist` command with a cache of its own.

use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The command, and a scratch folder that holds its cache.
pub struct Untwist {
    folder: TempDir,
}

/// What one run of the command left behind.
#[derive(Debug)]
pub struct Run {
    /// The exit code.
    pub code: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

impl Default for Untwist {
    fn default() -> Untwist {
        Untwist { folder: tempfile::tempdir().expect("a scratch folder can be made") }
    }
}

impl Untwist {
    /// The cache folder, which does not exist at first.
    pub fn cache(&self) -> PathBuf {
        self.folder.path().join("cache")
    }

    /// The command, ready to be started.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(crate::built_program("untwist"));
        command.args(arguments).env("UNTWIST_CACHE_DIR", self.cache()).env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs the command to its end.
    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, b"")
    }

    /// Runs the command with these bytes on standard input.
    pub fn run_with_input(&self, arguments: &[&str], input: &[u8]) -> Run {
        let mut file = tempfile::tempfile().expect("a scratch file can be made");
        file.write_all(input).and_then(|()| file.rewind()).expect("the input can be written");
        Run::of(self.command(arguments).stdin(file))
    }

    /// Runs the command with `--json`, and gives the lines of a run that ends with this code.
    #[track_caller]
    pub fn json(&self, arguments: &[&str], code: i32) -> Vec<Value> {
        let run = self.run(&[arguments, &["--json"]].concat());
        assert_eq!((run.code, run.stderr.as_str()), (Some(code), ""), "{arguments:?}: {run:?}");
        run.json()
    }
}

impl Run {
    /// Runs any command to its end.
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().expect("the command starts");
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Standard output, which has to be one JSON value a line.
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).expect("a line is JSON"))
            .collect()
    }
}
