//! Each solver beside its peer, on one thread and in one pass.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use untwist_engine::cube::{Cube, Size, patterns};
use untwist_engine::{Cancel, Engine, Solution, SolveOptions, read_cube};

use crate::peers::{self, Rob};
use crate::process::{self, Pass, peak_memory, time_of, untwist};
use crate::timing::{compare, timed};
use crate::{Arguments, Outcome, plain_search, random_cubes};

const CUBES: usize = 1000;
const CUBES_FOR_A_TIME: usize = 100;

fn solve(engine: &Engine, cube: &Cube, options: &SolveOptions) -> Solution {
    engine
        .solve(cube, options, &Cancel::default(), &mut |_| ())
        .expect("the cube has such a solution")
}

fn length_by(engine: &Engine, cube: &Cube) -> usize {
    solve(engine, cube, &SolveOptions::default()).length
}

pub fn pocket() -> Outcome {
    let (engine, cubes) = (Engine::new(None), random_cubes(Size::Two, CUBES));
    for cube in &cubes {
        let plain = plain_search::solve(cube);
        if !cube.stickers().after(&plain).is_solved() || plain.len() != length_by(&engine, cube) {
            return Err(format!("the 2x2 solvers disagree on {}", cube.facelets()).into());
        }
    }
    compare(
        "2x2: 1,000 random cubes, shortest solutions",
        CUBES,
        &[
            ("plain hash-map search", &|at| timed(|| plain_search::solve(&cubes[at]).len())),
            ("Untwist", &|at| timed(|| length_by(&engine, &cubes[at]))),
        ],
    );
    Ok(())
}

pub fn two_phase(arguments: &Arguments) -> Outcome {
    let [empty, default] = [tempfile::tempdir()?, tempfile::tempdir()?];
    time_of(untwist(default.path())?.args(["tables", "build"]))?;
    let caches =
        [("Untwist, empty cache", empty.path()), ("Untwist, default tables", default.path())];
    let random = random_cubes(Size::Three, 10 * CUBES);
    race(&random, 20, &caches, arguments)?;
    race(&random[..CUBES], 19, &caches[1..], arguments)?;

    let symmetric =
        patterns::of(Size::Three).into_iter().map(|pattern| read_cube(&pattern.moves, None, None));
    let symmetric: Vec<Cube> = symmetric.collect::<Result<_, _>>()?;
    println!(
        "\nTwo threads\n\n| solver | mean length after 100 ms | nodes a second | 8 patterns: median | worst | longest |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for &(name, cache) in &caches[1..] {
        let engine = &Engine::new(Some(cache.into()));
        engine.tables().make_ready()?;
        let options = SolveOptions { threads: NonZeroUsize::new(2), ..SolveOptions::default() };
        let (lengths, mut times): (Vec<_>, Vec<_>) =
            symmetric.iter().map(|cube| timed(|| solve(engine, cube, &options).length)).unzip();
        times.sort_unstable();
        let options = SolveOptions { time: Some(Duration::from_millis(100)), ..options };
        let (found, time) = timed(|| {
            random[..CUBES_FOR_A_TIME]
                .iter()
                .map(|cube| solve(engine, cube, &options))
                .collect::<Vec<_>>()
        });
        let length =
            found.iter().map(|solution| solution.length).sum::<usize>() as f64 / found.len() as f64;
        let rate = found.iter().map(|solution| solution.nodes).sum::<u64>() as f64
            / time.as_secs_f64()
            / 1e6;
        let (median, worst, longest) =
            (times[times.len() / 2], times[times.len() - 1], lengths.iter().max().unwrap_or(&0));
        println!(
            "| {name} | {length:.2} | {rate:.1} million | {median:.2?} | {worst:.2?} | {longest} |"
        );
    }
    Ok(())
}

/// Whole processes, which load or make their own tables.
fn race(
    cubes: &[Cube],
    max_length: usize,
    caches: &[(&str, &Path)],
    arguments: &Arguments,
) -> Outcome {
    let mut passes = Vec::new();
    // For shorter solutions the crate would take an hour.
    if max_length >= 20 {
        passes.push(("`min2phase` crate", peers::min2phase(cubes, max_length)?));
    }
    if let Some(program) = &arguments.rob {
        let started = Instant::now();
        let rob = Rob::start(program, max_length)?;
        let lengths =
            cubes.iter().map(|cube| Ok(rob.solve(cube)?.len())).collect::<Outcome<_>>()?;
        passes.push((
            "rob-twophase",
            Pass { time: started.elapsed(), lengths, memory: peak_memory(rob.id()) },
        ));
    }
    let flags = ["--threads", "1", "--max-length", &max_length.to_string()];
    for &(name, cache) in caches {
        passes.push((name, process::solve(untwist(cache)?, &flags, cubes)?.0));
    }
    println!("\n{} random cubes, at most {max_length} moves\n", cubes.len());
    println!(
        "| solver | time | mean length | peak memory | speed |\n| --- | ---: | ---: | ---: | ---: |"
    );
    for (name, pass @ Pass { time, memory, .. }) in &passes {
        let speed = passes[0].1.time.div_duration_f64(*time);
        println!("| {name} | {time:.2?} | {:.2} | {memory} | {speed:.1}× |", pass.mean_length());
    }
    Ok(())
}
