//! Solvers that are programs of their own. They are built elsewhere, and passed by path.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use untwist_engine::cube::{Cube, Size, notation};

use crate::Outcome;

/// Each peer keeps its tables beside its program.
fn command(program: &Path) -> Outcome<Command> {
    let program = program.canonicalize()?;
    let mut command = Command::new(&program);
    command
        .current_dir(program.parent().ok_or("a program is in a folder")?)
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    // The peers get huge pages too.
    command.env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
    Ok(command)
}

/// The length of a peer's solution, which has to solve its cube.
fn checked(cube: &Cube, moves: &str) -> Outcome<usize> {
    let moves = notation::parse(moves, Size::Three)?;
    let solves = cube.stickers().after(&moves).is_solved();
    if solves {
        Ok(moves.len())
    } else {
        Err(format!("a peer does not solve {}", cube.facelets()).into())
    }
}

/// rob-twophase's interactive program, on one thread and with no limit of time.
pub struct Rob(RefCell<(Child, Lines<BufReader<ChildStdout>>)>);

impl Rob {
    pub fn start(program: &Path, max_length: usize) -> Outcome<Rob> {
        let arguments = ["-t", "1", "-m", "1000000", "-l", &max_length.to_string()];
        let mut child = command(program)?.args(arguments).stdin(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
        Ok(Rob(RefCell::new((child, lines))))
    }

    /// The length, and the time by the peer's own clock, which leaves the pipes out.
    pub fn solve(&self, cube: &Cube) -> Outcome<(usize, Duration)> {
        let (child, lines) = &mut *self.0.borrow_mut();
        writeln!(child.stdin.as_mut().ok_or("no pipe")?, "solve {}", cube.facelets())?;
        let mut lines = lines.map_while(Result::ok);
        let milliseconds: f64 = lines
            .find_map(|line| line.strip_suffix("ms")?.parse().ok())
            .ok_or("rob-twophase gave no time")?;
        let answer = lines.next().unwrap_or_default();
        Ok((
            checked(cube, answer.split('(').next().unwrap_or_default())?,
            Duration::from_secs_f64(milliseconds / 1e3),
        ))
    }
}

impl Drop for Rob {
    fn drop(&mut self) {
        let (child, _) = self.0.get_mut();
        let _ = child.kill().and_then(|()| child.wait());
    }
}

/// Runs nissy-core's tool for solving a file, with the 1.8 GiB table. Gives the lengths, and the
/// time by its own clock, which leaves out reading the table.
pub fn h48(program: &Path, cubes: &[(String, Cube)]) -> Outcome<(Vec<usize>, Duration)> {
    let mut file = tempfile::NamedTempFile::new()?;
    cubes.iter().try_for_each(|(scramble, _)| writeln!(file, "{scramble}"))?;
    let output =
        String::from_utf8(command(program)?.arg("h48h6").arg(file.path()).output()?.stdout)?;
    let solutions =
        output.split("Solutions:\n").skip(1).map(|rest| rest.lines().next().unwrap_or_default());
    let lengths = cubes
        .iter()
        .zip(solutions)
        .map(|((_, cube), moves)| checked(cube, moves))
        .collect::<Outcome<_>>()?;
    let seconds = output
        .lines()
        .find_map(|line| line.strip_prefix("Total time: ")?.strip_suffix('s')?.parse().ok());
    Ok((lengths, Duration::from_secs_f64(seconds.ok_or("H48 gave no time")?)))
}
