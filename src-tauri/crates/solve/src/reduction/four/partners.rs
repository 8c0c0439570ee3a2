//! How far a 4x4's oriented wings are from being paired: a table over the even permutations that
//! say, for each high wing, on which edge its low partner is.
//!
//! Eight symmetries reduce the partners of the M slice's four wings to classes.

use std::array::from_fn;
use std::collections::HashSet;

use crate::TableError;
use crate::reduction::layout::{LAYOUT, Orbit, RL, Slots};
use crate::reduction::pieces::{Pieces, inverse, is_odd};
use crate::reduction::step::Step;
use crate::reduction::tables::{Distances, Filling, Shelf, Space};
use crate::simd::{Bytes, Instructions, Portable, Simd, with_simd};

/// The even or odd orders of the other eight partners.
const TAILS: usize = 20_160;
const DEPTH: u8 = 10;
/// So far from paired, a state is near.
pub(super) const NEAR: usize = 6;
const HASH_BITS: u32 = 19;

pub(super) const PAIRED: Bytes = Bytes([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

/// What a step or a symmetry does to the partners.
#[derive(Clone, Copy)]
struct Change {
    sources: Bytes,
    names: Bytes,
}

impl Change {
    /// For a change that takes each wing's slot to another.
    fn of(targets: &Slots) -> Change {
        let [highs, lows] = [0, 1].map(|side| {
            LAYOUT.sides.map(|slots| LAYOUT.edges[usize::from(targets[usize::from(slots[side])])])
        });
        Change { sources: padded(inverse(&highs)), names: padded(lows) }
    }

    #[inline(always)]
    fn apply(&self, simd: impl Simd, partners: Bytes) -> Bytes {
        simd.rearrange(partners, self.sources, Bytes::default(), self.names)
    }
}

fn padded(edges: [u8; 12]) -> Bytes {
    Bytes(from_fn(|at| edges.get(at).copied().unwrap_or(at as u8)))
}

/// The first four partners as one number.
#[inline(always)]
fn head(Bytes(partners): Bytes) -> usize {
    let bytes = u128::from_le_bytes(partners) as u32;
    let pairs = (bytes & 0x00ff_00ff) * 12 + (bytes >> 8 & 0x00ff_00ff);
    ((pairs & 0xffff) * 144 + (pairs >> 16)) as usize
}

/// A permutation that starts with a head, and goes on in order. None if the head repeats an edge.
fn with_head(head: usize) -> Option<Bytes> {
    let mut partners = Vec::from_iter([1728, 144, 12, 1].map(|unit| (head / unit % 12) as u8));
    partners.extend(Vec::from_iter((0..12).filter(|edge| !partners.contains(edge))));
    partners.try_into().ok().map(padded)
}

/// Four numbers below 8, from each half of a word, as twelve bits.
#[inline(always)]
fn squeezed(bytes: u64) -> [usize; 2] {
    let pairs = (bytes | bytes >> 5) & 0x003f_003f_003f_003f;
    let fours = pairs | pairs >> 10;
    [fours as usize % 4096, (fours >> 32) as usize % 4096]
}

/// What the first and the last four of an order of eight add to its code, by their twelve bits.
/// Parity settles the last two, so they are left out.
fn code_parts() -> Vec<[u16; 2]> {
    let parts = |bits: u16| {
        let four: [u16; 4] = from_fn(|at| bits >> (3 * at) & 7);
        let lower =
            |at: usize, others: &[u16]| others.iter().filter(|&&it| it < four[at]).count() as u16;
        let first = (0..4).fold(0, |code, at| {
            code * (8 - at as u16) + four[at].saturating_sub(lower(at, &four[..at]))
        });
        [12 * first, 3 * lower(0, &four[1..]) + lower(1, &four[2..])]
    };
    (0..4096).map(parts).collect()
}

#[derive(Clone)]
struct Numbering<'a> {
    steps: Vec<Change>,
    symmetries: [Change; 8],
    /// For each head: its class times 8, plus the symmetry that takes it to the representative.
    classes: &'a [u16],
    /// For each class: the partners of its representative, with the tail in order. Then come
    /// whether that is odd, and a bit for each further symmetry that keeps the head.
    representatives: &'a [[u8; 14]],
    /// For each class, the place of each edge among those that are not in its head.
    places: &'a [[u8; 16]],
    code_parts: &'a [[u16; 2]; 4096],
    /// Each order of eight things, even and odd, by its code.
    orders: &'a [[[u8; 8]; 2]],
}

impl Numbering<'_> {
    #[inline(always)]
    fn index(&self, simd: impl Simd, partners: Bytes) -> u32 {
        let class = usize::from(self.classes[head(partners)]);
        self.index_in(simd, class / 8, &self.symmetries[class % 8], partners)
    }

    #[inline(always)]
    fn index_in(&self, simd: impl Simd, class: usize, symmetry: &Change, partners: Bytes) -> u32 {
        let tail = Change {
            sources: Bytes(from_fn(|at| (at as u8 + 4) % 16)),
            names: Bytes(self.places[class]),
        };
        let [first, last] = squeezed(u128::from_le_bytes(
            tail.apply(simd, symmetry.apply(simd, partners)).0,
        ) as u64);
        (class * TAILS) as u32 + u32::from(self.code_parts[first][0] + self.code_parts[last][1])
    }

    #[inline(always)]
    fn partners(&self, index: usize) -> Bytes {
        let first = &self.representatives[index / TAILS];
        let order = &self.orders[index % TAILS][usize::from(first[12])];
        padded(from_fn(
            |at| if at < 4 { first[at] } else { first[4 + usize::from(order[at - 4] % 8)] },
        ))
    }

    fn indices_after(&self, partners: Bytes, indices: &mut [u32]) {
        with_simd!(Instructions::Fastest, |simd| simd.enabled(
            #[inline(always)]
            || {
                for (index, step) in indices.iter_mut().zip(&self.steps) {
                    *index = self.index(simd, step.apply(simd, partners));
                }
            }
        ));
    }
}

impl Space for Numbering<'_> {
    fn size(&self) -> usize {
        self.representatives.len() * TAILS
    }

    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn neighbours(&self, index: usize, neighbours: &mut [u32]) {
        self.indices_after(self.partners(index), neighbours);
    }

    #[inline]
    fn twins(&self, index: usize, found: &mut impl FnMut(usize)) {
        let keeping = self.representatives[index / TAILS][13];
        if keeping != 0 {
            let partners = self.partners(index);
            for symmetry in (1..8).filter(|symmetry| keeping >> symmetry & 1 == 1) {
                found(self.index_in(Portable, index / TAILS, &self.symmetries[symmetry], partners)
                    as usize);
            }
        }
    }
}

pub(super) struct Partners<'a> {
    numbering: Numbering<'a>,
    distances: Distances<'a>,
    /// The least distance among the near states that have each hash. It needs no symmetry, and
    /// fits the processor's cache.
    near: &'a [u8],
}

impl<'a> Partners<'a> {
    pub fn on(shelf: &mut Shelf<'a>, steps: &[Step]) -> Result<Partners<'a>, TableError> {
        let keeping =
            LAYOUT.symmetries.iter().filter(|it| it.axis(RL) == RL && LAYOUT.keeps_high(it, 0));
        let keeping = Vec::from_iter(keeping);
        let symmetries: [Change; 8] =
            from_fn(|at| Change::of(&keeping[at].images[Orbit::Wings as usize].1));
        let heads = |partners| symmetries.map(|it| head(it.apply(Portable, partners)));
        let representatives = shelf.keep(|| {
            let least = (0..12usize.pow(4))
                .filter_map(with_head)
                .filter(|&it| heads(it).iter().all(|&other| other >= head(it)));
            Vec::from_iter(least.map(|partners| {
                let kept = (1..8).map(|at| u8::from(heads(partners)[at] == head(partners)) << at);
                let notes = [is_odd(&partners.0).into(), kept.sum()];
                from_fn(|at| if at < 12 { partners.0[at] } else { notes[at - 12] })
            }))
        })?;
        let classes = shelf.keep(|| {
            let class = |partners| {
                let (least, symmetry) = heads(partners).into_iter().zip(0..).min()?;
                let before = representatives
                    .partition_point(|it| head(padded(from_fn(|at| it[at]))) < least);
                Some(before as u16 * 8 + symmetry)
            };
            (0..12usize.pow(4)).map(|head| with_head(head).and_then(class).unwrap_or(0)).collect()
        })?;
        let places = shelf.keep(|| {
            let places = |it: &[u8; 14]| {
                from_fn(|edge| it[4..12].partition_point(|&lower| usize::from(lower) < edge) as u8)
            };
            representatives.iter().map(places).collect()
        })?;
        let code_parts = shelf.keep(code_parts)?.try_into().map_err(|_| TableError::WrongSize)?;
        let orders = shelf.keep(|| {
            let all = untwist_cube::pieces::all_permutations::<8>();
            all.chunks(2)
                .map(|two| if is_odd(&two[0]) { [two[1], two[0]] } else { [two[0], two[1]] })
                .collect()
        })?;
        let change = |step: &Step| {
            Change::of(&inverse(&LAYOUT.sources[step.index()][Orbit::Wings as usize]))
        };
        let numbering = Numbering {
            steps: steps.iter().map(change).collect(),
            symmetries,
            classes,
            representatives,
            places,
            code_parts,
            orders,
        };
        let goals = || vec![numbering.index(Portable, PAIRED)];
        let distances =
            Distances::on(shelf, numbering.clone(), Filling::Exact { depth: DEPTH }, goals)?;
        let near = shelf.keep(|| near_distances(&numbering.steps))?;
        Ok(Partners { numbering, distances, near })
    }

    /// None unless the wings are oriented, and their partners an even permutation.
    pub fn of(cube: &Pieces) -> Option<Bytes> {
        let lows = inverse(&cube.edges(Orbit::Wings, 1));
        let partners = cube.edges(Orbit::Wings, 0).map(|edge| lows[usize::from(edge)]);
        let is_whole = partners.iter().fold(0u16, |all, edge| all | 1 << edge) == 0xfff;
        (is_whole && !is_odd(&partners)).then(|| padded(partners))
    }

    #[inline(always)]
    pub fn after(&self, simd: impl Simd, partners: Bytes, step: usize) -> Bytes {
        self.numbering.steps[step].apply(simd, partners)
    }

    /// Starts to fetch the entry that `at_least` will read.
    #[inline(always)]
    pub fn look_up(&self, simd: impl Simd, partners: Bytes) -> u32 {
        let index = self.numbering.index(simd, partners);
        self.distances.prefetch(index as usize);
        index
    }

    /// It is exact but for a few, and never more than one beyond `NEAR`.
    #[inline(always)]
    pub fn roughly_at_least(&self, partners: Bytes) -> usize {
        self.near[hash(partners)].into()
    }

    #[inline(always)]
    pub fn at_least(&self, index: u32) -> usize {
        self.distances.at_least(index as usize)
    }
}

#[inline(always)]
fn hash(Bytes(partners): Bytes) -> usize {
    let bytes = u128::from_le_bytes(partners);
    ((bytes as u64 | ((bytes >> 64) as u64) << 4).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        >> (64 - HASH_BITS)) as usize
}

fn near_distances(steps: &[Change]) -> Vec<u8> {
    let mut distances = vec![NEAR as u8 + 1; 1 << HASH_BITS];
    let (mut level, mut seen) = (vec![PAIRED], HashSet::from([PAIRED.0]));
    for distance in 0..=NEAR as u8 {
        if distance > 0 {
            let next = level
                .iter()
                .flat_map(|&partners| steps.iter().map(move |it| it.apply(Portable, partners)));
            level = next.filter(|it| seen.insert(it.0)).collect();
        }
        level.iter().for_each(|&it| distances[hash(it)] = distances[hash(it)].min(distance));
    }
    distances
}
