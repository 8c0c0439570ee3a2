//! `untwist count`

use clap::{Args, ValueEnum};
use serde_json::json;
use untwist_engine::analysis::{
    Answer, Count, Distribution, Estimate, Plan, Precision, Question, Rule, SampleCounts,
};
use untwist_engine::count::Method;
use untwist_engine::cube::{Ability, Puzzle, Size};
use untwist_engine::words::message;
use untwist_engine::{Engine, Error, random_seed};
use untwist_requests::values::{RuleName, check_rule, parse_count};
use untwist_requests::{Failure, Which, say};

use crate::analysis::{Running, grouped, rounded, to_figures};
use crate::language::digits;
use crate::output::Output;

const EXAMPLES: &str = "\
untwist count --size 3 --export classes.csv
untwist count --size 2 --rule diagonals
untwist count --size 2 --distribution
untwist count --size 3 --method sample --samples 50M --seed 1
untwist count --size 3 --method tree --rule diagonals
untwist count --size 4 --method tree --samples 20k
untwist count --puzzle skewb";

const LEVEL_FIGURES: usize = 4;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    which: Which,
    #[arg(long, default_value = "sides", ignore_case = true)]
    rule: RuleName,
    #[arg(long, default_value = "exact", ignore_case = true)]
    method: MethodName,
    #[arg(long)]
    distribution: bool,
    #[arg(long, value_name = "N", value_parser = parse_count)]
    samples: Option<u64>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    running: Running,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MethodName {
    Exact,
    Sample,
    Tree,
}

impl Arguments {
    fn question(&self, puzzle: Puzzle, seed: u64) -> Result<Question, Error> {
        let (rule, samples) = (self.rule.into(), self.samples);
        if self.distribution && (rule != Rule::Sides || self.method != MethodName::Exact) {
            return Err(Error::Unsupported(message!("distribution-sides-only")));
        }
        let Some(size) = Size::of(puzzle).map(Into::into) else {
            return self.other_question(puzzle, seed);
        };
        let plan = |method| Plan {
            size,
            rule,
            samples: samples.unwrap_or(SampleCounts::of(method).quick),
            seed,
        };
        Ok(match self.method {
            MethodName::Exact if self.distribution => Question::Distribution { size },
            MethodName::Exact => Question::Count { size, rule },
            MethodName::Sample => Question::Sample(plan(Method::Sample)),
            MethodName::Tree => Question::Tree(plan(Method::Tree)),
        })
    }

    /// Every other puzzle has one method.
    fn other_question(&self, which: Puzzle, seed: u64) -> Result<Question, Error> {
        let (puzzle, is_small) = (which.to_string(), which.can(Ability::Exhaust));
        if !is_small {
            untwist_engine::require(which, Ability::Estimate)?;
        }
        check_rule(which, self.rule.into())?;
        match (self.method, is_small) {
            (MethodName::Exact, true) if self.distribution => {
                Ok(Question::PuzzleDistribution { puzzle })
            }
            (MethodName::Exact, true) => Ok(Question::PuzzleCount { puzzle }),
            (MethodName::Tree, false) => {
                Ok(Question::Population { puzzle, samples: self.samples, seed })
            }
            _ => {
                let method = if is_small { "exact" } else { "tree" };
                Err(Error::Unsupported(message!("count-one-method", puzzle, method)))
            }
        }
    }
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    let seed = arguments.seed.map_or_else(random_seed, Ok)?;
    let question = arguments.question(arguments.which.or_usual(), seed)?;
    Ok(arguments.running.answer(engine, &question, |finding| match &finding.answer {
        Answer::Count(count) => print_count(count, output),
        Answer::Estimate(estimate) => print_estimate(estimate, seed, output),
        Answer::Distribution(distribution) => print_distribution(distribution, output),
        _ => {}
    })?)
}

fn print_count(Count { count, total, .. }: &Count, output: &mut Output) {
    let cubes = || say!("command-exactly", count = grouped(count), total = grouped(total));
    output.print(
        || json!({ "count": count, "total": total }),
        |_| with_share(cubes(), count.parse().unwrap_or(f64::NAN), 0.0, total),
    );
}

fn print_distribution(distribution: &Distribution, output: &mut Output) {
    let row = |pairs: &str, cubes: &str| format!("{pairs:>5}  {cubes:>26}");
    let table = |_: &Output| {
        let rows = distribution.pairs.iter().enumerate();
        let rows = rows.map(|(pairs, cubes)| row(&pairs.to_string(), &grouped(cubes)));
        let heading = row(&say!("command-column-pairs"), &say!("command-column-cubes"));
        Vec::from_iter(std::iter::once(heading).chain(rows)).join("\n")
    };
    output.print(|| json!(distribution), table);
}

fn print_estimate(Estimate { last, total, levels, .. }: &Estimate, seed: u64, output: &mut Output) {
    let json = || {
        let mut json = json!(last);
        json["total"] = total.as_str().into();
        json["seed"] = seed.to_string().into();
        if !levels.is_empty() {
            json["levels"] = json!(levels);
        }
        json
    };
    let ([estimate, low, high], width) = (rounded(last), last.high - last.low);
    output.print(json, |_| match last.hits {
        0 => say!("command-none-found"),
        _ => with_share(
            say!("command-about", count = estimate, total = in_short(total)),
            last.estimate,
            width,
            total,
        ),
    });
    output.remark(&say!("command-interval", low, high));
    let (hits, samples) = (grouped(last.hits), grouped(last.samples));
    output.remark(&say!("command-hits", hits, samples, seed = seed.to_string()));
    if !levels.is_empty() {
        output.remark(&format!("\n{}", say!("command-levels")));
    }
    // No level is much less sure than the last, which is the estimate.
    let figures = Precision::of_count(width).figures(last.estimate).min(LEVEL_FIGURES);
    for level in levels {
        let nodes = if level.exact {
            grouped(level.nodes)
        } else {
            say!("command-roughly", count = to_figures(level.nodes, figures))
        };
        output.remark(&format!("{:>6}  {nodes}", level.pieces));
    }
}

/// A large cube's number of states has up to 161 digits.
fn in_short(total: &str) -> String {
    if total.len() <= 20 {
        grouped(total)
    } else {
        to_figures(total.parse().unwrap_or(f64::NAN), 5)
    }
}

/// Adds the share of a count whose interval has this width, to one decimal at the most.
fn with_share(cubes: String, count: f64, width: f64, total: &str) -> String {
    let ratio = total.parse::<f64>().unwrap_or(f64::NAN) / count;
    let precision = Precision::of_width(ratio * width / count);
    let ratio = match precision.estimate(ratio) {
        ratio if !ratio.is_finite() => return cubes,
        ratio if ratio < 1000.0 => digits(format!("{ratio:.*}", precision.decimals().min(1))),
        ratio if ratio < 1e15 => grouped(ratio.round()),
        ratio => to_figures(ratio, precision.figures(ratio)),
    };
    say!("command-share", cubes, ratio)
}
