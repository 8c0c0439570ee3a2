//! Bloom filters that keep both bits of a key in one word, so that a lookup is one read.

pub(crate) type Word = [u8; 8];

/// The word of a filter that holds a key, and the key's bits within it.
#[inline]
pub(crate) fn locate(key: u64, words: usize) -> (usize, u64) {
    let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let word = ((hash >> 32) * words as u64) >> 32;
    (word as usize, 1 << (hash >> 26 & 63) | 1 << (hash >> 20 & 63))
}

#[inline]
pub(crate) fn contains(filter: &[Word], key: u64) -> bool {
    let (word, bits) = locate(key, filter.len());
    u64::from_le_bytes(filter[word]) & bits == bits
}

#[inline]
pub(crate) fn insert(filter: &mut [Word], key: u64) {
    let (word, bits) = locate(key, filter.len());
    filter[word] = (u64::from_le_bytes(filter[word]) | bits).to_le_bytes();
}
