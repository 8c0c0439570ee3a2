//! Phase 1's coordinates: the corners' twist, the edges' flip, and where the middle-layer edges are.

use untwist_cube::{Pieces, Turn};

use super::ball::Phase;
use super::classes::{Classes, SYMMETRIES, symmetries};
use crate::coordinates::{Table, rank_orientations, tabulate, unrank_orientations};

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
    twist_moves: Table<u16, TWISTS, 18>,
    flip_moves: Table<u16, FLIPS, 18>,
    slice_moves: Table<u16, SLICES, 18>,
    twist_classes: Classes<TWISTS>,
    /// What each symmetry makes of a flip, with the middle-layer edges at home.
    flip_images: Table<u16, FLIPS, SYMMETRIES>,
    /// What each symmetry makes of a slice coordinate, above the flips that it causes: a quarter
    /// turn about the axis flips just the edges that are in the wrong kind of slot.
    slice_images: Table<u32, SLICES, SYMMETRIES>,
    /// The slice coordinate for each set of four slots, as bits.
    slice_ranks: Vec<u16>,
}

impl Phase1 {
    pub fn new() -> Phase1 {
        let slot_sets: Vec<u16> =
            (0..1u16 << 12).rev().filter(|slots| slots.count_ones() == 4).collect();
        let mut slice_ranks = vec![0; 1 << 12];
        slot_sets.iter().zip(0..).for_each(|(&slots, rank)| slice_ranks[usize::from(slots)] = rank);
        let slice_of = |pieces: &Pieces| slice_ranks[slice_slots(pieces)];

        let twisted: Vec<Pieces> = (0..TWISTS)
            .map(|rank| Pieces { twists: unrank_orientations(rank, 3), ..Pieces::SOLVED })
            .collect();
        let flipped: Vec<Pieces> = (0..FLIPS)
            .map(|rank| Pieces { flips: unrank_orientations(rank, 2), ..Pieces::SOLVED })
            .collect();
        let sliced: Vec<Pieces> = slot_sets.into_iter().map(with_slice_in).collect();
        let turns = Turn::ALL.map(Pieces::of_turn);
        let symmetries = symmetries();

        Phase1 {
            twist_moves: tabulate(&twisted, |pieces, turn| twist_of(&pieces.then(turns[turn]))),
            flip_moves: tabulate(&flipped, |pieces, turn| flip_of(&pieces.then(turns[turn]))),
            slice_moves: tabulate(&sliced, |pieces, turn| slice_of(&pieces.then(turns[turn]))),
            twist_classes: Classes::new(|twist, symmetry| {
                twist_of(&symmetry.pieces(&twisted[twist]))
            }),
            flip_images: tabulate(&flipped, |pieces, symmetry| {
                flip_of(&symmetries[symmetry].pieces(pieces))
            }),
            slice_images: tabulate(&sliced, |pieces, symmetry| {
                let image = symmetries[symmetry].pieces(pieces);
                u32::from(slice_of(&image)) << FLIP_BITS | u32::from(flip_of(&image))
            }),
            slice_ranks,
        }
    }

    pub fn state_of(&self, pieces: &Pieces) -> State {
        State {
            twist: twist_of(pieces),
            flip: flip_of(pieces),
            slice: self.slice_ranks[slice_slots(pieces)],
        }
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
    const MOVES: usize = 18;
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
        let (class, symmetry) = self.twist_classes.of(state.twist);
        self.image_key(state, class, symmetry)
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

fn twist_of(pieces: &Pieces) -> u16 {
    rank_orientations(&pieces.twists, 3)
}

fn flip_of(pieces: &Pieces) -> u16 {
    rank_orientations(&pieces.flips, 2)
}

fn slice_slots(pieces: &Pieces) -> usize {
    (0..12).map(|slot| usize::from(pieces.edges[slot] >= FIRST_SLICE_EDGE) << slot).sum()
}

fn with_slice_in(slots: u16) -> Pieces {
    let mut next_edge = [0, FIRST_SLICE_EDGE];
    let edges = std::array::from_fn(|slot| {
        let next = &mut next_edge[usize::from(slots >> slot & 1)];
        std::mem::replace(next, *next + 1)
    });
    Pieces { edges, ..Pieces::SOLVED }
}
