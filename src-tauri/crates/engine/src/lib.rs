#![doc = include_str!("../README.md")]

pub mod analysis;
mod error;
mod events;
mod exhaustive;
pub mod goals;
mod input;
mod jobs;
mod json;
mod large;
mod parallel;
pub mod platform;
mod proving;
mod scramble;
mod solving;
pub mod tables;
mod teaching;

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

pub use error::Error;
pub use events::scramble_in_lines;
pub use input::{
    apply, check, cube_in_colours, cube_of, facelets, read_cube, read_entry, require, size_for,
};
pub use jobs::{Cancel, Job};
pub use parallel::Results;
#[cfg(not(target_family = "wasm"))]
pub use platform::native::{map_in_order, random_seed};
use platform::{Platform, Stopwatch};
pub use scramble::{Scramble, random_moves};
pub use solving::{Solution, SolveOptions, SolveProgress};
pub use teaching::{teach, teach_by};
pub use untwist_count as count;
pub use untwist_cube as cube;
pub use untwist_cube::words;
pub use untwist_methods as methods;
pub use untwist_scan as scan;
use untwist_solve::exhaustive::ExhaustiveSolver;
pub use untwist_solve::optimal::Instructions;
pub use untwist_solve::pocket::FixedCorner;
use untwist_solve::pocket::PocketSolver;
pub use untwist_solve::reduction::{Stage, lacks_only_parity, stages};
pub use untwist_solve::{Metric, Part};

/// The solvers and their tables. Each is set up when it is first needed, then shared by all threads.
pub struct Engine {
    platform: Arc<dyn Platform>,
    tables: tables::Tables,
    goals: goals::Goals,
    pocket_solvers: [OnceLock<PocketSolver>; 2],
    trees: [[OnceLock<count::Tree>; 2]; 2],
    /// For each row of the registry.
    exhaustive_solvers: Vec<OnceLock<Option<ExhaustiveSolver>>>,
}

impl Engine {
    /// An engine on any platform.
    pub fn on(platform: Arc<dyn Platform>) -> Engine {
        Engine {
            tables: tables::Tables::new(platform.clone()),
            platform,
            goals: Default::default(),
            pocket_solvers: Default::default(),
            trees: Default::default(),
            exhaustive_solvers: cube::Puzzle::all().map(|_| OnceLock::new()).collect(),
        }
    }

    /// What it runs on.
    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    /// The solvers' tables.
    pub fn tables(&self) -> &tables::Tables {
        &self.tables
    }

    /// The threads for work in the background, which leave a window a core of its own.
    pub fn background_threads(&self) -> NonZeroUsize {
        NonZeroUsize::new(self.platform.threads(None) - 1).unwrap_or(NonZeroUsize::MIN)
    }

    fn stopwatch(&self) -> Stopwatch<'_> {
        Stopwatch::start(self.platform())
    }

    fn tree(&self, size: cube::Size, rule: count::Rule) -> &count::Tree {
        self.trees[size as usize][rule as usize].get_or_init(|| count::Tree::new(size, rule))
    }

    fn pocket_solver(&self, metric: Metric) -> &PocketSolver {
        self.pocket_solvers[metric as usize].get_or_init(|| PocketSolver::new(metric))
    }
}
