//! 95% intervals that still hold with few hits, or none.

const TAIL: f64 = 0.025;
/// The normal distribution has one tail beyond this.
const Z: f64 = 1.959_963_984_540_054;
/// With this many hits and misses, Wilson's interval is the exact one to within 0.01% of its ends.
const MANY: u64 = 10_000;

/// The Clopper–Pearson interval for the chance of a hit.
pub(crate) fn of_share(hits: u64, samples: u64) -> [f64; 2] {
    let misses = samples - hits;
    if misses < hits {
        let [low, high] = of_share(misses, samples);
        return [1.0 - high, 1.0 - low];
    }
    let (k, n) = (hits as f64, samples as f64);
    if hits >= MANY {
        let spread = Z * (k * (n - k) / n + Z * Z / 4.0).sqrt();
        return [-spread, spread].map(|side| (k + Z * Z / 2.0 + side) / (n + Z * Z));
    }
    // The chance at which a count of at most `most` has this probability.
    let solve = |most: u64, probability: f64| {
        let (mut low, mut high) = (0.0, (2.0 * (k + 4.0) / n).min(1.0));
        for _ in 0..60 {
            let middle = (low + high) / 2.0;
            *(if at_most(most, samples, middle) > probability { &mut low } else { &mut high }) =
                middle;
        }
        low
    };
    [hits.checked_sub(1).map_or(0.0, |fewer| solve(fewer, 1.0 - TAIL)), solve(hits, TAIL)]
}

/// The binomial distribution function, summed outwards from its peak so that nothing underflows.
fn at_most(most: u64, samples: u64, chance: f64) -> f64 {
    let odds = chance / (1.0 - chance);
    let ratio = |count: u64| odds * (samples - count) as f64 / (count + 1) as f64;
    let peak = ((samples as f64 * chance) as u64).min(samples);
    let upwards = (peak..samples).map(|count| (count + 1, ratio(count)));
    let downwards = (0..peak).rev().map(|count| (count, ratio(count).recip()));
    let (mut below, mut all) = (f64::from(peak <= most), 1.0);
    for side in [&mut { upwards } as &mut dyn Iterator<Item = (u64, f64)>, &mut { downwards }] {
        let mut term = 1.0;
        for (count, ratio) in side {
            term *= ratio;
            all += term;
            below += if count <= most { term } else { 0.0 };
            if term < 1e-18 {
                break;
            }
        }
    }
    below / all
}

/// Fay and Feuer's gamma interval for a mean of weights. It leans upwards, as rare heavy weights
/// demand, and its upper end allows for one more as heavy as the heaviest.
pub(crate) fn of_weights(sum: f64, sum_of_squares: f64, heaviest: f64, samples: u64) -> [f64; 2] {
    let n = samples as f64;
    let variance = (sum_of_squares - sum * sum / n).max(0.0) * n / (n - 1.0);
    [
        gamma_quantile(sum, variance, -Z) / n,
        gamma_quantile(sum + heaviest, variance + heaviest * heaviest, Z) / n,
    ]
}

/// Wilson and Hilferty's approximation, for a gamma distribution with this mean and variance.
fn gamma_quantile(mean: f64, variance: f64, z: f64) -> f64 {
    let spread = variance / (9.0 * mean * mean);
    let root = (1.0 - spread + z * spread.sqrt()).max(0.0);
    mean * root * root * root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_get_the_published_exact_intervals() {
        for (hits, samples, expected) in [
            (0, 1, [0.0, 0.975]),
            (0, 10, [0.0, 0.3085]),
            (1, 10, [0.002529, 0.4450]),
            (5, 10, [0.1871, 0.8129]),
            (10, 10, [0.6915, 1.0]),
            (0, 1_000_000_000_000, [0.0, 3.6889e-12]),
            (3, 1_000_000_000, [0.6187e-9, 8.767e-9]),
        ] {
            let found = of_share(hits, samples);
            let is_close = |end: usize| (found[end] - expected[end]).abs() <= 2e-4 * expected[end];
            assert!(is_close(0) && is_close(1), "{hits} of {samples}: {found:?}");
        }
    }

    #[test]
    fn the_interval_does_not_jump_where_the_formula_changes() {
        let [exact, wilson] =
            [MANY - 1, MANY].map(|hits| of_share(hits, 1 << 30).map(|end| end / hits as f64));
        assert!((0..2).all(|end| (exact[end] / wilson[end] - 1.0).abs() < 1e-4));
    }
}
