//! The shortest ways to any target, by IDA*.

use std::cell::LazyCell;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use untwist_cube::{Cube, Size};
use untwist_solve::goals::{Event, Goal, GoalSolver, MoveSet};

use super::{Count, Search, Target};
use crate::platform::{Memory, Platform};
use crate::tables::Building;
use crate::{Error, SolveProgress};

/// What the tables may take unless the user says, and where the device has plenty.
const USUAL_MEMORY: u64 = 512 << 20;
/// Any device has this much. Asking how much more it has takes as long as a short search.
const SMALL_MEMORY: usize = 16 << 20;
const BYTES_PER_SECOND: f64 = 100e6;
/// A smaller table is built before anyone could read of it.
const ANNOUNCED_BYTES: usize = 20 << 20;

#[derive(Default)]
pub(crate) struct Goals {
    /// One search has the tables at a time, so that the limit on memory holds for all.
    solver: Mutex<GoalSolver>,
    last: Mutex<Option<LastGoal>>,
}

/// A target, the moves and the cube's side, and what was made of them.
type LastGoal = (Target, MoveSet, usize, Arc<Prepared>);

struct Prepared {
    goal: Arc<Goal>,
    /// The 3x3 that meets it, if no other does.
    only_cube: OnceLock<Option<Cube>>,
}

/// How long a search goes on without finding a way, if not for ever.
#[derive(Clone, Copy, Default)]
pub(super) struct Patience {
    pub for_first: Option<Duration>,
    pub for_next: Option<Duration>,
}

/// How far a search has come.
pub(super) struct Reached {
    /// Every shorter way has been given.
    pub length: usize,
    /// Whether it ran out of time or of patience.
    pub is_cut_short: bool,
}

impl Search<'_> {
    /// Gives the shortest ways, however long that takes within the time that was asked for.
    pub(super) fn shortest(&mut self) -> Result<(), Error> {
        let reached = self.exactly(usize::MAX, Patience::default())?;
        self.require_way(&reached)
    }

    pub(super) fn require_way(&self, reached: &Reached) -> Result<(), Error> {
        match () {
            () if !self.ways.is_empty() => Ok(()),
            () if reached.is_cut_short => Err(Error::TooSlow(reached.length)),
            () => Err(Error::NoSolution(self.max_length())),
        }
    }

    /// Gives the ways that are shorter than a bound.
    pub(super) fn exactly(&mut self, bound: usize, patience: Patience) -> Result<Reached, Error> {
        let (cube, aim, moves, goal) = (self.cube, self.aim, self.moves.clone(), self.goal()?);
        let mut solver = self.engine.goals.solver.lock().unwrap_or_else(PoisonError::into_inner);
        // Waiting for another cube's search costs no patience.
        let (max_length, mut waiting) = (self.max_length(), self.engine.stopwatch());
        let (mut length, mut outcome, mut percent) = (0, Ok(()), None);
        let mut is_cut_short = false;
        let (platform, limit) = (self.engine.platform(), self.options.memory);
        let all = LazyCell::new(|| memory_for_tables(platform, limit));
        let small = limit.map_or(SMALL_MEMORY, |limit| limit.min(SMALL_MEMORY as u64) as usize);
        let memory = |wanted| if wanted <= small { small } else { *all };
        let reached = solver.search(cube, &goal, &moves, &memory, &mut |event| {
            match event {
                Event::Length(next) => {
                    length = next;
                    let has_all = aim.count == Count::AllShortest && !self.ways.is_empty();
                    if has_all || length >= bound || length > max_length {
                        return Break(());
                    }
                    (self.progress)(SolveProgress::AtLeast(length));
                }
                Event::Found(moves) => {
                    let optimal = self.ways.first().is_none_or(|first| first.length == length);
                    waiting = self.engine.stopwatch();
                    outcome = self.give(moves.to_vec(), optimal);
                    if outcome.is_err() || aim.count == Count::AtMost(self.ways.len()) {
                        return Break(());
                    }
                }
                Event::Building(bytes, done) if bytes >= ANNOUNCED_BYTES => {
                    let mut table = Building {
                        bytes: bytes as u64,
                        seconds: bytes as f64 / BYTES_PER_SECOND,
                        done,
                    };
                    table.done = percent.map_or(0.0, |_| done);
                    if percent.replace(table.percent()) != Some(table.percent()) {
                        (self.progress)(SolveProgress::Building(table));
                    }
                }
                Event::Working if percent.take().is_some() => {
                    (self.progress)(SolveProgress::AtLeast(length))
                }
                _ => {}
            }
            let patience =
                if self.ways.is_empty() { patience.for_first } else { patience.for_next };
            // A limit of no time at all still allows what takes less than a millisecond.
            is_cut_short = matches!(event, Event::Working | Event::Building(..))
                && (self.is_late() || patience.is_some_and(|time| waiting.elapsed() >= time));
            if is_cut_short || self.cancel.is_cancelled() { Break(()) } else { Continue(()) }
        });
        reached.map_err(|_| Error::Unreachable { with_any_moves: aim.moves.is_none() })?;
        outcome.and(self.cancel.check())?;
        Ok(Reached { length, is_cut_short })
    }

    pub(super) fn goal(&self) -> Result<Arc<Goal>, Error> {
        Ok(self.prepared()?.goal.clone())
    }

    /// The target as a whole cube, if it is one or if its blank stickers are all forced.
    pub(super) fn only_cube(&self) -> Result<Option<Cube>, Error> {
        let (target, size) = (&self.aim.target, self.cube.size());
        let whole = target.whole(size);
        if whole.is_some() || size != Size::Three || matches!(target, Target::Named(..)) {
            return Ok(whole);
        }
        let prepared = self.prepared()?;
        Ok(*prepared.only_cube.get_or_init(|| match prepared.goal.cubes(2)[..] {
            [only] => Some(only),
            _ => None,
        }))
    }

    /// A file of cubes makes its goal only once.
    fn prepared(&self) -> Result<Arc<Prepared>, Error> {
        let mut last = self.engine.goals.last.lock().unwrap_or_else(PoisonError::into_inner);
        let (target, size) = (&self.aim.target, self.cube.size());
        match &*last {
            Some(last) if (&last.0, &last.1, last.2) == (target, &self.moves, size.side()) => {
                Ok(last.3.clone())
            }
            _ => {
                let goal = Arc::new(target.goal(size, &self.moves)?);
                let prepared = Arc::new(Prepared { goal, only_cube: OnceLock::new() });
                *last = Some((target.clone(), self.moves.clone(), size.side(), prepared.clone()));
                Ok(prepared)
            }
        }
    }
}

fn memory_for_tables(platform: &dyn Platform, limit: Option<u64>) -> usize {
    let Memory { bytes, is_scarce } = platform.memory();
    let usual = USUAL_MEMORY.min(bytes / if is_scarce { 16 } else { 8 });
    let wanted = limit.unwrap_or(usual).min(bytes).min(platform.room_for_tables());
    wanted.try_into().unwrap_or(usize::MAX)
}
