//! `untwist solve`

use std::fs::File;
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgGroup, Args, ValueEnum};
use serde_json::json;
use untwist_engine::batch::{self, Record, Records};
use untwist_engine::cube::{Cube, Size, guide, notation};
use untwist_engine::{
    Cancel, Engine, Error, FixedCorner, Instructions, News, Solution, SolveOptions,
};

use crate::args::{MetricName, Reading, parse_memory, parse_threads};
use crate::building;
use crate::failure::Failure;
use crate::note::Note;
use crate::output::{Output, progress, stream_progress};

const HELP: &str = "\
Examples:
  untwist solve \"F R U' R' U' R U R' F'\"
  untwist solve \"WGWG RRRR GYGY YBYB OOOO WBWB\" --words
  untwist solve \"R2 U2 R2\" --size 2 --all
  untwist solve \"D2 F' L U2 B R' F2 D L' B2 U R F' D' L2 B\" --time 200
  untwist solve \"F R' D2 B L U' F2 R B' D L2 U F' R2\" --optimal
  untwist scramble --count 100 | untwist solve --file - --json

Stickers are any six symbols, with the faces in the order up, right, front,
down, left, back. A solution is for the cube as you hold it.

A 2x2 always gets a shortest solution. A 3x3 gets one of at most 20 moves, or
on the rare cubes where that takes over a second, the best found by then.
Proving a random 3x3 takes some seconds, and far less with --memory 2G.";

#[derive(Args)]
#[command(after_help = HELP, group = ArgGroup::new("input").required(true))]
pub struct Arguments {
    /// Stickers in the order U R F D L B, or a scramble
    #[arg(group = "input")]
    cube: Option<String>,
    /// Solve each cube of a list, a table or a timer's export; - is standard input
    #[arg(long, value_name = "PATH", group = "input")]
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Explain each move in plain words
    #[arg(long, conflicts_with_all = ["file", "all"])]
    words: bool,
    /// Accept no longer solution, however long that takes
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,
    /// Keep shortening each solution for this many milliseconds
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Prove the solution shortest
    #[arg(long)]
    optimal: bool,
    /// List every shortest solution
    #[arg(long)]
    all: bool,
    /// How to count moves
    #[arg(long, default_value = "htm", ignore_case = true)]
    metric: MetricName,
    /// The corner of a 2x2 to hold still
    #[arg(long, default_value = "dbl", value_name = "CORNER", ignore_case = true)]
    fixed_corner: CornerName,
    /// The most memory for the table that proves a 3x3 solution shortest, such as 2G
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<NonZeroUsize>,
    /// Prove without vector instructions
    #[arg(long)]
    portable: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum CornerName {
    /// Down-back-left: turn R, U and F
    Dbl,
    /// Up-front-left: turn R, D and B
    Ufl,
}

impl Arguments {
    fn options(&self) -> SolveOptions {
        let mut options = SolveOptions::default();
        options.metric = self.metric.into();
        options.fixed_corner = match self.fixed_corner {
            CornerName::Dbl => FixedCorner::DownBackLeft,
            CornerName::Ufl => FixedCorner::UpFrontLeft,
        };
        options.optimal = self.optimal;
        options.max_length = self.max_length;
        options.time = self.time.map(Duration::from_millis);
        (options.threads, options.memory) = (self.threads, self.memory);
        if self.portable {
            options.instructions = Instructions::Portable;
        }
        options
    }

    fn solve(
        &self,
        text: &str,
        listed_size: Option<Size>,
        engine: &Engine,
        options: &SolveOptions,
        news: &mut (dyn FnMut(News) + Send),
    ) -> Result<(Cube, Vec<Solution>), Failure> {
        let cube = self.reading.cube(text, listed_size)?;
        let solutions = if self.all {
            engine.solve_all(&cube, options, &Cancel::default(), news)?
        } else {
            vec![engine.solve(&cube, options, &Cancel::default(), news)?]
        };
        Ok((cube, solutions))
    }
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    match &arguments.file {
        Some(path) => solve_file(path, arguments, engine, output),
        None => solve_one(arguments.cube.as_deref().unwrap_or_default(), arguments, engine, output),
    }
}

fn solve_one(
    text: &str,
    arguments: &Arguments,
    engine: &Engine,
    output: &mut Output,
) -> Result<(), Failure> {
    let progress = progress("{spinner} Searching for {elapsed} {msg}", 0);
    if arguments.optimal
        || arguments.all
        || arguments.time.is_some()
        || arguments.max_length.is_some()
    {
        progress.enable_steady_tick(Duration::from_millis(100));
    }
    let mut best = 0;
    let mut show = |news: News| match news {
        News::Improved(solution) => {
            best = solution.length;
            progress.set_message(format!("(best so far: {best} moves)"));
        }
        News::AtLeast(length) => progress.set_message(format!("(from {length} to {best} moves)")),
        News::Building(table) => building::show(table, &progress),
        _ => {}
    };
    let (cube, solutions) = arguments.solve(text, None, engine, &arguments.options(), &mut show)?;
    drop(progress);

    let note = arguments.reading.note(text);
    note.print(output);
    print_solutions(&cube, &solutions, &note, output);
    let Some(first) = solutions.first() else { return Ok(()) };
    let unit = if matches!(arguments.metric, MetricName::Qtm) { "quarter turn" } else { "move" };
    let length = format!("{} {unit}{}", first.length, if first.length == 1 { "" } else { "s" });
    output.remark(&match solutions.len() {
        _ if first.length == 0 => "The cube is already solved.".to_owned(),
        1 if first.optimal => format!("{length}, the shortest possible"),
        1 => length,
        count => format!("{count} solutions of {length}, the shortest possible"),
    });
    if arguments.words {
        for (&turn, step) in first.turns.iter().zip(1..) {
            output.remark(&format!(
                "{step:>3}. {:<2}  {}",
                turn.to_string(),
                guide::move_in_words(turn)
            ));
        }
    }
    Ok(())
}

fn solve_file(
    path: &Path,
    arguments: &Arguments,
    engine: &Engine,
    output: &mut Output,
) -> Result<(), Failure> {
    let unreadable = || Error::io(format!("read {}", path.display()));
    let records = open(path).map_err(unreadable())?;
    let progress = stream_progress("{spinner} {human_pos} cubes in {elapsed}", 0);
    // Proofs differ so much in length that each gets all threads. Other cubes get one each.
    let (mut options, one) = (arguments.options(), Some(NonZeroUsize::MIN));
    let cubes_at_once = if arguments.optimal || arguments.all {
        one
    } else {
        std::mem::replace(&mut options.threads, one)
    };
    let solve_record = |record: io::Result<Record>| {
        let mut show = |news: News| {
            if let News::Building(table) = news {
                building::show(table, &progress);
            }
        };
        record.map(|Record { line, text, size, .. }| {
            let solve = |text: String| {
                let solved = arguments.solve(&text, size, engine, &options, &mut show)?;
                Ok((solved, arguments.reading.note(&text)))
            };
            (line, text.map_err(Failure::from).and_then(solve))
        })
    };

    batch::map_in_order(records, cubes_at_once, solve_record, |mut results| {
        // People need the note only once.
        let mut is_told = false;
        while let Some(result) = results.next(|| output.flush()) {
            match result.map_err(|error| unreadable()(error))? {
                (line, Ok(((cube, solutions), note))) => {
                    is_told = is_told || note.print_for_line(line, output);
                    print_solutions(&cube, &solutions, &note, output);
                }
                (line, Err(failure)) => failure.report_line(line, output),
            }
            progress.inc(1);
        }
        if progress.position() == 0 {
            output.remark("The file holds no cubes.");
        }
        Ok(())
    })
}

fn open(path: &Path) -> io::Result<Records<'static>> {
    if path == Path::new("-") {
        batch::piped_records(io::stdin())
    } else if path.is_file() {
        Ok(batch::records(File::open(path)?))
    } else {
        batch::piped_records(File::open(path)?)
    }
}

fn print_solutions(cube: &Cube, solutions: &[Solution], note: &Note, output: &mut Output) {
    for Solution { turns, length, optimal, .. } in solutions {
        let moves = notation::write(turns);
        let result = || json!({ "facelets": cube.facelets(), "solution": moves, "length": length, "optimal": optimal });
        output.print(|| note.added_to(result()), |_| moves.clone());
    }
}
