//! Phase 2's coordinates: the permutations of the corners, the top and bottom edges, and the middle edges.

use untwist_cube::{CubieCube, Turn};

use super::classes::{SYMMETRIES, SymCoordinate, symmetries};
use super::phase1::FIRST_SLICE_EDGE;
use super::pruning::Phase;
use crate::coordinates::{
    ConjugationTable, MoveTable, all_permutations, gather, rank_permutation, tabulate,
};
use crate::simd::{Bytes, Simd, prefetch};

const PERMUTATIONS: usize = 40320;
const SLICE_PERMUTATIONS: usize = 24;

/// The turns that keep phase 1 solved: `U U2 U' R2 F2 D D2 D' L2 B2`.
pub(super) const TURNS: [Turn; 10] = {
    let all = Turn::ALL;
    [all[0], all[1], all[2], all[4], all[7], all[9], all[10], all[11], all[13], all[16]]
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct State {
    corners: u16,
    edges: u16,
    slice: u8,
}

/// Where the cubies are, however they are turned.
#[derive(Clone, Copy, Default)]
pub(super) struct Permutations {
    corners: Bytes,
    edges: Bytes,
}

impl Permutations {
    #[inline]
    pub fn of(cubies: &CubieCube) -> Permutations {
        let mut permutations = Permutations::default();
        permutations.corners.0[..8].copy_from_slice(&cubies.corners);
        permutations.edges.0[..12].copy_from_slice(&cubies.edges);
        permutations
    }

    #[inline(always)]
    pub fn then(&self, simd: impl Simd, next: &Permutations) -> Permutations {
        const SAME: Bytes = Bytes([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        Permutations {
            corners: simd.rearrange(self.corners, next.corners, Bytes::default(), SAME),
            edges: simd.rearrange(self.edges, next.edges, Bytes::default(), SAME),
        }
    }

    /// The coordinates of a cube whose phase 1 is solved.
    #[inline(always)]
    pub fn state(&self) -> State {
        State {
            corners: rank_permutation(self.corners()),
            edges: rank_permutation(self.outer_edges()),
            slice: rank_permutation(self.slice_edges()) as u8,
        }
    }

    fn corners(&self) -> [u8; 8] {
        self.corners.0.as_chunks().0[0]
    }

    fn outer_edges(&self) -> [u8; 8] {
        self.edges.0.as_chunks().0[0]
    }

    fn slice_edges(&self) -> [u8; 4] {
        let edges = u32::from_le_bytes(self.edges.0.as_chunks().0[2]);
        (edges - u32::from_le_bytes([FIRST_SLICE_EDGE; 4])).to_le_bytes()
    }
}

pub(super) struct Phase2 {
    corner_moves: MoveTable<u16, PERMUTATIONS, 10>,
    edge_moves: MoveTable<u16, PERMUTATIONS, 10>,
    slice_moves: MoveTable<u8, SLICE_PERMUTATIONS, 10>,
    corner_classes: SymCoordinate<PERMUTATIONS>,
    edge_images: ConjugationTable<u16, PERMUTATIONS, SYMMETRIES>,
    slice_images: ConjugationTable<u8, SLICE_PERMUTATIONS, SYMMETRIES>,
}

impl Phase2 {
    pub fn new() -> Phase2 {
        let (eights, fours) = (all_permutations::<8>(), all_permutations::<4>());
        let turns = TURNS.map(|turn| Permutations::of(CubieCube::of_turn(turn)));
        let edge_turns = turns.map(|turn| turn.outer_edges());
        // A symmetry renumbers both the slots and the cubies in them.
        let relabellings: Vec<(Permutations, Permutations)> = (symmetries().iter())
            .map(|symmetry| {
                (Permutations::of(&symmetry.slots()), Permutations::of(&symmetry.inverse().slots()))
            })
            .collect();
        let edge_relabellings: Vec<_> =
            relabellings.iter().map(|(a, b)| (a.outer_edges(), b.outer_edges())).collect();

        Phase2 {
            corner_moves: tabulate(&eights, |permutation, turn| {
                rank_permutation(gather(permutation, &turns[turn].corners()))
            }),
            edge_moves: tabulate(&eights, |permutation, turn| {
                rank_permutation(gather(permutation, &edge_turns[turn]))
            }),
            slice_moves: tabulate(&fours, |permutation, turn| {
                rank_permutation(gather(permutation, &turns[turn].slice_edges())) as u8
            }),
            corner_classes: SymCoordinate::new(|permutation, symmetry| {
                rank_permutation(
                    symmetry
                        .conjugate(&CubieCube { corners: eights[permutation], ..CubieCube::SOLVED })
                        .corners,
                )
            }),
            edge_images: tabulate(&eights, |permutation, symmetry| {
                let (to, from) = &edge_relabellings[symmetry];
                rank_permutation(gather(to, &gather(permutation, from)))
            }),
            slice_images: tabulate(&fours, |permutation, symmetry| {
                let (to, from) = &relabellings[symmetry];
                rank_permutation(gather(
                    &to.slice_edges(),
                    &gather(permutation, &from.slice_edges()),
                )) as u8
            }),
        }
    }

    /// Starts to fetch what the key of a state is made from.
    #[inline(always)]
    pub fn prefetch(&self, state: State) {
        prefetch(&self.edge_images[usize::from(state.edges)]);
    }

    #[inline]
    fn image_key(&self, state: State, class: u16, symmetry: usize) -> u64 {
        u64::from(class) << 21
            | u64::from(self.edge_images[usize::from(state.edges)][symmetry]) << 5
            | u64::from(self.slice_images[usize::from(state.slice)][symmetry])
    }
}

impl Phase for Phase2 {
    type State = State;
    const TURNS: &[Turn] = &TURNS;
    const SHORTEST_DETOUR: usize = 0;

    #[inline]
    fn step(&self, state: State, step: usize) -> State {
        State {
            corners: self.corner_moves[usize::from(state.corners)][step],
            edges: self.edge_moves[usize::from(state.edges)][step],
            slice: self.slice_moves[usize::from(state.slice)][step],
        }
    }

    #[inline]
    fn key(&self, state: State) -> u64 {
        let (class, symmetry) = self.corner_classes.of(state.corners);
        self.image_key(state, class, symmetry)
    }

    #[inline]
    fn symmetric_keys(&self, state: State) -> impl Iterator<Item = u64> {
        let key = self.key(state);
        let (class, reduced) = ((key >> 21) as u16, self.state(key));
        self.corner_classes
            .stabiliser(class)
            .map(move |symmetry| self.image_key(reduced, class, symmetry))
    }

    #[inline]
    fn state(&self, key: u64) -> State {
        State {
            corners: self.corner_classes.representative((key >> 21) as u16),
            edges: (key >> 5) as u16,
            slice: (key & 31) as u8,
        }
    }
}
