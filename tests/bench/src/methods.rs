//! The methods that people use: how many turns they take, and how long a lesson takes to make.

use std::time::Duration;

use untwist_engine::cube::{Colour, Size};
use untwist_engine::methods::{Case, Family, Method};
use untwist_engine::{Engine, teach};

use crate::random_cubes;
use crate::timing::timed;

const CUBES: usize = 100_000;

pub fn measure() -> crate::Outcome {
    println!(
        "\nMethods: {CUBES} cubes each\n\n| method | mean turns | most | mean time | 99th percentile |"
    );
    println!("| --- | ---: | ---: | ---: | ---: |");
    for (name, method, size, first) in [
        ("beginner, 2x2", Method::Beginner, Size::Two, Some(Colour::White)),
        ("beginner, 3x3", Method::Beginner, Size::Three, Some(Colour::White)),
        ("CFOP", Method::Cfop, Size::Three, Some(Colour::White)),
        ("CFOP, the best of six crosses", Method::Cfop, Size::Three, None),
        ("CFOP in two looks", Method::TwoLookCfop, Size::Three, Some(Colour::White)),
    ] {
        let (mut turns, mut times) = (Vec::new(), Vec::new());
        for cube in random_cubes(size, CUBES) {
            let (lesson, time) = timed(|| teach(&cube.stickers(), method, first));
            turns.push(lesson?.turns());
            times.push(time);
        }
        times.sort();
        let (mean, most) =
            (turns.iter().sum::<usize>() as f64 / CUBES as f64, turns.iter().max().unwrap_or(&0));
        let time = times.iter().sum::<Duration>() / CUBES as u32;
        println!("| {name} | {mean:.1} | {most} | {time:.2?} | {:.2?} |", times[CUBES * 99 / 100]);
    }
    Ok(())
}

/// Each case of the trainer once, on the default tables.
pub fn scrambles() -> crate::Outcome {
    let engine = Engine::new(None);
    engine.tables().use_default(&engine.tables().generate_default()?)?;
    println!(
        "\nThe trainer's scrambles\n\n| cases | mean moves | fewest | most |\n| --- | ---: | ---: | ---: |"
    );
    for (name, family) in [("F2L", Family::F2l), ("OLL", Family::Oll), ("PLL", Family::Pll)] {
        let scramble =
            |(case, seed): (Case, u64)| engine.case_scramble(&case.cube(Colour::White, seed), seed);
        let mut lengths = family
            .cases()
            .zip(0..)
            .map(|it| scramble(it).map(|moves| moves.len()))
            .collect::<Result<Vec<_>, _>>()?;
        lengths.sort();
        let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
        println!("| {name} | {mean:.1} | {} | {} |", lengths[0], lengths[lengths.len() - 1]);
    }
    Ok(())
}
