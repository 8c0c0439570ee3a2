//! Solvers that are programs of their own. They are built elsewhere, and passed by path.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use untwist_engine::cube::{Cube, Move, Size, notation};

use crate::Outcome;
use crate::process::Pass;
use crate::timing::timed;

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

/// A peer's solution, which has to solve its cube.
pub fn checked(cube: &Cube, moves: &str) -> Outcome<Vec<Move>> {
    let moves = notation::parse(moves, Size::Three)?;
    let solves = cube.stickers().after(&moves).is_solved();
    if solves {
        Ok(moves)
    } else {
        Err(format!("a peer does not solve {}", cube.facelets()).into())
    }
}

/// The crate runs in this process, and makes its tables at the first cube.
pub fn min2phase(cubes: &[Cube], max_length: usize) -> Outcome<Pass> {
    let facelets = Vec::from_iter(cubes.iter().map(Cube::facelets));
    let solve = |facelets: &String| min2phase::solve(facelets, max_length as u8);
    let (solutions, time) = timed(|| Vec::from_iter(facelets.iter().map(solve)));
    let lengths = cubes.iter().zip(solutions).map(|(cube, moves)| Ok(checked(cube, &moves)?.len()));
    Ok(Pass { time, lengths: lengths.collect::<Outcome<_>>()?, memory: "not measured".into() })
}

/// rob-twophase's interactive program, on one thread.
pub struct Rob(RefCell<(Child, Lines<BufReader<ChildStdout>>)>);

impl Rob {
    pub fn start(program: &Path, max_length: usize) -> Outcome<Rob> {
        Rob::with(program, &["-m", "1000000", "-l", &max_length.to_string()])
    }

    /// It gives the shortest solution that it finds in this time.
    pub fn shortening(program: &Path, time: Duration) -> Outcome<Rob> {
        Rob::with(program, &["-m", &time.as_millis().to_string()])
    }

    fn with(program: &Path, arguments: &[&str]) -> Outcome<Rob> {
        let mut child =
            command(program)?.args(["-t", "1"]).args(arguments).stdin(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
        Ok(Rob(RefCell::new((child, lines))))
    }

    pub fn id(&self) -> u32 {
        self.0.borrow().0.id()
    }

    pub fn solve(&self, cube: &Cube) -> Outcome<Vec<Move>> {
        let (child, lines) = &mut *self.0.borrow_mut();
        let question = format!("solve {}\n", cube.facelets());
        child.stdin.as_mut().ok_or("no pipe")?.write_all(question.as_bytes())?;
        // The answer follows its time.
        let mut lines = lines.map_while(Result::ok).skip_while(|line| !line.ends_with("ms"));
        checked(cube, lines.nth(1).unwrap_or_default().split('(').next().unwrap_or_default())
    }
}

impl Drop for Rob {
    fn drop(&mut self) {
        let (child, _) = self.0.get_mut();
        let _ = child.kill().and_then(|()| child.wait());
    }
}

/// nissy-core's optimal solver, with the 1.8 GiB table. Gives the lengths, and the time.
pub fn h48(program: &Path, cubes: &[(String, Cube)]) -> Outcome<(Vec<usize>, Duration)> {
    let (solutions, time) = nissy(program, "h48h6", cubes)?;
    let lengths =
        cubes.iter().zip(solutions).map(|((_, cube), moves)| Ok(checked(cube, &moves)?.len()));
    Ok((lengths.collect::<Outcome<_>>()?, time))
}

/// Runs nissy-core's tool for solving a file. Its own clock leaves out reading the table.
pub fn nissy(
    program: &Path,
    solver: &str,
    cubes: &[(String, Cube)],
) -> Outcome<(Vec<String>, Duration)> {
    let mut file = tempfile::NamedTempFile::new()?;
    cubes.iter().try_for_each(|(scramble, _)| writeln!(file, "{scramble}"))?;
    let output =
        String::from_utf8(command(program)?.arg(solver).arg(file.path()).output()?.stdout)?;
    let first_line = |rest: &str| rest.lines().next().unwrap_or_default().to_owned();
    let solutions = output.split("Solutions:\n").skip(1).map(first_line).collect();
    let seconds = output
        .lines()
        .find_map(|line| line.strip_prefix("Total time: ")?.strip_suffix('s')?.parse().ok());
    Ok((solutions, Duration::from_secs_f64(seconds.ok_or("nissy-core gave no time")?)))
}

/// The length of twips's solution in R and U. It solves one cube a run.
pub fn twips(
    program: &Path,
    definition: &Path,
    (scramble, cube): &(String, Cube),
) -> Outcome<usize> {
    let arguments =
        ["search", "--generator-moves", "U,R", "--verbosity", "silent", "--scramble-alg", scramble];
    let mut child = command(program)?.args(arguments).arg(definition.canonicalize()?).spawn()?;
    // It would go on listing solutions for ever.
    let first = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines().next();
    child.kill().and_then(|()| child.wait())?;
    Ok(checked(cube, &first.ok_or("twips gave no solution")??)?.len())
}
