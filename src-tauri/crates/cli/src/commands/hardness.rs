//! `untwist hardness`

use clap::Args;
use serde_json::json;
use untwist_engine::analysis::{Answer, Distances, Question};
use untwist_engine::cube::Size;
use untwist_engine::{Engine, Error, Metric};

use crate::analysis::{Running, grouped};
use crate::args::{MetricName, size_parser};
use crate::failure::Failure;
use crate::output::Output;

const HELP: &str = "\
Examples:
  untwist hardness --size 2
  untwist hardness --size 2 --metric qtm --export distances.csv";

#[derive(Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// The cube's size
    #[arg(long, value_parser = size_parser())]
    size: Size,
    /// How to count moves
    #[arg(long, default_value = "htm", ignore_case = true)]
    metric: MetricName,
    #[command(flatten)]
    running: Running,
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    if arguments.size == Size::Three {
        return Err(
            Error::Unsupported("The hardness study is not available for the 3x3 yet.").into()
        );
    }
    let question = Question::PocketHardness { metric: Metric::from(arguments.metric).into() };
    Ok(arguments.running.answer(engine, &question, |answer| {
        if let Answer::Distances(distances) = answer {
            output.print(|| json!(distances), |_| table(distances));
        }
    })?)
}

fn table(distances: &Distances) -> String {
    let row =
        |first: &str, all: String, allowed: String| format!("{first:>5}  {all:>10}  {allowed:>19}");
    let counts = distances.all.iter().zip(&distances.no_equal_neighbours).enumerate();
    let mut rows = vec![row("moves", "all cubes".into(), "no equal neighbours".into())];
    rows.extend(
        counts
            .map(|(moves, (all, allowed))| row(&moves.to_string(), grouped(all), grouped(allowed))),
    );
    rows.push(row(
        "mean",
        format!("{:.4}", distances.mean_of_all),
        format!("{:.4}", distances.mean_of_no_equal_neighbours),
    ));
    rows.join("\n")
}
