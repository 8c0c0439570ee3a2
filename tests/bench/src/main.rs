//! `cargo xtask bench`: prints the tables of `docs/performance.md`.

mod command;
mod diagnosis;
mod plain_search;
mod solvers;
mod timing;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_engine::cube::{Cube, Size};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn random_cubes(size: Size, count: usize) -> Vec<Cube> {
    let mut rng = ChaCha8Rng::seed_from_u64(2026);
    (0..count).map(|_| Cube::random(size, &mut rng)).collect()
}

fn main() -> Outcome {
    solvers::pocket()?;
    solvers::two_phase()?;
    command::measure()?;
    diagnosis::measure();
    Ok(())
}
