//! Goals and chosen moves, on one thread and in one pass. Our times include making the tables, unless they say so.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::process::Stdio;
use std::time::Duration;

use untwist_engine::cube::{Cube, Face, Size, notation};
use untwist_engine::goals::{Aim, MoveMetric, NamedGoal, Side, Target, Way};
use untwist_engine::{Cancel, Engine, SolveOptions, read_cube};

use crate::peers::{self, Rob};
use crate::process::{self, peak_memory, untwist};
use crate::timing::{Contender, compare, timed};
use crate::{Arguments, Outcome, random_cubes};

const CUBES: usize = 1000;
const ROBOT_CUBES: usize = 200;
const ROBOT_TIME: Duration = Duration::from_millis(100);

fn reach(engine: &Engine, cube: &Cube, aim: &Aim, time: Option<Duration>) -> Way {
    let mut options = SolveOptions::default();
    (options.time, options.threads) = (time, Some(NonZeroUsize::MIN));
    let ways = engine.reach(cube, aim, &options, &Cancel::default(), &mut |_| (), &mut |_| ());
    ways.expect("the goal can be reached").remove(0)
}

fn named(goal: NamedGoal, side: Side) -> Aim {
    Aim { target: Target::Named(goal, side), ..Aim::default() }
}

pub fn parts(arguments: &Arguments) -> Outcome {
    let cubes = random_cubes(Size::Three, CUBES);
    let alone = |title: &str, aims: &[Aim]| {
        let engine = Engine::new(None);
        let shortest =
            |cube| aims.iter().map(|aim| reach(&engine, cube, aim, None).length).min().unwrap_or(0);
        compare(title, CUBES, &[("Untwist", &|at| timed(|| shortest(&cubes[at])))]);
    };
    alone(
        "A shortest cross on each of six sides",
        &Face::ALL.map(|face| named(NamedGoal::Cross, Side::Bottom(face))),
    );
    alone("The shortest cross of any side", &[named(NamedGoal::Cross, Side::Any)]);
    alone("The shortest xcross on one side", &[named(NamedGoal::XCross, Side::Bottom(Face::D))]);
    domino_reduction(&cubes, arguments)?;
    last_layers(arguments)
}

fn domino_reduction(cubes: &[Cube], arguments: &Arguments) -> Outcome {
    let (engine, aim) =
        (Engine::new(None), named(NamedGoal::DominoReduction, Side::Bottom(Face::D)));
    let pass = |cubes: &[Cube]| {
        timed(|| Vec::from_iter(cubes.iter().map(|cube| reach(&engine, cube, &aim, None).length)))
    };
    // The peer's clock leaves its table out too.
    let ((), building) = timed(|| drop(engine.tables().warm_up()));
    let (lengths, time) = pass(cubes);
    println!(
        "\nA shortest domino reduction: {:.2?} a cube on the default tables, which took {building:.2?} to make",
        time / CUBES as u32
    );
    let Some(program) = &arguments.h48 else { return Ok(()) };
    let scrambled = |cube: &Cube| {
        let solution = notation::write(&reach(&engine, cube, &Aim::default(), None).moves);
        Ok((notation::write(&notation::parse(&format!("({solution})'"), Size::Three)?), *cube))
    };
    let cubes = cubes.iter().map(scrambled).collect::<Outcome<Vec<_>>>()?;
    let (solutions, theirs) = peers::nissy(program, "drud", &cubes)?;
    if !solutions.iter().map(|moves| moves.split_whitespace().count()).eq(lengths) {
        return Err("nissy-core finds other lengths".into());
    }
    let speed = theirs.div_duration_f64(time);
    println!(
        "nissy-core, on a ready table: {:.2?}, with the same lengths. Speed: {speed:.1}×",
        theirs / CUBES as u32
    );
    Ok(())
}

/// Every last layer that R and U can solve, apart from the solved one, with a scramble.
fn two_generator_cases() -> Outcome<Vec<(String, Cube)>> {
    let solved = Cube::solved(Size::Three);
    let (mut cases, mut seen, mut next) =
        (vec![(String::new(), solved)], HashSet::from([solved.facelets()]), 0);
    while let Some((scramble, _)) = cases.get(next).cloned() {
        for algorithm in ["U", "R U R' U R U2 R'", "R U' R U R U R U' R' U' R2"] {
            let scramble = format!("{scramble} {algorithm}").trim().to_owned();
            let cube = read_cube(&scramble, None, None)?;
            if seen.insert(cube.facelets()) {
                cases.push((scramble, cube));
            }
        }
        next += 1;
    }
    Ok(cases.split_off(1))
}

/// Each case is a process of its own, for both programs.
fn last_layers(arguments: &Arguments) -> Outcome {
    let (cases, cache) = (two_generator_cases()?, tempfile::tempdir()?);
    let ours = |(scramble, _): &(String, Cube)| -> Outcome<usize> {
        let output = untwist(cache.path())?
            .args(["solve", scramble, "--moves", "R U"])
            .stdout(Stdio::piped())
            .output()?;
        let output = String::from_utf8(output.stdout)?;
        Ok(output.lines().next().unwrap_or_default().split_whitespace().count())
    };
    let title = format!("A shortest algorithm in R and U: all {} last layers", cases.len());
    compare(
        &title,
        cases.len(),
        &[("Untwist", &|at| timed(|| ours(&cases[at]).expect("the command runs")))],
    );

    let [program, definition] = &arguments.twips[..] else { return Ok(()) };
    let some = Vec::from_iter(cases.iter().step_by(13));
    let theirs = |at: usize| {
        let (length, time) =
            timed(|| peers::twips(program, definition, some[at]).expect("twips answers"));
        assert_eq!(Some(length), ours(some[at]).ok(), "the lengths differ for {}", some[at].0);
        (length, time)
    };
    let contenders: [Contender; 2] = [
        ("twips", &theirs),
        ("Untwist", &|at| timed(|| ours(some[at]).expect("the command runs"))),
    ];
    compare("Every thirteenth of them, with the same lengths", some.len(), &contenders);
    Ok(())
}

pub fn robots(arguments: &Arguments) -> Outcome {
    let (cubes, cache) = (random_cubes(Size::Three, ROBOT_CUBES), tempfile::tempdir()?);
    process::time_of(untwist(cache.path())?.args(["tables", "build"]))?;
    println!(
        "\n{ROBOT_CUBES} cubes at {ROBOT_TIME:?} each\n\n| mode | solver | mean length | peak memory |\n| --- | --- | ---: | ---: |"
    );
    let milliseconds = ROBOT_TIME.as_millis().to_string();
    for (name, [flag, value], metric, peer) in [
        ("five faces", ["--moves", "U R F D L"], MoveMetric::HalfTurn, &arguments.rob_five),
        ("quarter turns", ["--metric", "qtm"], MoveMetric::QuarterTurn, &arguments.rob_quarters),
    ] {
        let row = |solver: &str, total: usize, memory: String| {
            println!("| {name} | {solver} | {:.2} | {memory} |", total as f64 / ROBOT_CUBES as f64);
        };
        let flags = [flag, value, "--time", &milliseconds, "--threads", "1"];
        let (ours, _) = process::solve(untwist(cache.path())?, &flags, &cubes)?;
        row("Untwist", ours.lengths.iter().sum(), ours.memory);
        if let Some(program) = peer {
            let rob = Rob::shortening(program, ROBOT_TIME)?;
            let lengths = cubes.iter().map(|cube| Ok(metric.length(&rob.solve(cube)?)));
            row("rob-twophase", lengths.sum::<Outcome<usize>>()?, peak_memory(rob.id()));
        }
    }
    Ok(())
}
