//! The arithmetic of hashes. Pruning tables are built from it, so it may not change.

/// The next of a linear congruential sequence. Its high bits are the well-mixed ones.
pub(crate) const fn next(hash: u64) -> u64 {
    hash.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1)
}

/// The low and the high half of a product.
#[inline(always)]
pub(crate) fn wide_product(a: u64, b: u64) -> (u64, u64) {
    // WebAssembly has no such instruction, and would call a function for each.
    if cfg!(target_family = "wasm") { product_by_halves(a, b) } else { a.carrying_mul(b, 0) }
}

#[inline(always)]
fn product_by_halves(a: u64, b: u64) -> (u64, u64) {
    const LOW: u64 = u32::MAX as u64;
    let middle = (a >> 32) * (b & LOW) + (((a & LOW) * (b & LOW)) >> 32);
    let other = (a & LOW) * (b >> 32) + (middle & LOW);
    (a.wrapping_mul(b), (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_by_halves_is_the_whole_product() {
        let hashes = std::iter::successors(Some(1), |&hash| Some(next(hash))).take(100);
        let values = Vec::from_iter(hashes.chain([0, u32::MAX.into(), 1 << 32, u64::MAX]));
        for (&a, &b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
            assert_eq!(product_by_halves(a, b), a.carrying_mul(b, 0));
        }
    }
}
