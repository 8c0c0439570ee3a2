//! Means of distances, and how sure they are where the cubes are samples.

use untwist_count::z_score;
use untwist_cube::words::{Argument, Message, message};

use super::{Distances, Margins, Precision};

/// With fewer cubes of either kind, a normal interval would promise more than it keeps.
const FEWEST_FOR_MARGINS: u32 = 30;

/// The sum of some function of the distance, over all the cubes.
fn total(counts: &[u32], of: impl Fn(f64) -> f64) -> f64 {
    counts
        .iter()
        .zip(0..)
        .map(|(&count, distance)| f64::from(count) * of(f64::from(distance)))
        .sum()
}

fn mean(counts: &[u32]) -> f64 {
    total(counts, |distance| distance) / total(counts, |_| 1.0).max(1.0)
}

fn margin(counts: &[u32]) -> f64 {
    let (cubes, mean) = (total(counts, |_| 1.0), mean(counts));
    z_score() * (total(counts, |distance| (distance - mean).powi(2)) / (cubes - 1.0) / cubes).sqrt()
}

impl Distances {
    /// The mean of all cubes and then of those with no equal neighbours, each with its margin, in the
    /// digits that it earns. Too few samples have no margins.
    pub fn written_means(&self) -> Option<[[String; 2]; 2]> {
        let written = |mean: f64, margin: f64| {
            let precision = super::Precision::of_width(2.0 * margin);
            precision
                .mean_and_margin(mean, margin)
                .map(|it| format!("{it:.*}", precision.decimals()))
        };
        let margins = self.margins.as_ref()?;
        Some([
            written(self.mean_of_all, margins.all),
            written(self.mean_of_no_equal_neighbours, margins.no_equal_neighbours),
        ])
    }

    /// What the samples allow one to say, in any language, if they have margins.
    pub fn verdict(&self) -> Option<Message> {
        let gap = self.mean_of_no_equal_neighbours - self.mean_of_all;
        Some(verdict(gap, self.margins.as_ref()?.difference))
    }

    pub(super) fn new(all: Vec<u32>, no_equal_neighbours: Vec<u32>) -> Distances {
        Distances {
            mean_of_all: mean(&all),
            mean_of_no_equal_neighbours: mean(&no_equal_neighbours),
            margins: None,
            all,
            no_equal_neighbours,
        }
    }

    /// The nearest states are no fair sample, so they get no means.
    pub(super) fn of_nearest(all: Vec<u32>, no_equal_neighbours: Vec<u32>) -> Distances {
        Distances {
            mean_of_all: 0.0,
            mean_of_no_equal_neighbours: 0.0,
            ..Distances::new(all, no_equal_neighbours)
        }
    }

    pub(super) fn of_samples(all: Vec<u32>, no_equal_neighbours: Vec<u32>) -> Distances {
        let distances = Distances::new(all, no_equal_neighbours);
        let kinds = [&distances.all, &distances.no_equal_neighbours];
        if kinds.iter().any(|counts| counts.iter().sum::<u32>() < FEWEST_FOR_MARGINS) {
            return distances;
        }
        let [all, no_equal_neighbours] = kinds.map(|counts| margin(counts));
        let difference = all.hypot(no_equal_neighbours);
        let verdict =
            verdict(distances.mean_of_no_equal_neighbours - distances.mean_of_all, difference)
                .to_string();
        Distances {
            margins: Some(Margins { all, no_equal_neighbours, difference, verdict }),
            ..distances
        }
    }
}

fn verdict(gap: f64, margin: f64) -> Message {
    let precision = Precision::of_width(2.0 * margin);
    let [low, high] = precision.interval(gap.abs() - margin, gap.abs() + margin);
    let digits = |moves: f64| Argument::Digits(format!("{:.*}", precision.decimals(), moves.abs()));
    let key = if low > 0.0 { "verdict-clear" } else { "verdict-unclear" };
    let way = if gap >= 0.0 { "harder" } else { "easier" };
    message!(key, way, low = digits(low), high = digits(high))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verdict_is_no_stronger_than_its_samples() {
        let margins = |scale: u32| {
            Distances::of_samples(vec![5 * scale, 5 * scale], vec![4 * scale, 6 * scale]).margins
        };
        assert_eq!(margins(2), None);
        let few = margins(10).unwrap();
        assert!((few.all - 0.09849).abs() < 1e-5 && (few.difference - 0.13789).abs() < 1e-5);
        assert!(
            few.verdict.contains("no clear difference")
                && few.verdict.contains("0.04 moves easier and 0.24 moves harder")
        );
        assert!(margins(1000).unwrap().verdict.contains("seem harder, by 0.086 to 0.114"));
    }
}
