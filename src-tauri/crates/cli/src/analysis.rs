//! What `count` and `hardness` share: threads, a progress bar, exports, and numbers as text.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use untwist_engine::analysis::{Answer, Finding, Format, Precision, Progress, Question, Reading};
use untwist_engine::words::message;
use untwist_engine::{Engine, Error, Job};
use untwist_requests::say;
use untwist_requests::values::parse_threads;

use crate::building;
use crate::language::digits;
use crate::output::progress;

const PROGRESS_STEPS: f64 = 1e6;

#[derive(Args)]
pub struct Running {
    #[arg(long, value_name = "PATH", value_parser = parse_export)]
    export: Option<(PathBuf, Format)>,
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    pub threads: Option<NonZeroUsize>,
}

fn parse_export(text: &str) -> Result<(PathBuf, Format), String> {
    let path = PathBuf::from(text);
    let fits = |format: &Format| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case(format.extension()))
    };
    let format = [Format::Csv, Format::Json]
        .into_iter()
        .find(fits)
        .ok_or_else(|| say!("command-give-export"))?;
    let has_folder =
        path.parent().is_some_and(|folder| folder.as_os_str().is_empty() || folder.is_dir());
    if has_folder { Ok((path, format)) } else { Err(say!("command-no-folder")) }
}

impl Running {
    pub fn answer(
        &self,
        engine: &Engine,
        question: &Question,
        print: impl FnOnce(&Finding),
    ) -> Result<(), Error> {
        self.find(|job, progress| engine.analyse(question, job, progress), print)
    }

    /// The answer is printed before it is exported, so that a full disk does not lose it.
    pub fn find(
        &self,
        work: impl FnOnce(&Job, &mut (dyn FnMut(Progress) + Send)) -> Result<Finding, Error>,
        print: impl FnOnce(&Finding),
    ) -> Result<(), Error> {
        let left = say!("command-time-left", percent = "{percent}", time = "{eta}");
        let bar = progress(&format!("{{bar:30}} {left} {{msg}}"), PROGRESS_STEPS as u64);
        let mut show = |progress: Progress| {
            bar.set_position((progress.done * PROGRESS_STEPS) as u64);
            match (progress.building, progress.finding.map(|finding| finding.answer)) {
                (Some(table), _) => building::show(table, &bar),
                (_, Some(Answer::Estimate(so_far))) => bar.set_message(format!(
                    "({})",
                    say!("command-roughly", count = &*rounded(&so_far.last)[0])
                )),
                _ => bar.set_message(""),
            }
        };
        let finding = work(&Job { threads: self.threads, ..Job::default() }, &mut show)?;
        drop(bar);
        print(&finding);
        let Some((path, format)) = &self.export else { return Ok(()) };
        std::fs::write(path, finding.export(*format))
            .map_err(Error::io(message!("io-write", path = &**path)))
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl ToString) -> String {
    let number = number.to_string();
    let groups = number.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    digits(groups.collect::<Vec<_>>().join(","))
}

/// An estimated count and the ends of its interval, with the digits that they earn.
pub fn rounded(&Reading { estimate, low, high, .. }: &Reading) -> [String; 3] {
    let precision = Precision::of_count(high - low);
    let [low, high] = precision.interval(low, high);
    [precision.estimate(estimate), low, high]
        .map(|count| to_figures(count, precision.figures(count)))
}

/// A count to some figures: written out while it is short, and else with a power of ten.
pub fn to_figures(count: f64, figures: usize) -> String {
    let scientific = format!("{count:.*e}", figures - 1);
    match scientific.parse::<f64>() {
        Ok(rounded) if rounded < 1e7 => grouped(rounded.round()),
        _ => digits(scientific),
    }
}
