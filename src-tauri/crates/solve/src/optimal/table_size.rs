//! How some memory is shared out among the filters.

use crate::Metric;

/// The cubes within this many moves of solved have a filter of their own.
pub(super) const NEAR: usize = 5;
const NEAR_WORDS: u64 = 1 << 17;
const RADII: std::ops::RangeInclusive<usize> = 6..=11;
const INNER_BITS_PER_KEY: u64 = 10;
/// Below this range a filter says yes too often to be worth its radius, and above it gains little.
const OUTER_BITS_PER_KEY: std::ops::RangeInclusive<u64> = 5..=14;

/// The size of a pruning table for shortest solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableSize {
    metric: Metric,
    radius: usize,
    outer_words: u64,
}

impl TableSize {
    /// Changes whenever the same size would be generated differently.
    pub const VERSION: u32 = 2;

    /// The best size in this many bytes, or else the smallest, which takes about a megabyte.
    pub fn within(metric: Metric, bytes: u64) -> TableSize {
        let in_radius = |radius: usize| {
            let largest = TableSize::with_radius(metric, radius);
            let inner = TableSize { outer_words: 0, ..largest }.words().sum();
            largest.min(TableSize { outer_words: (bytes / 8).saturating_sub(inner), ..largest })
        };
        let is_worthwhile = |size: &TableSize| {
            size.outer_words >= words(metric, size.radius, *OUTER_BITS_PER_KEY.start())
        };
        RADII.rev().map(in_radius).find(is_worthwhile).unwrap_or(TableSize::with_radius(metric, 0))
    }

    /// The largest size with a radius, or with the nearest that there is.
    pub fn with_radius(metric: Metric, radius: usize) -> TableSize {
        let radius = radius.clamp(*RADII.start(), *RADII.end());
        TableSize { metric, radius, outer_words: words(metric, radius, *OUTER_BITS_PER_KEY.end()) }
    }

    /// How it counts moves. A search in the other metric is right too, but much slower.
    pub fn metric(self) -> Metric {
        self.metric
    }

    /// How many moves the table sees ahead. Each one more makes a search up to 13 times faster.
    pub fn radius(self) -> usize {
        self.radius
    }

    /// Roughly how long one core takes to generate the table, in seconds.
    pub fn core_seconds(self) -> f64 {
        // Writes get slower once a table outgrows the processor's cache of addresses.
        let keys = keys(self.metric, self.radius) as f64;
        keys * if keys > 2e9 { 80e-9 } else { 32e-9 }
    }

    /// The size of the table.
    pub fn bytes(self) -> u64 {
        8 * self.words().sum::<u64>()
    }

    /// Whether its outermost filter has a region for each class. A small one stays in the caches anyway.
    pub(super) fn has_regions(self) -> bool {
        keys(self.metric, self.radius) > 1_000_000
    }

    /// The words of each filter: that of the near cubes, then one for each distance from 0.
    pub(super) fn words(self) -> impl Iterator<Item = u64> {
        let inner = (0..self.radius)
            .map(move |distance| words(self.metric, distance, INNER_BITS_PER_KEY).max(512));
        std::iter::once(NEAR_WORDS).chain(inner).chain([self.outer_words])
    }
}

/// About how many keys are within a distance: so many within 11 moves, and a fixed share of that for each less.
fn keys(metric: Metric, distance: usize) -> u64 {
    let (most, tenths) = match metric {
        Metric::HalfTurn => (14_185_600_000, 124),
        Metric::QuarterTurn => (560_000_000, 93),
    };
    (distance..*RADII.end()).fold(most, |keys, _| keys * 10 / tenths)
}

fn words(metric: Metric, distance: usize, bits_per_key: u64) -> u64 {
    keys(metric, distance) * bits_per_key / 64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_fits_its_memory_and_is_known_by_its_size() {
        for bytes in (0..64).map(|step| (1.3e6 * 1.2f64.powi(step)) as u64) {
            for metric in [Metric::HalfTurn, Metric::QuarterTurn] {
                let size = TableSize::within(metric, bytes);
                assert!(size.bytes() <= bytes);
                assert_eq!(TableSize::within(metric, size.bytes()), size);
            }
        }
        assert_eq!(
            [0, 20 << 20, 200 << 20, 1 << 30].map(|bytes| TableSize::within(
                Metric::HalfTurn,
                bytes
            )
            .radius()),
            [6, 8, 9, 10]
        );
    }
}
