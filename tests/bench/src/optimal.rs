//! Shortest 3x3 solutions beside H48, and the limit that memory sets.

use std::time::Duration;

use untwist_engine::cube::{Cube, Size, notation};
use untwist_engine::{Engine, read_cube};

use crate::process::{self, Pass, time_of, untwist};
use crate::timing::{median, timed};
use crate::{Arguments, Outcome, peers, random_cubes};

const BUILD: [&str; 6] = ["tables", "build", "--tier", "optimal", "--memory", "2G"];
const TABLE_BYTES: u64 = 2_130_000_000;
const RANDOM_CUBES: u64 = 10;

pub fn measure(arguments: &Arguments) -> Outcome {
    let cache = tempfile::tempdir()?;
    let command = || untwist(cache.path());
    println!("\nA plain random read takes {:.1} ns.\n", read_limit()?);
    time_of(command()?.args(["tables", "build"]))?;
    let built = time_of(command()?.args(BUILD))?;
    // With a sound table in the cache, this loads and checks it, as a proof does.
    let loading = median((0..5).map(|_| time_of(command()?.args(BUILD))).collect::<Outcome<_>>()?);
    println!("The table takes {built:.1?} to build, and a process {loading:.2?} to load it.");

    println!("\n| cubes | solver | mean time | speed |\n| --- | --- | ---: | ---: |");
    for (set, scrambled) in cube_sets(arguments, &Engine::new(None))? {
        let mut first: Option<(Vec<usize>, Duration)> = None;
        let mut row = |solver: &str, lengths: Vec<usize>, time: Duration| -> Outcome {
            let (expected, peer) = first.get_or_insert_with(|| (lengths.clone(), time));
            if *expected != lengths {
                return Err(format!("the lengths differ: {expected:?} and {lengths:?}").into());
            }
            let (mean, speed) = (time / lengths.len() as u32, peer.div_duration_f64(time));
            println!("| {set} | {solver} | {mean:.2?} | {speed:.1}× |");
            Ok(())
        };
        if let Some(program) = &arguments.h48 {
            let (lengths, time) = peers::h48(program, &scrambled)?;
            row("H48", lengths, time)?;
        }
        let cubes = Vec::from_iter(scrambled.iter().map(|&(_, cube)| cube));
        let flags = ["--optimal", "--threads", &arguments.threads];
        let (pass, _) = process::solve(command()?, &flags, &cubes)?;
        row("Untwist", pass.lengths, pass.time.saturating_sub(loading))?;
    }
    Ok(())
}

/// Each cube is a process of its own, with an empty cache and a minute for its proof.
pub fn quarter_turns() -> Outcome {
    println!("\nQuarter turns, two threads\n\n| length | proved | time |\n| ---: | --- | ---: |");
    for cube in random_cubes(Size::Three, RANDOM_CUBES as usize) {
        let flags =
            ["--optimal", "--metric", "qtm", "--memory", "2G", "--threads", "2", "--time", "60000"];
        let cache = tempfile::tempdir()?;
        let command = untwist(cache.path())?;
        let (Pass { time, lengths, .. }, answers) = process::solve(command, &flags, &[cube])?;
        println!("| {} | {} | {time:.1?} |", lengths[0], answers[0]["optimal"]);
    }
    Ok(())
}

/// A name, and each cube with its scramble.
type CubeSet = (String, Vec<(String, Cube)>);

fn cube_sets(arguments: &Arguments, engine: &Engine) -> Outcome<Vec<CubeSet>> {
    let mut sets = Vec::new();
    for path in &arguments.cubes {
        let text = std::fs::read_to_string(path)?;
        let cubes = text
            .lines()
            .map(|line| Ok((line.to_owned(), read_cube(line, None, None)?)))
            .collect::<Outcome<Vec<_>>>()?;
        sets.push((
            format!("{} in {}", cubes.len(), path.file_name().unwrap_or_default().display()),
            cubes,
        ));
    }
    if sets.is_empty() {
        let scrambles = (0..RANDOM_CUBES).map(|index| engine.scramble(Size::Three, 2026, index));
        let cubes = scrambles.map(|scramble| {
            scramble.map(|scramble| (notation::write(&scramble.turns), scramble.cube))
        });
        sets.push((format!("{RANDOM_CUBES} random"), cubes.collect::<Result<_, _>>()?));
    }
    Ok(sets)
}

/// The nanoseconds for each of many independent reads in as much memory, with nothing else to do.
fn read_limit() -> Outcome<f64> {
    const READS: usize = 20_000_000;
    let mut memory = memmap2::MmapMut::map_anon(TABLE_BYTES as usize)?;
    #[cfg(target_os = "linux")]
    memory.advise(memmap2::Advice::HugePage)?;
    memory.fill(1);
    let noise = std::iter::successors(Some(1u64), |noise| {
        Some(noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    let places: Vec<u32> =
        noise.take(READS).map(|noise| (((noise >> 32) * TABLE_BYTES) >> 32) as u32).collect();
    let read = || timed(|| places.iter().fold(0, |sum, &at| sum ^ memory[at as usize])).1;
    Ok((0..3).map(|_| read()).min().unwrap_or_default().as_nanos() as f64 / READS as f64)
}
