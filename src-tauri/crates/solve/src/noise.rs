//! A fixed sequence of numbers that look random. Filters are built from it, so it may not change.

/// The number after this one. Its high bits are the good ones.
pub(crate) const fn after(noise: u64) -> u64 {
    noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1)
}
