//! Lookups to one filter, saved up so that their reads can all be in flight at once.
//!
//! A read that misses the address cache holds up the instructions behind it, even as a prefetch.
//! So the reads get a loop of their own, with as little as possible in between.

use super::branches::{Branch, Path};
use super::cosets::{Coset, Cosets};
use super::filter::{Filter, Place};
use crate::simd::{Simd, prefetch};
use crate::turns::bits;

const CAPACITY: usize = 512;
const READ_AHEAD: usize = 48;
const TURN_BITS: u32 = 5;

/// A coset, and the way to it.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub coset: Coset,
    pub branch: &'a Branch<'a>,
    /// Those of its plan, which would be a wait for memory away.
    pub half_turns: u8,
    /// The turns that follow the branch.
    pub path: Path,
}

impl<'a> Node<'a> {
    #[inline(always)]
    pub fn turned(&self, simd: impl Simd, cosets: &Cosets, turn: usize) -> Node<'a> {
        Node { coset: cosets.turned(simd, &self.coset, turn), path: self.path.then(turn), ..*self }
    }
}

pub(super) struct Batch<'a> {
    parents: Vec<Node<'a>>,
    places: [Place; CAPACITY],
    /// For each place, the number of its parent and then its turn.
    children: [u16; CAPACITY],
    count: usize,
}

impl Default for Batch<'_> {
    fn default() -> Self {
        Batch {
            parents: Vec::new(),
            places: [Place::default(); CAPACITY],
            children: [0; CAPACITY],
            count: 0,
        }
    }
}

impl<'a> Batch<'a> {
    /// Adds some children of a node, and says whether the batch now has to be read.
    #[inline(always)]
    pub fn add(
        &mut self,
        simd: impl Simd,
        cosets: &Cosets,
        parent: &Node<'a>,
        turns: u32,
        filter: &Filter,
    ) -> bool {
        let (number, coset, mut count) =
            (self.parents.len() << TURN_BITS, parent.coset, self.count);
        self.parents.push(*parent);
        for turn in bits(turns) {
            self.places[count % CAPACITY] = filter.place(&cosets.turned(simd, &coset, turn));
            self.children[count % CAPACITY] = (number | turn) as u16;
            count += 1;
        }
        self.count = count;
        count + (1 << TURN_BITS) > CAPACITY
    }

    /// Keeps the children that a filter admits.
    #[inline(always)]
    pub fn read(&mut self, filter: &[u64]) {
        let places = &self.places[..std::mem::take(&mut self.count)];
        places.iter().take(READ_AHEAD).for_each(|place| prefetch(&filter[place.word]));
        for (at, place) in places.iter().enumerate() {
            prefetch(&filter[places.get(at + READ_AHEAD).unwrap_or(place).word]);
            if place.is_in(filter) {
                self.children[self.count] = self.children[at];
                self.count += 1;
            }
        }
    }

    /// Takes one of them, as its parent and turn. After the last, the batch is empty.
    #[inline(always)]
    pub fn next_admitted(&mut self) -> Option<(Node<'a>, usize)> {
        let Some(last) = self.count.checked_sub(1) else {
            self.parents.clear();
            return None;
        };
        self.count = last;
        let child = usize::from(self.children[last]);
        Some((self.parents[child >> TURN_BITS], child % (1 << TURN_BITS)))
    }
}
