//! `untwist tables`

use clap::{Args, ValueEnum};
use indicatif::DecimalBytes;
use serde_json::json;
use untwist_engine::tables::Tier;
use untwist_engine::{Engine, Job};

use crate::args::parse_memory;
use crate::building;
use crate::failure::Failure;
use crate::output::{Output, progress};

const HELP: &str = "\
Examples:
  untwist tables build
  untwist tables build --tier optimal --memory 200M
  untwist tables verify
  untwist tables clear

The solver needs no cached table; with one it finds the same solutions sooner.
Tables are kept in your cache folder, or in UNTWIST_CACHE_DIR.";

#[derive(Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    #[arg(default_value = "list")]
    action: Action,
    /// Which table [default: the default tier to build, and otherwise all]
    #[arg(long)]
    tier: Option<TierName>,
    /// The most memory for the optimal tier, such as 2G [default: a quarter of the device's, up to 2G]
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
    /// For quick solutions
    Default,
    /// For quick solutions of many cubes
    Large,
    /// For --optimal and --all
    Optimal,
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    let tiers = match arguments.tier {
        None if arguments.action != Action::Build => &Tier::ALL[..],
        None | Some(TierName::Default) => &[Tier::Default],
        Some(TierName::Large) => &[Tier::Large],
        Some(TierName::Optimal) => &[Tier::Optimal],
    };
    let tables = engine.tables();
    let cached = || tiers.iter().filter_map(|&tier| tables.cached(tier)).collect::<Vec<_>>();
    let before = cached();
    for &tier in tiers {
        match arguments.action {
            Action::List => {}
            Action::Verify => tables.verify(tier)?,
            Action::Clear => tables.clear(tier)?,
            Action::Build => {
                let bar = progress("{bar:30} {msg}", 1000);
                tables.build(tier, arguments.memory, &Job::default(), &|table| {
                    bar.set_position((table.done * 1000.0) as u64);
                    building::show(table, &bar);
                })?;
            }
        }
    }
    let (affected, state) = match arguments.action {
        Action::List => (before, "cached"),
        Action::Verify => (before, "sound"),
        Action::Clear => (before, "deleted"),
        Action::Build => (cached(), "ready"),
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
