//! The six forms of one cube that are searched side by side: three axes, forwards and inverted.

use untwist_cube::{CubieCube, Symmetry, Turn};

use super::classes::{SYMMETRIES, symmetries};

/// A cube that is exactly as hard as the one asked for, but has other phase 1 solutions.
pub(super) struct Variant {
    pub cubies: CubieCube,
    /// The turns worth trying first: on a symmetric cube, the others lead to mirror images.
    pub leading_turns: u32,
    symmetry: &'static Symmetry,
    inverted: bool,
}

impl Variant {
    /// The variants of a cube, less those whose search would only mirror an earlier one's.
    pub fn distinct(cube: &CubieCube) -> Vec<Variant> {
        let mut variants: Vec<Variant> = Vec::with_capacity(6);
        for (cubies, inverted) in [(*cube, false), (cube.inverse(), true)] {
            for symmetry in Symmetry::all().iter().step_by(SYMMETRIES) {
                let cubies = symmetry.conjugate(&cubies);
                let is_known =
                    |image: CubieCube| variants.iter().any(|known| known.cubies == image);
                if !symmetries().iter().map(|other| other.conjugate(&cubies)).any(is_known) {
                    let leading_turns = leading_turns(&cubies);
                    variants.push(Variant { cubies, leading_turns, symmetry, inverted });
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

/// The lowest turn of each set that the cube's own symmetries exchange. It has to be the lowest,
/// because of two opposite faces the search turns the lower first.
fn leading_turns(cube: &CubieCube) -> u32 {
    let own: Vec<&Symmetry> =
        symmetries().iter().filter(|symmetry| symmetry.conjugate(cube) == *cube).collect();
    let is_lowest = |turn: &Turn| own.iter().all(|symmetry| symmetry.turn(*turn) >= *turn);
    Turn::ALL.into_iter().filter(is_lowest).map(|turn| 1 << turn.index()).sum()
}
