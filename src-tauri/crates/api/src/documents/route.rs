//! A solution and a place in it, as both Solve and Play keep them.

use untwist_engine::cube::{Stickers, notation};

use crate::{Colours, Course};

/// No solution comes near this, nor any lesson with its rotations.
const LONGEST_ROUTE: usize = 1000;

stored_types! {
    /// A solution, and a place in it.
    pub struct SavedRoute {
        /// The stickers that it starts from.
        start: Colours,
        /// Its moves.
        moves: String,
        /// How many of them have been made.
        done: u32,
        /// The quarter turn that has been made since, as the first half of the next.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        half: Option<String>,
        /// What it is a lesson of.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        course: Option<Course>,
        /// Whether it leads to a goal, and so leaves the cube unsolved.
        #[serde(default, rename = "endsUnsolved", skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        ends_unsolved: Option<bool>,
    }
}

impl SavedRoute {
    /// The stickers at its place, provided that its moves end as it says.
    pub(super) fn stickers(&self) -> Option<Stickers> {
        let start = self.start.stickers()?;
        let moves = notation::parse(&self.moves, start.puzzle()).ok()?;
        let is_solution = (1..=LONGEST_ROUTE).contains(&moves.len())
            && start.after(&moves).is_solved() != self.ends_unsolved.unwrap_or(false);
        let (made, to_come) = moves.split_at_checked(self.done as usize).filter(|_| is_solution)?;
        let here = start.after(made);
        let Some(half) = &self.half else { return Some(here) };
        let half = notation::parse(half, start.puzzle()).ok().filter(|half| half.len() == 1)?;
        let midway = here.after(&half);
        (midway.after(&half) == here.after(to_come.get(..1)?)).then_some(midway)
    }
}
