//! Which turn may follow which, as bit sets over the moves of each phase.

use untwist_cube::Turn;

use super::phase2;

pub(super) const ALL_TURNS: u32 = (1 << Turn::ALL.len()) - 1;

/// The quarter turns of R, F, L and B. Any other last turn would belong to phase 2.
pub(super) const PHASE1_CLOSERS: u32 = 0b101_101_000_101_101_000;

/// `R`, `F`, `L` and `B`. An ending that opened with a phase 2 turn would only lengthen phase 2,
/// and the anticlockwise turns are tried along with these.
pub(super) const ENDING_OPENERS: u32 = 0b001_001_000_001_001_000;

/// The moves that may follow each face.
pub(super) const PHASE1_AFTER: [u32; 6] = after_each_face(&Turn::ALL);
pub(super) const PHASE2_AFTER: [u32; 6] = after_each_face(&phase2::TURNS);

/// The same sequence, with turns of one face joined where at most the opposite face lies between.
pub(super) fn merged(turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
    let mut merged: Vec<Turn> = Vec::new();
    for turn in turns {
        let face = turn.face();
        let earlier = (merged.iter().rposition(|earlier| earlier.face() != face.opposite()))
            .filter(|&at| merged[at].face() == face);
        let quarters = earlier.map_or(0, |at| merged.remove(at).quarters());
        merged.extend(Turn::new(face, quarters + turn.quarters()));
    }
    merged
}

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

/// No face is turned twice in a row, and opposite faces, which commute, come in one order only.
const fn after_each_face(turns: &[Turn]) -> [u32; 6] {
    let [u, r, f, d, l, b] = of_each_face(turns);
    let all = u | r | f | d | l | b;
    [all ^ u, all ^ r, all ^ f, all ^ d ^ u, all ^ l ^ r, all ^ b ^ f]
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_of_one_face_are_joined_across_the_opposite_face_alone() {
        let [u, r, r2, r3, l] = [0, 3, 4, 5, 12].map(|index| Turn::ALL[index]);
        assert_eq!(merged([r2, l, r].into_iter()), [l, r3]);
        assert_eq!(merged([r, u, u.inverse(), r].into_iter()), [r2]);
        assert_eq!(merged([r, u, r].into_iter()), [r, u, r]);
    }
}
