//! `untwist hardness`

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::json;
use untwist_engine::analysis::{
    Answer, Distances, Finding, Question, STUDY_SEED, Shard, Study, Trials,
};
use untwist_engine::cube::{Ability, Size};
use untwist_engine::platform::Folder;
use untwist_engine::words::message;
use untwist_engine::{Engine, Error, Metric};
use untwist_requests::values::{RuleName, check_rule, parse_count, parse_memory};
use untwist_requests::{Failure, Which, say};

use crate::analysis::{Running, grouped};
use crate::language::{LANGUAGE, digits};
use crate::output::Output;

#[derive(Clone, Copy, ValueEnum)]
enum MetricName {
    Htm,
    Qtm,
}

impl From<MetricName> for Metric {
    fn from(name: MetricName) -> Metric {
        match name {
            MetricName::Htm => Metric::HalfTurn,
            MetricName::Qtm => Metric::QuarterTurn,
        }
    }
}

const EXAMPLES: &str = "\
untwist hardness --size 2
untwist hardness --size 2 --metric qtm --export distances.csv
untwist hardness --puzzle pyraminx
untwist hardness --size 3 --samples 2 --shard 0/2 --out first.jsonl
untwist hardness --size 3 --merge first.jsonl";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    which: Which,
    #[arg(long, default_value = "htm", ignore_case = true)]
    metric: MetricName,
    #[arg(long, default_value = "sides", ignore_case = true)]
    rule: RuleName,
    #[arg(long, default_value = "30", value_name = "N", value_parser = parse_count)]
    samples: u64,
    #[arg(long, default_value_t = STUDY_SEED, value_name = "N")]
    seed: u64,
    #[arg(long, value_name = "I/N", value_parser = parse_shard, conflicts_with = "merge")]
    shard: Option<Shard>,
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "PATH", num_args = 1..)]
    merge: Vec<PathBuf>,
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<u64>,
    #[command(flatten)]
    running: Running,
}

fn parse_shard(text: &str) -> Result<Shard, String> {
    let shard = text.split_once('/').and_then(|(part, of)| {
        Some(Shard { part: part.trim().parse().ok()?, of: of.trim().parse::<NonZeroU32>().ok()? })
    });
    shard.filter(|shard| shard.part <= shard.of.get()).ok_or_else(|| say!("command-give-shard"))
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    let (puzzle, rule) = (arguments.which.or_usual(), arguments.rule.into());
    let (metric, running) = (Metric::from(arguments.metric), &arguments.running);
    let print = |finding: &Finding| print(finding, Size::of(puzzle) != Some(Size::Three), output);
    if puzzle.can(Ability::Exhaust) {
        check_rule(puzzle, rule)?;
        let question = Question::PuzzleHardness { puzzle: puzzle.to_string() };
        return Ok(running.answer(engine, &question, print)?);
    }
    let size = untwist_engine::size_for(puzzle, Ability::Count)?;
    if size == Size::Two {
        return Ok(running.answer(
            engine,
            &Question::pocket_hardness(rule, metric.into()),
            print,
        )?);
    }
    if metric != Metric::HalfTurn {
        return Err(Error::Unsupported(message!("study-half-turns-only")).into());
    }
    let files = Folder::new(PathBuf::new());
    if !arguments.merge.is_empty() {
        let mut trials = Trials::default();
        arguments.merge.iter().try_for_each(|path| {
            let bytes =
                std::fs::read(path).map_err(Error::io(message!("io-read", path = &**path)))?;
            trials.take_lines(&bytes, &path.display().to_string()).map(drop)
        })?;
        arguments.out.iter().try_for_each(|path| trials.write(&files, path))?;
        return Ok(running.find(|_, _| Ok(trials.finding(rule)), print)?);
    }
    let mut study = Study::new(arguments.samples.try_into().unwrap_or(u32::MAX), arguments.seed);
    study.shard = arguments.shard.unwrap_or(study.shard);
    (study.memory, study.rule) = (arguments.memory, rule);
    let log = arguments.out.as_deref().map(|path| (&files as _, path));
    Ok(running.find(|job, progress| engine.study(&study, log, job, progress), print)?)
}

fn print(finding: &Finding, is_exact: bool, output: &mut Output) {
    let Answer::Distances(distances) = &finding.answer else { return };
    let json = || {
        let mut json = json!(distances);
        if finding.partial {
            json["partial"] = true.into();
        }
        json
    };
    output.print(json, |_| table(distances, is_exact));
    if finding.partial {
        let [all, special] = [&distances.all, &distances.no_equal_neighbours]
            .map(|counts| grouped(counts.iter().sum::<u32>()));
        output.remark(&format!("\n{}", say!("command-partial-study", all, special)));
    }
}

fn table(distances: &Distances, is_exact: bool) -> String {
    let row =
        |first: &str, [all, allowed]: [String; 2]| format!("{first:>5}  {all:>10}  {allowed:>19}");
    let counts = distances.all.iter().zip(&distances.no_equal_neighbours).enumerate();
    let counts = counts.skip_while(|(_, (all, allowed))| *all + *allowed == 0);
    let mut rows = vec![row(
        &say!("command-column-moves"),
        [say!("command-column-all"), say!("command-column-special")],
    )];
    rows.extend(
        counts.map(|(moves, (all, allowed))| row(&moves.to_string(), [all, allowed].map(grouped))),
    );
    let means = [distances.mean_of_all, distances.mean_of_no_equal_neighbours];
    if let Some(([all, allowed], verdict)) = distances.written_means().zip(distances.verdict()) {
        let [means, margins] = [0, 1].map(|at| [&all, &allowed].map(|it| digits(it[at].clone())));
        rows.extend([row(&say!("command-mean"), means), row("±", margins)]);
        rows.push(format!("\n{}", LANGUAGE.say(&verdict)));
    } else {
        // Samples that are too few for margins earn one decimal.
        let decimals = if is_exact { 4 } else { 1 };
        let text = |mean: f64| {
            if mean > 0.0 { digits(format!("{mean:.decimals$}")) } else { say!("command-no-mean") }
        };
        rows.push(row(&say!("command-mean"), means.map(text)));
    }
    rows.join("\n")
}
