//! The laws of twist and parity: sums that no move changes. They are read off the moves themselves.

use super::orbits::{Orbit, Placed};

/// Something that holds however a puzzle is turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Law {
    /// The twists or flips in an orbit add up to whole turns.
    Twist(usize),
    /// These orbits together are an even permutation.
    Parity(Vec<usize>),
    /// The twists in one orbit follow from how the four pieces of another are cycled, as on a Skewb.
    Linked { twisted: usize, cycled: usize, weight: usize },
    /// Two orbits of four are in the same order, as a Pyraminx's tips and the pieces under them are.
    Together(usize, usize),
}

/// What the laws ask of one orbit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    /// By how many sides its pieces are turned in all, short of whole turns.
    pub twist: usize,
    pub is_odd: bool,
    /// In an orbit of four, the piece in each slot, in two bits each.
    pub order: u8,
}

impl Tally {
    /// That of what is in each slot, if every piece is there as often as it should be.
    #[inline]
    pub fn of(orbit: &Orbit, slots: impl Iterator<Item = Option<Placed>>) -> Option<Tally> {
        let (mut counts, mut seen, mut twist, mut inversions) = ([0u8; 64], 0u64, 0, 0);
        let mut order = 0;
        for placed in slots {
            let (piece, turned) = placed?;
            counts[usize::from(piece)] += 1;
            if usize::from(counts[usize::from(piece)]) > orbit.copies {
                return None;
            }
            twist += usize::from(turned);
            inversions += (seen >> piece).count_ones();
            seen |= 1 << piece;
            order = order << 2 | piece & 3;
        }
        Some(Tally { twist: twist % orbit.sides(), is_odd: inversions % 2 == 1, order })
    }

    /// Four pieces make two pairs in three ways, and an even permutation moves those on by so many.
    fn thirds(self) -> usize {
        usize::from((self.order ^ self.order >> 2) & 3) + 2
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
        let fours = distinct.iter().copied().filter(|&at| orbits[at].slots.len() == 4);
        let pairs = fours.clone().flat_map(|one| fours.clone().map(move |other| (one, other)));
        let links = pairs.flat_map(|(twisted, cycled)| {
            let linked = [1, 2].map(|weight| Law::Linked { twisted, cycled, weight });
            linked.into_iter().chain((twisted < cycled).then_some(Law::Together(twisted, cycled)))
        });
        let mut kept = Vec::new();
        for law in twists.chain(parities).chain(links) {
            // The sum of two laws of parity is no further law.
            let includes = |earlier: &Law| match (earlier, &law) {
                (Law::Parity(part), Law::Parity(all)) => part.iter().all(|at| all.contains(at)),
                _ => false,
            };
            if generators.iter().all(|it| law.holds(it)) && !kept.iter().any(includes) {
                kept.push(law);
            }
        }
        kept
    }

    #[inline]
    pub fn holds(&self, tallies: &[Tally]) -> bool {
        match self {
            Law::Parity(orbits) => orbits.iter().filter(|&&at| tallies[at].is_odd).count() % 2 == 0,
            &Law::Together(one, other) => tallies[one].order == tallies[other].order,
            _ => self.excess_twist(tallies).is_none_or(|(_, sides)| sides == 0),
        }
    }

    /// For a law of twist: its orbit, and by how many sides that is turned too far.
    #[inline]
    pub fn excess_twist(&self, tallies: &[Tally]) -> Option<(usize, usize)> {
        match *self {
            Law::Twist(orbit) => Some((orbit, tallies[orbit].twist)),
            // An odd permutation breaks a law of its own.
            Law::Linked { twisted, cycled, weight } if !tallies[cycled].is_odd => {
                Some((twisted, (tallies[twisted].twist + weight * tallies[cycled].thirds()) % 3))
            }
            _ => None,
        }
    }
}
