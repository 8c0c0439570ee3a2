//! What is on the Analyse page.

use crate::store::Stored;
use serde_json::Value;
use untwist_engine::analysis::{Metric, Question, Rule, Size};

use super::Page;
use crate::Colours;

stored_types! {
    /// The Analyse page. Its findings have a file of their own.
    pub struct AnalysePage {
        /// What counts as touching.
        rule: Rule,
        /// The size that the estimates and the gallery are for.
        size: Size,
        /// How the moves of every 2x2 are counted.
        metric: Metric,
        /// The form for sampling.
        sample: EstimateForm,
        /// The form for the tree.
        tree: EstimateForm,
        /// The jobs that had not ended, and so are started again.
        running: Vec<Question>,
        /// The cubes that have been drawn, for each size and rule that has been shown.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        galleries: Vec<SavedGallery>,
        /// The page's own cube.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        examined: Option<ExaminedCube>,
    }

    /// Some cubes of one size with no equal neighbours.
    pub struct SavedGallery {
        /// Their size.
        size: Size,
        /// The rule that they keep.
        rule: Rule,
        /// The stickers of each.
        cubes: Vec<Colours>,
    }

    /// A cube whose equal neighbours are shown.
    pub struct ExaminedCube {
        /// Its stickers.
        stickers: Colours,
        /// The moves that make it from solved, if it was drawn at random.
        scramble: Option<String>,
    }

    /// What has been chosen for an estimate.
    pub struct EstimateForm {
        /// How many samples.
        #[specta(type = u32)]
        samples: u64,
        /// What is in the field for the seed.
        seed: String,
    }
}

impl Stored for AnalysePage {
    const NAME: &str = "analyse";
    const VERSION: u32 = 3;

    fn is_sound(&self) -> bool {
        self.parts_are_sound()
    }

    /// Version 2 only adds the cubes, and has another name for the one that is examined.
    fn migrate(_: u32, mut data: Value) -> Option<Value> {
        if let Some(cube) = data.as_object_mut()?.shift_remove("specimen") {
            data["examined"] = cube;
        }
        Some(data)
    }
}

impl Page for AnalysePage {
    fn parts_are_sound(&self) -> bool {
        let has_its_size = |SavedGallery { size, cubes, .. }: &SavedGallery| {
            cubes.iter().all(|cube| {
                cube.stickers().is_some_and(|it| {
                    it.puzzle() == untwist_engine::cube::Size::from(*size).puzzle()
                })
            })
        };
        let is_solvable =
            |cube: &ExaminedCube| cube.stickers.draft().is_some_and(|it| it.cube().is_ok());
        self.sample.samples > 0
            && self.tree.samples > 0
            && self.galleries.iter().all(has_its_size)
            && self.examined.iter().all(is_solvable)
    }
}
