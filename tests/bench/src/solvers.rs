//! Each solver beside its peer, on one thread. Our times include checking the solution.

use std::num::NonZeroUsize;
use std::time::Duration;

use untwist_engine::cube::{Cube, Size, notation, patterns};
use untwist_engine::tables::Tier;
use untwist_engine::{Cancel, Engine, Job, Solution, SolveOptions, read_cube};

use crate::peers::Rob;
use crate::timing::{Contender, compare, timed};
use crate::{Arguments, Outcome, plain_search, random_cubes};

const CUBES: usize = 1000;
const CUBES_FOR_A_TIME: usize = 100;

fn solve(engine: &Engine, cube: &Cube, options: &SolveOptions) -> Solution {
    engine
        .solve(cube, options, &Cancel::default(), &mut |_| ())
        .expect("the cube has such a solution")
}

fn within(max_length: usize) -> SolveOptions {
    let mut options = SolveOptions::default();
    (options.max_length, options.threads) = (Some(max_length), Some(NonZeroUsize::MIN));
    options
}

fn length_by(engine: &Engine, cube: &Cube) -> usize {
    solve(engine, cube, &within(20)).length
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
        3,
        &[
            ("plain hash-map search", &|at| timed(|| plain_search::solve(&cubes[at]).len())),
            ("Untwist", &|at| timed(|| length_by(&engine, &cubes[at]))),
        ],
    );
    Ok(())
}

pub fn two_phase(arguments: &Arguments) -> Outcome {
    let caches = [tempfile::tempdir()?, tempfile::tempdir()?];
    let [default, large] = caches.each_ref().map(|cache| Engine::new(Some(cache.path().into())));
    default.tables().build(Tier::Default, None, &Job::default(), &|_| ())?;
    large.tables().build(Tier::Large, None, &Job::default(), &|_| ())?;
    let engines = [
        ("Untwist, starter", Engine::new(None)),
        ("Untwist, default", default),
        ("Untwist, large", large),
    ];

    let random = random_cubes(Size::Three, CUBES);
    let symmetric =
        patterns::of(Size::Three).iter().map(|pattern| read_cube(pattern.moves, None, None));
    let symmetric: Vec<Cube> = symmetric.collect::<Result<_, _>>()?;
    race("1,000 random cubes, at most 20 moves", &random, 20, &engines, arguments)?;
    race("1,000 random cubes, at most 19 moves", &random, 19, &engines[1..], arguments)?;

    println!(
        "\nTwo threads\n\n| solver | mean length after 100 ms | nodes a second | 8 patterns: median | worst | longest |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for (name, engine) in &engines {
        let mut options = SolveOptions::default();
        options.threads = NonZeroUsize::new(2);
        let (lengths, mut times): (Vec<_>, Vec<_>) =
            symmetric.iter().map(|cube| timed(|| solve(engine, cube, &options).length)).unzip();
        times.sort_unstable();
        options.time = Some(Duration::from_millis(100));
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

fn race(
    title: &str,
    cubes: &[Cube],
    max_length: usize,
    engines: &[(&str, Engine)],
    arguments: &Arguments,
) -> Outcome {
    let facelets: Vec<String> = cubes.iter().map(Cube::facelets).collect();
    let min2phase = |at: usize| {
        let (moves, time) = timed(|| min2phase::solve(&facelets[at], max_length as u8));
        let moves = notation::parse(&moves, Size::Three).expect("min2phase finds a solution");
        assert!(
            cubes[at].stickers().after(&moves).is_solved(),
            "min2phase does not solve {}",
            facelets[at]
        );
        (moves.len(), time)
    };
    let rob =
        arguments.rob.as_deref().map(|program| Rob::start(program, max_length)).transpose()?;
    let rob = rob.map(|rob| {
        move |at: usize| {
            let (moves, time) = rob.solve(&cubes[at]).expect("rob-twophase answers");
            (moves.len(), time)
        }
    });
    let ours: Vec<_> = (engines.iter())
        .map(|(name, engine)| {
            (*name, move |at: usize| {
                timed(|| solve(engine, &cubes[at], &within(max_length)).length)
            })
        })
        .collect();

    // For shorter solutions the crate would take minutes, and one round is long enough to even out.
    let is_quick = max_length >= 20;
    let mut contenders: Vec<Contender> = Vec::new();
    contenders.extend(is_quick.then_some(("`min2phase` crate", &min2phase as _)));
    contenders.extend(rob.iter().map(|rob| ("rob-twophase", rob as _)));
    contenders.extend(ours.iter().map(|(name, solve)| (*name, solve as _)));
    compare(title, cubes.len(), if is_quick { 3 } else { 1 }, &contenders);
    Ok(())
}
