//! The 4x4 to the 7x7 through the command, on one thread, beside their peers.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_engine::cube::{Palette, Puzzle, Stickers, notation};

use crate::process::{Pass, peak_memory, solve_stickers, time_of, untwist};
use crate::{Arguments, Outcome};

/// A peer's first cubes make its tables and compile its code, and are not timed.
const WARM_UP: usize = 3;
const CHECKED: usize = 1000;

/// A side, how many cubes get a first answer, and each further time in milliseconds with its cubes.
type Run = (usize, usize, &'static [(u64, usize)]);

const RUNS: [Run; 4] = [
    (4, 200, &[(1000, 50), (10_000, 20)]),
    (5, 30, &[(3000, 30)]),
    (6, 30, &[(3000, 10)]),
    (7, 30, &[(5000, 10)]),
];

pub fn measure(arguments: &Arguments) -> Outcome {
    println!(
        "\nLarge cubes\n\n| cube | solver | cubes | mean length | time for each | peak memory |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    for (side, count, times) in RUNS {
        let (puzzle, cache) = (Puzzle::cube(side).ok_or("no such cube")?, tempfile::tempdir()?);
        let cubes = match &arguments.large_cubes {
            Some(folder) => read(&folder.join(format!("{side}.txt")))?,
            None => random(puzzle, 200),
        };
        let row = |name: &str, pass: Pass| {
            let (count, mean) = (pass.lengths.len(), pass.mean_length());
            println!(
                "| {puzzle} | {name} | {count} | {mean:.1} | {:.3} s | {} |",
                pass.time.as_secs_f64() / count as f64,
                pass.memory
            );
        };
        let own = |flags: &[&str], count| -> Outcome<Pass> {
            Ok(solve_stickers(
                untwist(cache.path())?,
                &[flags, &["--threads", "1"]].concat(),
                &cubes[..count],
            )?
            .0)
        };
        for (name, program) in [(4, "TPR", &arguments.tpr), (5, "cube555", &arguments.cube555)]
            .into_iter()
            .filter(|it| it.0 == side)
            .filter_map(|it| Some((it.1, it.2.as_ref()?)))
        {
            row(name, peer(program, &cubes[..count])?);
        }
        row("Untwist, empty cache", own(&[], 1)?);
        row("Untwist", own(&[], count)?);
        time_of(untwist(cache.path())?.args(["tables", "build"]))?;
        for &(ms, count) in times {
            row(&format!("Untwist, `--time {ms}`"), own(&["--time", &ms.to_string()], count)?);
        }
    }
    Ok(())
}

/// Many random states on all cores, each solution applied to its cube.
pub fn check() -> Outcome {
    println!("\n| cube | solved | mean length | longest |\n| --- | ---: | ---: | ---: |");
    let cache = tempfile::tempdir()?;
    for puzzle in RUNS.iter().filter_map(|run| Puzzle::cube(run.0)) {
        let (pass, _) = solve_stickers(untwist(cache.path())?, &[], &random(puzzle, CHECKED))?;
        let longest = pass.lengths.iter().max().unwrap_or(&0);
        println!("| {puzzle} | {} | {:.1} | {longest} |", pass.lengths.len(), pass.mean_length());
    }
    Ok(())
}

fn random(puzzle: Puzzle, count: usize) -> Vec<Stickers> {
    let mut rng = ChaCha8Rng::seed_from_u64(2026);
    (0..count).map(|_| Stickers::random(puzzle, &mut rng)).collect()
}

fn read(path: &Path) -> Outcome<Vec<Stickers>> {
    let stickers = |line| {
        let stickers = untwist_engine::read_entry(line, None, None)?.stickers;
        Ok(stickers.named_by_faces().ok_or("a cube cannot be solved")?)
    };
    std::fs::read_to_string(path)?.lines().map(stickers).collect()
}

/// A program that answers each line of facelets with a line of moves.
fn peer(program: &Path, cubes: &[Stickers]) -> Outcome<Pass> {
    let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut answers = BufReader::new(output).lines();
    let mut length = |cube: &Stickers| -> Outcome<usize> {
        writeln!(input, "{}", Palette::face_letters(cube.puzzle()).write(cube))?;
        let moves =
            notation::parse(&answers.next().ok_or("a peer gave no answer")??, cube.puzzle())?;
        let length = moves.iter().filter(|step| !step.is_rotation()).count();
        Ok(cube
            .after(&moves)
            .is_solved()
            .then_some(length)
            .ok_or("a peer's answer solves nothing")?)
    };
    random(cubes[0].puzzle(), WARM_UP).iter().try_for_each(|cube| length(cube).map(drop))?;
    let started = Instant::now();
    let lengths = cubes.iter().map(length).collect::<Outcome<_>>()?;
    let pass = Pass { time: started.elapsed(), lengths, memory: peak_memory(child.id()) };
    child.kill().and_then(|()| child.wait())?;
    Ok(pass)
}
