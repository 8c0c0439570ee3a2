//! What is on the Learn page.

use super::Page;
use crate::store::Stored;
use crate::{Puzzle, Sitting};

stored_types! {
    /// The Learn page. What each learner has achieved has a file of its own.
    pub struct LearnPage {
        /// The part that is shown.
        view: LearnView,
        /// The cube of the course and the drills.
        puzzle: Puzzle,
        /// The place of each learner in each chapter that they have begun.
        sittings: Vec<Sitting>,
        /// The code of the chapter that is open.
        open: Option<String>,
    }

    /// A part of the Learn page.
    #[serde(rename_all = "lowercase")]
    pub enum LearnView {
        Course,
        Lessons,
        Trainer,
    }
}

impl Stored for LearnPage {
    const NAME: &str = "learn";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.parts_are_sound()
    }
}

impl Page for LearnPage {
    fn parts_are_sound(&self) -> bool {
        self.puzzle.0.can(untwist_engine::cube::Ability::Teach)
            && self.sittings.iter().all(Sitting::is_sound)
    }
}
