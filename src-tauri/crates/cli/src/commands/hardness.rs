//! `untwist hardness`

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use untwist_engine::analysis::{
    Answer, Distances, Finding, Precision, Question, STUDY_SEED, Shard, Study, Trials,
};
use untwist_engine::cube::Size;
use untwist_engine::{Engine, Error, Metric};

use crate::analysis::{Running, grouped};
use crate::args::{MetricName, parse_count, parse_memory, size_parser};
use crate::failure::Failure;
use crate::output::Output;

const HELP: &str = "\
Examples:
  untwist hardness --size 2
  untwist hardness --size 2 --metric qtm --export distances.csv
  untwist hardness --size 3 --samples 2 --shard 0/2 --out first.jsonl
  untwist hardness --size 3 --merge first.jsonl

A 2x2 is surveyed whole. For a 3x3, random cubes of both kinds are solved
optimally; `untwist tables build --tier optimal` makes that much faster.";

#[derive(Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// The cube's size
    #[arg(long, default_value = "3", value_parser = size_parser())]
    size: Size,
    /// How to count the moves of a 2x2
    #[arg(long, default_value = "htm", ignore_case = true)]
    metric: MetricName,
    /// How many 3x3s of each kind, in all shards together
    #[arg(long, default_value = "30", value_name = "N", value_parser = parse_count)]
    samples: u64,
    /// The same seed gives the same cubes
    #[arg(long, default_value_t = STUDY_SEED, value_name = "N")]
    seed: u64,
    /// Do only one of N parts, numbered from 0 or from 1
    #[arg(long, value_name = "I/N", value_parser = parse_shard, conflicts_with = "merge")]
    shard: Option<Shard>,
    /// Add each result to this file as it comes, and skip those that it has
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Solve nothing, and sum up the results in these files
    #[arg(long, value_name = "PATH", num_args = 1..)]
    merge: Vec<PathBuf>,
    /// The most memory for the table, such as 2G
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<u64>,
    #[command(flatten)]
    running: Running,
}

fn parse_shard(text: &str) -> Result<Shard, &'static str> {
    let shard = text.split_once('/').and_then(|(part, of)| {
        Some(Shard { part: part.trim().parse().ok()?, of: of.trim().parse::<NonZeroU32>().ok()? })
    });
    shard
        .filter(|shard| shard.part <= shard.of.get())
        .ok_or("give a part and the number of parts, such as 2/8")
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    let (metric, running) = (Metric::from(arguments.metric), &arguments.running);
    let print = |finding: &Finding| print(finding, output);
    if arguments.size == Size::Two {
        return Ok(running.answer(
            engine,
            &Question::PocketHardness { metric: metric.into() },
            print,
        )?);
    }
    if metric != Metric::HalfTurn {
        return Err(Error::Unsupported("The study of the 3x3 counts half turns only.").into());
    }
    if !arguments.merge.is_empty() {
        let mut trials = Trials::default();
        arguments.merge.iter().try_for_each(|path| trials.read(path))?;
        arguments.out.iter().try_for_each(|path| trials.write(path))?;
        return Ok(running.find(|_, _| Ok(trials.finding()), print)?);
    }
    let mut study = Study::new(arguments.samples.try_into().unwrap_or(u32::MAX), arguments.seed);
    study.shard = arguments.shard.unwrap_or(study.shard);
    (study.log, study.memory) = (arguments.out.clone(), arguments.memory);
    Ok(running.find(|job, progress| engine.study(&study, job, progress), print)?)
}

fn print(finding: &Finding, output: &mut Output) {
    let Answer::Distances(distances) = &finding.answer else { return };
    let json = || {
        let mut json = json!(distances);
        if finding.partial {
            json["partial"] = true.into();
        }
        json
    };
    let is_exact = matches!(finding.question, Question::PocketHardness { .. });
    output.print(json, |_| table(distances, is_exact));
    if finding.partial {
        let [all, allowed] = [&distances.all, &distances.no_equal_neighbours]
            .map(|counts| grouped(counts.iter().sum::<u32>()));
        output.remark(&format!(
            "\nPartial: some cubes of the study are missing. Solved are {all} from all cubes and {allowed} with no equal neighbours."
        ));
    }
}

fn table(distances: &Distances, is_exact: bool) -> String {
    let row =
        |first: &str, [all, allowed]: [String; 2]| format!("{first:>5}  {all:>10}  {allowed:>19}");
    let counts = distances.all.iter().zip(&distances.no_equal_neighbours).enumerate();
    let counts = counts.skip_while(|(_, (all, allowed))| *all + *allowed == 0);
    let mut rows = vec![row("moves", ["all cubes".into(), "no equal neighbours".into()])];
    rows.extend(
        counts.map(|(moves, (all, allowed))| row(&moves.to_string(), [all, allowed].map(grouped))),
    );
    let means = [distances.mean_of_all, distances.mean_of_no_equal_neighbours];
    if let Some(margins) = &distances.margins {
        let [all, allowed] = [
            with_margin(means[0], margins.all),
            with_margin(means[1], margins.no_equal_neighbours),
        ];
        rows.push(row("mean", [all.0, allowed.0]));
        rows.push(row("±", [all.1, allowed.1]));
        rows.push(format!("\n{}", margins.verdict));
    } else {
        // Samples that are too few for margins earn one decimal.
        let decimals = if is_exact { 4 } else { 1 };
        let text =
            |mean: f64| if mean > 0.0 { format!("{mean:.decimals$}") } else { "none".into() };
        rows.push(row("mean", means.map(text)));
    }
    rows.join("\n")
}

fn with_margin(mean: f64, margin: f64) -> (String, String) {
    let precision = Precision::of_width(2.0 * margin);
    let rounded = precision.mean_and_margin(mean, margin);
    rounded.map(|number| format!("{number:.*}", precision.decimals())).into()
}
