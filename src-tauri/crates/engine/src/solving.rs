//! Solving one cube: which solver, for how long, and the check of every answer.

use std::num::NonZeroUsize;
use std::time::Duration;

use untwist_cube::{Cube, Size, Turn};
use untwist_solve::two_phase::{Goal, Observer, Outcome, Rules};

use crate::platform::Stopwatch;
use crate::tables::Building;
use crate::{Cancel, Engine, Error, FixedCorner, Instructions, Metric, Part};

/// Every 3x3 has a solution this short.
pub(crate) const USUAL_LENGTH: usize = 20;
/// How long a hard cube may take to reach the usual length, before a longer solution will do.
pub(crate) const PATIENCE: Duration = Duration::from_secs(1);

/// What kind of solution is wanted.
#[derive(Clone, Debug, Default)]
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
    /// How many threads to use; one for each core if not given. With one, a cube always gets the
    /// same solution, unless the time runs out.
    pub threads: Option<NonZeroUsize>,
    /// The most memory for the table of a proof, which is built and cached if the proof is long.
    /// Without this, a cached table is used, or else a small one. For a large cube, the most for its
    /// tables and its search together.
    pub memory: Option<u64>,
    /// Which instructions a proof uses.
    pub instructions: Instructions,
    /// Its share of a proof, or of shortening a large cube's solution. A part's `optimal` and its
    /// bounds hold for that share alone.
    pub part: Part,
}

/// What happens on the way to a solution.
#[derive(Clone, Copy, Debug)]
pub enum SolveProgress<'a, M = Turn> {
    /// A solution that is shorter than those before.
    Improved(&'a Solution<M>),
    /// It is proved that no solution is shorter than this.
    AtLeast(usize),
    /// A table is being built.
    Building(Building),
}

/// Whoever follows the progress. It may come from any thread, though never from two at once.
pub(crate) type Listener<'a> = &'a mut (dyn FnMut(SolveProgress) + Send);

/// A solution that has been applied to its cube and seen to solve it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M = Turn> {
    /// The turns, for the cube as it is held.
    pub turns: Vec<M>,
    /// Its length in the metric that was asked for.
    pub length: usize,
    /// Whether it is proved that none is shorter.
    pub optimal: bool,
    /// How long the search took to find it.
    pub elapsed: Duration,
    /// The work of the search: nodes of two-phase, or table reads of a proof. It is 0 but on a 3x3.
    pub nodes: u64,
}

impl Solution {
    pub(crate) fn checked(
        cube: &Cube,
        turns: Vec<Turn>,
        metric: Metric,
        optimal: bool,
        started: Stopwatch,
    ) -> Result<Solution, Error> {
        let elapsed = started.elapsed();
        if !cube.stickers().after(&turns).is_solved() {
            return Err(Error::Internal(format!("its answer does not solve {}", cube.facelets())));
        }
        Ok(Solution { length: metric.length(&turns), turns, optimal, elapsed, nodes: 0 })
    }
}

impl Engine {
    /// Solves a cube.
    pub fn solve(
        &self,
        cube: &Cube,
        options: &SolveOptions,
        cancel: &Cancel,
        progress: &mut (dyn FnMut(SolveProgress) + Send),
    ) -> Result<Solution, Error> {
        if cube.size() == Size::Two {
            let solver = self.pocket_solver(options.metric);
            let started = self.stopwatch();
            return shortest(cube, solver.solve(cube, options.fixed_corner), options, started);
        }
        // Most cubes have no solution in so few quarter turns, which a proof says sooner.
        let is_tight = options.max_length.is_some_and(|length| length <= USUAL_LENGTH);
        if options.optimal || options.metric == Metric::QuarterTurn && is_tight {
            return Ok(self.prove(cube, options, false, cancel, progress)?.remove(0));
        }
        self.two_phase(cube, options, cancel, progress)
    }

    /// Every shortest solution. `U D` and `D U` count once.
    pub fn solve_all(
        &self,
        cube: &Cube,
        options: &SolveOptions,
        cancel: &Cancel,
        progress: &mut (dyn FnMut(SolveProgress) + Send),
    ) -> Result<Vec<Solution>, Error> {
        if cube.size() == Size::Three {
            return self.prove(cube, options, true, cancel, progress);
        }
        let solver = self.pocket_solver(options.metric);
        let started = self.stopwatch();
        let all = solver.solve_all(cube, options.fixed_corner);
        all.into_iter().map(|turns| shortest(cube, turns, options, started)).collect()
    }

    pub(crate) fn two_phase(
        &self,
        cube: &Cube,
        options: &SolveOptions,
        cancel: &Cancel,
        progress: Listener,
    ) -> Result<Solution, Error> {
        let rules = Rules::default();
        Ok(self.two_phase_by(rules, PATIENCE, cube, options, cancel, progress)?.remove(0))
    }

    /// At least one solution, and the shortest first. With no time or length asked for, it settles
    /// for what it has once its patience is over.
    pub(crate) fn two_phase_by(
        &self,
        rules: Rules,
        patience: Duration,
        cube: &Cube,
        options: &SolveOptions,
        cancel: &Cancel,
        progress: Listener,
    ) -> Result<Vec<Solution>, Error> {
        let goal = Goal {
            max_length: options.max_length.unwrap_or(rules.usual_length(options.metric)),
            accept_longer: options.max_length.is_none(),
            keep_shortening: options.time.is_some(),
            threads: self.platform.threads(options.threads),
        };
        let solver = match options.metric {
            Metric::HalfTurn => self.tables.two_phase()?,
            Metric::QuarterTurn => self.tables.quarter_turns()?,
        };
        let (count, started, found) = (rules.count, self.stopwatch(), Ok(Vec::new()));
        let mut watch = Watch { cube, options, cancel, progress, started, patience, count, found };
        let Outcome { exhausted, nodes, .. } = solver.search(rules, cube, goal, &mut watch);
        cancel.check()?;
        let found = watch.found?;
        let shortest = match found.first() {
            Some(first) => first.length,
            None if exhausted => return Err(Error::NoSolution(goal.max_length)),
            None => return Err(Error::OutOfTime(goal.max_length)),
        };
        let finished = |found: Solution| Solution {
            optimal: exhausted && found.length == shortest,
            nodes,
            ..found
        };
        Ok(found.into_iter().map(finished).collect())
    }
}

fn shortest(
    cube: &Cube,
    turns: Vec<Turn>,
    options: &SolveOptions,
    started: Stopwatch,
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
    progress: Listener<'a>,
    started: Stopwatch<'a>,
    patience: Duration,
    count: usize,
    /// So many of the shortest, in order.
    found: Result<Vec<Solution>, Error>,
}

impl Observer for Watch<'_> {
    fn improved(&mut self, turns: &[Turn]) {
        let Ok(found) = &mut self.found else { return };
        match Solution::checked(self.cube, turns.to_vec(), self.options.metric, false, self.started)
        {
            Ok(solution) => {
                let place = found.partition_point(|known| known.length <= solution.length);
                if place == 0 {
                    (self.progress)(SolveProgress::Improved(&solution));
                }
                found.insert(place, solution);
                found.truncate(self.count);
            }
            Err(error) => self.found = Err(error),
        }
    }

    fn should_stop(&mut self) -> bool {
        // With no length asked for there is always an answer, so the clock waits for the first.
        let limit = match self.options.max_length {
            Some(_) => self.options.time,
            None if self.found.as_ref().is_ok_and(Vec::is_empty) => None,
            None => Some(self.options.time.unwrap_or(self.patience)),
        };
        self.cancel.is_cancelled() || limit.is_some_and(|limit| self.started.elapsed() >= limit)
    }
}
