//! Cubes that are reduced but for parity: the wings of one edge flipped, or two edges swapped.
//! A search would take the centres apart for longer than the known algorithms do.

use untwist_cube::{Face, Stickers};

use super::layout::LAYOUT;
use super::step::{Step, append};
use super::three::{after, has_solved_centres, paired, reduced, side_of};

/// In these, `r` stands for some layers on the right, and `Rw` for all layers down to them.
const FLIP: &str = "r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2";
const SWAPS: [&str; 2] = ["Rw2 F2 U2 r2 U2 F2 Rw2", "r2 U2 r2 Uw2 r2 u2"];

/// Whether a large cube would be a 3x3, but for a flipped edge or a swap that no 3x3 can have.
pub fn lacks_only_parity(stickers: &Stickers) -> bool {
    let is_large = stickers.puzzle().cube_side().is_some_and(|side| side >= 4);
    is_large && reduced(stickers).is_none() && !reductions(stickers).is_empty()
}

/// The ways by which one or two algorithms leave a cube that outer turns can solve.
pub(super) fn reductions(stickers: &Stickers) -> Vec<Vec<Step>> {
    if !has_solved_centres(stickers) {
        return Vec::new();
    }
    let half = side_of(stickers) / 2;
    let layers = (2..=half).flat_map(|last| (1..=last).map(move |first| (first, last)));
    let flips = Vec::from_iter(layers.flat_map(|layers| held_every_way(FLIP, layers)));
    let swaps = Vec::from_iter(SWAPS.into_iter().flat_map(|swap| held_every_way(swap, (2, half))));
    let is_enough = |way: &Vec<Step>| reduced(&after(stickers, way)).is_some();
    let once = Vec::from_iter(flips.iter().chain(&swaps).filter(|&way| is_enough(way)).cloned());
    if !once.is_empty() {
        return once;
    }
    let pairing = flips.iter().filter(|flip| paired(&after(stickers, flip)).is_some());
    let both = pairing
        .flat_map(|flip| swaps.iter().step_by(5).map(move |swap| [&flip[..], swap].concat()));
    both.filter(is_enough).collect()
}

/// An algorithm on the layers from a first to a last.
fn held_every_way(
    algorithm: &str,
    (first, last): (usize, usize),
) -> impl Iterator<Item = Vec<Step>> {
    let mut steps = Vec::new();
    for word in algorithm.split(' ') {
        let letter = char::from(word.as_bytes()[0]);
        let face = Face::from_letter(letter.to_ascii_uppercase()).map_or(0, Face::index);
        let quarters =
            if word.ends_with('2') { 2 } else { 1 + 2 * usize::from(word.ends_with('\'')) };
        let width = if letter.is_lowercase() || word.contains('w') { last } else { 1 };
        append(&mut steps, Step::new(face, width, quarters));
        if letter.is_lowercase() && first > 1 {
            append(&mut steps, Step::new(face, first - 1, quarters).inverse());
        }
    }
    LAYOUT
        .rotations()
        .iter()
        .map(move |rotation| steps.iter().map(|&step| rotation.step(step)).collect())
}
