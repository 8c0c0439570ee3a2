//! The 30 ways to colour a puzzle, and how likely each is.

use untwist_cube::Puzzle;
use untwist_cube::pieces::all_permutations;

/// The colour that stands for each of the usual ones.
pub(super) type Scheme = [u8; 6];

const OWN: Scheme = [0, 1, 2, 3, 4, 5];
/// The user's own, as a mirror shows it.
pub(super) const MIRRORED: Scheme = [0, 1, 5, 3, 4, 2];
/// Yellow and blue exchanged, which makes the Japanese scheme of the usual one, and the reverse.
const JAPANESE: Scheme = [0, 1, 2, 5, 4, 3];

/// Every scheme that no rotation makes of another.
pub(super) fn all(puzzle: Puzzle) -> impl Iterator<Item = Scheme> {
    let is_least =
        move |&[white, red, green, yellow, orange, blue]: &Scheme| match puzzle.face_count() {
            // A Pyraminx has no white and no orange.
            4 => white < orange && red < green.min(blue) && (green < yellow) == (yellow < blue),
            _ => white == 0 && red < green.min(orange).min(blue),
        };
    all_permutations::<6>().into_iter().filter(is_least)
}

pub(super) fn cost(scheme: Scheme) -> f32 {
    match scheme {
        OWN => 0.0,
        MIRRORED | JAPANESE => 4.6,
        _ => 8.6,
    }
}
