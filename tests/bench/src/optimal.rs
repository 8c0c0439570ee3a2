//! Shortest 3x3 solutions beside H48, and how near the search comes to the machine's memory.

use std::num::NonZeroUsize;
use std::time::Duration;

use untwist_engine::cube::{Cube, Size, notation};
use untwist_engine::tables::Tier;
use untwist_engine::{Cancel, Engine, Instructions, Job, SolveOptions, read_cube};

use crate::timing::timed;
use crate::{Arguments, Outcome, peers};

/// No more than H48's table `h48h6` takes.
const MEMORY: u64 = 1_890_000_000;
const RANDOM_CUBES: u64 = 10;

pub fn measure(arguments: &Arguments) -> Outcome {
    let cache = tempfile::tempdir()?;
    let engine = Engine::new(Some(cache.path().into()));
    let (built, time) =
        timed(|| engine.tables().build(Tier::Optimal, Some(MEMORY), &Job::default(), &|_| ()));
    built?;
    println!(
        "\nThe table takes {time:.1?} to build and save. A plain random read takes {:.1} ns.",
        read_limit()?
    );

    println!(
        "\n| cubes | solver | threads | mean time | table reads a second | speed |\n| --- | --- | ---: | ---: | ---: | ---: |"
    );
    for (name, cubes) in cube_sets(arguments, &engine)? {
        let mut peer = None;
        if let Some(program) = &arguments.h48 {
            let (lengths, time) = peer.insert(peers::h48(program, &cubes)?);
            println!("| {name} | H48 | 1 | {:.2?} | | 1.0× |", *time / lengths.len().max(1) as u32);
        }
        let mut expected = peer.as_ref().map(|(lengths, _)| lengths.clone());
        for (solver, instructions, threads) in [
            ("Untwist", Instructions::Fastest, 1),
            ("Untwist", Instructions::Fastest, 2),
            ("Untwist, portable", Instructions::Portable, 1),
        ] {
            let mut options = SolveOptions::default();
            (options.optimal, options.instructions, options.threads) =
                (true, instructions, NonZeroUsize::new(threads));
            let solve = |(_, cube): &(String, Cube)| {
                engine.solve(cube, &options, &Cancel::default(), &mut |_| ())
            };
            let (solutions, time) =
                timed(|| cubes.iter().map(solve).collect::<Result<Vec<_>, _>>());
            let (lengths, reads): (Vec<usize>, Vec<u64>) =
                solutions?.iter().map(|found| (found.length, found.nodes)).unzip();
            if *expected.get_or_insert_with(|| lengths.clone()) != lengths {
                return Err(format!("the lengths differ: {expected:?} and {lengths:?}").into());
            }
            let speed = peer.as_ref().map_or(String::new(), |(_, peer): &(_, Duration)| {
                format!("{:.1}×", peer.div_duration_f64(time))
            });
            let rate = reads.iter().sum::<u64>() as f64 / time.as_secs_f64() / 1e6;
            println!(
                "| {name} | {solver} | {threads} | {:.2?} | {rate:.0} million | {speed} |",
                time / cubes.len() as u32
            );
        }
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
    let mut memory = memmap2::MmapMut::map_anon(MEMORY as usize)?;
    #[cfg(target_os = "linux")]
    memory.advise(memmap2::Advice::HugePage)?;
    memory.fill(1);
    let noise = std::iter::successors(Some(1u64), |noise| {
        Some(noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    let places: Vec<u32> =
        noise.take(READS).map(|noise| (((noise >> 32) * MEMORY) >> 32) as u32).collect();
    let read = || timed(|| places.iter().fold(0, |sum, &at| sum ^ memory[at as usize])).1;
    Ok((0..3).map(|_| read()).min().unwrap_or_default().as_nanos() as f64 / READS as f64)
}
