//! The `untwist` command.

mod aiming;
mod analysis;
mod args;
mod building;
mod cli;
mod commands;
mod cube_file;
mod failure;
mod help;
mod language;
mod lesson;
mod net;
mod note;
mod output;
mod photo;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use untwist_engine::Engine;

use cli::{Arguments, Command};
use output::Output;

fn main() -> ExitCode {
    let words = || std::env::args_os().map(cli::without_bullet);
    let described = || help::described(Arguments::command());
    let Arguments { command, json } = match Arguments::try_parse_from(words()) {
        Ok(arguments) => arguments,
        Err(bare) => {
            return failure::report_usage(
                &described().try_get_matches_from(words()).err().unwrap_or(bare),
            );
        }
    };
    let engine = Engine::with_user_cache();
    let mut output = Output::new(json);
    let result = match &command {
        Command::Solve(arguments) => commands::solve::run(arguments, &engine, &mut output),
        Command::Apply(arguments) => commands::apply::run(arguments, &mut output),
        Command::Check(arguments) => commands::check::run(arguments, &mut output),
        Command::Scan(arguments) => commands::scan::run(arguments, &mut output),
        Command::Scramble(arguments) => commands::scramble::run(arguments, &engine, &mut output),
        Command::Times(arguments) => commands::times::run(arguments, &engine, &mut output),
        Command::Count(arguments) => commands::count::run(arguments, &engine, &mut output),
        Command::Hardness(arguments) => commands::hardness::run(arguments, &engine, &mut output),
        Command::Tables(arguments) => commands::tables::run(arguments, &engine, &mut output),
        Command::Completions(arguments) => {
            commands::completions::run(arguments, described(), &mut output)
        }
        Command::Manual => commands::manual::run(described(), &mut output),
    };
    if let Err(failure) = result {
        failure.report(&mut output);
    }
    output.finish()
}
