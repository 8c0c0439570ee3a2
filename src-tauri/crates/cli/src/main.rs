//! The `untwist` command.

mod analysis;
mod building;
mod cli;
mod commands;
mod cube_file;
mod failure;
mod help;
mod language;
mod lesson;
mod net;
mod output;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use untwist_engine::Engine;
use untwist_requests::Runner;

use cli::{Arguments, Command};
use output::Output;

/// The command waits for those tables before it ends, which a short file does not repay.
const CUBES_OF_FILE_FOR_TABLES: usize = 500;

fn main() -> ExitCode {
    untwist_requests::language::choose(*language::LANGUAGE);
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
    let is_serving = matches!(command, Command::Serve);
    let cubes = if is_serving { Runner::CUBES_FOR_TABLES } else { CUBES_OF_FILE_FOR_TABLES };
    let runner: &Runner = Box::leak(Box::new(Runner::new(Engine::with_user_cache(), cubes)));
    // The threads of `serve` write by themselves, and so `Output` must not hold standard output meanwhile.
    let served = is_serving.then(|| commands::serve::run(runner));
    let (engine, mut output) = (&runner.engine, Output::new(json || is_serving));
    let result = match &command {
        Command::Solve(arguments) => commands::solve::run(arguments, runner, &mut output),
        Command::Apply(arguments) => commands::apply::run(arguments, &mut output),
        Command::Check(arguments) => commands::check::run(arguments, &mut output),
        Command::Scan(arguments) => commands::scan::run(arguments, &mut output),
        Command::Scramble(arguments) => commands::scramble::run(arguments, engine, &mut output),
        Command::Serve => served.unwrap_or(Ok(())),
        Command::Times(arguments) => commands::times::run(arguments, engine, &mut output),
        Command::Count(arguments) => commands::count::run(arguments, engine, &mut output),
        Command::Hardness(arguments) => commands::hardness::run(arguments, engine, &mut output),
        Command::Tables(arguments) => commands::tables::run(arguments, engine, &mut output),
        Command::Completions(arguments) => {
            commands::completions::run(arguments, described(), &mut output)
        }
        Command::Manual => commands::manual::run(described(), &mut output),
    };
    if let Err(failure) = result {
        failure::report(&failure, &mut output);
    }
    // The answers do not wait for a table that is still being built.
    let code = output.finish();
    runner.finish();
    code
}
