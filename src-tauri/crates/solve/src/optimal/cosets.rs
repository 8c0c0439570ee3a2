//! What the tables know of a cube: all but what half turns could put right.
//!
//! That is each corner's twist and tetrad, and each edge's flip and slice: a coset of the subgroup
//! that the H48 solver introduced. All 48 symmetries keep that subgroup, so a coset is turned until
//! its corners are those that stand for their class.

use std::sync::LazyLock;

use untwist_cube::pieces::{CORNER_FACES, EDGE_FACES};
use untwist_cube::{CubieCube, Face, Symmetry, Turn, grid};

use crate::coordinates::{rank_orientations, unrank_orientations};
use crate::simd::{Bytes, Simd, prefetch};

const SYMMETRIES: usize = 48;
/// The twists and tetrads of the corners fall into so many classes under the symmetries.
pub(super) const CLASSES: usize = 3393;
const TWISTS: usize = 2187;
/// An edge is its slice, plus this if it is flipped.
const FLIPPED: u8 = 3;
/// Added to the four spare bytes, this keeps them at 0.
const SPARE: u8 = 128;

#[derive(Clone, Copy, Default)]
pub(super) struct Coset {
    pub edges: Bytes,
    pub class: u16,
    /// The symmetry that turned it.
    pub frame: u8,
}

impl Coset {
    /// The same for all cosets that a symmetry exchanges, unless their corners are symmetric too.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        edge_key(self.edges) | class_key(self.class)
    }

    pub fn with_key(key: u64) -> Coset {
        let nibble = |at: usize| (key >> (4 * at) & 15) as u8;
        let edges =
            std::array::from_fn(|slot| if slot < 12 { nibble(slot % 8 * 2 + slot / 8) } else { 0 });
        let class =
            [9, 11, 13].iter().rev().fold(0, |class, &at| class << 4 | u16::from(nibble(at)));
        Coset { edges: Bytes(edges), class, frame: 0 }
    }
}

/// Twelve edges and the class's three digits share out a key's sixteen nibbles.
#[inline(always)]
pub(super) fn edge_key(edges: Bytes) -> u64 {
    let edges = u128::from_le_bytes(edges.0);
    edges as u64 | ((edges >> 64) as u64) << 4
}

#[inline(always)]
pub(super) fn class_key(class: u16) -> u64 {
    let class = u64::from(class);
    (class & 0xF) << 36 | (class & 0xF0) << 40 | (class >> 8) << 52
}

/// A class of corners, and the symmetry that leads to the member that stands for it.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Reduction {
    class: u16,
    symmetry: u8,
}

/// The `sources` and `added` of [`Simd::rearrange`].
type EdgeMap = [Bytes; 2];

/// A turn of the member that stands for a class, and what it does to the edges.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub from: u16,
    pub turn: u8,
    pub symmetry: u8,
}

pub(super) struct Cosets {
    /// By the slots of the second tetrad, as bits, and then the twist.
    reductions: Vec<Reduction>,
    class_turns: Vec<[Reduction; 18]>,
    /// For each class, the turns that lead to it.
    pub arrivals: Vec<Vec<Arrival>>,
    /// For each class, a bit for each symmetry that keeps its corners.
    stabilisers: Vec<u64>,
    /// For each symmetry: a turn and then the symmetry, or last the symmetry alone.
    edge_maps: [[EdgeMap; 19]; SYMMETRIES],
    edge_names: [Bytes; SYMMETRIES],
    turn_images: [[u8; 18]; SYMMETRIES],
    turn_sources: [[u8; 18]; SYMMETRIES],
    products: [[u8; SYMMETRIES]; SYMMETRIES],
    tetrads: [u8; 8],
    slices: [u8; 12],
}

pub(super) static COSETS: LazyLock<Cosets> = LazyLock::new(Cosets::new);

impl Cosets {
    fn new() -> Cosets {
        let symmetries = Symmetry::all();
        let tetrads = CORNER_FACES.map(|faces| {
            let backwards = faces.iter().filter(|&&face| grid::normal(face).contains(&-1));
            backwards.count() as u8 % 2
        });
        let slices = EDGE_FACES.map(|[a, b]| (3 - a.index() % 3 - b.index() % 3) as u8);
        let product = |first: &Symmetry, second: &Symmetry| {
            let is_product = |both: &Symmetry| {
                Face::ALL.iter().all(|&face| both.face(face) == second.face(first.face(face)))
            };
            symmetries.iter().position(is_product).expect("the symmetries are a group") as u8
        };
        let mut cosets = Cosets {
            reductions: vec![Reduction { class: u16::MAX, symmetry: 0 }; TWISTS << 8],
            class_turns: Vec::new(),
            arrivals: vec![Vec::new(); CLASSES],
            stabilisers: Vec::new(),
            edge_maps: std::array::from_fn(|symmetry| {
                let turn = |index: usize| {
                    Turn::ALL
                        .get(index)
                        .map_or(&CubieCube::SOLVED, |&turn| CubieCube::of_turn(turn))
                };
                std::array::from_fn(|index| edge_map(turn(index), &symmetries[symmetry]))
            }),
            edge_names: std::array::from_fn(|symmetry| edge_names(&symmetries[symmetry], &slices)),
            turn_images: std::array::from_fn(|symmetry| {
                Turn::ALL.map(|turn| symmetries[symmetry].turn(turn).index() as u8)
            }),
            turn_sources: std::array::from_fn(|symmetry| {
                Turn::ALL.map(|turn| symmetries[symmetry].inverse().turn(turn).index() as u8)
            }),
            products: std::array::from_fn(|first| {
                std::array::from_fn(|second| product(&symmetries[first], &symmetries[second]))
            }),
            tetrads,
            slices,
        };
        let turned = |corners: &CubieCube, cosets: &Cosets| {
            Turn::ALL.map(|turn| {
                cosets.reductions[cosets.corner_index(&corners.then(CubieCube::of_turn(turn)))]
            })
        };
        let representatives = cosets.classify_corners();
        cosets.class_turns =
            representatives.iter().map(|corners| turned(corners, &cosets)).collect();
        for (turns, from) in cosets.class_turns.iter().zip(0..) {
            for (&Reduction { class, symmetry }, turn) in turns.iter().zip(0..) {
                cosets.arrivals[usize::from(class)].push(Arrival { from, turn, symmetry });
            }
        }
        cosets
    }

    /// Fills in the classes, and gives the member that stands for each.
    fn classify_corners(&mut self) -> Vec<CubieCube> {
        let inverses: Vec<&Symmetry> = Symmetry::all().iter().map(Symmetry::inverse).collect();
        let mut representatives = Vec::new();
        for slots in (0..256usize).filter(|slots| slots.count_ones() == 4) {
            let mut of_tetrad = [0, 1].map(|tetrad| {
                (0..8)
                    .filter(|&corner| self.tetrads[usize::from(corner)] == tetrad)
                    .collect::<Vec<u8>>()
            });
            let corners = std::array::from_fn(|slot| of_tetrad[slots >> slot & 1].remove(0));
            for twist in 0..TWISTS {
                if self.reductions[slots * TWISTS + twist].class != u16::MAX {
                    continue;
                }
                let cubies = CubieCube {
                    corners,
                    twists: unrank_orientations(twist, 3),
                    ..CubieCube::SOLVED
                };
                let mut stabiliser = 0;
                for (symmetry, inverse) in inverses.iter().enumerate() {
                    let member = self.corner_index(&inverse.conjugate(&cubies));
                    self.reductions[member] =
                        Reduction { class: representatives.len() as u16, symmetry: symmetry as u8 };
                    stabiliser |= u64::from(member == slots * TWISTS + twist) << symmetry;
                }
                self.stabilisers.push(stabiliser);
                representatives.push(cubies);
            }
        }
        representatives
    }

    #[inline(always)]
    fn corner_index(&self, cubies: &CubieCube) -> usize {
        let slots =
            cubies.corners.iter().rev().fold(0, |slots, &corner| {
                slots << 1 | usize::from(self.tetrads[usize::from(corner)])
            });
        slots * TWISTS + usize::from(rank_orientations(&cubies.twists, 3))
    }

    #[inline(always)]
    pub fn of(&self, simd: impl Simd, cubies: &CubieCube) -> Coset {
        let Reduction { class, symmetry } = self.reductions[self.corner_index(cubies)];
        let mut edges = Bytes::default();
        for slot in 0..12 {
            edges.0[slot] =
                self.slices[usize::from(cubies.edges[slot])] + FLIPPED * cubies.flips[slot];
        }
        Coset { edges: self.mapped(simd, edges, Turn::ALL.len(), symmetry), class, frame: symmetry }
    }

    /// The coset after the turn with this index.
    #[inline(always)]
    pub fn turned(&self, simd: impl Simd, coset: &Coset, turn: usize) -> Coset {
        let frame = usize::from(coset.frame);
        let turn = usize::from(self.turn_images[frame][turn]);
        let Reduction { class, symmetry } = self.class_turns[usize::from(coset.class)][turn];
        Coset {
            edges: self.mapped(simd, coset.edges, turn, symmetry),
            class,
            frame: self.products[frame][usize::from(symmetry)],
        }
    }

    /// What a symmetry makes of the turn with this index.
    #[inline(always)]
    pub fn image(&self, symmetry: u8, turn: usize) -> usize {
        self.turn_images[usize::from(symmetry)][turn].into()
    }

    /// The turn that a symmetry makes into this one.
    #[inline(always)]
    pub fn source(&self, symmetry: u8, turn: u8) -> usize {
        self.turn_sources[usize::from(symmetry)][usize::from(turn)].into()
    }

    /// The `sources`, `added` and `names` that take edges along an arrival.
    #[inline(always)]
    pub fn edge_map(&self, Arrival { turn, symmetry, .. }: Arrival) -> [Bytes; 3] {
        let [sources, added] = self.edge_maps[usize::from(symmetry)][usize::from(turn)];
        [sources, added, self.edge_names[usize::from(symmetry)]]
    }

    #[inline(always)]
    pub fn prefetch_turns(&self, class: u16) {
        let turns = &self.class_turns[usize::from(class)];
        prefetch(&turns[0]);
        prefetch(&turns[turns.len() - 1]);
    }

    /// How many symmetries keep the corners of a class.
    pub fn symmetries(&self, class: usize) -> u32 {
        self.stabilisers[class].count_ones()
    }

    /// Gives every coset of its class that is symmetric to this one, some perhaps twice.
    #[inline(always)]
    pub fn each_twin(&self, simd: impl Simd, coset: &Coset, mut take: impl FnMut(&Coset)) {
        take(coset);
        let mut others = self.stabilisers[usize::from(coset.class)] & !1;
        while others != 0 {
            let symmetry = others.trailing_zeros() as u8;
            take(&Coset {
                edges: self.mapped(simd, coset.edges, Turn::ALL.len(), symmetry),
                ..*coset
            });
            others &= others - 1;
        }
    }

    #[inline(always)]
    fn mapped(&self, simd: impl Simd, edges: Bytes, turn: usize, symmetry: u8) -> Bytes {
        let [sources, added] = self.edge_maps[usize::from(symmetry)][turn];
        simd.rearrange(edges, sources, added, self.edge_names[usize::from(symmetry)])
    }
}

/// Moves edges to their slots after a turn and then a symmetry, with the flips that the slots cause.
fn edge_map(turn: &CubieCube, symmetry: &Symmetry) -> EdgeMap {
    let (mut sources, mut added) = (Bytes([15; 16]), Bytes([SPARE; 16]));
    for slot in 0..12 {
        let (to, flip) = symmetry.edge(slot);
        (sources.0[to], added.0[to]) = (turn.edges[slot], FLIPPED * (flip ^ turn.flips[slot]));
    }
    [sources, added]
}

/// Renames the slices as a symmetry does. It flips all the edges of one slice alike.
fn edge_names(symmetry: &Symmetry, slices: &[u8; 12]) -> Bytes {
    let mut names = Bytes::default();
    for (edge, flips) in (0..12).flat_map(|edge| (0..3).map(move |flips| (edge, flips))) {
        let (to, flip) = symmetry.edge(edge);
        names.0[usize::from(slices[edge] + FLIPPED * flips)] =
            slices[to] + FLIPPED * ((flips + flip) % 2);
    }
    names
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::simd::Portable;

    fn keys(coset: &Coset) -> BTreeSet<u64> {
        let mut keys = BTreeSet::new();
        COSETS.each_twin(Portable, coset, |twin| _ = keys.insert(twin.key()));
        keys
    }

    #[test]
    fn a_coset_follows_its_cube_and_ignores_symmetries_and_half_turns_before_it() {
        assert_eq!(COSETS.class_turns.len(), CLASSES);
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let (mut cube, mut coset) = (CubieCube::SOLVED, COSETS.of(Portable, &CubieCube::SOLVED));
        for _ in 0..20_000 {
            let turn = rng.random_range(0..18);
            (cube, coset) = (
                cube.then(CubieCube::of_turn(Turn::ALL[turn])),
                COSETS.turned(Portable, &coset, turn),
            );
            let relabelled =
                CubieCube::of_turn(Turn::ALL[1 + 3 * rng.random_range(0..6)]).then(&cube);
            let image = Symmetry::all()[rng.random_range(0..48)].conjugate(&relabelled);
            assert_eq!(keys(&COSETS.of(Portable, &image)), keys(&coset));
            assert_eq!(Coset::with_key(coset.key()).key(), coset.key());
        }
    }
}
