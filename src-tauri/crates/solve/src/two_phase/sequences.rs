//! Which turn may follow which, as bit sets over the moves of each phase.

use untwist_cube::Turn;

use super::phase2;

/// Stands for the last face before any has been turned.
pub(super) const NO_FACE: usize = 6;

/// The quarter turns of R, F, L and B. Any other last turn would belong to phase 2.
pub(super) const PHASE1_ENDINGS: u32 = 0b101_101_000_101_101_000;

/// The moves that may follow each face.
pub(super) const PHASE1_AFTER: [u32; 7] = after_each_face(&Turn::ALL);
pub(super) const PHASE2_AFTER: [u32; 7] = after_each_face(&phase2::TURNS);

/// The moves that may begin phase 2: any but those of a face that phase 1 has just turned.
#[inline]
pub(super) fn phase2_openings(phase1: &[Turn]) -> u32 {
    const OF_FACE: [u32; 6] = of_each_face(&phase2::TURNS);
    let axis = |turn: &Turn| turn.face().index() % 3;
    let just_turned =
        phase1.iter().rev().take_while(|turn| Some(axis(turn)) == phase1.last().map(axis));
    just_turned.fold(PHASE2_AFTER[NO_FACE], |moves, turn| moves & !OF_FACE[turn.face().index()])
}

/// No face is turned twice in a row, and opposite faces, which commute, come in one order only.
const fn after_each_face(turns: &[Turn]) -> [u32; 7] {
    let [u, r, f, d, l, b] = of_each_face(turns);
    let all = u | r | f | d | l | b;
    [all ^ u, all ^ r, all ^ f, all ^ d ^ u, all ^ l ^ r, all ^ b ^ f, all]
}

const fn of_each_face(turns: &[Turn]) -> [u32; 6] {
    let mut moves = [0; 6];
    let mut step = 0;
    while step < turns.len() {
        moves[turns[step].face().index()] |= 1 << step;
        step += 1;
    }
    moves
}
