//! The Pyraminx and the Skewb, and the estimates for large cubes.

use std::process::Stdio;

use untwist_engine::cube::{Ability, Event, Puzzle, Stickers};
use untwist_engine::{Engine, Error, SolveOptions};

use crate::Outcome;
use crate::process::{solve_stickers, time_of, untwist};
use crate::timing::timed;

const STATES: u64 = 10_000;

pub fn measure() -> Outcome {
    let (cache, engine) = (tempfile::tempdir()?, Engine::new(None));
    println!("\n| puzzle | one, in a new process | each of a file | the slowest | counting |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    for puzzle in Puzzle::all().filter(|it| it.can(Ability::Exhaust)) {
        let state = |index| {
            let scramble = engine.event_scramble(Event::of(puzzle), 1, index)?;
            Ok(Stickers::solved(puzzle).after(&scramble))
        };
        let states = (0..STATES).map(state).collect::<Result<Vec<_>, Error>>()?;
        let named = ["--puzzle", &puzzle.name().to_lowercase()];
        let pass = |states| {
            let flags = [&named[..], &["--threads", "1"]].concat();
            Outcome::Ok(solve_stickers(untwist(cache.path())?, &flags, states)?.0.time)
        };
        let (first, each) = (pass(&states[..1])?, pass(&states)? / STATES as u32);
        let alone = |state| timed(|| engine.solve_exhaustively(state, &SolveOptions::default())).1;
        let slowest = states.iter().map(alone).max().unwrap_or_default();
        let counting = time_of(untwist(cache.path())?.arg("count").args(named))?;
        println!("| {puzzle} | {first:.0?} | {each:.0?} | {slowest:.0?} | {counting:.1?} |");
    }

    println!("\n| cube | estimate | low | high | descents | time |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for puzzle in Puzzle::all().filter(|it| it.can(Ability::Estimate)) {
        let mut command = untwist(cache.path())?;
        command.args(["count", "--json", "--method", "tree", "--seed", "1", "--size"]);
        command.arg(puzzle.cube_side().unwrap_or_default().to_string());
        let (output, time) = timed(|| command.stdout(Stdio::piped()).output());
        let answer: serde_json::Value = serde_json::from_slice(&output?.stdout)?;
        let [estimate, low, high] =
            ["estimate", "low", "high"].map(|name| answer[name].as_f64().unwrap_or(f64::NAN));
        let descents = &answer["samples"];
        println!(
            "| {puzzle} | {estimate:.4e} | {low:.4e} | {high:.4e} | {descents} | {time:.1?} |"
        );
    }
    Ok(())
}
