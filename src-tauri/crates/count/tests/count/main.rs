//! Tests of the counts. The second routes here work on stickers, and share no code with the first.

#![cfg(test)]

mod diagonals;
mod drawing;
mod estimates;
mod exact;
mod population;

use std::collections::HashSet;
use std::sync::LazyLock;

use untwist_cube::{Size, Stickers, Turn};

/// What this crate finds; the tests confirm each by another route.
const POCKET_SIDES: u64 = 155_414;
const POCKET_DIAGONALS: u64 = 17_004;
const STANDARD_SIDES: u64 = 234_173_555_841_235;

/// Every 2x2 that turning reaches and that has no equal neighbours.
static POCKET_CUBES: LazyLock<Vec<[u8; 24]>> = LazyLock::new(|| {
    let numbered = Stickers::from_fn(Size::Two, |at| at as u8);
    let turns = [0, 3, 6].map(|turn| numbered.after(&[Turn::ALL[turn]]));
    let solved: [u8; 24] = std::array::from_fn(|at| at as u8 / 4);
    let (mut seen, mut waiting) = (HashSet::from([solved]), vec![solved]);
    while let Some(cube) = waiting.pop() {
        let turned = turns
            .iter()
            .map(|turn| std::array::from_fn(|at| cube[usize::from(turn.colours()[at])]));
        waiting.extend(turned.filter(|&next| seen.insert(next)));
    }
    assert_eq!(seen.len(), 3_674_160);
    let differs = |f: &[u8]| f[0] != f[1] && f[0] != f[2] && f[3] != f[1] && f[3] != f[2];
    seen.into_iter().filter(|cube| cube.chunks(4).all(differs)).collect()
});
