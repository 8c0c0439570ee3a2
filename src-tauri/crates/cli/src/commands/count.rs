//! `untwist count`

use clap::{Args, ValueEnum};
use serde_json::json;
use untwist_engine::analysis::{Answer, Count, Estimate, Plan, Precision, Question, Rule};
use untwist_engine::cube::Size;
use untwist_engine::{Engine, random_seed};

use crate::analysis::{Running, grouped, rounded, to_figures};
use crate::args::{parse_count, size_parser};
use crate::failure::Failure;
use crate::output::Output;

const HELP: &str = "\
Examples:
  untwist count --size 3 --export classes.csv
  untwist count --size 2 --rule diagonals
  untwist count --size 3 --method sample --samples 50M --seed 1
  untwist count --size 3 --method tree --rule diagonals

A cube has no equal neighbours when no two stickers that share a side on one
face have one colour. Estimates come with a 95% interval.";

const USUAL_SAMPLES: u64 = 200_000_000;
const USUAL_DESCENTS: u64 = 4_000_000;
const LEVEL_FIGURES: usize = 4;

#[derive(Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// The cube's size
    #[arg(long, default_value = "3", value_parser = size_parser())]
    size: Size,
    /// Which stickers have to differ
    #[arg(long, default_value = "sides", ignore_case = true)]
    rule: RuleName,
    /// How to count
    #[arg(long, default_value = "exact", ignore_case = true)]
    method: MethodName,
    /// How many cubes to draw [default: 200M], or descents to make [default: 4M]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    samples: Option<u64>,
    /// The same seed gives the same estimate, on any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    running: Running,
}

#[derive(Clone, Copy, ValueEnum)]
enum RuleName {
    /// Those that share a side
    Sides,
    /// Those too that share a corner; a 3x3 can then only be estimated
    Diagonals,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    /// To the last digit
    Exact,
    /// From uniformly random cubes
    Sample,
    /// From random cubes that are built piece by piece to keep the rule
    Tree,
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    let size = arguments.size.into();
    let rule = match arguments.rule {
        RuleName::Sides => Rule::Sides,
        RuleName::Diagonals => Rule::Diagonals,
    };
    let seed = arguments.seed.map_or_else(random_seed, Ok)?;
    let plan = |usual| Plan { size, rule, samples: arguments.samples.unwrap_or(usual), seed };
    let question = match arguments.method {
        MethodName::Exact => Question::Count { size, rule },
        MethodName::Sample => Question::Sample(plan(USUAL_SAMPLES)),
        MethodName::Tree => Question::Tree(plan(USUAL_DESCENTS)),
    };
    Ok(arguments.running.answer(engine, &question, |finding| match &finding.answer {
        Answer::Count(count) => print_count(count, output),
        Answer::Estimate(estimate) => print_estimate(estimate, seed, output),
        _ => {}
    })?)
}

fn print_count(Count { count, total, .. }: &Count, output: &mut Output) {
    let share = one_in(count.parse().unwrap_or(f64::NAN), 0.0, total);
    output.print(
        || json!({ "count": count, "total": total }),
        |_| format!("Exactly {} of {} cubes{share}", grouped(count), grouped(total)),
    );
}

fn print_estimate(Estimate { last, total, levels, .. }: &Estimate, seed: u64, output: &mut Output) {
    let json = || {
        let mut json = json!(last);
        json["seed"] = seed.to_string().into();
        if !levels.is_empty() {
            json["levels"] = json!(levels);
        }
        json
    };
    let ([estimate, low, high], width) = (rounded(last), last.high - last.low);
    output.print(json, |_| match last.hits {
        0 => "None found".into(),
        _ => format!(
            "About {estimate} of {} cubes{}",
            grouped(total),
            one_in(last.estimate, width, total)
        ),
    });
    output.remark(&format!("95% interval: {low} to {high}"));
    output.remark(&format!(
        "Hits: {} of {}, with seed {seed}",
        grouped(last.hits),
        grouped(last.samples)
    ));
    if !levels.is_empty() {
        output.remark("\npieces  ways to place them");
    }
    // No level is much less sure than the last, which is the estimate.
    let figures = Precision::of_count(width).figures(last.estimate).min(LEVEL_FIGURES);
    for level in levels {
        let nodes = if level.exact {
            grouped(level.nodes)
        } else {
            format!("about {}", to_figures(level.nodes, figures))
        };
        output.remark(&format!("{:>6}  {nodes}", level.pieces));
    }
}

/// The share of a count whose interval has this width, to one decimal at the most.
fn one_in(count: f64, width: f64, total: &str) -> String {
    let ratio = total.parse::<f64>().unwrap_or(f64::NAN) / count;
    let precision = Precision::of_width(ratio * width / count);
    match precision.estimate(ratio) {
        ratio if !ratio.is_finite() => String::new(),
        ratio if ratio < 1000.0 => format!(": 1 in {ratio:.*}", precision.decimals().min(1)),
        ratio => format!(": 1 in {}", grouped(ratio.round())),
    }
}
