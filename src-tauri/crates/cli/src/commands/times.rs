//! `untwist times`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};
use untwist_engine::words::message;
use untwist_engine::{Engine, Error};
use untwist_files::{Refusal, Room, Solves};
use untwist_requests::{Failure, say};
use untwist_times::{Figure, Outcome, Statistics};

use crate::failure;
use crate::language::digits;
use crate::output::Output;

const EXAMPLES: &str = "\
untwist times backup.txt
untwist times session.csv --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    file: PathBuf,
}

pub fn run(
    Arguments { file }: &Arguments,
    engine: &Engine,
    output: &mut Output,
) -> Result<(), Failure> {
    let source: Box<dyn Read> = if file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file).map_err(Error::io(message!("io-read", path = &**file)))?)
    };
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let (room, mut bytes) = (Room::within(engine.platform().room_for_tables()), Vec::new());
    let read = source.take(room.bytes as u64 + 1).read_to_end(&mut bytes);
    read.map_err(Error::io(message!("io-read", path = &**file)))?;
    let Solves { sessions, bad_rows } =
        Solves::read(&bytes, 0, room).map_err(|refusal| match refusal {
            Refusal::TooLarge(message) => Error::OutOfRange(message),
            other => Error::BadTimes(other.message()),
        })?;
    if sessions.is_empty() {
        output.remark(&say!("command-no-solves"));
    }
    for (at, session) in sessions.iter().enumerate() {
        let name = if session.name.is_empty() { &name } else { &*session.name };
        let statistics = session.solves.iter().map(|solve| solve.time.outcome()).collect();
        output.print(
            || json_of(name, &statistics),
            |_| format!("{}{}", if at > 0 { "\n" } else { "" }, table(name, &statistics)),
        );
    }
    for row in bad_rows {
        failure::report_line(&Error::BadTimes(row.cause).into(), row.line, output);
    }
    Ok(())
}

fn name_of(figure: &Figure) -> String {
    match figure.solves {
        1 => "single".into(),
        3 => "mo3".into(),
        solves => format!("ao{solves}"),
    }
}

fn json_of(name: &str, statistics: &Statistics) -> Value {
    let value = |outcome: Option<Outcome>| {
        json!(outcome.map(|outcome| outcome.milliseconds().map_or(json!("DNF"), Value::from)))
    };
    let (solves, [single, averages @ ..]) = (statistics.outcomes().len(), statistics.figures());
    let mut all = json!({ "name": name, "solves": solves, "best": value(single.best) });
    for figure in averages {
        all[name_of(figure)] = value(figure.current);
        all[format!("best_{}", name_of(figure))] = value(figure.best);
    }
    all
}

fn table(name: &str, statistics: &Statistics) -> String {
    let row =
        |name: &str, current: &str, best: &str| format!("\n  {name:<7}{current:>11}{best:>11}");
    let name = name.replace(char::is_control, " ");
    let mut text = say!("command-session", name, count = statistics.outcomes().len());
    text += &row("", &say!("command-current"), &say!("command-best"));
    for figure in statistics.figures() {
        if let Some((current, best)) = figure.current.zip(figure.best) {
            text += &row(&name_of(figure), &digits(current.to_string()), &digits(best.to_string()));
        }
    }
    text
}
