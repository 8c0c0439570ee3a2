//! Runs the command as a user does: one process, and one pass over the cubes.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use untwist_engine::cube::{Cube, Palette, Stickers, notation};

use crate::Outcome;
use crate::timing::timed;

/// What a process has made of some cubes.
pub struct Pass {
    /// From its start until its last answer.
    pub time: Duration,
    pub lengths: Vec<usize>,
    pub memory: String,
}

impl Pass {
    pub fn mean_length(&self) -> f64 {
        self.lengths.iter().sum::<usize>() as f64 / self.lengths.len() as f64
    }
}

pub fn untwist(cache: &Path) -> Outcome<Command> {
    Ok(with_cache(&std::env::current_exe()?.with_file_name("untwist"), cache))
}

pub fn with_cache(program: &Path, cache: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("UNTWIST_CACHE_DIR", cache).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

pub fn time_of(command: &mut Command) -> Outcome<Duration> {
    let (status, time) = timed(|| command.status());
    if status?.success() { Ok(time) } else { Err(format!("{command:?} failed").into()) }
}

/// Solves cubes through a pipe, and reads the peak memory while the command waits for more. The
/// solutions are checked once the clock has stopped.
pub fn solve(
    command: Command,
    flags: &[&str],
    cubes: &[Cube],
) -> Outcome<(Pass, Vec<serde_json::Value>)> {
    solve_stickers(command, flags, &Vec::from_iter(cubes.iter().map(Cube::stickers)))
}

/// The same for any puzzle.
pub fn solve_stickers(
    mut command: Command,
    flags: &[&str],
    cubes: &[Stickers],
) -> Outcome<(Pass, Vec<serde_json::Value>)> {
    let text: String =
        cubes.iter().map(|cube| Palette::face_letters(cube.puzzle()).write(cube) + "\n").collect();
    command.args(["solve", "--json", "--file", "-"]).args(flags);
    let started = Instant::now();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let feeding = std::thread::spawn(move || input.write_all(text.as_bytes()).map(|()| input));
    let mut answers = BufReader::new(output).lines();
    let lines = answers.by_ref().take(cubes.len()).collect::<Result<Vec<_>, _>>()?;
    let (time, memory) = (started.elapsed(), peak_memory(child.id()));
    drop(feeding.join().map_err(|_| "the feeding thread failed")??);
    if !child.wait()?.success() || lines.len() < cubes.len() {
        return Err("the command did not solve every cube".into());
    }
    let answers = lines.iter().map(|line| serde_json::from_str(line));
    let answers = answers.collect::<Result<Vec<serde_json::Value>, _>>()?;
    let length = |(cube, answer): (&Stickers, &serde_json::Value)| {
        let moves =
            notation::parse(answer["solution"].as_str().unwrap_or_default(), cube.puzzle())?;
        let length = answer["length"].as_u64().filter(|_| cube.after(&moves).is_solved());
        Ok(length.ok_or(format!("{answer} solves nothing"))? as usize)
    };
    let lengths = cubes.iter().zip(&answers).map(length).collect::<Outcome<_>>()?;
    Ok((Pass { time, lengths, memory }, answers))
}

pub fn peak_memory(process: u32) -> String {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok()
    });
    peak.map_or("not measured".into(), |kibibytes| format!("{:.1} MB", kibibytes * 1024.0 / 1e6))
}
