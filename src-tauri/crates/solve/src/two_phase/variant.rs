//! The six forms of one cube that are searched side by side: three axes, forwards and inverted.

use untwist_cube::{Pieces, Symmetry, Turn};

use super::classes::{SYMMETRIES, symmetries};

/// A cube that is exactly as hard as the one asked for, but has other phase 1 solutions.
pub(super) struct Variant {
    pub pieces: Pieces,
    symmetry: &'static Symmetry,
    inverted: bool,
}

impl Variant {
    /// The variants of a cube, less those whose search would only mirror an earlier one's.
    pub fn distinct(cube: &Pieces) -> Vec<Variant> {
        let mut variants: Vec<Variant> = Vec::with_capacity(6);
        for (pieces, inverted) in [(*cube, false), (cube.inverse(), true)] {
            for symmetry in Symmetry::all().iter().step_by(SYMMETRIES) {
                let pieces = symmetry.pieces(&pieces);
                let is_known = |image: Pieces| variants.iter().any(|known| known.pieces == image);
                if !symmetries().iter().map(|other| other.pieces(&pieces)).any(is_known) {
                    variants.push(Variant { pieces, symmetry, inverted });
                }
            }
        }
        variants
    }

    /// Turns a solution of this variant into one of the cube that was asked for.
    pub fn restore(&self, solution: &[Turn]) -> Vec<Turn> {
        let back = self.symmetry.inverse();
        let turns = solution.iter().map(|&turn| back.turn(turn));
        if self.inverted { turns.rev().map(Turn::inverse).collect() } else { turns.collect() }
    }
}
