//! `untwist completions`

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use serde_json::json;

use crate::failure::Failure;
use crate::output::Output;

const HELP: &str = "\
Examples:
  untwist completions bash
  untwist completions fish

Save the script where your shell looks for it. The Debian package does so.";

#[derive(Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// The shell that the script is for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(
        arguments.shell,
        &mut crate::Arguments::command(),
        "untwist",
        &mut script,
    );
    let script = String::from_utf8_lossy(&script);
    output.print(|| json!({ "script": script }), |_| script.trim_end().to_owned());
    Ok(())
}
