//! `untwist tables`

use clap::{Args, ValueEnum};
use indicatif::DecimalBytes;
use serde_json::json;
use untwist_engine::tables::Tier;
use untwist_engine::{Engine, Job};
use untwist_requests::values::parse_memory;
use untwist_requests::{Failure, say};

use crate::building;
use crate::language::digits;
use crate::output::{Output, progress};

const EXAMPLES: &str = "\
untwist tables build
untwist tables build --tier optimal --memory 60M
untwist tables verify
untwist tables clear";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[arg(default_value = "list")]
    action: Action,
    #[arg(long)]
    tier: Option<TierName>,
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Action {
    List,
    Build,
    Verify,
    Clear,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TierName {
    Default,
    Optimal,
    OptimalQtm,
    #[value(name = "4x4")]
    Four,
    #[value(name = "5x5")]
    Five,
    #[value(name = "6x6")]
    Six,
    #[value(name = "7x7")]
    Seven,
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    let tiers = match arguments.tier {
        None if arguments.action != Action::Build => Tier::all(),
        None | Some(TierName::Default) => &[Tier::Default],
        Some(TierName::Optimal) => &[Tier::Optimal],
        Some(TierName::OptimalQtm) => &[Tier::OptimalQuarterTurns],
        Some(TierName::Four) => &[Tier::Four],
        Some(TierName::Five | TierName::Seven) => &[Tier::Five],
        Some(TierName::Six) => &[Tier::Four, Tier::Five],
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
            |_| {
                let (size, state) = (digits(DecimalBytes(table.bytes).to_string()), say!("command-table-state", state));
                format!("{}  {size}  {state}  {}", table.name, table.path.display())
            },
        );
    }
    if affected.is_empty() {
        output.remark(&say!("command-no-tables"));
    }
    Ok(())
}
