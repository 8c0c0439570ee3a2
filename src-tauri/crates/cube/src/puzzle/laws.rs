//! The laws of twist and parity: sums that no move changes. They are read off the moves themselves.

use super::orbits::{Orbit, Placed};

/// Something that holds however a puzzle is turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Law {
    /// The twists or flips in an orbit add up to whole turns.
    Twist(usize),
    /// These orbits together are an even permutation.
    Parity(Vec<usize>),
}

/// What the laws ask of one orbit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    /// By how many sides its pieces are turned in all, short of whole turns.
    pub twist: usize,
    pub is_odd: bool,
}

impl Tally {
    /// That of what is in each slot, if every piece is there as often as it should be.
    #[inline]
    pub fn of(orbit: &Orbit, slots: impl Iterator<Item = Option<Placed>>) -> Option<Tally> {
        let (mut counts, mut seen, mut twist, mut inversions) = ([0u8; 64], 0u64, 0, 0);
        for placed in slots {
            let (piece, turned) = placed?;
            counts[usize::from(piece)] += 1;
            if usize::from(counts[usize::from(piece)]) > orbit.copies {
                return None;
            }
            twist += usize::from(turned);
            inversions += (seen >> piece).count_ones();
            seen |= 1 << piece;
        }
        Some(Tally { twist: twist % orbit.sides(), is_odd: inversions % 2 == 1 })
    }
}

impl Law {
    /// Those that all generators keep, given the tally of each orbit after each. Pieces that look
    /// alike can be exchanged unseen, so their parity binds nothing.
    pub(super) fn kept_by(generators: &[Vec<Tally>], orbits: &[Orbit]) -> Vec<Law> {
        let twists = (0..orbits.len()).filter(|&at| orbits[at].is_turnable).map(Law::Twist);
        let distinct = Vec::from_iter((0..orbits.len()).filter(|&at| orbits[at].copies == 1));
        let parities = (1..1u32 << distinct.len()).map(|chosen| {
            let members = distinct.iter().zip(0..).filter(|(_, bit)| chosen >> bit & 1 == 1);
            Law::Parity(members.map(|(&orbit, _)| orbit).collect())
        });
        twists.chain(parities).filter(|law| generators.iter().all(|it| law.holds(it))).collect()
    }

    #[inline]
    pub fn holds(&self, tallies: &[Tally]) -> bool {
        match self {
            Law::Twist(orbit) => tallies[*orbit].twist == 0,
            Law::Parity(orbits) => orbits.iter().filter(|&&at| tallies[at].is_odd).count() % 2 == 0,
        }
    }
}
