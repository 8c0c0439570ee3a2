//! What is on the Solve page.

use crate::draft::Draft;
use crate::store::Stored;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use untwist_engine::cube::{Ability, Size};

use super::Page;
use super::route::SavedRoute;
use crate::{Colours, Goal, Puzzle};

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
        /// The solutions that the user can come back to, oldest first, since solving again might give
        /// another halfway through. Of two for one cube, the later is shown and the earlier offered.
        solutions: Vec<SavedSolution>,
        /// Whether the page shows a lesson, rather than a short solution.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        shows_lesson: Option<bool>,
        /// The goal, once the user has changed it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        goal: Option<Goal>,
        /// The screens that Back goes through, and last the one that is shown.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        screens: Vec<SolveScreen>,
        /// The solution, lesson or way to a goal that was followed last.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        following: Option<SavedRoute>,
    }

    /// A screen of the Solve page.
    #[serde(rename_all = "lowercase")]
    pub enum SolveScreen {
        Choose,
        Enter,
        Answer,
        Follow,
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

    /// The cubes that are being entered. Each puzzle keeps its own.
    pub struct SolveState {
        /// The one that is shown.
        puzzle: Puzzle,
        /// By their puzzles' names.
        cubes: BTreeMap<String, EnteredCube>,
    }

    /// A cube as far as it has been entered, possible or not.
    #[serde(rename_all = "camelCase")]
    pub struct EnteredCube {
        /// Its stickers.
        stickers: Colours,
        /// The moves that made it, while it is an untouched random one.
        scramble: Option<String>,
        /// How many stickers come before the one that typing fills next.
        caret: u16,
        /// The positions of the centres that the user has set. The others follow from them.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        chosen_centres: Vec<u16>,
        /// The positions that a scan was unsure of, and that the user has not looked at since.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        unsure: Vec<u16>,
    }
}

impl Stored for SolvePage {
    const NAME: &str = "solve";
    const VERSION: u32 = 3;

    fn is_sound(&self) -> bool {
        (self.present as usize) < self.history.len() && self.parts_are_sound()
    }

    fn migrate(version: u32, data: Value) -> Option<Value> {
        if version == 1 { with_chosen_centres(data) } else { keyed_by_puzzle(data) }
    }
}

impl Page for SolvePage {
    fn parts_are_sound(&self) -> bool {
        let fits = |(name, cube): (&String, &EnteredCube)| {
            cube.stickers.draft().is_some_and(|draft| {
                draft.puzzle().name() == name
                    && draft.puzzle().can(Ability::Solve)
                    && usize::from(cube.caret) <= draft.colours().len()
            })
        };
        let is_sound = |state: &SolveState| {
            state.cubes.contains_key(state.puzzle.0.name()) && state.cubes.iter().all(fits)
        };
        let routes = self.solutions.iter().map(|solution| &solution.route);
        routes.chain(&self.following).all(|route| route.stickers().is_some())
            && self.history.iter().all(is_sound)
    }
}

/// Version 1 does not say who set the centres. They count as the user's, unless they are as
/// they started on a cube that is still being entered.
fn with_chosen_centres(mut data: Value) -> Option<Value> {
    let untouched = Draft::blank(Size::Three);
    let centres = untouched.puzzle().model().centres();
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

/// Version 2 has a field for each of its two cubes, and keeps the solution that is shown apart.
fn keyed_by_puzzle(mut data: Value) -> Option<Value> {
    for state in data.get_mut("history")?.as_array_mut()? {
        let [size, two, three] =
            ["size", "two", "three"].map(|field| state.get_mut(field).map(Value::take));
        *state = json!({ "puzzle": size?, "cubes": { "2x2": two?, "3x3": three? } });
    }
    let page = data.as_object_mut()?;
    let mut solutions = page.shift_remove("otherSolutions").unwrap_or(json!([]));
    solutions.as_array_mut()?.extend(page.shift_remove("solution").filter(|it| !it.is_null()));
    page.insert("solutions".into(), solutions);
    Some(data)
}
