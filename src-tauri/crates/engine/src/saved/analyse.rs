//! What is on the Analyse page.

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
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.sample.samples > 0 && self.tree.samples > 0
    }
}
