//! The `untwist` command.

mod analysis;
mod args;
mod building;
mod commands;
mod failure;
mod net;
mod note;
mod output;

use std::process::ExitCode;

use clap::Parser;
use untwist_engine::Engine;

use args::{Arguments, Command};
use output::Output;

fn main() -> ExitCode {
    let Arguments { command, json } =
        match Arguments::try_parse_from(std::env::args_os().map(args::without_bullet)) {
            Ok(arguments) => arguments,
            Err(error) => return failure::report_usage(&error),
        };
    let engine = Engine::with_user_cache();
    let mut output = Output::new(json);
    let result = match &command {
        Command::Solve(arguments) => commands::solve::run(arguments, &engine, &mut output),
        Command::Apply(arguments) => commands::apply::run(arguments, &mut output),
        Command::Check(arguments) => commands::check::run(arguments, &mut output),
        Command::Scramble(arguments) => commands::scramble::run(arguments, &engine, &mut output),
        Command::Count(arguments) => commands::count::run(arguments, &engine, &mut output),
        Command::Hardness(arguments) => commands::hardness::run(arguments, &engine, &mut output),
        Command::Tables(arguments) => commands::tables::run(arguments, &engine, &mut output),
        Command::Completions(arguments) => commands::completions::run(arguments, &mut output),
        Command::Manual => commands::manual::run(&mut output),
    };
    if let Err(failure) = result {
        failure.report(&mut output);
    }
    output.finish()
}
