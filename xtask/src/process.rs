//! Running other programs, and the files that they need.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The same packages every time, so that tasks share one build. A running xtask cannot be replaced.
pub const PRODUCT: [&str; 4] = ["--locked", "--workspace", "--exclude", "xtask*"];

pub fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

pub fn cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.arg(subcommand).current_dir(workspace_root());
    cargo
}

/// Shows a command and runs it.
pub fn run(command: &mut Command) -> Outcome {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program]
        .into_iter()
        .chain(command.get_args())
        .map(|word| word.to_string_lossy())
        .collect();
    let line = words.join(" ");
    eprintln!("$ {line}");
    let status = command.status().map_err(|error| format!("could not start `{line}`: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("`{line}` failed with {status}").into()) }
}

/// What a command prints, if it is there and succeeds.
pub fn output_of(command: &mut Command) -> Option<String> {
    let output =
        command.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn is_on_path(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_in = |folder: PathBuf| {
        ["", "exe", "cmd"].iter().any(|end| folder.join(program).with_extension(end).is_file())
    };
    std::env::split_paths(&path).any(is_in)
}

/// Adds one folder's files to another, over those of the same name.
pub fn copy_folder(from: &Path, to: &Path) -> Outcome {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

/// A folder of the workspace, with nothing in it.
pub fn emptied(folder: &str) -> Outcome<PathBuf> {
    let folder = workspace_root().join(folder);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// The triple of this machine.
pub fn host() -> Outcome<String> {
    output_of(Command::new("rustc").args(["--print", "host-tuple"]))
        .ok_or("rustc does not run".into())
}
