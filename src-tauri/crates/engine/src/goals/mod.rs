//! Solving towards any goal, with any moves: which search, for how long, and the check of every answer.

mod exact;
mod quick;
mod target;

use std::time::Duration;

use untwist_cube::words::message;
use untwist_cube::{Cube, Move};
use untwist_solve::goals::{Goal, MoveSet};
pub use untwist_solve::goals::{MoveMetric, NamedGoal, Side};

use crate::platform::Stopwatch;
use crate::solving::Listener;
use crate::{Cancel, Engine, Error, SolveOptions, SolveProgress};
pub(crate) use exact::Goals;
pub use target::{Target, read_moves};

/// The most solutions that can be asked for at once.
pub const MOST_SOLUTIONS: usize = 10_000;

/// Where to, by which moves, and in how many ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// Where the cube is to end.
    pub target: Target,
    /// The moves to use, with their doubles and inverses. Without any, the faces, and the slices
    /// where those count as one.
    pub moves: Option<Vec<Move>>,
    /// How they are counted. It stands for the metric in [`SolveOptions`].
    pub metric: MoveMetric,
    /// How many solutions.
    pub count: Count,
}

/// How many solutions are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// So many, if there are as many.
    AtMost(usize),
    /// Every shortest one.
    AllShortest,
}

impl Default for Count {
    fn default() -> Count {
        Count::AtMost(1)
    }
}

/// Moves that have been applied to their cube and seen to reach their target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way {
    /// The moves, for the cube as it is held.
    pub moves: Vec<Move>,
    /// Their length in the metric that was asked for.
    pub length: usize,
    /// Whether it is proved that no way is shorter.
    pub optimal: bool,
    /// How long it took to find, tables included.
    pub elapsed: Duration,
}

impl Aim {
    /// Whether it is for one domino reduction by the usual moves, which two-phase's tables serve.
    fn is_plain_reduction(&self) -> bool {
        matches!(
            self.target,
            Target::Named(NamedGoal::DominoReduction, Side::Any | Side::Bottom(_))
        ) && (&self.moves, self.metric, self.count)
            == (&None, MoveMetric::HalfTurn, Count::AtMost(1))
    }
}

/// One request, and the ways that it has been given.
struct Search<'a> {
    engine: &'a Engine,
    cube: &'a Cube,
    aim: &'a Aim,
    moves: MoveSet,
    options: SolveOptions,
    cancel: &'a Cancel,
    progress: Listener<'a>,
    found: &'a mut dyn FnMut(&Way),
    started: Stopwatch<'a>,
    ways: Vec<Way>,
}

impl Engine {
    /// The ways to a target, shortest first. Each also goes to `found` as soon as its place is known.
    ///
    /// A whole 3x3 with at least five faces is solved as quickly as by [`Engine::solve`]. Any other
    /// first way is a shortest one, and [`SolveOptions::time`] is a limit on the search for it.
    pub fn reach(
        &self,
        cube: &Cube,
        aim: &Aim,
        options: &SolveOptions,
        cancel: &Cancel,
        progress: &mut (dyn FnMut(SolveProgress) + Send),
        found: &mut dyn FnMut(&Way),
    ) -> Result<Vec<Way>, Error> {
        if matches!(aim.count, Count::AtMost(count) if !(1..=MOST_SOLUTIONS).contains(&count)) {
            return Err(Error::OutOfRange(message!("goal-count", limit = MOST_SOLUTIONS).into()));
        }
        let mut search = Search {
            engine: self,
            cube,
            aim,
            moves: match &aim.moves {
                Some(moves) => MoveSet::new(moves, aim.metric),
                None => MoveSet::usual(cube.size(), aim.metric),
            },
            options: SolveOptions { metric: aim.metric.of_faces(), ..options.clone() },
            cancel,
            progress,
            found,
            started: self.stopwatch(),
            ways: Vec::new(),
        };
        match aim.target.difference(cube) {
            Some(difference) => search.whole(&difference)?,
            None if aim.is_plain_reduction() && options.memory.is_none() => search.reduction()?,
            None => search.exactly(usize::MAX).map(drop)?,
        }
        Ok(search.ways)
    }
}

impl Search<'_> {
    /// Checks a way on the stickers, and hands it over.
    fn give(&mut self, moves: Vec<Move>, optimal: bool, goal: Option<&Goal>) -> Result<(), Error> {
        let elapsed = self.started.elapsed();
        let is_shown = self.aim.target.is_shown_by(self.cube.stickers().after(&moves));
        if !is_shown.unwrap_or_else(|| goal.is_some_and(|goal| goal.is_reached(self.cube, &moves)))
        {
            return Err(Error::Internal(format!(
                "its answer misses the goal of {}",
                self.cube.facelets()
            )));
        }
        let way = Way { length: self.aim.metric.length(&moves), moves, optimal, elapsed };
        (self.found)(&way);
        self.ways.push(way);
        Ok(())
    }
}
