//! Names from earlier releases. Programs that use them keep working; nothing here does.

use crate::{Cube, CubieCube, Move, Symmetry, guide, pieces};

/// A cube on the cubie level.
#[deprecated = "renamed to `CubieCube`"]
pub type Pieces = CubieCube;

/// Every permutation of `0..N`, sorted.
#[deprecated = "renamed to `all_permutations`"]
pub fn all_orders<const N: usize>() -> Vec<[u8; N]> {
    pieces::all_permutations()
}

/// What to do for a move, in English.
#[deprecated = "`guide::how_to_make` gives it in any language"]
pub fn move_in_words(step: impl Into<Move>) -> String {
    guide::how_to_make(step).into()
}

impl Cube {
    /// The permutation and orientation of its cubies.
    #[deprecated = "renamed to `cubies`"]
    pub fn pieces(&self) -> &CubieCube {
        self.cubies()
    }
}

impl Symmetry {
    /// The conjugate of a cube.
    #[deprecated = "renamed to `conjugate`"]
    pub fn pieces(&self, pieces: &CubieCube) -> CubieCube {
        self.conjugate(pieces)
    }
}
