//! Bloom filters in which each key has a few bits of one word, so that a lookup is one read.

use untwist_cube::CubieCube;

use super::cosets::{CLASSES, Coset, class_key, edge_key};
use crate::hash::wide_product;

const BITS_PER_KEY: u32 = 5;
/// The first word of a filter that has a region for each class. Keys would set more bits.
const HAS_REGIONS: u64 = 1;
/// That word, where each region starts, and where the last one ends.
pub(super) const DIRECTORY_WORDS: usize = CLASSES + 2;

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
        let word = wide_product(hash, words as u64).1 as usize;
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

/// A filter of cosets.
#[derive(Clone, Copy)]
pub(super) struct Filter<'a, Word = u64> {
    pub words: &'a [Word],
    /// Empty where the classes are scattered over the whole filter.
    pub starts: &'a [u64],
}

/// The words that hold one class.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub start: usize,
    pub words: usize,
    /// The class, where others have the same words.
    class: Option<u16>,
}

impl<'a> Filter<'a> {
    pub fn new(words: &'a [u64]) -> Filter<'a> {
        let directory = words.get(..DIRECTORY_WORDS).filter(|words| words[0] == HAS_REGIONS);
        Filter { words, starts: directory.map_or(&[], |directory| &directory[1..]) }
    }

    /// Whether its regions lie inside it.
    pub fn is_sound(&self) -> bool {
        self.starts.is_sorted_by(|start, end| start < end)
            && self.starts.last().is_none_or(|&end| end <= self.words.len() as u64)
    }

    #[inline(always)]
    pub fn contains(&self, coset: &Coset) -> bool {
        self.place(coset).is_in(self.words)
    }
}

impl<Word> Filter<'_, Word> {
    #[inline(always)]
    pub fn region(&self, class: u16) -> Region {
        match self.starts.get(class.into()..) {
            Some(&[start, end, ..]) => {
                Region { start: start as usize, words: (end - start) as usize, class: None }
            }
            _ => Region { start: 0, words: self.words.len(), class: Some(class) },
        }
    }

    #[inline(always)]
    pub fn place(&self, coset: &Coset) -> Place {
        self.region(coset.class).place(edge_key(coset.edges))
    }
}

impl Region {
    #[inline(always)]
    pub fn place(self, edge_key: u64) -> Place {
        if let Some(class) = self.class {
            return Place::of(edge_key | class_key(class), self.words);
        }
        let hash = scrambled(edge_key);
        Place {
            word: self.start + (((hash >> 32) * self.words as u64) >> 32) as usize,
            bits: PATTERNS[usize::from((hash >> 8) as u8)].rotate_left(hash as u32),
        }
    }
}

/// The directory of a filter of so many words, with regions in proportion to these shares.
pub(super) fn directory(shares: &[u64], words: usize) -> Vec<u64> {
    let (all, spare) = (shares.iter().sum::<u64>(), words - DIRECTORY_WORDS - CLASSES);
    let mut directory = vec![HAS_REGIONS, DIRECTORY_WORDS as u64];
    for &share in shares {
        let words = 1 + (spare as u128 * u128::from(share) / u128::from(all)) as u64;
        directory.push(directory[directory.len() - 1] + words);
    }
    directory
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
    let (low, high) = wide_product(value, 0x9E37_79B9_7F4A_7C15);
    low ^ high
}
