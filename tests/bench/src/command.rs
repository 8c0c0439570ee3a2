//! The `untwist` command as a whole: the time to an answer from a cold start, and peak memory.

use std::path::Path;

use untwist_engine::cube::{Cube, Size};

use crate::process::{Pass, solve, time_of, untwist};
use crate::timing::median;
use crate::{Outcome, random_cubes};

const STARTS: usize = 21;

pub fn measure() -> Outcome {
    let cache = tempfile::tempdir()?;
    let cache = cache.path();
    println!("\nThe command\n\n| run | time | peak memory |\n| --- | ---: | ---: |");
    one_cube("one 2x2", Size::Two, cache)?;
    many_cubes("a file of 1,000 2x2s", &random_cubes(Size::Two, 1000), cache)?;
    many_cubes("a file of 100,000 2x2s", &random_cubes(Size::Two, 100_000), cache)?;
    one_cube("one 3x3, empty cache", Size::Three, cache)?;
    println!("| `tables build` | {:.2?} | |", time_of(untwist(cache)?.args(["tables", "build"]))?);
    one_cube("one 3x3, default tables", Size::Three, cache)?;
    many_cubes("a file of 1,000 3x3s, default tables", &random_cubes(Size::Three, 1000), cache)?;
    many_cubes("a file of 30,000 3x3s, default tables", &random_cubes(Size::Three, 30_000), cache)?;

    let file = cache.join("cubes.txt");
    std::fs::write(
        &file,
        random_cubes(Size::Three, 10_000)
            .iter()
            .map(|cube| cube.facelets() + "\n")
            .collect::<String>(),
    )?;
    let on_threads = |threads| {
        time_of(untwist(cache)?.args(["solve", "--threads", threads, "--file"]).arg(&file))
    };
    let (one, two) = (on_threads("1")?, on_threads("2")?);
    println!(
        "| a file of 10,000 3x3s, two threads against one | {:.2}× | |",
        one.div_duration_f64(two)
    );
    let thirteen = ["solve", "F R' D2 B L U' F2 R B' D L2 U F'", "--optimal"];
    println!(
        "| proving 13 moves, empty cache | {:.0?} | |",
        time_of(untwist(&cache.join("empty"))?.args(thirteen))?
    );
    Ok(())
}

fn one_cube(name: &str, size: Size, cache: &Path) -> Outcome {
    let cubes = random_cubes(size, STARTS);
    let times = cubes.iter().map(|cube| time_of(untwist(cache)?.args(["solve", &cube.facelets()])));
    let time = median(times.collect::<Outcome<_>>()?);
    println!("| {name} | {time:.0?} | {} |", solve(untwist(cache)?, &[], &cubes[..1])?.0.memory);
    Ok(())
}

fn many_cubes(name: &str, cubes: &[Cube], cache: &Path) -> Outcome {
    let (Pass { time, memory, .. }, _) = solve(untwist(cache)?, &[], cubes)?;
    println!("| {name} | {time:.2?} | {memory} |");
    Ok(())
}
