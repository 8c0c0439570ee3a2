//! What a user can ask of Untwist. The app and the command line are both thin layers over this.

pub mod analysis;
pub mod batch;
pub mod editor;
mod entering;
mod error;
pub mod files;
mod input;
mod jobs;
mod json;
mod limits;
pub mod play;
mod proving;
pub mod saved;
mod scramble;
mod solving;
pub mod store;
pub mod tables;

use std::path::PathBuf;
use std::sync::OnceLock;

pub use entering::Standing;
pub use error::Error;
pub use input::{apply, read_cube};
pub use jobs::{Cancel, Job, JobSlot, JobSlots, all_cores_but_one};
pub use limits::most_threads;
pub use scramble::{Scramble, random_seed};
pub use solving::{News, Solution, SolveOptions};
pub use untwist_count as count;
pub use untwist_cube as cube;
pub use untwist_solve::Metric;
pub use untwist_solve::optimal::Instructions;
pub use untwist_solve::pocket::FixedCorner;
use untwist_solve::pocket::PocketSolver;

/// The solvers and their tables. Each is set up when it is first needed, then shared by all threads.
pub struct Engine {
    tables: tables::Tables,
    pocket_solvers: [OnceLock<PocketSolver>; 2],
    trees: [[OnceLock<count::Tree>; 2]; 2],
}

impl Engine {
    /// An engine that caches its tables in a folder, or keeps them in memory alone.
    pub fn new(cache_folder: Option<PathBuf>) -> Engine {
        Engine {
            tables: tables::Tables::new(cache_folder),
            pocket_solvers: Default::default(),
            trees: Default::default(),
        }
    }

    /// An engine that caches in `UNTWIST_CACHE_DIR`, or else in the user's cache folder.
    pub fn with_user_cache() -> Engine {
        let chosen = std::env::var_os("UNTWIST_CACHE_DIR").filter(|folder| !folder.is_empty());
        Engine::new(chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("untwist"))))
    }

    /// The 3x3 solver's tables.
    pub fn tables(&self) -> &tables::Tables {
        &self.tables
    }

    fn tree(&self, size: cube::Size, rule: count::Rule) -> &count::Tree {
        self.trees[size as usize][rule as usize].get_or_init(|| count::Tree::new(size, rule))
    }

    fn pocket_solver(&self, metric: Metric) -> &PocketSolver {
        self.pocket_solvers[metric as usize].get_or_init(|| PocketSolver::new(metric))
    }
}
