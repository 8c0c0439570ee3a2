//! Which turn may follow which, as bit sets over the moves of each phase.

use untwist_cube::Turn;

use super::phase2;
use crate::turns::{after_each_face, of_each_face};

/// The quarter turns of R, F, L and B. Any other last turn would belong to phase 2.
pub(super) const PHASE1_CLOSERS: u32 = 0b101_101_000_101_101_000;

pub(super) const HALF_TURNS: u32 = 0b010_010_010_010_010_010;
pub(super) const QUARTER_TURNS: u32 = HALF_TURNS << 1 | HALF_TURNS >> 1;
pub(super) const PHASE2_HALF_TURNS: u32 = 0b11_0101_1010;

/// `R`, `F`, `L` and `B`. Premoves that opened with a phase 2 turn would only lengthen phase 2,
/// and the anticlockwise turns are tried along with these.
pub(super) const PREMOVE_OPENERS: u32 = 0b001_001_000_001_001_000;

/// The moves that may follow each face.
pub(super) const PHASE2_AFTER: [u32; 6] = after_each_face(&phase2::TURNS);

/// The moves that may begin phase 2: any but those of a face that phase 1 has just turned.
#[inline]
pub(super) fn phase2_openings(phase1: &[Turn]) -> u32 {
    const OF_FACE: [u32; 6] = of_each_face(&phase2::TURNS);
    let axis = |turn: &Turn| turn.face().index() % 3;
    let just_turned =
        phase1.iter().rev().take_while(|turn| Some(axis(turn)) == phase1.last().map(axis));
    just_turned.fold(u32::MAX >> (32 - phase2::TURNS.len()), |moves, turn| {
        moves & !OF_FACE[turn.face().index()]
    })
}
