//! What is on the Solve page.

use crate::draft::Draft;
use crate::store::Stored;
use serde::Deserialize;
use serde_json::{Value, json};
use untwist_engine::analysis::Size;
use untwist_engine::cube::geometry;

use super::Page;
use super::route::SavedRoute;
use crate::{Colours, Goal};

stored_types! {
    /// The Solve page.
    #[serde(rename_all = "camelCase")]
    pub struct SolvePage {
        /// Every state that undo and redo reach, oldest first.
        history: Vec<SolveState>,
        /// Which of them is shown.
        present: u32,
        /// What is in the text field.
        text: String,
        /// The 3x3 solution that is shown. Solving again might give another, halfway through it.
        solution: Option<SavedSolution>,
        /// The other solutions that the user can come back to, oldest first. Of two for one 3x3,
        /// the later is shown and the earlier offered.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        other_solutions: Vec<SavedSolution>,
        /// Whether the page shows a lesson, rather than the fewest moves.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        shows_lesson: Option<bool>,
        /// The goal, once the user has changed it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        goal: Option<Goal>,
    }

    /// A solution on the Solve page.
    #[serde(rename_all = "camelCase")]
    pub struct SavedSolution {
        /// Its moves, and how many come before the step that the user has marked.
        route: SavedRoute,
        /// Whether there is such a mark.
        marked: bool,
        /// Whether it was proved that none is shorter.
        optimal: bool,
        /// How long the search took to find it.
        microseconds: u32,
        /// It is proved that no solution is shorter than this.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        at_least: Option<u8>,
    }

    /// The cubes that are being entered. Each size keeps its own.
    pub struct SolveState {
        /// The one that is shown.
        size: Size,
        /// The 2x2.
        two: EnteredCube,
        /// The 3x3.
        three: EnteredCube,
    }

    /// A cube as far as it has been entered, possible or not.
    #[serde(rename_all = "camelCase")]
    pub struct EnteredCube {
        /// Its stickers.
        stickers: Colours,
        /// The moves that made it, while it is an untouched random one.
        scramble: Option<String>,
        /// How many stickers come before the one that typing fills next.
        caret: u8,
        /// The positions of the centres that the user has set. The others follow from them.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        chosen_centres: Vec<u8>,
        /// The positions that a scan was unsure of, and that the user has not looked at since.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        unsure: Vec<u8>,
    }
}

impl Stored for SolvePage {
    const NAME: &str = "solve";
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        (self.present as usize) < self.history.len() && self.parts_are_sound()
    }

    /// Version 1 does not say who set the centres. They count as the user's, unless they are as
    /// they started on a cube that is still being entered.
    fn migrate(_: u32, mut data: Value) -> Option<Value> {
        let untouched = Draft::blank(Size::Three.into());
        let centres = geometry::centres(untouched.size());
        for state in data.get_mut("history")?.as_array_mut()? {
            let cube = state.get_mut("three")?.as_object_mut()?;
            let entered = Colours::deserialize(cube.get("stickers")?).ok()?.draft()?;
            let is_changed = |&at: &usize| entered.colours().get(at) != untouched.colours().get(at);
            if entered.stickers().is_ok() || centres.iter().any(is_changed) {
                cube.insert("chosenCentres".into(), json!(centres));
            }
        }
        Some(data)
    }
}

impl Page for SolvePage {
    fn parts_are_sound(&self) -> bool {
        let fits = |cube: &EnteredCube, size: Size| {
            cube.stickers.draft().is_some_and(|draft| {
                draft.size() == size.into() && usize::from(cube.caret) <= draft.colours().len()
            })
        };
        let mut solutions = self.solution.iter().chain(&self.other_solutions);
        solutions.all(|solution| solution.route.stickers().is_some())
            && self
                .history
                .iter()
                .all(|state| fits(&state.two, Size::Two) && fits(&state.three, Size::Three))
    }
}
