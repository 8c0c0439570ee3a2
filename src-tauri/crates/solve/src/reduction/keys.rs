//! The aspects of a cube that the tables are over.

use super::layout::Orbit::{self, *};
use super::layout::{FB, LAYOUT, RL, UD};
use super::pieces::{Pieces, inverse, is_odd, slots_on};
use super::tables::Key;

pub(super) const WING_PARITY: Key =
    Key { orbits: &[Wings], of: |cube| is_odd(&cube[Wings]).into() };

/// Which centres are the top's or the bottom's.
pub(super) const X_OF_UD: Key =
    Key { orbits: &[XCentres], of: |cube| cube.of_axis(XCentres, UD).into() };
pub(super) const T_OF_UD: Key =
    Key { orbits: &[TCentres], of: |cube| cube.of_axis(TCentres, UD).into() };

/// How the centres of the four faces around `RL` fall into two axes, whichever is which.
pub(super) const X_AROUND_RL: Key = Key {
    orbits: &[XCentres],
    of: |cube| cube.of_axis(XCentres, UD).min(cube.of_axis(XCentres, FB)).into(),
};

/// Which of the X-centres on an axis are its first face's.
pub(super) const fn x_centres<const AXIS: usize>() -> Key {
    Key { orbits: &[XCentres], of: |cube| cube.of_face(XCentres, AXIS).into() }
}

/// The same of the right face, and whether paired edges would be an odd swap from solved.
pub(super) const X_OF_RL_AND_PARITY: Key = Key {
    orbits: &[XCentres, Wings, Corners],
    of: |cube| {
        let has_swap = is_odd(&cube.edges(Wings, 0)) != has_odd_corners(cube);
        u64::from(cube.of_face(XCentres, RL)) << 1 | u64::from(has_swap)
    },
};

pub(super) fn has_odd_corners(cube: &Pieces) -> bool {
    static CORNERS: std::sync::LazyLock<[u8; 24]> = std::sync::LazyLock::new(|| {
        std::array::from_fn(|slot| {
            Corners.piece(slot).iter().fold(0, |all, &it| 2 * all + u8::from(it > 0))
        })
    });
    let mut corners = [0; 8];
    for slot in (0..4).chain(12..16) {
        corners[usize::from(CORNERS[slot])] = CORNERS[usize::from(cube[Corners][slot])];
    }
    is_odd(&corners)
}

/// Which of the X-centres and T-centres on an axis are its first face's.
pub(super) const fn centres<const AXIS: usize>() -> Key {
    Key {
        orbits: &[XCentres, TCentres],
        of: |cube| {
            u64::from(cube.of_face(XCentres, AXIS)) << 24 | u64::from(cube.of_face(TCentres, AXIS))
        },
    }
}

/// How each orbit's centres on the right and the left fall into two colours, whichever is which.
pub(super) const RL_SPLIT: Key = Key {
    orbits: &[XCentres, TCentres],
    of: |cube| {
        let split = |orbit| u64::from(cube.of_face(orbit, RL).min(cube.of_face(orbit, RL + 3)));
        split(XCentres) << 24 | split(TCentres)
    },
};

/// The centres of the four faces around `FB`.
pub(super) const CENTRES_AROUND_FB: Key = Key {
    orbits: &[XCentres, TCentres],
    of: |cube| {
        let firsts = |orbit| u64::from(cube.of_face(orbit, UD) | cube.of_face(orbit, RL));
        firsts(XCentres) << 24 | firsts(TCentres)
    },
};

/// A bit for each flipped midge. Those of even count are numbered by their top eleven bits.
pub(super) const MIDGE_FLIPS: Key = Key {
    orbits: &[Midges],
    of: |cube| {
        let is_flipped = |slots: &[u8; 2]| !LAYOUT.is_high(cube[Midges][usize::from(slots[0])]);
        LAYOUT.sides.iter().fold(0, |all, slots| all << 1 | u64::from(is_flipped(slots)))
    },
};

/// The three pieces of a 5x5's edge, each as an orbit and a side.
pub(super) const EDGE_PIECES: [(Orbit, usize); 3] = [(Midges, 0), (Wings, 0), (Wings, 1)];
pub(super) const MIDGE: usize = 0;
pub(super) const HIGH: usize = 1;
pub(super) const LOW: usize = 2;
pub(super) const S_SLICE: std::ops::Range<usize> = 4..8;

fn edges(cube: &Pieces, piece: usize) -> [u8; 12] {
    cube.edges(EDGE_PIECES[piece].0, EDGE_PIECES[piece].1)
}

fn nibbles(values: impl Iterator<Item = u8>) -> u64 {
    values.fold(0, |all, value| all << 4 | u64::from(value))
}

/// Where one piece is of each edge that belongs in the S slice.
pub(super) const fn s_slice_pieces<const PIECE: usize>() -> Key {
    Key {
        orbits: if PIECE == MIDGE { &[Midges] } else { &[Wings] },
        of: |cube| nibbles(inverse(&edges(cube, PIECE))[S_SLICE].iter().copied()),
    }
}

/// For one piece of each edge outside the S slice, where another piece of that edge is.
pub(super) const fn partners<const OF: usize, const TO: usize>() -> Key {
    Key {
        orbits: if OF == MIDGE { &[Midges, Wings] } else { &[Wings] },
        of: |cube| {
            let (own, places) = (edges(cube, OF), inverse(&edges(cube, TO)));
            nibbles((0..4).chain(8..12).map(|edge| places[usize::from(own[edge])]))
        },
    }
}

/// Which of an orbit's centres on the top and the bottom are the top's.
pub(super) const fn on_top<const ORBIT: usize>() -> Key {
    Key {
        orbits: const { std::slice::from_ref(&Orbit::ALL[ORBIT]) },
        of: |cube| (cube.of_face(Orbit::ALL[ORBIT], UD) & slots_on(UD)).into(),
    }
}
