//! The pipe and the packages beside their peers, each in a new process.

use std::fs;
use std::io::{BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use untwist_engine::cube::{Cube, Size, notation};
use untwist_engine::{Cancel, Engine, SolveOptions, read_cube};
use untwist_tests::{built_program, workspace_root};

use crate::peers::checked;
use crate::timing::timed;
use crate::{Arguments, Outcome, random_cubes};

const CUBES: usize = 1000;
/// As many as `call.py` makes.
const CALLS: u32 = 100_000;

/// From the start of a process.
struct Pass {
    first: Duration,
    mean: Duration,
    length: f64,
}

/// Gives a program all cubes on its input, and checks the solution on each line of its output.
fn pass(command: &mut Command, cache: &Path, cubes: &[Cube], input: &str) -> Outcome<Pass> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes()).and_then(|()| file.rewind())?;
    let started = Instant::now();
    let mut child =
        command.env("UNTWIST_CACHE_DIR", cache).stdin(file).stdout(Stdio::piped()).spawn()?;
    let lines = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
    let answers = Vec::from_iter(lines.map_while(Result::ok).map(|line| (line, started.elapsed())));
    if !child.wait()?.success() || answers.len() != cubes.len() {
        return Err(format!("{command:?} gave {} answers", answers.len()).into());
    }
    let mut moves = 0;
    for (cube, (line, _)) in cubes.iter().zip(&answers) {
        let object = serde_json::from_str::<Value>(line).unwrap_or_default();
        moves += checked(cube, object["solution"].as_str().unwrap_or(line))?.len();
    }
    let (first, last) = (answers[0].1, answers[cubes.len() - 1].1);
    Ok(Pass { first, mean: last / cubes.len() as u32, length: moves as f64 / cubes.len() as f64 })
}

/// The speed is against the first row.
fn print_rows(rows: &[(&str, Pass)]) {
    for (name, Pass { first, mean, length }) in rows {
        let speed = rows[0].1.mean.as_secs_f64() / mean.as_secs_f64();
        println!("| {name} | {first:.0?} | {mean:.2?} | {length:.2} | {speed:.1}× |");
    }
}

fn built_package(folder: &str) -> Outcome<PathBuf> {
    Ok(fs::read_dir(workspace_root().join(folder))?.next().ok_or("no package is built")??.path())
}

fn succeed(command: &mut Command) -> Outcome<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    output.status.success().then_some(()).ok_or(format!("{command:?} failed"))?;
    Ok(String::from_utf8(output.stdout)?)
}

pub fn measure(arguments: &Arguments) -> Outcome {
    let (cubes, engine, project) =
        (random_cubes(Size::Three, CUBES), Engine::new(None), tempfile::tempdir()?);
    let line = |cube: &Cube| {
        Ok(format!(
            "{},{}\n",
            cube.facelets(),
            notation::write(&engine.turns_to(&cube.stickers())?)
        ))
    };
    let lines = cubes.iter().map(line).collect::<Outcome<String>>()?;
    let scripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts");
    println!(
        "\nPackages: {CUBES} cubes\n\n| solver | first answer | mean | mean length | speed |\n| --- | ---: | ---: | ---: | ---: |"
    );

    let python = || {
        let mut python =
            Command::new(arguments.kociemba.as_deref().unwrap_or(Path::new("python3")));
        python.env("PYTHONPATH", project.path());
        python
    };
    let install = [
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--no-index",
        "--target",
    ];
    succeed(python().args(install).arg(project.path()).arg(built_package("target/wheels")?))?;
    let [cache, other_cache] = ["cache", "other"].map(|name| project.path().join(name));
    let in_python =
        |package| pass(python().arg(scripts.join("solve.py")).arg(package), &cache, &cubes, &lines);
    let requests = String::from_iter(
        cubes.iter().map(|cube| format!("{}\n", json!({ "cube": cube.facelets() }))),
    );
    let served = || {
        pass(Command::new(built_program("untwist")).arg("serve"), &other_cache, &cubes, &requests)
    };
    let mut rows = Vec::new();
    if arguments.kociemba.is_some() {
        rows.push(("`kociemba`", in_python("kociemba")?));
    }
    rows.extend([
        ("Untwist in Python, empty cache", in_python("untwist")?),
        ("Untwist in Python, the next run", in_python("untwist")?),
        ("`untwist serve`, empty cache", served()?),
        ("`untwist serve`, the next run", served()?),
    ]);
    print_rows(&rows);

    fs::write(project.path().join("package.json"), "{}")?;
    let install = ["install", "--offline", "--no-audit", "--no-fund"];
    succeed(
        Command::new("npm").args(install).arg(built_package("target/npm")?).current_dir(&project),
    )?;
    // Node.js looks for a package beside the script.
    let in_node = |package, folder: &Path| {
        let script = tempfile::Builder::new().suffix(".mjs").tempfile_in(folder)?;
        fs::copy(scripts.join("solve.mjs"), &script)?;
        pass(Command::new("node").arg(script.path()).arg(package), &cache, &cubes, &lines)
    };
    let mut rows = Vec::new();
    if let Some(folder) = &arguments.npm_peers {
        rows.extend([
            ("`cubing`", in_node("cubing", folder)?),
            ("`cubejs`", in_node("cubejs", folder)?),
        ]);
    }
    rows.push(("Untwist in Node.js", in_node("untwist", project.path())?));
    print_rows(&rows);

    let call = succeed(python().arg(scripts.join("call.py")).env("UNTWIST_CACHE_DIR", &cache))?;
    let (cube, options) = (read_cube("R", None, None)?, SolveOptions::default());
    let solve = |_| engine.solve(&cube, &options, &Cancel::default(), &mut |_| ()).map(drop);
    let (outcome, time) = timed(|| (0..CALLS).try_for_each(solve));
    let (whole, own) =
        (call.trim().parse::<f64>()?, outcome.map(|()| (time / CALLS).as_secs_f64() * 1e6)?);
    println!("
A cube one move from solved takes {whole:.0} µs in Python and {own:.0} µs in Rust: a call adds {:.0} µs.", whole - own);
    Ok(())
}
