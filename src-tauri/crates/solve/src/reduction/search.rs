//! A whole search: a first solution soon, and then wider attempts for as long as there is time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use untwist_cube::{Move, Stickers};

use super::candidate::Candidate;
use super::finishing::{Finisher, Observer};
use super::layout::LAYOUT;
use super::nearby::{PROVED_LENGTH, Seams};
use super::pace::Pace;
use super::parity;
use super::pieces::Pieces;
use super::step::Step;
use super::table_set::{Reducer, TableSet};
use super::three::{reduced, side_of};
use crate::threads::on_threads;
use crate::two_phase::TwoPhaseSolver;
use crate::{Part, TableError};

/// Of the reductions that an attempt finds, so many are finished.
const MOST_FINISHED: usize = 200;
/// An attempt that measures the speed takes about one part in so many of the time that is left.
const TRIAL_SHARE: usize = 8;
/// The share of its time that an attempt plans to use, as its speed is only known roughly.
const PLANNED_SHARE: f64 = 0.85;

/// How a size spends its time and memory.
struct Effort {
    first_width: usize,
    /// The polls of the two-phase search that the first solution gets.
    first_polls: f64,
    /// What an attempt needs for each unit of its width, at its widest phase.
    bytes_per_width: usize,
    /// The share of the time that goes on reductions. The rest goes on their 3x3s.
    reducing: f64,
}

impl Effort {
    fn for_side(side: usize) -> Effort {
        let beams =
            Effort { first_width: 4000, first_polls: 100.0, bytes_per_width: 2500, reducing: 0.9 };
        match side {
            // Its reductions gain little from more time, and its 3x3 much.
            4 => Effort { first_width: 200, first_polls: 1.0, bytes_per_width: 400, reducing: 0.5 },
            5 => Effort { first_width: 8000, ..beams },
            _ => beams,
        }
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// The length that is good enough. Without one, it shortens until its time is up.
    pub enough: Option<usize>,
    /// How many threads may shorten. The first solution does not depend on it.
    pub threads: usize,
    /// Its share of the shortening.
    pub part: Part,
    /// The bytes that the search may take beside its tables. The first solution takes about 20 MB.
    pub memory: usize,
}

/// A solvable cube from the 4x4 to the 7x7, and what can be said of it without tables.
pub struct Problem {
    stickers: Stickers,
    pieces: Pieces,
    shortcut: Option<Shortcut>,
}

enum Shortcut {
    Shortest(Vec<Step>),
    /// Ways to cubes that outer turns solve, the shortest first.
    Reductions(Vec<Vec<Step>>),
}

impl Problem {
    /// None for any other puzzle, and for stickers that cannot be solved.
    pub fn of(stickers: &Stickers) -> Option<Problem> {
        let side = stickers.puzzle().cube_side().filter(|side| (4..=7).contains(side))?;
        let pieces = Pieces::of(&stickers.named_by_faces()?, side);
        let seams = Seams::for_cube(stickers);
        let shortcut = seams.shortest(stickers).map(Shortcut::Shortest).or_else(|| {
            let mut ways = if reduced(stickers).is_some() {
                vec![Vec::new()]
            } else {
                parity::reductions(stickers)
            };
            ways.extend(seams.closed(stickers));
            ways.sort_by_cached_key(Vec::len);
            (!ways.is_empty()).then_some(Shortcut::Reductions(ways))
        });
        Some(Problem { stickers: *stickers, pieces, shortcut })
    }

    /// The tables that its search needs. A cube that is nearly done needs none.
    pub fn table_sets(&self) -> &'static [TableSet] {
        if self.shortcut.is_some() { &[] } else { TableSet::for_side(side_of(&self.stickers)) }
    }

    /// It is proved that no solution is shorter than this.
    pub fn at_least(&self) -> usize {
        match &self.shortcut {
            Some(Shortcut::Shortest(way)) => way.len(),
            _ => PROVED_LENGTH + 1,
        }
    }

    /// The shortest solution that it finds, in outer block turns. None if it is cancelled first.
    pub fn search(
        &self,
        tables: &[(TableSet, &[u8])],
        two_phase: &TwoPhaseSolver,
        goal: Goal,
        observer: &dyn Observer,
    ) -> Result<Option<Vec<Move>>, TableError> {
        let search = Search {
            problem: self,
            finisher: Finisher::new(&self.stickers, two_phase, observer),
            goal,
            effort: Effort::for_side(side_of(&self.stickers)),
        };
        match &self.shortcut {
            Some(Shortcut::Shortest(way)) => search.finisher.offer(way.iter().copied(), true),
            Some(Shortcut::Reductions(ways)) => {
                search.finish_first(ways);
                search.finish_last(ways, goal.threads);
            }
            None => search.reduce(tables)?,
        }
        Ok(search.finisher.best().take())
    }
}

struct Search<'a> {
    problem: &'a Problem,
    finisher: Finisher<'a>,
    goal: Goal,
    effort: Effort,
}

impl Search<'_> {
    fn side(&self) -> usize {
        side_of(&self.problem.stickers)
    }

    fn time_used(&self) -> f64 {
        self.finisher.observer.time_used()
    }

    fn is_over(&self) -> bool {
        let is_enough =
            |length| length <= self.goal.enough.unwrap_or(0).max(self.problem.at_least());
        let is_settled = |length| is_enough(length) || self.time_used() >= 1.0;
        self.finisher.observer.is_cancelled() || self.finisher.length().is_some_and(is_settled)
    }

    fn reduce(&self, tables: &[(TableSet, &[u8])]) -> Result<(), TableError> {
        let (reducer, mut width) = (Reducer::over(tables)?, self.effort.first_width);
        let (begun, mut first) = (self.time_used(), Vec::new());
        for count in 0..LAYOUT.rotations().len() {
            first = self.attempt(&reducer, count, width, Part::WHOLE, f64::INFINITY);
            self.finish_first(&first);
            if self.finisher.length().is_some() || self.is_over() {
                break;
            }
            width += width / 4;
        }
        let time_per_width = (self.time_used() - begun) / width as f64;
        if self.is_over() {
            return Ok(());
        }
        let (next, threads) = (AtomicUsize::new(0), self.goal.threads.max(1));
        let outcomes = on_threads(threads, || {
            let part = self.goal.part.split(next.fetch_add(1, Relaxed), threads);
            self.shorten(&Reducer::over(tables)?, part, width, time_per_width, first.clone());
            Ok(())
        });
        outcomes.into_iter().collect()
    }

    /// One wide attempt does better than many narrow ones. So it measures its speed on a few that
    /// take little of its time, and then makes the widest that fits.
    fn shorten(
        &self,
        reducer: &Reducer,
        part: Part,
        first_width: usize,
        mut time_per_width: f64,
        mut shortest: Vec<Vec<Step>>,
    ) {
        let Effort { bytes_per_width, reducing, .. } = self.effort;
        let widest =
            (self.goal.memory / self.goal.threads.max(1) / bytes_per_width).max(first_width);
        let mut width = first_width;
        for round in 0.. {
            let begun = self.time_used();
            let allowed = reducing * (1.0 - begun);
            let fitting =
                (PLANNED_SHARE * allowed / time_per_width.max(f64::MIN_POSITIVE)) as usize;
            let is_last = fitting < (TRIAL_SHARE + TRIAL_SHARE / 2) * width && fitting <= widest;
            if self.is_over() || is_last && fitting < width {
                break;
            }
            let trial = (fitting / TRIAL_SHARE).clamp(width, TRIAL_SHARE * width).min(widest);
            width = if is_last { fitting } else { trial };
            let count = 1 + round * part.count + part.index;
            let found = self.attempt(reducer, count, width, part, begun + allowed);
            let took = self.time_used() - begun;
            time_per_width = took / width as f64;
            // Another attempt at a 4x4 would find the same, unless it were wider.
            let ends = if self.side() == 4 {
                is_last || width == widest
            } else {
                is_last && self.time_used() > 0.5
            };
            if !ends {
                self.finish_trial(&found, took * (1.0 - reducing) / reducing, width);
            }
            shortest.extend(found);
            shortest.sort_by(|a, b| a.len().cmp(&b.len()).then(a.cmp(b)));
            shortest.dedup();
            shortest.truncate(MOST_FINISHED);
            if ends {
                break;
            }
        }
        self.finish_last(&shortest, 1);
    }

    /// Each count holds the cube another way, which breaks the beams' ties differently.
    fn attempt(
        &self,
        reducer: &Reducer,
        count: usize,
        width: usize,
        part: Part,
        late: f64,
    ) -> Vec<Vec<Step>> {
        let rotation = &LAYOUT.rotations()[if self.side() == 4 { 0 } else { count * 5 % 24 }];
        let pace =
            Pace { width, part, is_late: &|| self.time_used() >= late, stop: &|| self.is_over() };
        let pool = reducer.reduce(
            Candidate::new(self.problem.pieces).rotated(rotation),
            self.side(),
            pace,
        );
        pool.into_iter().flatten().take(MOST_FINISHED).map(|it| it.steps).collect()
    }

    /// It counts work and not time, so that a cube always gets the same first solution.
    fn finish_first(&self, reductions: &[Vec<Step>]) {
        self.finisher.finish(reductions, 1, &|count| count as f64 / self.effort.first_polls);
    }

    /// Where there is no limit of time, the attempt's width stands in for it.
    fn finish_trial(&self, reductions: &[Vec<Step>], share_of_time: f64, width: usize) {
        if share_of_time > 0.0 {
            self.finish_within(reductions, 1, share_of_time);
        } else {
            self.finish_by(reductions, 1, |count| (count * TRIAL_SHARE) as f64 / width as f64);
        }
    }

    fn finish_last(&self, reductions: &[Vec<Step>], threads: usize) {
        self.finish_within(reductions, threads, 1.0 - self.time_used());
    }

    fn finish_within(&self, reductions: &[Vec<Step>], threads: usize, share_of_time: f64) {
        let begun = self.time_used();
        self.finish_by(reductions, threads, |_| (self.time_used() - begun) / share_of_time);
    }

    fn finish_by(
        &self,
        reductions: &[Vec<Step>],
        threads: usize,
        spent: impl Fn(usize) -> f64 + Sync,
    ) {
        if !self.is_over() {
            let spent = |count| if self.is_over() { f64::MAX } else { spent(count) };
            self.finisher.finish(reductions, threads, &spent);
        }
    }
}
