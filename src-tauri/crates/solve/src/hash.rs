//! A linear congruential sequence of hashes. Pruning tables are built from it, so it may not change.

/// The hash after this one. Its high bits are the well-mixed ones.
pub(crate) const fn next(hash: u64) -> u64 {
    hash.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1)
}
