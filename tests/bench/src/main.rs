//! `cargo xtask bench`: prints the tables of `docs/performance.md`.

mod command;
mod diagnosis;
mod plain_search;
mod solvers;
mod timing;
#[cfg(target_os = "linux")]
mod window;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_engine::cube::{Cube, Size};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn random_cubes(size: Size, count: usize) -> Vec<Cube> {
    let mut rng = ChaCha8Rng::seed_from_u64(2026);
    (0..count).map(|_| Cube::random(size, &mut rng)).collect()
}

type Part = (&'static str, fn() -> Outcome);

/// The parts, by the names that choose them.
const PARTS: &[Part] = &[
    ("pocket", solvers::pocket),
    ("two-phase", solvers::two_phase),
    ("command", command::measure),
    ("diagnosis", diagnosis::measure),
    #[cfg(target_os = "linux")]
    ("window", window::measure),
];

fn main() -> Outcome {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    let names: Vec<&str> = PARTS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("{unknown} is none of {}", names.join(", ")).into());
    }
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|each| each == name);
    PARTS.iter().filter(|(name, _)| is_chosen(name)).try_for_each(|(_, measure)| measure())
}
