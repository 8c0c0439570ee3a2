//! Tests of the solvers. Every solution is checked on stickers, which no solver uses.

#![cfg(test)]

mod exhaustive;
mod optimal;
mod pocket;
mod reduction;
mod two_phase;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Cube, Size, Turn, notation};

fn scrambled(moves: &str, size: Size) -> Cube {
    Cube::solved(size).after(&notation::parse(moves, size).unwrap())
}

fn random_cubes(size: Size, count: usize) -> Vec<Cube> {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    (0..count).map(|_| Cube::random(size, &mut rng)).collect()
}

#[track_caller]
fn assert_solves(cube: &Cube, solution: &[Turn]) {
    let is_tidy = solution.windows(2).all(|pair| pair[0].face() != pair[1].face());
    let solves = cube.stickers().after(solution).is_solved();
    assert!(is_tidy && solves, "{}: {}", cube.facelets(), notation::write(solution));
}
