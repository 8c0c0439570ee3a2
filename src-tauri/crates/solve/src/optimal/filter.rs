//! Bloom filters in which each key has a few bits of one word, so that a question is one read.

use untwist_cube::CubieCube;

const BITS_PER_KEY: u32 = 5;

/// Rotations of these give a key's bits sooner than setting them one by one would.
static PATTERNS: [u64; 256] = {
    let (mut patterns, mut at, mut hash) = ([0u64; 256], 0, 1u64);
    while at < patterns.len() {
        hash = crate::hash::next(hash);
        patterns[at] |= 1 << (hash >> 58);
        at += (patterns[at].count_ones() == BITS_PER_KEY) as usize;
    }
    patterns
};

/// Where a key is in a filter.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub word: usize,
    pub bits: u64,
}

impl Place {
    #[inline(always)]
    pub fn of(key: u64, words: usize) -> Place {
        let hash = scrambled(key).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let word = ((u128::from(hash) * words as u128) >> 64) as usize;
        Place {
            word,
            bits: PATTERNS[usize::from((hash >> 16) as u8)].rotate_left((hash >> 24) as u32),
        }
    }

    /// Never wrongly false.
    #[inline(always)]
    pub fn is_in(self, filter: &[u64]) -> bool {
        filter[self.word] & self.bits == self.bits
    }
}

#[inline(always)]
pub(super) fn contains(filter: &[u64], key: u64) -> bool {
    Place::of(key, filter.len()).is_in(filter)
}

/// A key for a whole cube. Two cubes may share one, which only makes a filter say yes more often.
#[inline(always)]
pub(super) fn cube_key(cube: &CubieCube) -> u64 {
    let corners = u64::from_le_bytes(cube.corners) | u64::from_le_bytes(cube.twists) << 4;
    let edges: [u8; 12] = std::array::from_fn(|slot| cube.edges[slot] | cube.flips[slot] << 4);
    let part = |from: usize| u64::from_le_bytes(std::array::from_fn(|at| edges[from + at]));
    scrambled(scrambled(corners) ^ part(0)) ^ part(4)
}

#[inline(always)]
fn scrambled(value: u64) -> u64 {
    let product = u128::from(value) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}
