//! Solving one cube: which solver, for how long, and the check of every answer.

use std::time::{Duration, Instant};

use untwist_cube::{Cube, Size, Turn};
use untwist_solve::two_phase::{Goal, Observer};

use crate::{Cancel, Engine, Error, FixedCorner, Metric};

/// Every 3x3 has a solution this short.
pub(crate) const USUAL_LENGTH: usize = 20;
/// How long a hard cube may take to reach the usual length, before a longer solution will do.
const PATIENCE: Duration = Duration::from_secs(1);

/// What kind of solution is wanted.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How moves are counted.
    pub metric: Metric,
    /// The corner of a 2x2 that stays where it is.
    pub fixed_corner: FixedCorner,
    /// Insist on a proved shortest solution. A 2x2 always gets one.
    pub optimal: bool,
    /// Accept nothing longer, however long that takes.
    pub max_length: Option<usize>,
    /// Keep shortening for this long.
    pub time: Option<Duration>,
}

/// A solution that has been applied to its cube and seen to solve it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The turns, for the cube as it is held.
    pub turns: Vec<Turn>,
    /// Its length in the metric that was asked for.
    pub length: usize,
    /// Whether it is proved that none is shorter.
    pub optimal: bool,
    /// How long the search took to find it.
    pub elapsed: Duration,
}

impl Solution {
    fn checked(
        cube: &Cube,
        turns: Vec<Turn>,
        metric: Metric,
        optimal: bool,
        started: Instant,
    ) -> Result<Solution, Error> {
        let elapsed = started.elapsed();
        if !cube.stickers().after(&turns).is_solved() {
            return Err(Error::Internal(format!("its answer does not solve {}", cube.facelets())));
        }
        Ok(Solution { length: metric.length(&turns), turns, optimal, elapsed })
    }
}

impl Engine {
    /// Solves a cube. `improved` gets each solution on the way that is shorter than those before.
    pub fn solve(
        &self,
        cube: &Cube,
        options: &SolveOptions,
        cancel: &Cancel,
        improved: &mut dyn FnMut(&Solution),
    ) -> Result<Solution, Error> {
        if cube.size() == Size::Two {
            let solver = self.pocket_solver(options.metric);
            let started = Instant::now();
            return shortest(cube, solver.solve(cube, options.fixed_corner), options, started);
        }
        if options.optimal {
            return Err(Error::Unsupported(
                "Proving the shortest solution is not available for the 3x3 yet.",
            ));
        }
        if options.metric != Metric::HalfTurn {
            return Err(Error::Unsupported(
                "The quarter-turn metric is not available for the 3x3 yet.",
            ));
        }

        let goal = Goal {
            max_length: options.max_length.unwrap_or(USUAL_LENGTH),
            accept_longer: options.max_length.is_none(),
            keep_shortening: options.time.is_some(),
        };
        let solver = self.tables.solver()?;
        let mut watch =
            Watch { cube, options, cancel, improved, started: Instant::now(), best: None };
        let exhausted = solver.search(cube, goal, &mut watch).exhausted;
        match watch.best {
            _ if cancel.is_cancelled() => Err(Error::Cancelled),
            Some(best) => Ok(Solution { optimal: exhausted, ..best? }),
            None if exhausted => Err(Error::NoSolution(goal.max_length)),
            None => Err(Error::OutOfTime(goal.max_length)),
        }
    }

    /// Every shortest solution.
    pub fn solve_all(&self, cube: &Cube, options: &SolveOptions) -> Result<Vec<Solution>, Error> {
        if cube.size() != Size::Two {
            return Err(Error::Unsupported(
                "Listing all shortest solutions is not available for the 3x3 yet.",
            ));
        }
        let solver = self.pocket_solver(options.metric);
        let started = Instant::now();
        let all = solver.solve_all(cube, options.fixed_corner);
        all.into_iter().map(|turns| shortest(cube, turns, options, started)).collect()
    }
}

fn shortest(
    cube: &Cube,
    turns: Vec<Turn>,
    options: &SolveOptions,
    started: Instant,
) -> Result<Solution, Error> {
    let solution = Solution::checked(cube, turns, options.metric, true, started)?;
    match options.max_length {
        Some(max_length) if solution.length > max_length => Err(Error::NoSolution(max_length)),
        _ => Ok(solution),
    }
}

/// Gives the search a clock, and checks what it finds.
struct Watch<'a> {
    cube: &'a Cube,
    options: &'a SolveOptions,
    cancel: &'a Cancel,
    improved: &'a mut dyn FnMut(&Solution),
    started: Instant,
    best: Option<Result<Solution, Error>>,
}

impl Observer for Watch<'_> {
    fn improved(&mut self, turns: &[Turn]) {
        let best =
            Solution::checked(self.cube, turns.to_vec(), Metric::HalfTurn, false, self.started);
        self.best = Some(best.inspect(|solution| (self.improved)(solution)));
    }

    fn should_stop(&mut self) -> bool {
        // With no length asked for there is always an answer, so the clock waits for the first.
        let limit = match self.options.max_length {
            Some(_) => self.options.time,
            None => self.best.as_ref().map(|_| self.options.time.unwrap_or(PATIENCE)),
        };
        self.cancel.is_cancelled() || limit.is_some_and(|limit| self.started.elapsed() >= limit)
    }
}
