//! Remembers which turns lead on from the states near phase 1's goal. They are few, and every phase 1
//! solution passes through them.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use untwist_cube::Turn;
use zerocopy::FromZeros;

use super::classes::{SYMMETRIES, symmetries};
use super::phase1::{Phase1, State};
use super::pruning::Phase;
use crate::simd::prefetch;

/// About 100,000 keys are within this many moves.
pub(super) const RADIUS: u8 = 6;
const INDEX_BITS: u32 = 18;
/// A key and a distance have 31 bits. Those that the index leaves are kept in the entry.
const TAG_BITS: u32 = 31 - INDEX_BITS;
const TURN_BITS: u32 = Turn::ALL.len() as u32;

/// For each symmetry, the turns that it makes into each set of the first, middle and last six.
static SOURCES: LazyLock<[[[u32; 64]; 3]; SYMMETRIES]> = LazyLock::new(|| {
    let sources = |symmetry: usize, turns: usize| {
        let is_source =
            |turn: &&Turn| turns >> symmetries()[symmetry].turn(**turn).index() & 1 == 1;
        Turn::ALL.iter().filter(is_source).map(|turn| 1 << turn.index()).sum()
    };
    std::array::from_fn(|symmetry| {
        [0, 6, 12].map(|first| std::array::from_fn(|set| sources(symmetry, set << first)))
    })
});

/// A cache that all searches share. An entry is whole in itself, so threads need no lock.
pub(super) struct Descents(Box<[AtomicU32; 1 << INDEX_BITS]>);

impl Default for Descents {
    fn default() -> Descents {
        Descents(FromZeros::new_box_zeroed().expect("there is a megabyte"))
    }
}

/// Where a state's turns are remembered.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    key: u32,
    hash: u32,
    symmetry: u8,
}

impl Descents {
    /// The slot for a state with so many moves to go. It starts to come into the cache.
    #[inline(always)]
    pub fn slot(&self, phase: &Phase1, state: State, to_go: u8) -> Slot {
        let (key, symmetry) = phase.reduce(state);
        // Multiplying by an odd number loses nothing.
        let hash = ((key as u32) << 3 | u32::from(to_go)).wrapping_mul(0x9E37_79B1) % (1 << 31);
        prefetch(&self.0[(hash >> TAG_BITS) as usize]);
        Slot { key: key as u32, hash, symmetry: symmetry as u8 }
    }

    /// What `nearer` says of the state of a slot.
    #[inline(always)]
    pub fn turns(&self, phase: &Phase1, slot: Slot, nearer: impl FnOnce(State) -> u32) -> u32 {
        let entry = &self.0[(slot.hash >> TAG_BITS) as usize % (1 << INDEX_BITS)];
        let (tag, mut known) = (slot.hash % (1 << TAG_BITS) + (1 << TAG_BITS), entry.load(Relaxed));
        if known >> TURN_BITS != tag {
            known = tag << TURN_BITS | nearer(phase.state(slot.key.into()));
            entry.store(known, Relaxed);
        }
        let sources = SOURCES[usize::from(slot.symmetry) % SYMMETRIES].iter().zip([0, 6, 12]);
        sources.fold(0, |turns, (sources, first)| turns | sources[(known >> first) as usize % 64])
    }
}
