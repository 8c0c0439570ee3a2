//! The cubie level of a 2x2 or a 3x3: its first two orbits, in the fixed arrays that tuned code needs.

use std::sync::LazyLock;

pub use crate::face::{ANCHOR_CORNER, CORNER_FACES, EDGE_FACES};
use crate::scheme::Scheme;
use crate::{Face, Size, Stickers, Turn};

/// The sticker positions of each corner slot, in the order of [`CORNER_FACES`].
pub fn corner_stickers(size: Size) -> &'static [[usize; 3]] {
    static SLOTS: LazyLock<[[[usize; 3]; 8]; 2]> =
        LazyLock::new(|| Size::ALL.map(|size| slots(size, 0)));
    &SLOTS[size as usize]
}

/// The sticker positions of each edge slot, in the order of [`EDGE_FACES`]; a 2x2 has none.
pub fn edge_stickers(size: Size) -> &'static [[usize; 2]] {
    static SLOTS: LazyLock<[[usize; 2]; 12]> = LazyLock::new(|| slots(Size::Three, 1));
    match size {
        Size::Two => &[],
        Size::Three => &*SLOTS,
    }
}

fn slots<const SIDES: usize, const N: usize>(size: Size, orbit: usize) -> [[usize; SIDES]; N] {
    let slots = &size.puzzle().model().orbits()[orbit].slots;
    std::array::from_fn(|slot| std::array::from_fn(|side| slots[slot][side]))
}

/// The face that a piece shows on one side of its slot when it is turned this far.
pub fn shown<const N: usize>(faces: [Face; N], turned: u8, side: usize) -> Face {
    faces[(side + N - usize::from(turned)) % N]
}

/// A cube on the cubie level, or equally the transformation that makes it from solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CubieCube {
    /// The corner permutation: the corner in each slot.
    pub corners: [u8; 8],
    /// The corner orientation: how many thirds of a turn the corner in each slot is twisted clockwise.
    pub twists: [u8; 8],
    /// The edge permutation: the edge in each slot.
    pub edges: [u8; 12],
    /// The edge orientation: 1 where the edge in a slot is flipped.
    pub flips: [u8; 12],
}

impl CubieCube {
    /// Every cubie at home.
    pub const SOLVED: CubieCube = CubieCube {
        corners: [0, 1, 2, 3, 4, 5, 6, 7],
        twists: [0; 8],
        edges: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        flips: [0; 12],
    };

    /// What a turn does to a solved cube.
    pub fn of_turn(turn: Turn) -> &'static CubieCube {
        static TURNS: LazyLock<[CubieCube; 18]> = LazyLock::new(|| {
            Turn::ALL.map(|turn| {
                let sources = Size::Three.puzzle().model().sources(&[turn.into()]);
                let (corners, twists) = carried(corner_stickers(Size::Three), &sources);
                let (edges, flips) = carried(edge_stickers(Size::Three), &sources);
                CubieCube { corners, twists, edges, flips }
            })
        });
        &TURNS[turn.index()]
    }

    /// The pieces of some stickers, if those show each exactly once. They may still be unsolvable.
    pub(crate) fn of(stickers: &Stickers) -> Option<CubieCube> {
        let (scheme, mut cubies) = (Scheme::of(stickers)?, CubieCube::SOLVED);
        let CubieCube { corners, twists, edges, flips } = &mut cubies;
        let kinds: [(&mut [u8], &mut [u8]); 2] = [(corners, twists), (edges, flips)];
        for (orbit, (pieces, turns)) in stickers.puzzle().model().orbits().iter().zip(kinds) {
            let mut seen = 0u16;
            for (slot, placed) in scheme.pieces(orbit, stickers).enumerate() {
                (pieces[slot], turns[slot]) = placed.filter(|(piece, _)| seen >> piece & 1 == 0)?;
                seen |= 1 << pieces[slot];
            }
        }
        Some(cubies)
    }

    /// This arrangement, followed by another transformation.
    #[inline]
    pub fn then(&self, next: &CubieCube) -> CubieCube {
        let mut result = CubieCube::SOLVED;
        for (slot, &from) in next.corners.iter().enumerate() {
            result.corners[slot] = self.corners[usize::from(from)];
            result.twists[slot] = (self.twists[usize::from(from)] + next.twists[slot]) % 3;
        }
        for (slot, &from) in next.edges.iter().enumerate() {
            result.edges[slot] = self.edges[usize::from(from)];
            result.flips[slot] = self.flips[usize::from(from)] ^ next.flips[slot];
        }
        result
    }

    /// The transformation that undoes this one.
    pub fn inverse(&self) -> CubieCube {
        let mut result = CubieCube::SOLVED;
        for (slot, &corner) in self.corners.iter().enumerate() {
            result.corners[usize::from(corner)] = slot as u8;
            result.twists[usize::from(corner)] = (3 - self.twists[slot]) % 3;
        }
        for (slot, &edge) in self.edges.iter().enumerate() {
            result.edges[usize::from(edge)] = slot as u8;
            result.flips[usize::from(edge)] = self.flips[slot];
        }
        result
    }

    /// The total twist in thirds of a turn, which is 0 on a solvable cube.
    pub fn total_twist(&self) -> u8 {
        self.twists.iter().sum::<u8>() % 3
    }

    /// Whether an odd number of edges is flipped, which no turning brings about.
    pub(crate) fn has_odd_flip(&self) -> bool {
        self.flips.iter().sum::<u8>() % 2 == 1
    }

    /// Whether corners and edges together are an odd permutation, which no turning brings about.
    pub fn has_odd_swap(&self) -> bool {
        is_odd(&self.corners) != is_odd(&self.edges)
    }

    /// Whether turning can reach this arrangement on a cube of this size.
    pub fn is_solvable(&self, size: Size) -> bool {
        self.total_twist() == 0
            && (size == Size::Two || !self.has_odd_flip() && !self.has_odd_swap())
    }

    /// The stickers of this arrangement, each coloured with the index of its home face.
    pub fn stickers(&self, size: Size) -> Stickers {
        let mut stickers = Stickers::solved(size);
        let colours = stickers.colours_mut();
        for (slot, positions) in corner_stickers(size).iter().enumerate() {
            let faces = CORNER_FACES[usize::from(self.corners[slot])];
            for (side, &at) in positions.iter().enumerate() {
                colours[at] = shown(faces, self.twists[slot], side) as u8;
            }
        }
        for (slot, positions) in edge_stickers(size).iter().enumerate() {
            let faces = EDGE_FACES[usize::from(self.edges[slot])];
            for (side, &at) in positions.iter().enumerate() {
                colours[at] = shown(faces, self.flips[slot], side) as u8;
            }
        }
        stickers
    }
}

/// The permutation and orientation of one kind of cubie, given where each sticker has come from.
fn carried<const SIDES: usize, const N: usize>(
    slots: &[[usize; SIDES]],
    sources: &[usize],
) -> ([u8; N], [u8; N]) {
    let origins: [usize; N] = std::array::from_fn(|slot| {
        let source = sources[slots[slot][0]];
        slots.as_flattened().iter().position(|&at| at == source).expect("a turn keeps cubies whole")
    });
    (origins.map(|at| (at / SIDES) as u8), origins.map(|at| ((SIDES - at % SIDES) % SIDES) as u8))
}

/// Every permutation of `0..N`, sorted.
pub fn all_permutations<const N: usize>() -> Vec<[u8; N]> {
    let next = |permutation: &[u8; N]| {
        let mut permutation = *permutation;
        let pivot = permutation.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let successor = permutation.iter().rposition(|&piece| piece > permutation[pivot])?;
        permutation.swap(pivot, successor);
        permutation[pivot + 1..].reverse();
        Some(permutation)
    };
    std::iter::successors(Some(std::array::from_fn(|at| at as u8)), next).collect()
}

/// Whether an odd number of exchanges sorts some different numbers.
pub fn is_odd(permutation: &[u8]) -> bool {
    let smaller_later =
        |(at, piece): (usize, &u8)| permutation[at..].iter().filter(|&later| later < piece).count();
    permutation.iter().enumerate().map(smaller_later).sum::<usize>() % 2 == 1
}
