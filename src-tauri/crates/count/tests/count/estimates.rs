use untwist_count::{Estimate, Estimator, Method, Rule, Tally, Tree};
use untwist_cube::Size;

use crate::{POCKET_DIAGONALS, POCKET_SIDES, STANDARD_SIDES};

fn estimate(tree: &Tree, method: Method, seed: u64, samples: u64) -> Estimate {
    let (estimator, mut tally) = (Estimator { tree, method, seed }, Tally::default());
    (0..estimator.batches(samples)).for_each(|number| tally.add(&estimator.batch(number, samples)));
    estimator.estimate(&tally)
}

/// The share of seeds whose interval holds the exact count.
fn coverage(size: Size, rule: Rule, method: Method, samples: u64, seeds: u64) -> f64 {
    let exact = match (size, rule) {
        (Size::Two, Rule::Sides) => POCKET_SIDES,
        (Size::Two, Rule::Diagonals) => POCKET_DIAGONALS,
        (Size::Three, _) => STANDARD_SIDES,
    };
    let tree = Tree::new(size, rule);
    let covers = |&seed: &u64| {
        let Estimate { low, high, .. } = estimate(&tree, method, seed, samples);
        (low..=high).contains(&(exact as f64))
    };
    let share = (0..seeds).filter(covers).count() as f64 / seeds as f64;
    println!(
        "{size}, {rule:?}, {method:?}, {samples} samples, {seeds} seeds: {:.1}%",
        100.0 * share
    );
    share
}

#[test]
fn intervals_cover_the_exact_count_about_95_times_in_100() {
    for (size, rule, method, samples, seeds) in [
        (Size::Two, Rule::Sides, Method::Sample, 20_000, 1000),
        (Size::Two, Rule::Diagonals, Method::Sample, 50_000, 1000),
        (Size::Three, Rule::Sides, Method::Sample, 3_000_000, 200),
        (Size::Two, Rule::Sides, Method::Tree, 10_000, 1000),
        (Size::Two, Rule::Diagonals, Method::Tree, 10_000, 1000),
        (Size::Three, Rule::Sides, Method::Tree, 20_000, 1000),
    ] {
        assert!((0.92..=0.985).contains(&coverage(size, rule, method, samples, seeds)));
    }
}

#[test]
fn intervals_stay_honest_with_few_hits_or_none() {
    for samples in [1, 10, 100, 300] {
        for size in Size::ALL {
            assert!(coverage(size, Rule::Sides, Method::Tree, samples, 1000) >= 0.93);
            assert!(coverage(size, Rule::Sides, Method::Sample, samples * 100, 1000) >= 0.93);
        }
    }
    let none = estimate(&Tree::new(Size::Three, Rule::Diagonals), Method::Sample, 1, 1000);
    assert_eq!((none.hits, none.estimate, none.low), (0, 0.0, 0.0));
    assert!((none.high / 4.3252e19 - 0.003682).abs() < 1e-6);
}

#[test]
fn the_tree_starts_as_the_earlier_study_did_and_ends_at_its_estimate() {
    let found = estimate(&Tree::new(Size::Three, Rule::Sides), Method::Tree, 1, 4_000_000);
    let exact: Vec<_> = found
        .levels
        .iter()
        .filter(|level| level.exact)
        .map(|level| (level.pieces, level.nodes))
        .collect();
    assert_eq!(exact, [(1, 24.0), (4, 32_142.0)]);
    assert_eq!(
        found.levels.last().map(|level| (level.pieces, level.nodes)),
        Some((20, found.estimate))
    );
    assert!((found.estimate / STANDARD_SIDES as f64 - 1.0).abs() < 0.01);
}
