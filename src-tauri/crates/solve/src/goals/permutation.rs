//! Moves and cubes as permutations of a 3x3's stickers. A 2x2 is the corners of one.

use std::sync::LazyLock;

use untwist_cube::pieces::{corner_stickers, edge_stickers};
use untwist_cube::{CubieCube, Move, Orientation, Size, grid};

pub(super) const STICKERS: usize = Size::Three.sticker_count();
/// A power of two, so that an index needs no check.
pub(super) const PLACES: usize = STICKERS.next_power_of_two();

/// The place that each sticker goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Permutation([u8; STICKERS]);

/// The stickers of each corner, edge and centre, clockwise.
pub(super) fn pieces() -> &'static [&'static [usize]] {
    static PIECES: LazyLock<Vec<&[usize]>> = LazyLock::new(|| {
        let corners = corner_stickers(Size::Three).iter().map(|piece| &piece[..]);
        let edges = edge_stickers(Size::Three).iter().map(|piece| &piece[..]);
        corners.chain(edges).chain(grid::centres(Size::Three).chunks(1)).collect()
    });
    &PIECES
}

/// The 24 rotations of the whole cube, starting with none.
pub(super) fn rotations() -> &'static [Permutation] {
    static ALL: LazyLock<Vec<Permutation>> = LazyLock::new(|| {
        Orientation::all(Size::Three).map(|it| Permutation::of_moves(it.rotations())).collect()
    });
    &ALL
}

impl Permutation {
    pub fn identity() -> Permutation {
        Permutation(std::array::from_fn(|at| at as u8))
    }

    pub fn of_moves(moves: &[Move]) -> Permutation {
        let (model, mut sources) = (Size::Three.puzzle().model(), Permutation::identity());
        moves.iter().for_each(|&step| model.apply(step, &mut sources.0));
        sources.inverse()
    }

    pub fn of_cubies(cubies: &CubieCube) -> Permutation {
        let corners = cubies.corners.iter().map(|&corner| usize::from(corner)).zip(cubies.twists);
        let edges = cubies.edges.iter().map(|&edge| usize::from(edge) + cubies.corners.len());
        let mut places = Permutation::identity();
        for (slot, (piece, turned)) in pieces().iter().zip(corners.chain(edges.zip(cubies.flips))) {
            for (side, &sticker) in pieces()[piece].iter().enumerate() {
                places.0[sticker] = slot[(side + usize::from(turned)) % slot.len()] as u8;
            }
        }
        places
    }

    #[inline]
    pub fn place(&self, sticker: usize) -> usize {
        self.0[sticker].into()
    }

    pub fn then(&self, next: &Permutation) -> Permutation {
        Permutation(self.0.map(|place| next.0[usize::from(place)]))
    }

    pub fn inverse(&self) -> Permutation {
        let mut sources = [0; STICKERS];
        self.0.iter().zip(0..).for_each(|(&to, from)| sources[usize::from(to)] = from);
        Permutation(sources)
    }

    /// What it looks like once the whole cube has been rotated.
    pub fn conjugate(&self, rotation: &Permutation) -> Permutation {
        rotation.inverse().then(self).then(rotation)
    }

    /// The same for pieces with so many stickers, with all others left where they are.
    pub fn restricted(&self, sides: usize) -> Permutation {
        let mut own = Permutation::identity();
        let stickers = pieces().iter().filter(|piece| piece.len() == sides).copied().flatten();
        stickers.for_each(|&sticker| own.0[sticker] = self.0[sticker]);
        own
    }

    /// Where a set of places, as bits, goes to.
    pub fn carry(&self, places: u64) -> u64 {
        crate::turns::bits(places).map(|place| 1 << self.place(place)).sum()
    }
}

/// All that some permutations generate, where that is little.
pub(super) fn closure(generators: &[Permutation]) -> Vec<Permutation> {
    let (mut all, mut done) = (vec![Permutation::identity()], 0);
    while let Some(&known) = all.get(done) {
        for next in generators.iter().map(|generator| known.then(generator)) {
            if !all.contains(&next) {
                all.push(next);
            }
        }
        done += 1;
    }
    all
}
