//! `cargo xtask bench`: prints the tables of `docs/methods/performance.md`.

#[cfg(target_os = "linux")]
mod camera;
mod command;
mod counting;
mod diagnosis;
#[cfg(target_os = "linux")]
mod first_screen;
mod goals;
mod large;
#[cfg(target_os = "linux")]
mod launch;
mod methods;
mod optimal;
mod other_puzzles;
mod packages;
mod peers;
mod plain_search;
mod process;
mod scanning;
mod solvers;
#[cfg(target_os = "linux")]
mod timer;
mod timing;
#[cfg(target_os = "linux")]
mod web;
#[cfg(target_os = "linux")]
mod window;

use std::path::PathBuf;

use clap::Parser;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_engine::cube::{Cube, Size};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn random_cubes(size: Size, count: usize) -> Vec<Cube> {
    let mut rng = ChaCha8Rng::seed_from_u64(2026);
    (0..count).map(|_| Cube::random(size, &mut rng)).collect()
}

type Part = (&'static str, fn(&Arguments) -> Outcome);

const PARTS: &[Part] = &[
    ("pocket", |_| solvers::pocket()),
    ("two-phase", solvers::two_phase),
    ("optimal", optimal::measure),
    ("quarter-turns", |_| optimal::quarter_turns()),
    ("large", large::measure),
    ("large-check", |_| large::check()),
    ("other-puzzles", |_| other_puzzles::measure()),
    ("goals", goals::parts),
    ("robots", goals::robots),
    ("methods", |_| methods::measure()),
    ("trainer", |_| methods::scrambles()),
    ("command", |_| command::measure()),
    ("packages", packages::measure),
    ("diagnosis", |_| diagnosis::measure()),
    ("scanning", scanning::measure),
    ("counting", counting::measure),
    #[cfg(target_os = "linux")]
    ("window", |_| window::measure()),
    #[cfg(target_os = "linux")]
    ("launch", launch::measure),
    #[cfg(target_os = "linux")]
    ("web", web::measure),
    #[cfg(target_os = "linux")]
    ("first-screen", |_| first_screen::measure()),
    #[cfg(target_os = "linux")]
    ("camera", |_| camera::measure()),
    #[cfg(target_os = "linux")]
    ("timer", |_| timer::measure()),
];

/// Measures Untwist beside its peers.
#[derive(Parser)]
struct Arguments {
    /// What to measure [default: everything]
    #[arg(value_parser = PARTS.iter().map(|part| part.0).collect::<Vec<_>>())]
    parts: Vec<String>,
    /// The program of rob-twophase
    #[arg(long, value_name = "PATH")]
    rob: Option<PathBuf>,
    /// The same, built for five faces
    #[arg(long, value_name = "PATH")]
    rob_five: Option<PathBuf>,
    /// The same, built for quarter turns
    #[arg(long, value_name = "PATH")]
    rob_quarters: Option<PathBuf>,
    /// The program of twips, and its definition of the 3x3
    #[arg(long, value_name = "PATH", num_args = 2)]
    twips: Vec<PathBuf>,
    /// The tool of nissy-core that solves a file, built for one thread
    #[arg(long, value_name = "PATH", alias = "nissy")]
    h48: Option<PathBuf>,
    /// A program that answers each line of a 4x4's facelets with TPR's moves
    #[arg(long, value_name = "PATH")]
    tpr: Option<PathBuf>,
    /// The same for a 5x5, with cube555
    #[arg(long, value_name = "PATH")]
    cube555: Option<PathBuf>,
    /// A folder with 200 lines of facelets in each of 4.txt to 7.txt [default: random cubes]
    #[arg(long, value_name = "FOLDER")]
    large_cubes: Option<PathBuf>,
    /// How many threads each proof gets
    #[arg(long, default_value = "1", value_name = "N")]
    threads: String,
    /// A site whose `peer.js` has the solver of the `cubing` package as its default export
    #[arg(long, value_name = "FOLDER")]
    cubing: Option<PathBuf>,
    /// A Python interpreter that has the package `kociemba`
    #[arg(long, value_name = "PATH")]
    kociemba: Option<PathBuf>,
    /// A folder in which npm has installed `cubing` and `cubejs`
    #[arg(long, value_name = "FOLDER")]
    npm_peers: Option<PathBuf>,
    /// Real photos with their readings, as docs/methods/scanning.md describes
    #[arg(long, value_name = "FOLDER")]
    photos: Option<PathBuf>,
    /// A file of scrambles to solve optimally, instead of random cubes; may be repeated
    #[arg(long, value_name = "PATH")]
    cubes: Vec<PathBuf>,
    /// The app to launch, such as an installed one [default: the one that was just built]
    #[arg(long, value_name = "PATH")]
    app: Option<PathBuf>,
}

fn main() -> Outcome {
    let arguments = Arguments::parse();
    let is_chosen =
        |name: &str| arguments.parts.is_empty() || arguments.parts.iter().any(|part| part == name);
    PARTS
        .iter()
        .filter(|(name, _)| is_chosen(name))
        .try_for_each(|(_, measure)| measure(&arguments))
}
