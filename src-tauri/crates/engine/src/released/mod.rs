//! Items from earlier releases. Programs that use them keep working; nothing here does.

#![allow(deprecated)]

#[deprecated = "the app's documents are in `untwist-api`; these are their first version"]
pub mod saved;

#[deprecated = "renamed to `SolveProgress`"]
pub use crate::SolveProgress as News;

use crate::tables::Tier;

impl Tier {
    /// The tiers of the first release.
    #[deprecated = "`Tier::all` has every tier"]
    pub const ALL: [Tier; 3] = [Tier::Default, Tier::Large, Tier::Optimal];
}

/// Writing files so that nothing is lost.
#[deprecated = "see `platform::Storage`"]
pub mod files {
    use std::path::{Path, PathBuf};

    use crate::Error;
    use crate::platform::{Folder, Storage};

    /// Writes a file that replaces none: a name that is taken gets a number. Gives its path.
    pub fn create_new(
        folder: &Path,
        name: &str,
        extension: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, Error> {
        let storage: &dyn Storage = &Folder::new(folder.into());
        Ok(folder.join(storage.create_numbered(name, extension, bytes)?))
    }
}

/// The threads for work in the background, which leave a window a core of its own.
#[cfg(not(target_family = "wasm"))]
#[deprecated = "see `Engine::background_threads`"]
pub fn all_cores_but_one() -> std::num::NonZeroUsize {
    crate::Engine::new(None).background_threads()
}
