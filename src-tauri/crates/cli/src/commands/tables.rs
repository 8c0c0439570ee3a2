//! `untwist tables`

use clap::{Args, ValueEnum};
use indicatif::DecimalBytes;
use serde_json::json;
use untwist_engine::{Cancel, Engine, Error};

use crate::args::parse_memory;
use crate::failure::Failure;
use crate::output::{Output, progress};

const HELP: &str = "\
Examples:
  untwist tables build
  untwist tables verify
  untwist tables clear

The solver needs no cached table; with one it finds the same solutions sooner.
Tables are kept in your cache folder, or in UNTWIST_CACHE_DIR.";

#[derive(Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    #[arg(default_value = "list")]
    action: Action,
    /// Which tables; only the default tier exists so far
    #[arg(long)]
    tier: Option<TierName>,
    /// The most memory for the optimal tier, such as 2G (no effect yet)
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Action {
    /// Show the cached tables
    List,
    /// Generate the tables, unless they are there and sound
    Build,
    /// Check the cached tables
    Verify,
    /// Delete the cached tables
    Clear,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TierName {
    Default,
    Large,
    Optimal,
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    if arguments.tier.is_some_and(|tier| tier != TierName::Default) {
        return Err(
            Error::Unsupported("Only the default tier of tables is available so far.").into()
        );
    }
    let tables = engine.tables();
    let (affected, state) = match arguments.action {
        Action::List => (tables.list(), "cached"),
        Action::Verify => (tables.verify()?, "sound"),
        Action::Clear => (tables.clear()?, "deleted"),
        Action::Build => {
            let progress = progress("Building tables {bar:30} {percent}%", 1000);
            tables
                .build(&Cancel::default(), &|done| progress.set_position((done * 1000.0) as u64))?;
            (tables.list(), "ready")
        }
    };
    for table in &affected {
        output.print(
            || json!({ "name": table.name, "bytes": table.bytes, "path": table.path.to_string_lossy(), "state": state }),
            |_| format!("{}  {}  {state}  {}", table.name, DecimalBytes(table.bytes), table.path.display()),
        );
    }
    if affected.is_empty() {
        output.remark("No tables are cached. `untwist tables build` makes the 3x3 solver faster.");
    }
    Ok(())
}
