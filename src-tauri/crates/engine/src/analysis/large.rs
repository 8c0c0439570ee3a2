//! The estimate for a large cube, run after run until it is close enough.

use untwist_count::{Population, Runs, states_of_cube};
use untwist_cube::{Ability, Puzzle};

use super::counting::{TRACE_GROWTH, check_samples};
use super::{Answer, Estimate, MAX_SAMPLES, Reading, Work};
use crate::{Error, parallel, require};

/// How far either end of the interval may be from the estimate, as a share of that. It is a little
/// under 1%, so that the rounded ends are within that too.
const CLOSE_ENOUGH: f64 = 0.008;

pub(super) fn estimate(
    puzzle: Puzzle,
    samples: Option<u64>,
    seed: u64,
    work: &mut Work,
) -> Result<Answer, Error> {
    require(puzzle, Ability::Estimate)?;
    let most = samples.unwrap_or(MAX_SAMPLES);
    check_samples(most)?;
    let (population, total) = (Population::new(puzzle), states_of_cube(puzzle));
    let states: f64 = total.parse().unwrap_or(f64::NAN);
    let reading = |runs: &Runs| {
        let [estimate, low, high] = runs.share().map(|share| share * states);
        Reading { estimate, low, high, samples: runs.samples, hits: runs.hits }
    };
    let answer = |last: Reading, trace: &[Reading]| {
        let earlier = trace.iter().copied().filter(|reading| reading.samples < last.samples);
        let trace = earlier.chain([last]).collect();
        Answer::Estimate(Estimate { last, total: total.clone(), levels: Vec::new(), trace })
    };
    let (mut runs, mut trace) = (Runs::default(), Vec::<Reading>::new());
    let run = |number| population.run(seed, number, most);
    // Stopping with no error is how it ends when it is close enough.
    let stopped = parallel::try_for_each(0..Runs::needed_for(most), work.threads, run, |more| {
        runs.add(&more);
        let now = reading(&runs);
        let is_due = trace
            .last()
            .is_none_or(|last| now.samples as f64 >= last.samples as f64 * TRACE_GROWTH);
        trace.extend((is_due && now.low > 0.0).then_some(now));
        let margin = (now.high - now.estimate).max(now.estimate - now.low) / now.estimate;
        let done =
            samples.map_or((CLOSE_ENOUGH / margin).powi(2), |all| now.samples as f64 / all as f64);
        if done >= 1.0 {
            return Err(None);
        }
        work.reach(done, || (now.low > 0.0).then(|| answer(now, &trace))).map_err(Some)
    });
    stopped.err().flatten().map_or_else(|| Ok(answer(reading(&runs), &trace)), Err)
}
