//! What is on the Analyse page.

use serde_json::Value;

use super::{draft, stickers};
use crate::analysis::{Metric, Question, Rule, Size};
#[cfg(feature = "specta")]
use crate::json::Number;
use crate::json::json_types;
use crate::store::Stored;

json_types! {
    /// The Analyse page. Its findings have a file of their own.
    #[non_exhaustive]
    pub struct AnalysePage {
        /// What counts as touching.
        pub rule: Rule,
        /// The size that the estimates and the gallery are for.
        pub size: Size,
        /// How the moves of every 2x2 are counted.
        pub metric: Metric,
        /// The form for sampling.
        pub sample: EstimateForm,
        /// The form for the tree.
        pub tree: EstimateForm,
        /// The jobs that had not ended, and so are started again.
        pub running: Vec<Question>,
        /// The cubes that have been drawn, for each size and rule that has been shown.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "specta", specta(optional))]
        pub galleries: Vec<SavedGallery>,
        /// The page's own cube.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "specta", specta(optional))]
        pub specimen: Option<SavedSpecimen>,
    }

    /// Some cubes of one size with no equal neighbours.
    #[non_exhaustive]
    pub struct SavedGallery {
        /// Their size.
        pub size: Size,
        /// The rule that they keep.
        pub rule: Rule,
        /// The stickers of each.
        pub cubes: Vec<String>,
    }

    /// A cube whose equal neighbours are shown.
    #[non_exhaustive]
    pub struct SavedSpecimen {
        /// Its stickers.
        pub stickers: String,
        /// The moves that make it from solved, if it was drawn at random.
        pub scramble: Option<String>,
    }

    /// What has been chosen for an estimate.
    #[non_exhaustive]
    pub struct EstimateForm {
        /// How many samples.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub samples: u64,
        /// What is in the field for the seed.
        pub seed: String,
    }
}

impl Stored for AnalysePage {
    const NAME: &str = "analyse";
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        let has_its_size = |SavedGallery { size, cubes, .. }: &SavedGallery| {
            cubes.iter().all(|cube| stickers(cube).is_some_and(|it| it.size() == (*size).into()))
        };
        let is_solvable = |specimen: &SavedSpecimen| {
            draft(&specimen.stickers).is_some_and(|it| it.cube().is_ok())
        };
        self.sample.samples > 0
            && self.tree.samples > 0
            && self.galleries.iter().all(has_its_size)
            && self.specimen.iter().all(is_solvable)
    }

    /// Version 2 only adds the cubes.
    fn migrate(_: u32, data: Value) -> Option<Value> {
        Some(data)
    }
}
