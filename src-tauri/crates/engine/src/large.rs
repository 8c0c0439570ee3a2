//! Solving a cube from the 4x4 to the 7x7: its tables, its clock, and the check of every answer.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use untwist_cube::words::message;
use untwist_cube::{Ability, Entry, Move, Palette, Stickers};
use untwist_solve::reduction::{Goal, Observer, Problem};

use crate::input::unable;
use crate::platform::Stopwatch;
use crate::{
    Cancel, Engine, Error, Metric, Solution, SolveOptions, SolveProgress, check, facelets, require,
};

/// With a length to reach and no time given, the search has this long. It can prove no length
/// impossible but the very shortest.
const PATIENCE: Duration = Duration::from_secs(60);
/// What the 3x3's smallest tables, a first solution's search and the program itself take.
const LEAST_BESIDE_TABLES: u64 = 35_000_000;
/// What the 3x3's default tables add to that.
const DEFAULT_TABLES: u64 = 35_000_000;
/// Unless it is told otherwise, a search takes at most this, or a sixteenth of the device's memory.
const USUAL_SEARCH_BYTES: u64 = 700_000_000;

type Listener<'a> = &'a mut (dyn FnMut(SolveProgress<Move>) + Send);

impl Engine {
    /// Solves a cube from the 4x4 to the 7x7, in outer block turns. It may end held any way.
    ///
    /// Its tables are built first unless they are cached, and `time` counts from then.
    pub fn solve_large(
        &self,
        stickers: &Stickers,
        options: &SolveOptions,
        cancel: &Cancel,
        progress: &mut (dyn FnMut(SolveProgress<Move>) + Send),
    ) -> Result<Solution<Move>, Error> {
        let puzzle = stickers.puzzle();
        require(puzzle, Ability::Solve)?;
        if options.optimal || options.metric != Metric::HalfTurn {
            return Err(unable(puzzle, Ability::Aim));
        }
        check(&Entry { stickers: *stickers, palette: Palette::colour_initials() })?;
        let problem = Problem::of(stickers).ok_or_else(|| unable(puzzle, Ability::Solve))?;
        if let Some(max_length) = options.max_length.filter(|&it| it < problem.at_least()) {
            return Err(Error::NoSolution(max_length));
        }
        let needed = problem.table_sets().iter().map(|set| set.bytes() as u64).sum::<u64>()
            + LEAST_BESIDE_TABLES;
        let usual =
            needed + DEFAULT_TABLES + USUAL_SEARCH_BYTES.min(self.platform.memory().bytes / 16);
        let too_small = || {
            Error::OutOfRange(message!("table-too-small", megabytes = needed.div_ceil(1_000_000)))
        };
        let spare = options.memory.unwrap_or(usual).checked_sub(needed).ok_or_else(too_small)?;

        let progress: Mutex<Listener> = Mutex::new(progress);
        let mut tables = Vec::new();
        for (done, &set) in problem.table_sets().iter().enumerate() {
            let table = self.tables.reduction(set, cancel, &|building| {
                let building = building.among(problem.table_sets(), done);
                progress.lock().unwrap_or_else(PoisonError::into_inner)(SolveProgress::Building(
                    building,
                ));
            })?;
            tables.push((set, table));
        }
        let time = options.time.or(options.max_length.map(|_| PATIENCE));
        let (two_phase, spare) = match spare.checked_sub(DEFAULT_TABLES).filter(|_| time.is_some())
        {
            Some(spare) => (self.tables.two_phase()?, spare),
            None => (self.tables.starter()?, spare),
        };
        let goal = Goal {
            enough: if options.time.is_some() {
                None
            } else {
                options.max_length.or(Some(usize::MAX))
            },
            threads: self.platform.threads(options.threads),
            part: options.part,
            memory: spare.min(self.platform.room_for_tables()).try_into().unwrap_or(usize::MAX),
        };
        let watch = Watch {
            stickers,
            problem: &problem,
            cancel,
            progress,
            started: self.stopwatch(),
            time,
            found_after: Mutex::default(),
        };
        let tables = Vec::from_iter(tables.iter().map(|(set, table)| (*set, (***table).as_ref())));
        let best = problem.search(&tables, &two_phase, goal, &watch)?;
        cancel.check()?;
        let best = best.and_then(|turns| watch.checked(turns));
        match (best, options.max_length) {
            (None, _) => {
                Err(Error::Internal(format!("it has no answer that solves {}", facelets(stickers))))
            }
            (Some(best), Some(max_length)) if best.length > max_length => {
                Err(Error::OutOfTime(max_length))
            }
            (Some(best), _) => Ok(best),
        }
    }
}

/// Gives the search a clock, and checks what it finds.
struct Watch<'a> {
    stickers: &'a Stickers,
    problem: &'a Problem,
    cancel: &'a Cancel,
    progress: Mutex<Listener<'a>>,
    started: Stopwatch<'a>,
    time: Option<Duration>,
    /// When the latest solution was told.
    found_after: Mutex<Option<Duration>>,
}

impl Watch<'_> {
    fn checked(&self, turns: Vec<Move>) -> Option<Solution<Move>> {
        let found_after = *self.found_after.lock().unwrap_or_else(PoisonError::into_inner);
        let (length, elapsed) =
            (turns.len(), found_after.unwrap_or_else(|| self.started.elapsed()));
        let optimal = length <= self.problem.at_least();
        self.stickers.after(&turns).is_solved().then_some(Solution {
            turns,
            length,
            optimal,
            elapsed,
            nodes: 0,
        })
    }
}

impl Observer for Watch<'_> {
    fn improved(&self, turns: &[Move]) {
        *self.found_after.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(self.started.elapsed());
        if let Some(solution) = self.checked(turns.into()) {
            self.progress.lock().unwrap_or_else(PoisonError::into_inner)(SolveProgress::Improved(
                &solution,
            ));
        }
    }

    fn time_used(&self) -> f64 {
        let share = |time: Duration| {
            self.started.elapsed().div_duration_f64(time.max(Duration::from_nanos(1)))
        };
        self.time.map_or(0.0, share)
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }
}
