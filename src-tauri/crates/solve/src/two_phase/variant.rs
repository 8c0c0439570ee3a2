//! The six forms of one cube that are searched side by side: three axes, forwards and inverted.

use untwist_cube::{CubieCube, Face, Symmetry, Turn};

use super::classes::{SYMMETRIES, symmetries};
use super::phase2;
use super::rules::turns_without;

/// A cube that is exactly as hard as the one asked for, but has other phase 1 solutions.
pub(super) struct Variant {
    pub cubies: CubieCube,
    /// The turns worth trying first: on a symmetric cube, the others lead to mirror images.
    pub leading_turns: u32,
    /// The turns that may be made, and those of phase 2.
    pub turns: u32,
    pub phase2_moves: u32,
    spared: Option<Face>,
    symmetry: &'static Symmetry,
    inverted: bool,
}

impl Variant {
    /// The variants of a cube, less those whose search would only mirror an earlier one's.
    pub fn distinct(cube: &CubieCube, spared: Option<Face>) -> Vec<Variant> {
        let mut variants: Vec<Variant> = Vec::with_capacity(6);
        for (cubies, inverted) in [(*cube, false), (cube.inverse(), true)] {
            for symmetry in Symmetry::all().iter().step_by(SYMMETRIES) {
                let cubies = symmetry.conjugate(&cubies);
                let spared = spared.map(|face| symmetry.face(face));
                let is_known = |other: &Symmetry| {
                    let image = (other.conjugate(&cubies), spared.map(|face| other.face(face)));
                    variants.iter().any(|known| (known.cubies, known.spared) == image)
                };
                if !symmetries().iter().any(is_known) {
                    let turns = turns_without(spared);
                    let phase2_moves = (phase2::TURNS.iter().zip(0..))
                        .map(|(turn, step)| (turns >> turn.index() & 1) << step)
                        .sum();
                    let leading_turns = turns & leading_turns(&cubies, spared);
                    variants.push(Variant {
                        cubies,
                        leading_turns,
                        turns,
                        phase2_moves,
                        spared,
                        symmetry,
                        inverted,
                    });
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
fn leading_turns(cube: &CubieCube, spared: Option<Face>) -> u32 {
    let own: Vec<&Symmetry> = symmetries()
        .iter()
        .filter(|symmetry| {
            symmetry.conjugate(cube) == *cube
                && spared.is_none_or(|face| symmetry.face(face) == face)
        })
        .collect();
    let is_lowest = |turn: &Turn| own.iter().all(|symmetry| symmetry.turn(*turn) >= *turn);
    Turn::ALL.into_iter().filter(is_lowest).map(|turn| 1 << turn.index()).sum()
}
