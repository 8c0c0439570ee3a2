//! Tests of the cube model, through its public interface.

#![cfg(test)]

mod algorithms;
mod diagnosis;
mod entry;
mod guide;
mod inference;
mod large_cubes;
mod layouts;
mod model;
mod notation;
mod other_puzzles;
mod pasted_moves;
mod patterns;
mod repair_rates;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Cube, Entry, Puzzle, Size, Stickers};

const SCRAMBLE: &str = "F R' D2 B L U' F2 R B' D L2 U F' R2 D' B2 L' U2 R F";

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn any_cube() -> impl Strategy<Value = Cube> {
    (prop::sample::select(&Size::ALL[..]), any::<u64>())
        .prop_map(|(size, seed)| Cube::random(size, &mut rng(seed)))
}

/// Moves of every kind that both sizes have.
fn any_moves() -> impl Strategy<Value = String> {
    "([URFDLBurfdlbxyz](2|'|2')? ){0,25}"
}

fn two() -> Puzzle {
    Size::Two.puzzle()
}

fn three() -> Puzzle {
    Size::Three.puzzle()
}

fn scrambled(moves: &str, puzzle: impl Into<Puzzle> + Copy) -> Stickers {
    Stickers::solved(puzzle).after(&untwist_cube::notation::parse(moves, puzzle).unwrap())
}

fn read(text: &str) -> Entry {
    Entry::read(text, None, Size::Three).unwrap()
}

fn cube_in(text: &str) -> Cube {
    Cube::from_stickers(&read(text).stickers).unwrap()
}
