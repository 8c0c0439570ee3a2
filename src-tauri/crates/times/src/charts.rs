//! A session of any length, cut down to what a chart can show. DNFs are left out.

use crate::Outcome;

const MOST_POINTS: usize = 60;
/// The trend is the mean of at least so many solves.
const SMOOTHING: usize = 5;
const MOST_BINS: u32 = 14;
const BIN_WIDTHS: [u32; 12] =
    [100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 60_000, 300_000, 1_200_000, 14_400_000];

/// Some solves in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrendPoint {
    /// The number of the last of them, from 1.
    pub number: u32,
    /// The fastest of them.
    pub fastest: u32,
    /// The slowest.
    pub slowest: u32,
    /// Their mean, with the solves before them if they are few.
    pub mean: u32,
}

/// How the times are spread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    /// Where the first bin starts.
    pub from: u32,
    /// The width of a bin.
    pub width: u32,
    /// The solves in each. The slowest 2% do not widen the chart, and count in its last bin.
    pub bins: Vec<u32>,
    /// The mean of all times, rounded.
    pub mean: Outcome,
    /// Their standard deviation, likewise.
    pub deviation: Outcome,
}

fn times(outcomes: &[Outcome]) -> impl Iterator<Item = u32> {
    outcomes.iter().filter_map(|outcome| outcome.milliseconds())
}

/// What one pass over some times gives. Whole numbers keep it quick, and exact.
struct Totals {
    count: u64,
    sum: u64,
    fastest: u32,
    slowest: u32,
}

impl Totals {
    fn of(times: impl Iterator<Item = u32>) -> Option<Totals> {
        let mut totals = Totals { count: 0, sum: 0, fastest: u32::MAX, slowest: 0 };
        for time in times {
            (totals.count, totals.sum) = (totals.count + 1, totals.sum + u64::from(time));
            (totals.fastest, totals.slowest) = (totals.fastest.min(time), totals.slowest.max(time));
        }
        (totals.count > 0).then_some(totals)
    }

    fn mean(&self) -> f64 {
        self.sum as f64 / self.count as f64
    }
}

/// The whole session, from its first solve.
pub fn trend(outcomes: &[Outcome]) -> Vec<TrendPoint> {
    let each = outcomes.len().div_ceil(MOST_POINTS).max(1);
    let point = |(at, own): (usize, &[Outcome])| {
        let end = at * each + own.len();
        let totals @ Totals { fastest, slowest, .. } = Totals::of(times(own))?;
        let smoothed = &outcomes[end.saturating_sub(each.max(SMOOTHING))..end];
        let smoothed =
            if smoothed.len() == own.len() { totals } else { Totals::of(times(smoothed))? };
        Some(TrendPoint {
            number: end as u32,
            fastest,
            slowest,
            mean: smoothed.mean().round() as u32,
        })
    };
    outcomes.chunks(each).enumerate().filter_map(point).collect()
}

/// A histogram, unless there is no time.
pub fn spread(outcomes: &[Outcome]) -> Option<Spread> {
    let mut all = Vec::with_capacity(outcomes.len());
    let totals = Totals::of(times(outcomes).inspect(|&time| all.push(time)))?;
    let (fastest, middle, count) = (totals.fastest, totals.mean(), all.len());
    let slow = *all.select_nth_unstable(count - 1 - count / 50).1;
    let fits = |width: &u32| slow / width - fastest / width < MOST_BINS;
    let width = BIN_WIDTHS.into_iter().find(fits)?;
    let (first, last) = (fastest / width, slow / width);
    let mut bins = vec![0; (last - first + 1) as usize];
    let mut squares = 0.0;
    for &time in &all {
        bins[((time / width).min(last) - first) as usize] += 1;
        squares += (f64::from(time) - middle).powi(2);
    }
    let variance = squares / count as f64;
    let [mean, deviation] =
        [middle, variance.sqrt()].map(|time| Outcome::Timed((time / 10.0).round() as u32 * 10));
    Some(Spread { from: first * width, width, bins, mean, deviation })
}
