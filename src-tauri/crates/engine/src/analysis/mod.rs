//! Questions about the cubes that have no equal neighbours, and the work of answering them.

mod counting;
mod distribution;
mod export;
mod findings;
mod large;
mod log;
mod pocket;
mod rounding;
mod samples;
mod statistics;
mod study;
mod survey;
mod trials;

use std::time::Duration;

use untwist_count::Method;
use untwist_cube::Puzzle;
use untwist_cube::words::message;

pub use distribution::Rarity;
pub use export::Format;
pub use findings::*;
pub use rounding::Precision;
pub use samples::{MAX_SAMPLES, SampleCounts};
pub use study::{STUDY_SEED, Shard, Study};
pub use trials::{Kind, Trial, Trials};

use crate::platform::Stopwatch;
use crate::tables::Building;
use crate::{Engine, Error, Job};

const REPORT_EVERY: Duration = Duration::from_millis(80);

/// How far the work has come.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The share that is done, from 0 to 1.
    pub done: f64,
    /// The answer so far, where part of one means something. It says that it is partial.
    pub finding: Option<Finding>,
    /// The table that the work is waiting for.
    pub building: Option<Building>,
}

impl Engine {
    /// Answers a question. `progress` is called at most a dozen times a second, or for each cube of a study.
    pub fn analyse(
        &self,
        question: &Question,
        job: &Job,
        progress: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Finding, Error> {
        let threads = self.platform.threads(job.threads);
        let mut work =
            Work { question, job, threads, progress, started: self.stopwatch(), reported: None };
        let answer = match *question {
            Question::Count { size: Size::Two, rule } => {
                pocket::count(self, rule.into(), &mut work)
            }
            Question::Count { size: Size::Three, rule: Rule::Sides } => {
                counting::by_corners(&mut work)
            }
            Question::Count { size: Size::Three, rule: Rule::Diagonals } => {
                counting::by_belts(&mut work)
            }
            Question::Distribution { size } => distribution::count(self, size.into(), &mut work),
            Question::Sample(plan) => counting::estimate(self, plan, Method::Sample, &mut work),
            Question::Tree(plan) => counting::estimate(self, plan, Method::Tree, &mut work),
            Question::PocketHardness { metric } => {
                pocket::hardness(self, metric.into(), Rule::Sides.into(), &mut work)
            }
            Question::DiagonalPocketHardness { metric } => {
                pocket::hardness(self, metric.into(), Rule::Diagonals.into(), &mut work)
            }
            Question::PuzzleCount { ref puzzle }
            | Question::PuzzleDistribution { ref puzzle }
            | Question::PuzzleHardness { ref puzzle } => {
                survey::answer(self, named(puzzle)?, &mut work)
            }
            Question::Population { ref puzzle, samples, seed } => {
                large::estimate(named(puzzle)?, samples, seed, &mut work)
            }
            Question::Hardness { .. } | Question::DiagonalHardness { .. } => {
                let study = Study::asked_by(question).expect("it is a study");
                return self.study(&study, None, job, work.progress);
            }
        }?;
        Ok(work.finding(answer))
    }
}

fn named(puzzle: &str) -> Result<Puzzle, Error> {
    Puzzle::named(puzzle).ok_or_else(|| Error::Unsupported(message!("error-other-puzzle", puzzle)))
}

/// A question that is being answered.
struct Work<'a> {
    question: &'a Question,
    job: &'a Job,
    threads: usize,
    progress: &'a mut (dyn FnMut(Progress) + Send),
    started: Stopwatch<'a>,
    reported: Option<Duration>,
}

impl Work<'_> {
    /// Reports progress if that is due, and fails if the job is cancelled.
    fn reach(&mut self, done: f64, so_far: impl FnOnce() -> Option<Answer>) -> Result<(), Error> {
        if self.reported.is_none_or(|reported| self.started.elapsed() - reported >= REPORT_EVERY) {
            let finding = so_far().map(|answer| Finding { partial: true, ..self.finding(answer) });
            (self.progress)(Progress { done, finding, building: None });
            self.reported = Some(self.started.elapsed());
        }
        self.job.cancel.check()
    }

    fn finding(&self, answer: Answer) -> Finding {
        Finding {
            question: self.question.clone(),
            answer,
            seconds: self.started.elapsed().as_secs_f64(),
            partial: false,
        }
    }
}
