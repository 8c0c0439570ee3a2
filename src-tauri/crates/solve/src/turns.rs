//! Sets of turns as bits, and which turn may follow which.

use untwist_cube::Turn;

pub(crate) const ALL_TURNS: u32 = (1 << Turn::ALL.len()) - 1;

/// The turns of each face.
pub(crate) const FACES: [u32; 6] = of_each_face(&Turn::ALL);

/// The turns that may follow each face.
pub(crate) const AFTER_FACE: [u32; 6] = after_each_face(&Turn::ALL);

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The one form of a sequence: merged, and with opposite faces in order.
pub(crate) fn canonical(turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
    let mut turns = merged(turns);
    turns.chunk_by_mut(|one, next| one.face() == next.face().opposite()).for_each(<[_]>::sort);
    turns
}

/// The same sequence, with turns of one face joined where at most the opposite face lies between.
pub(crate) fn merged(turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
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

/// No face is turned twice in a row, and opposite faces, which commute, come in one order only.
pub(crate) const fn after_each_face(turns: &[Turn]) -> [u32; 6] {
    let [u, r, f, d, l, b] = of_each_face(turns);
    let all = u | r | f | d | l | b;
    [all ^ u, all ^ r, all ^ f, all ^ d ^ u, all ^ l ^ r, all ^ b ^ f]
}

pub(crate) const fn of_each_face(turns: &[Turn]) -> [u32; 6] {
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
