//! Random choices that are exactly uniform, and the same on every machine.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_xoshiro::Xoshiro256PlusPlus;

pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One of a seed's independent streams. ChaCha keeps them apart, and xoshiro is fast.
    pub fn new(seed: u64, stream: u64) -> Random {
        let mut seeder = ChaCha8Rng::seed_from_u64(seed);
        seeder.set_stream(stream);
        Random(Xoshiro256PlusPlus::from_rng(&mut seeder))
    }

    /// Lemire's method: scale a random word, and redraw the few that would favour some results.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let scaled = (self.0.next_u64() >> 32) * u64::from(bound);
            let fraction = scaled as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 32) as u32;
            }
        }
    }

    /// One of the set bits among a mask's lowest 24, of which there has to be one.
    #[inline]
    pub fn bit_of(&mut self, mask: u32) -> u8 {
        let rank = self.below(mask.count_ones());
        let before = [0, (mask & 0xFF).count_ones(), (mask & 0xFFFF).count_ones()];
        let byte = usize::from(rank >= before[1]) + usize::from(rank >= before[2]);
        8 * byte as u8
            + SET_BITS[usize::from(mask.to_le_bytes()[byte])][(rank - before[byte]) as usize]
    }
}

/// For each byte, the places of its set bits.
static SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut left, mut rank) = (byte as u8, 0);
        while left != 0 {
            table[byte][rank] = left.trailing_zeros() as u8;
            left &= left - 1;
            rank += 1;
        }
        byte += 1;
    }
    table
};
