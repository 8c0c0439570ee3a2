//! The stages of a long task, and the time that each takes.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use crate::process::Outcome;

#[derive(Default)]
pub struct Stages {
    /// The line of the summary for each that has ended.
    ended: Mutex<Vec<String>>,
}

impl Stages {
    /// Runs a task, and then lists its stages, whether it succeeded or not.
    pub fn of(task: impl FnOnce(&Stages) -> Outcome) -> Outcome {
        let stages = Stages::default();
        let outcome = stages.run("in all", || task(&stages));
        eprintln!("\n{}", stages.ended.into_inner().unwrap_or_default().join("\n"));
        outcome
    }

    pub fn run(&self, name: &str, stage: impl FnOnce() -> Outcome) -> Outcome {
        let start = Instant::now();
        let outcome = stage();
        let line = line(name, start.elapsed(), outcome.is_ok());
        self.ended.lock().expect("no thread panics with the lock").push(line);
        outcome
    }
}

/// Runs two jobs at once, since neither keeps every core busy.
pub fn side_by_side(
    first: impl FnOnce() -> Outcome,
    second: impl FnOnce() -> Outcome + Send,
) -> Outcome {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        first().and(second.join().map_err(|_| "a stage panicked")?)
    })
}

fn line(name: &str, time: Duration, is_passed: bool) -> String {
    let (seconds, result) = (time.as_secs(), if is_passed { "ok" } else { "FAILED" });
    format!("{name:<28}{:>3} min {:>2} s  {result}", seconds / 60, seconds % 60)
}
