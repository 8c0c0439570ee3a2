//! Phase 1's coordinates: the corners' twist, the edges' flip, and where the middle-layer edges are.

use untwist_cube::{CubieCube, Turn};

use super::classes::{SYMMETRIES, SymCoordinate, symmetries};
use super::pruning::Phase;
use crate::coordinates::{
    ConjugationTable, MoveTable, rank_orientations, tabulate, unrank_orientations,
};

const TWISTS: usize = 2187;
const FLIPS: usize = 2048;
const SLICES: usize = 495;
const FLIP_BITS: u32 = 11;
/// Edges from this number on belong in the middle layer.
pub(super) const FIRST_SLICE_EDGE: u8 = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct State {
    twist: u16,
    flip: u16,
    slice: u16,
}

pub(super) struct Phase1 {
    twist_moves: MoveTable<u16, TWISTS, 18>,
    flip_moves: MoveTable<u16, FLIPS, 18>,
    slice_moves: MoveTable<u16, SLICES, 18>,
    twist_classes: SymCoordinate<TWISTS>,
    /// What each symmetry makes of a flip, with the middle-layer edges at home.
    flip_images: ConjugationTable<u16, FLIPS, SYMMETRIES>,
    /// What each symmetry makes of a slice coordinate, above the flips that it causes: a quarter
    /// turn about the axis flips just the edges that are in the wrong kind of slot.
    slice_images: ConjugationTable<u32, SLICES, SYMMETRIES>,
    /// The slice coordinate for each set of four slots, as bits.
    slice_ranks: Vec<u16>,
}

impl Phase1 {
    pub fn new() -> Phase1 {
        let slot_sets: Vec<u16> =
            (0..1u16 << 12).rev().filter(|slots| slots.count_ones() == 4).collect();
        let mut slice_ranks = vec![0; 1 << 12];
        slot_sets.iter().zip(0..).for_each(|(&slots, rank)| slice_ranks[usize::from(slots)] = rank);
        let slice_of = |cubies: &CubieCube| slice_ranks[slice_slots(cubies)];

        let twisted: Vec<CubieCube> = (0..TWISTS)
            .map(|rank| CubieCube { twists: unrank_orientations(rank, 3), ..CubieCube::SOLVED })
            .collect();
        let flipped: Vec<CubieCube> = (0..FLIPS)
            .map(|rank| CubieCube { flips: unrank_orientations(rank, 2), ..CubieCube::SOLVED })
            .collect();
        let sliced: Vec<CubieCube> = slot_sets.into_iter().map(with_slice_in).collect();
        let turns = Turn::ALL.map(CubieCube::of_turn);
        let symmetries = symmetries();

        Phase1 {
            twist_moves: tabulate(&twisted, |cubies, turn| twist_of(&cubies.then(turns[turn]))),
            flip_moves: tabulate(&flipped, |cubies, turn| flip_of(&cubies.then(turns[turn]))),
            slice_moves: tabulate(&sliced, |cubies, turn| slice_of(&cubies.then(turns[turn]))),
            twist_classes: SymCoordinate::new(|twist, symmetry| {
                twist_of(&symmetry.conjugate(&twisted[twist]))
            }),
            flip_images: tabulate(&flipped, |cubies, symmetry| {
                flip_of(&symmetries[symmetry].conjugate(cubies))
            }),
            slice_images: tabulate(&sliced, |cubies, symmetry| {
                let image = symmetries[symmetry].conjugate(cubies);
                u32::from(slice_of(&image)) << FLIP_BITS | u32::from(flip_of(&image))
            }),
            slice_ranks,
        }
    }

    pub fn state_of(&self, cubies: &CubieCube) -> State {
        State {
            twist: twist_of(cubies),
            flip: flip_of(cubies),
            slice: self.slice_ranks[slice_slots(cubies)],
        }
    }

    /// A state's key, and the symmetry that makes it the state of that key.
    #[inline]
    pub fn reduce(&self, state: State) -> (u64, usize) {
        let (class, symmetry) = self.twist_classes.of(state.twist);
        (self.image_key(state, class, symmetry), symmetry)
    }

    #[inline]
    fn image_key(&self, state: State, class: u16, symmetry: usize) -> u64 {
        let edges = self.slice_images[usize::from(state.slice)][symmetry]
            ^ u32::from(self.flip_images[usize::from(state.flip)][symmetry]);
        u64::from(class) << 20 | u64::from(edges)
    }
}

impl Phase for Phase1 {
    type State = State;
    const TURNS: &[Turn] = &Turn::ALL;
    /// `R L U2 R' L'` is the quickest way to leave the goal and come back.
    const SHORTEST_DETOUR: usize = 5;

    #[inline]
    fn step(&self, state: State, step: usize) -> State {
        State {
            twist: self.twist_moves[usize::from(state.twist)][step],
            flip: self.flip_moves[usize::from(state.flip)][step],
            slice: self.slice_moves[usize::from(state.slice)][step],
        }
    }

    #[inline]
    fn key(&self, state: State) -> u64 {
        self.reduce(state).0
    }

    #[inline]
    fn symmetric_keys(&self, state: State) -> impl Iterator<Item = u64> {
        let key = self.key(state);
        let (class, reduced) = ((key >> 20) as u16, self.state(key));
        self.twist_classes
            .stabiliser(class)
            .map(move |symmetry| self.image_key(reduced, class, symmetry))
    }

    #[inline]
    fn state(&self, key: u64) -> State {
        State {
            twist: self.twist_classes.representative((key >> 20) as u16),
            flip: (key % FLIPS as u64) as u16,
            slice: (key >> FLIP_BITS & 511) as u16,
        }
    }
}

fn twist_of(cubies: &CubieCube) -> u16 {
    rank_orientations(&cubies.twists, 3)
}

fn flip_of(cubies: &CubieCube) -> u16 {
    rank_orientations(&cubies.flips, 2)
}

fn slice_slots(cubies: &CubieCube) -> usize {
    (0..12).map(|slot| usize::from(cubies.edges[slot] >= FIRST_SLICE_EDGE) << slot).sum()
}

fn with_slice_in(slots: u16) -> CubieCube {
    let mut next_edge = [0, FIRST_SLICE_EDGE];
    let edges = std::array::from_fn(|slot| {
        let next = &mut next_edge[usize::from(slots >> slot & 1)];
        std::mem::replace(next, *next + 1)
    });
    CubieCube { edges, ..CubieCube::SOLVED }
}
