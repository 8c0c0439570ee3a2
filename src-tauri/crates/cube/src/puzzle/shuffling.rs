//! A uniformly random state of any puzzle.

use rand::Rng;

use crate::cube::below;
use crate::{Puzzle, Stickers};

impl Stickers {
    /// A solvable state, drawn uniformly. Its pieces are put back at random until they can be solved.
    pub fn random(puzzle: Puzzle, rng: &mut dyn Rng) -> Stickers {
        let (model, mut stickers) = (puzzle.model(), Stickers::solved(puzzle));
        let is_loose = |orbit: &&super::Orbit| !model.centres().contains(&orbit.slots[0][0]);
        loop {
            for orbit in model.orbits().iter().filter(is_loose) {
                let mut pieces = Vec::from_iter(0..orbit.slots.len() as u8);
                for slot in &orbit.slots {
                    let piece = pieces.swap_remove(below(pieces.len() as u8, rng).into());
                    let turned = if orbit.is_turnable { below(slot.len() as u8, rng) } else { 0 };
                    for (side, &at) in slot.iter().enumerate() {
                        let face = &model.faces()[orbit.shown((piece, turned), side)];
                        stickers.colours_mut()[at] = face.side.colour as u8;
                    }
                }
            }
            if stickers.is_solvable() {
                return stickers;
            }
        }
    }
}
