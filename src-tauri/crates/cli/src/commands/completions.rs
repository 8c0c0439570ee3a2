//! `untwist completions`

use clap::{Args, Command};
use clap_complete::Shell;
use serde_json::json;
use untwist_requests::Failure;

use crate::output::Output;

const EXAMPLES: &str = "\
untwist completions bash
untwist completions fish";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(
    arguments: &Arguments,
    mut untwist: Command,
    output: &mut Output,
) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut untwist, "untwist", &mut script);
    let script = String::from_utf8_lossy(&script);
    output.print(|| json!({ "script": script }), |_| script.trim_end().to_owned());
    Ok(())
}
