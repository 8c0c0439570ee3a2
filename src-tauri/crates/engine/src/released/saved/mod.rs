//! The state of the app that outlasts it: its settings, and what is on each page.
//!
//! A change here is a change to a stored format.

mod pages;
mod settings;

pub use pages::*;
pub use settings::*;

use crate::Error;
use crate::json::json_types;
use crate::store::{Store, Stored};

json_types! {
    /// Everything that was saved. A part is missing the first time, or if its file is unusable.
    #[non_exhaustive]
    pub struct Saved {
        /// The settings.
        pub settings: Option<Settings>,
        /// The Solve page.
        pub solve: Option<SolvePage>,
        /// The Play page.
        pub play: Option<PlayPage>,
        /// The Analyse page.
        pub analyse: Option<AnalysePage>,
        /// A message for each file that could not be used.
        pub warnings: Vec<String>,
    }

    /// What goes in one file.
    #[serde(tag = "kind", content = "data", rename_all = "lowercase")]
    #[non_exhaustive]
    pub enum SavedPart {
        /// The settings.
        Settings(Box<Settings>),
        /// The Solve page.
        Solve(SolvePage),
        /// The Play page.
        Play(PlayPage),
        /// The Analyse page.
        Analyse(AnalysePage),
    }
}

impl Saved {
    /// Reads every part that can be read.
    pub fn load(store: &Store) -> Saved {
        fn part<T: Stored>(store: &Store, warnings: &mut Vec<String>) -> Option<T> {
            let (data, warning) = store.load_or_warn();
            warnings.extend(warning);
            data
        }
        let mut warnings = Vec::new();
        Saved {
            settings: part(store, &mut warnings),
            solve: part(store, &mut warnings),
            play: part(store, &mut warnings),
            analyse: part(store, &mut warnings),
            warnings,
        }
    }
}

impl SavedPart {
    /// Saves it, as [`Store::save`] does.
    pub fn save(&self, store: &Store) -> Result<Option<String>, Error> {
        match self {
            SavedPart::Settings(settings) => store.save(&**settings),
            SavedPart::Solve(page) => store.save(page),
            SavedPart::Play(page) => store.save(page),
            SavedPart::Analyse(page) => store.save(page),
        }
    }
}
