//! Proving a 3x3 solution shortest: a quick solution from above, and a bound that climbs to meet it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use untwist_cube::Cube;
use untwist_solve::Metric;
use untwist_solve::optimal::Query;

use crate::solving::Listener;
use crate::{Cancel, Engine, Error, Job, Part, Solution, SolveOptions, SolveProgress};

/// A proof keeps back a tenth of its time, up to this, to shorten the solution if it cannot finish.
const MOST_KEPT_BACK: Duration = Duration::from_secs(2);

/// A search's plan follows from its table. So that the parts of a proof cover one plan, a part
/// with a table of any other radius does all the work itself.
const SHARED_RADIUS: usize = 9;

impl Engine {
    /// One shortest solution, or all. If the time runs out, there is only an unproved one.
    pub(crate) fn prove(
        &self,
        cube: &Cube,
        options: &SolveOptions,
        all: bool,
        cancel: &Cancel,
        progress: Listener,
    ) -> Result<Vec<Solution>, Error> {
        let started = self.stopwatch();
        let quick = SolveOptions { max_length: None, time: None, ..options.clone() };
        let known = self.two_phase(cube, &quick, cancel, progress)?;
        let max_length = options.max_length.unwrap_or(usize::MAX);
        let is_short_enough = known.length <= max_length;
        if !all && is_short_enough && (known.optimal || !options.optimal) {
            return Ok(vec![known]);
        }

        let (job, progress) =
            (Job { cancel: cancel.clone(), threads: options.threads }, Mutex::new(progress));
        let tell =
            |item: SolveProgress| progress.lock().unwrap_or_else(PoisonError::into_inner)(item);
        let kept_back = options.time.filter(|_| !all).map(|time| (time / 10).min(MOST_KEPT_BACK));
        let deadline = options.time.map(|time| time - kept_back.unwrap_or_default());
        let should_stop =
            || cancel.is_cancelled() || deadline.is_some_and(|time| started.elapsed() >= time);
        let SolveOptions { metric, memory, instructions, .. } = *options;
        // In quarter turns, a cube's solutions are all odd or all even.
        let step = if metric == Metric::QuarterTurn { 2 } else { 1 };
        let (mut length, mut nodes) =
            (if known.optimal { known.length } else { known.length % step }, 0);
        while length <= max_length {
            tell(SolveProgress::AtLeast(length));
            if length == known.length && !all {
                return Ok(vec![Solution {
                    optimal: true,
                    elapsed: started.elapsed(),
                    nodes,
                    ..known
                }]);
            }
            let is_building = AtomicBool::new(false);
            let prover =
                self.tables.optimal(length, metric, memory, options.part, &job, &|building| {
                    is_building.store(true, Relaxed);
                    tell(SolveProgress::Building(building))
                })?;
            // Said again, so that nobody goes on showing a build that is over.
            if is_building.into_inner() {
                tell(SolveProgress::AtLeast(length));
            }
            let is_shared = !all && prover.solver.size().radius() == SHARED_RADIUS;
            let found = prover.solver.search(
                cube,
                &Query {
                    length,
                    metric,
                    all,
                    threads: self.platform.threads(job.threads),
                    part: if is_shared { options.part } else { Part::WHOLE },
                    instructions,
                    should_stop: &should_stop,
                },
            );
            nodes += found.reads;
            cancel.check()?;
            if !found.stopped && !prover.is_intact() {
                continue;
            }
            if found.stopped {
                let mut best = known;
                if kept_back.is_some() {
                    let shortening = SolveOptions { time: kept_back, ..quick };
                    let last = self.two_phase(cube, &shortening, cancel, &mut |_| ())?;
                    if last.length < best.length {
                        tell(SolveProgress::Improved(&last));
                        best = Solution { elapsed: started.elapsed(), ..last };
                    }
                    best.optimal |= best.length == length;
                }
                return if best.length <= max_length && !all {
                    Ok(vec![best])
                } else {
                    Err(Error::OutOfTime(max_length.min(best.length)))
                };
            }
            if !found.solutions.is_empty() {
                let checked = |turns| {
                    Ok(Solution { nodes, ..Solution::checked(cube, turns, metric, true, started)? })
                };
                return found.solutions.into_iter().map(checked).collect();
            }
            if length == known.length {
                return Err(Error::Internal(format!(
                    "its proof missed a solution of {}",
                    cube.facelets()
                )));
            }
            length += step;
        }
        Err(Error::NoSolution(max_length))
    }
}
