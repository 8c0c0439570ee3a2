//! The `untwist` command as a whole: the time to an answer from a cold start, and peak memory.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use untwist_engine::cube::{Cube, Size};

use crate::timing::{median, timed};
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
    println!(
        "| `tables build --tier large` | {:.1?} | |",
        time_of(untwist(cache)?.args(["tables", "build", "--tier", "large"]))?
    );
    one_cube("one 3x3, large tables", Size::Three, cache)
}

pub fn untwist(cache: &Path) -> Outcome<Command> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("untwist"));
    command.env("UNTWIST_CACHE_DIR", cache).stdout(Stdio::null()).stderr(Stdio::null());
    Ok(command)
}

fn time_of(command: &mut Command) -> Outcome<Duration> {
    let (status, time) = timed(|| command.status());
    if status?.success() { Ok(time) } else { Err(format!("{command:?} failed").into()) }
}

fn one_cube(name: &str, size: Size, cache: &Path) -> Outcome {
    let cubes = random_cubes(size, STARTS);
    let times = cubes.iter().map(|cube| time_of(untwist(cache)?.args(["solve", &cube.facelets()])));
    let time = median(times.collect::<Outcome<_>>()?);
    println!("| {name} | {time:.0?} | {} |", stream(&cubes[..1], cache)?);
    Ok(())
}

fn many_cubes(name: &str, cubes: &[Cube], cache: &Path) -> Outcome {
    let (memory, time) = timed(|| stream(cubes, cache));
    println!("| {name} | {time:.2?} | {} |", memory?);
    Ok(())
}

/// Solves cubes through a pipe, and reads the peak memory while the command waits for more.
fn stream(cubes: &[Cube], cache: &Path) -> Outcome<String> {
    let mut child = untwist(cache)?
        .args(["solve", "--file", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let text: String = cubes.iter().map(|cube| cube.facelets() + "\n").collect();
    let feeding = std::thread::spawn(move || input.write_all(text.as_bytes()).map(|()| input));
    let mut answers = BufReader::new(output).lines();
    let answered = answers.by_ref().take(cubes.len()).count();
    let memory = peak_memory(child.id());
    drop(feeding.join().map_err(|_| "the feeding thread failed")??);
    if !child.wait()?.success() || answered < cubes.len() {
        return Err("the command did not solve every cube".into());
    }
    Ok(memory)
}

pub fn peak_memory(process: u32) -> String {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok()
    });
    peak.map_or("not measured".into(), |kibibytes| format!("{:.1} MB", kibibytes * 1024.0 / 1e6))
}
