//! 95% intervals that still hold with few hits, or none.

use statrs::distribution::{ContinuousCDF, Gamma, Normal};
use statrs::function::beta::beta_reg;

const TAIL: f64 = 0.025;
/// With this many hits and misses, Wilson's interval is the exact one to within 0.01% of its ends.
const MANY: u64 = 10_000;
/// Beyond this, the beta function loses more digits than its gamma limit does.
const MOST_SAMPLES_FOR_BETA: u64 = 10_000_000;

/// How many standard deviations a 95% interval of a normal distribution reaches to each side.
pub fn z_score() -> f64 {
    Normal::standard().inverse_cdf(1.0 - TAIL)
}

/// The Clopper–Pearson interval for the chance of a hit.
pub(crate) fn of_share(hits: u64, samples: u64) -> [f64; 2] {
    let misses = samples - hits;
    if misses < hits {
        let [low, high] = of_share(misses, samples);
        return [1.0 - high, 1.0 - low];
    }
    let (k, n) = (hits as f64, samples as f64);
    if hits >= MANY {
        let z = z_score();
        let spread = z * (k * (n - k) / n + z * z / 4.0).sqrt();
        return [-spread, spread].map(|side| (k + z * z / 2.0 + side) / (n + z * z));
    }
    let quantile = |a: f64, b: f64, probability: f64| match Gamma::new(a, 1.0) {
        Err(_) => 0.0,
        Ok(_) if samples <= MOST_SAMPLES_FOR_BETA => beta_quantile(a, b, probability),
        Ok(gamma) => -(-gamma.inverse_cdf(probability) / (b + (a - 1.0) / 2.0)).exp_m1(),
    };
    [quantile(k, n - k + 1.0, TAIL), quantile(k + 1.0, n - k, 1.0 - TAIL)]
}

/// By bisection, because the library's own inverse never returns for some large `b`.
fn beta_quantile(a: f64, b: f64, probability: f64) -> f64 {
    (1..=64).fold(0.0, |low, bit| {
        let middle = low + 0.5f64.powi(bit);
        if middle < 1.0 && beta_reg(a, b, middle) < probability { middle } else { low }
    })
}

/// Fay and Feuer's gamma interval for a mean of weights. It leans upwards, as rare heavy weights
/// demand, and its upper end allows for one more as heavy as the heaviest.
pub(crate) fn of_weights(sum: f64, sum_of_squares: f64, heaviest: f64, samples: u64) -> [f64; 2] {
    let n = samples as f64;
    let variance = (sum_of_squares - sum * sum / n).max(0.0) * n / (n - 1.0);
    [
        gamma_quantile(sum, variance, -z_score()) / n,
        gamma_quantile(sum + heaviest, variance + heaviest * heaviest, z_score()) / n,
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

    /// The binomial distribution is summed term by term, from the lowest that matters.
    #[test]
    fn each_end_leaves_one_tail_beyond_it_at_every_scale() {
        let at_most = |most: u64, samples: u64, chance: f64| {
            let mut log_term = samples as f64 * (-chance).ln_1p();
            (0..most).fold(log_term.exp(), |sum, count| {
                log_term +=
                    (chance / (1.0 - chance) * (samples - count) as f64 / (count + 1) as f64).ln();
                sum + log_term.exp()
            })
        };
        for samples in
            [20_000, MOST_SAMPLES_FOR_BETA, MOST_SAMPLES_FOR_BETA + 1, 100_000_000_000_000]
        {
            for hits in [1, 2, 30, 1000, MANY - 1] {
                let [low, high] = of_share(hits, samples);
                let tails = [1.0 - at_most(hits - 1, samples, low), at_most(hits, samples, high)];
                assert!(
                    tails.iter().all(|tail| (tail - TAIL).abs() < 1e-6),
                    "{hits} of {samples}: {tails:?}"
                );
            }
        }
    }

    #[test]
    fn every_count_of_hits_gets_an_interval_around_its_share() {
        for samples in (0..=14).map(|power| 10u64.pow(power)) {
            for hits in (0..=samples.min(MANY)).filter(|hits| hits < &50 || hits % 97 == 0) {
                let ([low, high], share) = (of_share(hits, samples), hits as f64 / samples as f64);
                assert!(low <= share && share <= high && low < high, "{hits} of {samples}");
            }
        }
    }

    #[test]
    fn the_interval_does_not_jump_where_the_formula_changes() {
        let [exact, wilson] =
            [MANY - 1, MANY].map(|hits| of_share(hits, 1 << 30).map(|end| end / hits as f64));
        assert!((0..2).all(|end| (exact[end] / wilson[end] - 1.0).abs() < 1e-4));
    }
}
