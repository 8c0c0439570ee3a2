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
use std::sync::LazyLock;

use clap::{CommandFactory, Parser};
use untwist_engine::Engine;
use untwist_requests::Runner;

use cli::{Arguments, Command};
use output::Output;

static RUNNER: LazyLock<Runner> = LazyLock::new(|| Runner::new(Engine::with_user_cache()));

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
    // The threads of `serve` write by themselves, and so `Output` must not hold standard output meanwhile.
    let served = matches!(command, Command::Serve).then(|| commands::serve::run(&RUNNER));
    let (engine, mut output) = (&RUNNER.engine, Output::new(json || served.is_some()));
    let result = match &command {
        Command::Solve(arguments) => commands::solve::run(arguments, &RUNNER, &mut output),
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
    RUNNER.finish();
    code
}
