//! The shortest ways to any target, by IDA*.

use std::cell::LazyCell;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, Mutex, PoisonError};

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

/// A target, the moves and the cube's side, and the goal that was made of them.
type LastGoal = (Target, MoveSet, usize, Arc<Goal>);

impl Search<'_> {
    /// Gives the ways that are shorter than a bound. It says whether it got as far as that length.
    pub(super) fn exactly(&mut self, bound: usize) -> Result<bool, Error> {
        let (cube, aim, moves, goal) = (self.cube, self.aim, self.moves.clone(), self.goal()?);
        let mut solver = self.engine.goals.solver.lock().unwrap_or_else(PoisonError::into_inner);
        let max_length = self.options.max_length.unwrap_or(usize::MAX);
        let (mut length, mut outcome, mut percent) = (0, Ok(()), None);
        let mut is_late = false;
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
                    outcome = self.give(moves.to_vec(), optimal, Some(&goal));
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
            // A limit of no time at all still allows what takes less than a millisecond.
            is_late = matches!(event, Event::Working | Event::Building(..))
                && self.options.time.is_some_and(|time| self.started.elapsed() >= time);
            if is_late || self.cancel.is_cancelled() { Break(()) } else { Continue(()) }
        });
        reached.map_err(|_| Error::Unreachable { with_any_moves: aim.moves.is_none() })?;
        outcome.and(self.cancel.check())?;
        match () {
            () if !self.ways.is_empty() || bound <= max_length && bound < usize::MAX => {
                Ok(length >= bound)
            }
            () if is_late => Err(Error::TooSlow(length)),
            () => Err(Error::NoSolution(max_length)),
        }
    }

    /// A file of cubes makes its goal only once.
    pub(super) fn goal(&self) -> Result<Arc<Goal>, Error> {
        let mut last = self.engine.goals.last.lock().unwrap_or_else(PoisonError::into_inner);
        let (target, size) = (&self.aim.target, self.cube.size());
        match &*last {
            Some(last) if (&last.0, &last.1, last.2) == (target, &self.moves, size.side()) => {
                Ok(last.3.clone())
            }
            _ => {
                let goal = Arc::new(target.goal(size, &self.moves)?);
                *last = Some((target.clone(), self.moves.clone(), size.side(), goal.clone()));
                Ok(goal)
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
