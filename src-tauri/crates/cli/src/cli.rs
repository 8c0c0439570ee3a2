//! The command line as a whole.

use std::ffi::OsString;

use clap::{Parser, Subcommand};
use untwist_requests::{Apply, Check, Scan, Scramble};

use crate::commands::{
    apply, check, completions, count, hardness, scan, scramble, serve, solve, tables, times,
};

const EXAMPLES: &str = "\
untwist solve \"R U R' U' F2 D\"
untwist solve \"WGWG RRRR GYGY YBYB OOOO WBWB\"
untwist scramble --size 2 --count 5
untwist count --size 2
untwist help solve";

#[derive(Parser)]
#[command(name = "untwist", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Arguments),
    #[command(after_help = apply::EXAMPLES)]
    Apply(Apply),
    #[command(after_help = check::EXAMPLES)]
    Check(Check),
    #[command(after_help = scan::EXAMPLES)]
    Scan(Scan),
    #[command(after_help = scramble::EXAMPLES)]
    Scramble(Scramble),
    #[command(after_help = serve::EXAMPLES)]
    Serve,
    Times(times::Arguments),
    Count(count::Arguments),
    Hardness(hardness::Arguments),
    Tables(tables::Arguments),
    Completions(completions::Arguments),
    Manual,
}

/// An argument that starts `- ` is an item of a list, and no flag. It gets an en dash, which reads
/// the same as a cube, so that clap still refuses every flag that it does not know.
pub fn without_bullet(argument: OsString) -> OsString {
    match argument.to_str().and_then(|text| text.strip_prefix('-')) {
        Some(rest) if rest.trim_start_matches('-').starts_with(char::is_whitespace) => {
            format!("–{rest}").into()
        }
        _ => argument,
    }
}
