//! How many 3x3s have each number of pairs of equal neighbours, under [`Rule::Sides`].
//!
//! It is the matching of the exact count, with polynomials for numbers: a placement that makes *k*
//! equal pairs weighs *x* to the power *k*.

use untwist_cube::Size;
use untwist_cube::pieces::is_odd;

use super::halves;
use super::subsets::{HALF, Removal, odd_halves, removals};
use crate::Rule;
use crate::slots::{PLACEMENTS, Slot, centres, edge_between};

/// A solved 3x3 has this many pairs of equal neighbours, and no cube has more.
pub const MOST_PAIRS: usize = 72;

/// An edge touches two centres and four stickers of corners.
const SLOT_PAIRS: usize = 6;
/// A half's 37 coefficients, made up to whole vector registers.
const TERMS: usize = 40;
/// Zeros come before each polynomial, so that reading it from further back multiplies it by *x*.
const ZEROS: usize = 8;
const STRIDE: usize = ZEROS + TERMS;
/// So many polynomials are multiplied at a time, which the fastest cache can hold.
const BLOCK: usize = 28;

/// A polynomial for each subset of edges, each parity and each flip. Six edges can be placed in
/// 6! · 2⁶ / 4 ways of one kind, for each of three twists, so a coefficient is at most 34,560.
type Sums = Vec<[[u16; STRIDE]; 4]>;
/// The equal pairs that each placement in a slot makes.
type Pairs = [u8; PLACEMENTS as usize];

struct EdgeSlot {
    ends: [usize; 2],
    with_centres: Pairs,
    with_ends: [[Pairs; PLACEMENTS as usize]; 2],
}

/// The tables that every permutation shares.
pub struct Distributor {
    halves: [[EdgeSlot; HALF]; 2],
    odd_halves: Vec<bool>,
}

impl Default for Distributor {
    fn default() -> Distributor {
        let slot = |ends: [usize; 2]| {
            let slot = Slot::Edge(edge_between(ends[0], ends[1]));
            let with = |others: Vec<(usize, u8)>| slot.equal_to(&others, Size::Three, Rule::Sides);
            let with_end = |end| {
                std::array::from_fn(|it| with(Slot::Corner(end).stickers(it as u8, Size::Three)))
            };
            EdgeSlot {
                ends,
                with_centres: with(centres(Size::Three)),
                with_ends: ends.map(with_end),
            }
        };
        Distributor { halves: halves::ends().map(|half| half.map(slot)), odd_halves: odd_halves() }
    }
}

impl Distributor {
    /// The solvable cubes with one permutation of the corners, by their pairs of equal neighbours.
    pub fn count(&self, corners: [u8; 8]) -> [u64; MOST_PAIRS + 1] {
        let [mut top, mut bottom] = self.halves.each_ref().map(|slots| Half::new(slots, corners));
        let is_odd = is_odd(&corners) != halves::has_odd_slots();
        let parities = Vec::from_iter(self.odd_halves.iter().map(|&across| across != is_odd));
        let mut products = [[0.0; TERMS]; TERMS];
        for twists in 0..81 {
            let [a, b, c, d] = [27, 9, 3, 1].map(|place| twists / place % 3);
            for own in 0..3 {
                let rest = (12 - a - b - c - d - own) % 3;
                let (tops, bottoms) =
                    (top.sums([c, d], [a, b], own), bottom.sums([a, b], [c, d], rest));
                join(tops, bottoms, &parities, &mut products);
            }
        }
        let terms = |pairs: usize| {
            (0..TERMS).filter_map(move |top| products[top].get(pairs.checked_sub(top)?).copied())
        };
        std::array::from_fn(|pairs| terms(pairs).sum::<f64>() as u64)
    }
}

/// One half, for one permutation of the corners.
struct Half {
    /// For each slot, by the twists at its ends.
    pairs: [[[Pairs; 3]; 3]; HALF],
    /// The sums after the ring of four, by the twists of the corners that it shares and owns.
    rings: Vec<Sums>,
    /// Room for the sums after five slots and after six.
    fives: [Sums; 3],
    sixes: Sums,
}

impl Half {
    fn new(slots: &[EdgeSlot; HALF], corners: [u8; 8]) -> Half {
        let pairs = slots.each_ref().map(|slot| {
            let with = |end: usize, twist: usize| {
                slot.with_ends[end][3 * usize::from(corners[slot.ends[end]]) + twist]
            };
            let row = |a, b| {
                std::array::from_fn(|it| slot.with_centres[it] + with(0, a)[it] + with(1, b)[it])
            };
            [0, 1, 2].map(|first| [0, 1, 2].map(|second| row(first, second)))
        });
        let ring = |twists: usize| {
            let [p, q, u, v] = [27, 9, 3, 1].map(|place| twists / place % 3);
            let mut sums = vec![[[0; STRIDE]; 4]];
            sums[0][0][ZEROS] = 1;
            for (slot, [a, b]) in [[p, q], [p, u], [q, v], [u, v]].into_iter().enumerate() {
                let from = std::mem::replace(&mut sums, zeros(slot + 1));
                extend(slot + 1, &[(&from, &pairs[slot][a][b])], &mut sums);
            }
            sums
        };
        let (fives, sixes) = ([5; 3].map(zeros), zeros(HALF));
        Half { rings: (0..81).map(ring).collect(), pairs, fives, sixes }
    }

    /// The sums over all six slots, where the corners that it owns have this total twist.
    fn sums(&mut self, [p, q]: [usize; 2], across: [usize; 2], own: usize) -> &Sums {
        let other = |u: usize| (3 + own - u) % 3;
        for (u, fives) in self.fives.iter_mut().enumerate() {
            let ring = &self.rings[27 * p + 9 * q + 3 * u + other(u)];
            extend(5, &[(ring, &self.pairs[4][u][across[0]])], fives);
        }
        let ways = [0, 1, 2].map(|u| (&self.fives[u], &self.pairs[5][other(u)][across[1]]));
        extend(HALF, &ways, &mut self.sixes);
        &self.sixes
    }
}

fn zeros(size: usize) -> Sums {
    vec![[[0; STRIDE]; 4]; removals(size).len()]
}

/// Fills one more slot after each of some sums, and adds up what that gives.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn extend(size: usize, ways: &[(&Sums, &Pairs)], sums: &mut Sums) {
    for (sums, removals) in sums.iter_mut().zip(removals(size)) {
        let mut terms = [[0u16; TERMS]; 4];
        for (from, pairs) in ways {
            for (higher_edges, &Removal { edge, rest }) in removals.iter().enumerate() {
                let rest = &from[usize::from(rest)];
                for flip in 0..2 {
                    let shift = usize::from(pairs[2 * usize::from(edge) + flip]).min(SLOT_PAIRS);
                    let change = higher_edges % 2 * 2 + flip;
                    for (kind, terms) in terms.iter_mut().enumerate() {
                        let rest = &rest[kind ^ change][ZEROS - shift..][..TERMS];
                        *terms = std::array::from_fn(|at| terms[at].wrapping_add(rest[at]));
                    }
                }
            }
        }
        sums.iter_mut().zip(terms).for_each(|(sum, terms)| sum[ZEROS..].copy_from_slice(&terms));
    }
}

/// Adds up the products of each term of the top with each of the bottom, wherever the halves use
/// different edges and keep the laws of flip and parity. A permutation has fewer than 2⁵⁰ cubes, so
/// floating point, which multiplies fastest, never rounds.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn join(tops: &Sums, bottoms: &Sums, parities: &[bool], products: &mut [[f64; TERMS]; TERMS]) {
    let mut factors = [[[0.0; TERMS]; 2]; BLOCK];
    for (block, tops) in tops.as_flattened().chunks_exact(BLOCK).enumerate() {
        let mut is_used = [0; TERMS];
        for (at, (top, factors)) in tops.iter().zip(&mut factors).enumerate() {
            let (subset, kind) = ((block * BLOCK + at) / 4, at % 4);
            // Masks rise, so their complements fall.
            let bottom = &bottoms[bottoms.len() - 1 - subset];
            let bottom = &bottom[kind ^ (2 * usize::from(parities[subset]))];
            for term in 0..TERMS {
                factors[0][term] = top[ZEROS + term].into();
                factors[1][term] = bottom[ZEROS + term].into();
                is_used[term] |= top[ZEROS + term];
            }
        }
        for term in (0..TERMS).filter(|&term| is_used[term] != 0) {
            let mut row = products[term];
            for [top, bottom] in &factors {
                row = std::array::from_fn(|at| row[at] + top[term] * bottom[at]);
            }
            products[term] = row;
        }
    }
}
