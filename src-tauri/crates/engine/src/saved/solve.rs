//! What is on the Solve page.

use serde_json::{Value, json};
use untwist_cube::geometry;

use super::{SavedRoute, draft};
use crate::analysis::Size;
use crate::editor::Draft;
use crate::json::json_types;
use crate::store::Stored;

json_types! {
    /// The Solve page.
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct SolvePage {
        /// Every state that undo and redo reach, oldest first.
        pub history: Vec<SolveState>,
        /// Which of them is shown.
        pub present: u32,
        /// What is in the text field.
        pub text: String,
        /// The 3x3 solution that is shown. Solving again might give another, halfway through it.
        pub solution: Option<SavedSolution>,
        /// The other solutions that the user can come back to, oldest first. Of two for one 3x3,
        /// the later is shown and the earlier offered.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "specta", specta(optional))]
        pub other_solutions: Vec<SavedSolution>,
    }

    /// A solution on the Solve page.
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct SavedSolution {
        /// Its moves, and how many come before the step that the user has marked.
        pub route: SavedRoute,
        /// Whether there is such a mark.
        pub marked: bool,
        /// Whether it was proved that none is shorter.
        pub optimal: bool,
        /// How long the search took to find it.
        pub microseconds: u32,
        /// It is proved that no solution is shorter than this.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "specta", specta(optional))]
        pub at_least: Option<u8>,
    }

    /// The cubes that are being entered. Each size keeps its own.
    #[non_exhaustive]
    pub struct SolveState {
        /// The one that is shown.
        pub size: Size,
        /// The 2x2.
        pub two: EnteredCube,
        /// The 3x3.
        pub three: EnteredCube,
    }

    /// A cube as far as it has been entered, possible or not.
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct EnteredCube {
        /// Its stickers.
        pub stickers: String,
        /// The moves that made it, while it is an untouched random one.
        pub scramble: Option<String>,
        /// How many stickers come before the one that typing fills next.
        pub caret: u8,
        /// The positions of the centres that the user has set. The others follow from them.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "specta", specta(optional))]
        pub chosen_centres: Vec<u8>,
    }
}

impl Stored for SolvePage {
    const NAME: &str = "solve";
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        let fits = |cube: &EnteredCube, size: Size| {
            draft(&cube.stickers).is_some_and(|draft| {
                draft.size() == size.into() && usize::from(cube.caret) <= draft.colours().len()
            })
        };
        let mut solutions = self.solution.iter().chain(&self.other_solutions);
        (self.present as usize) < self.history.len()
            && solutions.all(|solution| solution.route.stickers().is_some())
            && self
                .history
                .iter()
                .all(|state| fits(&state.two, Size::Two) && fits(&state.three, Size::Three))
    }

    /// Version 1 does not say who set the centres. They count as the user's, unless they are as
    /// they started on a cube that is still being entered.
    fn migrate(_: u32, mut data: Value) -> Option<Value> {
        let untouched = Draft::blank(Size::Three.into());
        let centres = geometry::centres(untouched.size());
        for state in data.get_mut("history")?.as_array_mut()? {
            let cube = state.get_mut("three")?.as_object_mut()?;
            let entered = draft(cube.get("stickers")?.as_str()?)?;
            let is_changed = |&at: &usize| entered.colours().get(at) != untouched.colours().get(at);
            if entered.stickers().is_ok() || centres.iter().any(is_changed) {
                cube.insert("chosenCentres".into(), json!(centres));
            }
        }
        Some(data)
    }
}
