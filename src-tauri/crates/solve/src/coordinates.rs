//! Packs permutations and orientations of cubies into small numbers, with solved as 0.

use std::fmt::Debug;

pub(crate) use untwist_cube::pieces::all_permutations;

/// The rank of a permutation of `0..N` among all such permutations, for up to eight cubies.
#[inline]
pub(crate) fn rank_permutation<const N: usize>(permutation: [u8; N]) -> u16 {
    // Nibble `n` counts the cubies below `n` that are still to come.
    let mut smaller_left = 0x7654_3210u32;
    let mut rank = 0;
    for (at, cubie) in permutation.into_iter().enumerate().take(N - 1) {
        rank = rank * (N - at) as u32 + (smaller_left >> (4 * cubie) & 15);
        smaller_left -= 0x1111_1110 << (4 * cubie);
    }
    rank as u16
}

/// The cubies after a move that fills each slot from `sources`.
#[inline]
pub(crate) fn gather<const N: usize>(cubies: &[u8; N], sources: &[u8; N]) -> [u8; N] {
    let mut gathered = [0; N];
    for (cubie, &from) in gathered.iter_mut().zip(sources) {
        *cubie = cubies[usize::from(from)];
    }
    gathered
}

/// The rank of some orientations. The last is left out, since the others determine it.
pub(crate) fn rank_orientations(orientations: &[u8], sides: u16) -> u16 {
    let free = &orientations[..orientations.len() - 1];
    free.iter().rev().fold(0, |rank, &turned| rank * sides + u16::from(turned))
}

/// The orientations with this rank whose total is whole.
pub(crate) fn unrank_orientations<const N: usize>(mut rank: usize, sides: u8) -> [u8; N] {
    let mut orientations = [0; N];
    for turned in &mut orientations[..N - 1] {
        *turned = (rank % usize::from(sides)) as u8;
        rank /= usize::from(sides);
    }
    orientations[N - 1] = (sides - orientations.iter().sum::<u8>() % sides) % sides;
    orientations
}

/// For each value of a coordinate, what each move makes of it. The sizes are in the
/// type so that the searches' bounds checks compare with constants.
pub(crate) type MoveTable<Entry, const ROWS: usize, const COLUMNS: usize> =
    Box<[[Entry; COLUMNS]; ROWS]>;

/// The same for each symmetry.
pub(crate) type ConjugationTable<Entry, const ROWS: usize, const COLUMNS: usize> =
    MoveTable<Entry, ROWS, COLUMNS>;

/// A table with a row for each of the states.
pub(crate) fn tabulate<State, Entry: Debug, const ROWS: usize, const COLUMNS: usize>(
    states: &[State],
    entry: impl Fn(&State, usize) -> Entry,
) -> MoveTable<Entry, ROWS, COLUMNS> {
    let rows = states.iter().map(|state| std::array::from_fn(|column| entry(state, column)));
    rows.collect::<Box<[_]>>().try_into().expect("there is one state for each row")
}

/// Takes some sorted keys out of others.
pub(crate) fn remove_sorted(keys: &mut Vec<u64>, unwanted: &[u64]) {
    let mut unwanted = unwanted.iter().peekable();
    keys.retain(|key| {
        while unwanted.next_if(|&other| other < key).is_some() {}
        unwanted.peek() != Some(&key)
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_number_every_permutation_and_orientation_once() {
        assert!(all_permutations::<8>().into_iter().map(rank_permutation).eq(0..40320));
        assert!(all_permutations::<4>().into_iter().map(rank_permutation).eq(0..24));
        for rank in 0..2187 {
            let twists = unrank_orientations::<8>(rank, 3);
            assert_eq!(
                (usize::from(rank_orientations(&twists, 3)), twists.iter().sum::<u8>() % 3),
                (rank, 0)
            );
        }
    }
}
