//! The 30 ways to colour a cube, and how likely each is.

use untwist_cube::pieces::all_permutations;

/// The colour of each face.
pub(super) type Scheme = [u8; 6];

const OWN: Scheme = [0, 1, 2, 3, 4, 5];
/// The user's own, as a mirror shows it.
pub(super) const MIRRORED: Scheme = [0, 1, 5, 3, 4, 2];
/// Yellow and blue exchanged, which makes the Japanese scheme of the usual one, and the reverse.
const JAPANESE: Scheme = [0, 1, 2, 5, 4, 3];

/// Every scheme that no rotation makes of another.
pub(super) fn all() -> impl Iterator<Item = Scheme> {
    let is_least =
        |scheme: &Scheme| scheme[0] == 0 && [2, 4, 5].iter().all(|&face| scheme[1] < scheme[face]);
    all_permutations::<6>().into_iter().filter(is_least)
}

pub(super) fn cost(scheme: Scheme) -> f32 {
    match scheme {
        OWN => 0.0,
        MIRRORED | JAPANESE => 4.6,
        _ => 8.6,
    }
}
