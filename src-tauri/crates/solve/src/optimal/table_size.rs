//! How some memory is shared out among the filters.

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
    radius: usize,
    outer_words: u64,
}

impl TableSize {
    /// Changes whenever the same size would be generated differently. Tables of version 1 have no
    /// regions, and can still be searched.
    pub const VERSION: u32 = 2;

    /// The best size in this many bytes, or else the smallest, which takes about a megabyte.
    pub fn within(bytes: u64) -> TableSize {
        let in_radius = |radius: usize| {
            let left =
                (bytes / 8).saturating_sub(TableSize { radius, outer_words: 0 }.words().sum());
            TableSize { radius, outer_words: left.min(words(radius, *OUTER_BITS_PER_KEY.end())) }
        };
        let is_worthwhile =
            |size: &TableSize| size.outer_words >= words(size.radius, *OUTER_BITS_PER_KEY.start());
        RADII.rev().map(in_radius).find(is_worthwhile).unwrap_or(TableSize::with_radius(0))
    }

    /// The largest size with a radius, or with the nearest that there is.
    pub fn with_radius(radius: usize) -> TableSize {
        let radius = radius.clamp(*RADII.start(), *RADII.end());
        TableSize { radius, outer_words: words(radius, *OUTER_BITS_PER_KEY.end()) }
    }

    /// How many moves the table sees ahead. Each one more makes a search up to 13 times faster.
    pub fn radius(self) -> usize {
        self.radius
    }

    /// Roughly how long one core takes to generate the table, in seconds.
    pub fn core_seconds(self) -> f64 {
        // Writes get slower once a table outgrows the processor's cache of addresses.
        let seconds_per_key = if self.radius > 10 { 80e-9 } else { 32e-9 };
        words(self.radius, 64) as f64 * seconds_per_key
    }

    /// The size of the table.
    pub fn bytes(self) -> u64 {
        8 * self.words().sum::<u64>()
    }

    /// Whether its outermost filter has a region for each class. A small one stays in the caches anyway.
    pub(super) fn has_regions(self) -> bool {
        self.radius >= 8
    }

    /// The words of each filter: that of the near cubes, then one for each distance from 0.
    pub(super) fn words(self) -> impl Iterator<Item = u64> {
        let inner = (0..self.radius).map(|distance| words(distance, INNER_BITS_PER_KEY).max(512));
        std::iter::once(NEAR_WORDS).chain(inner).chain([self.outer_words])
    }
}

/// About 14 billion keys are within 11 moves, and each move less divides that by about 12.4.
fn words(distance: usize, bits_per_key: u64) -> u64 {
    let keys = (distance..*RADII.end()).fold(14_185_600_000, |keys: u64, _| keys * 10 / 124);
    keys * bits_per_key / 64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_fits_its_memory_and_is_known_by_its_size() {
        for bytes in (0..64).map(|step| (1.3e6 * 1.2f64.powi(step)) as u64) {
            let size = TableSize::within(bytes);
            assert!(size.bytes() <= bytes);
            assert_eq!(TableSize::within(size.bytes()), size);
        }
        assert_eq!(
            [0, 20 << 20, 200 << 20, 1 << 30].map(|bytes| TableSize::within(bytes).radius()),
            [6, 8, 9, 10]
        );
    }
}
