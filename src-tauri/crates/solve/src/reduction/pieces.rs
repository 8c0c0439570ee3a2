//! A large cube by its pieces.

use std::array::from_fn;
use std::ops::{Index, IndexMut};

use untwist_cube::{Face, Stickers, grid};

use super::layout::{LAYOUT, Orbit, Slots, Symmetry, dot};
use super::step::Step;

/// For each slot, the home of the piece in it. A centre's home is the first slot of its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pieces {
    orbits: [Slots; 10],
    /// A bit for each orbit that the cube has. The others are never turned.
    present: u16,
}

impl Pieces {
    pub fn solved(orbits: &[Orbit]) -> Pieces {
        let home =
            |orbit: Orbit| from_fn(|slot| slot as u8 & if orbit.is_centres() { !3 } else { !0 });
        let present = orbits.iter().fold(0, |all, &orbit| all | 1 << orbit as u16);
        Pieces { orbits: Orbit::ALL.map(home), present }
    }

    /// The pieces of a solvable cube whose colours are named after its faces.
    pub fn of(stickers: &Stickers, side: usize) -> Pieces {
        let line = |of_seven: usize| match of_seven {
            3 => (side % 2 == 1).then_some(side / 2),
            0..3 => (of_seven < side / 2).then_some(of_seven),
            _ => (6 - of_seven < side / 2).then(|| side + of_seven - 7),
        };
        let colour = |face: usize, piece| {
            let [_, right, down] = grid::frame(Face::ALL[face]);
            let [row, column] = [down, right].map(|way| line((dot(piece, way) + 3) as usize));
            Some(stickers.colours()[(face * side + row?) * side + column?])
        };
        let mut pieces = Pieces::solved(&[]);
        let beside = |slot: usize| LAYOUT.across[slot] / 4;
        for orbit in Orbit::ALL {
            let home = |slot: usize| {
                let first = 4 * colour(slot / 4, orbit.piece(slot))?;
                if orbit.is_centres() {
                    return Some(first);
                }
                let second = colour(beside(slot).into(), orbit.piece(slot))?;
                (first..first + 4).find(|&home| beside(home.into()) == second)
            };
            if home(0).is_some() {
                pieces.set(orbit, from_fn(|slot| home(slot).unwrap_or(0)));
            }
        }
        pieces
    }

    pub fn has(&self, orbit: Orbit) -> bool {
        self.present >> orbit as u16 & 1 == 1
    }

    pub fn set(&mut self, orbit: Orbit, homes: Slots) {
        self[orbit] = homes;
        self.present |= 1 << orbit as u16;
    }

    /// The cube without its other orbits, which makes it quicker to turn.
    pub fn only(self, orbits: &[Orbit]) -> Pieces {
        Pieces { present: orbits.iter().fold(0, |all, &orbit| all | 1 << orbit as u16), ..self }
    }

    pub fn orbits(&self) -> impl Iterator<Item = Orbit> + use<> {
        let present = self.present;
        Orbit::ALL.into_iter().filter(move |&orbit| present >> orbit as u16 & 1 == 1)
    }

    pub fn turn(&mut self, step: Step) {
        let sources = &LAYOUT.sources[step.index()];
        for orbit in self.orbits() {
            let mut before = [0; 32];
            before[..24].copy_from_slice(&self[orbit]);
            self[orbit] = from_fn(|slot| before[usize::from(sources[orbit as usize][slot] % 32)]);
        }
    }

    pub fn after(mut self, step: Step) -> Pieces {
        self.turn(step);
        self
    }

    /// The same cube held another way. Its colours go with it.
    pub fn moved(&self, symmetry: &Symmetry) -> Pieces {
        let mut moved = *self;
        for orbit in self.orbits() {
            let (image, slots) = &symmetry.images[orbit as usize];
            (0..24).for_each(|slot| moved[*image][usize::from(slots[slot])] = self[orbit][slot]);
        }
        moved
    }

    /// The same cube with each colour named after another face.
    pub fn recoloured(&self, symmetry: &Symmetry) -> Pieces {
        let mut recoloured = *self;
        for orbit in self.orbits() {
            let (slots, kept) =
                (&symmetry.images[orbit as usize].1, if orbit.is_centres() { !3 } else { !0 });
            recoloured[orbit] = self[orbit].map(|home| slots[usize::from(home)] & kept);
        }
        recoloured
    }

    /// The cube held another way, and its colours named after the faces that they are on then.
    pub fn conjugated(&self, symmetry: &Symmetry) -> Pieces {
        self.moved(symmetry).recoloured(symmetry)
    }

    /// The cube with its wings and midges called by other names.
    pub fn renamed(mut self, names: &Slots) -> Pieces {
        for orbit in [Orbit::Wings, Orbit::InnerWings, Orbit::Midges] {
            self[orbit] = self[orbit].map(|home| names[usize::from(home)]);
        }
        self
    }

    /// A bit for each slot whose piece passes a test.
    pub fn mask(&self, orbit: Orbit, test: impl Fn(u8) -> bool) -> u32 {
        self[orbit].iter().rev().fold(0, |mask, &home| mask << 1 | u32::from(test(home)))
    }

    /// The slots of the centres that belong on an axis.
    pub fn of_axis(&self, orbit: Orbit, axis: usize) -> u32 {
        self.mask(orbit, |home| usize::from(home / 4 % 3) == axis)
    }

    /// The slots of the centres that belong on a face.
    pub fn of_face(&self, orbit: Orbit, face: usize) -> u32 {
        self.mask(orbit, |home| usize::from(home / 4) == face)
    }

    /// Which edge is in each edge's high (0) or low (1) slot.
    pub fn edges(&self, orbit: Orbit, side: usize) -> [u8; 12] {
        LAYOUT.sides.map(|slots| LAYOUT.edges[usize::from(self[orbit][usize::from(slots[side])])])
    }
}

/// The slots on the two faces of an axis.
pub(super) const fn slots_on(axis: usize) -> u32 {
    0xf00f << (4 * axis)
}

impl Index<Orbit> for Pieces {
    type Output = Slots;

    fn index(&self, orbit: Orbit) -> &Slots {
        &self.orbits[orbit as usize]
    }
}

impl IndexMut<Orbit> for Pieces {
    fn index_mut(&mut self, orbit: Orbit) -> &mut Slots {
        &mut self.orbits[orbit as usize]
    }
}

/// Whether a permutation is odd.
pub(super) fn is_odd(permutation: &[u8]) -> bool {
    // The pieces so far that are larger than this one are its inversions.
    let count = |(seen, inversions): (u32, u32), &piece: &u8| {
        (seen | 1 << piece, inversions ^ seen >> piece)
    };
    permutation.iter().fold((0, 0), count).1.count_ones() % 2 == 1
}

/// Where each value is.
pub(super) fn inverse<const N: usize>(permutation: &[u8; N]) -> [u8; N] {
    let mut places = [0; N];
    permutation.iter().zip(0..).for_each(|(&value, at)| places[usize::from(value)] = at);
    places
}
