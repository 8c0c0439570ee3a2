//! What is on each page. Stickers are written as `WRGYOB`, with `.` for a blank.

use untwist_cube::{Colour, Cube, Stickers, notation};

use crate::analysis::{Metric, Question, Rule, Size};
use crate::editor::Draft;
#[cfg(feature = "specta")]
use crate::json::Number;
use crate::json::json_types;
use crate::store::Stored;

/// No solution comes near this.
const LONGEST_ROUTE: usize = 200;

json_types! {
    /// The Solve page.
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
    }

    /// A solution on the Solve page.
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
    #[non_exhaustive]
    pub struct EnteredCube {
        /// Its stickers.
        pub stickers: String,
        /// The moves that made it, while it is an untouched random one.
        pub scramble: Option<String>,
        /// How many stickers come before the one that typing fills next.
        pub caret: u8,
    }

    /// The Play page.
    #[non_exhaustive]
    pub struct PlayPage {
        /// Every state that undo and redo reach, oldest first.
        pub history: Vec<PlayState>,
        /// Which of them is shown.
        pub present: u32,
        /// What is in the text field.
        pub text: String,
    }

    /// A solvable cube, and how it came about.
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct PlayState {
        /// Its stickers.
        pub stickers: String,
        /// What its colours are copied as.
        pub symbols: [char; 6],
        /// Whether it is solved.
        pub solved: bool,
        /// The moves that set it up, where they are known.
        pub set_up: Option<String>,
        /// The moves made since then start with this many of those of the state before.
        pub kept: u32,
        /// The rest of them.
        pub added: String,
        /// The solution that is being followed.
        pub route: Option<SavedRoute>,
    }

    /// A solution, and a place in it.
    #[non_exhaustive]
    pub struct SavedRoute {
        /// The stickers that it starts from.
        pub start: String,
        /// Its moves.
        pub moves: String,
        /// How many of them have been made.
        pub done: u32,
    }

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

impl Stored for SolvePage {
    const NAME: &str = "solve";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        let fits = |cube: &EnteredCube, size: Size| {
            draft(&cube.stickers).is_some_and(|draft| {
                draft.size() == size.into() && usize::from(cube.caret) <= draft.colours().len()
            })
        };
        (self.present as usize) < self.history.len()
            && self.solution.iter().all(|solution| solution.route.stickers().is_some())
            && self
                .history
                .iter()
                .all(|state| fits(&state.two, Size::Two) && fits(&state.three, Size::Three))
    }
}

impl Stored for PlayPage {
    const NAME: &str = "play";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        (self.present as usize) < self.history.len() && self.history.iter().all(PlayState::holds)
    }
}

impl Stored for AnalysePage {
    const NAME: &str = "analyse";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.sample.samples > 0 && self.tree.samples > 0
    }
}

impl PlayState {
    /// Whether its cube can be solved, and its route passes through that cube.
    fn holds(&self) -> bool {
        stickers(&self.stickers).is_some_and(|stickers| {
            Cube::from_stickers(&stickers).is_some()
                && stickers.is_solved() == self.solved
                && self.route.iter().all(|route| route.stickers() == Some(stickers))
        })
    }
}

impl SavedRoute {
    /// The stickers at its place, provided that its moves do solve its cube.
    fn stickers(&self) -> Option<Stickers> {
        let start = stickers(&self.start)?;
        let moves = notation::parse(&self.moves, start.size()).ok()?;
        let is_solution =
            (1..=LONGEST_ROUTE).contains(&moves.len()) && start.after(&moves).is_solved();
        Some(start.after(moves.get(..self.done as usize).filter(|_| is_solution)?))
    }
}

fn stickers(text: &str) -> Option<Stickers> {
    draft(text)?.stickers().ok()
}

fn draft(stickers: &str) -> Option<Draft> {
    let colour = |symbol| match symbol {
        '.' => Some(None),
        initial => Colour::from_initial(initial).filter(|_| initial.is_ascii_uppercase()).map(Some),
    };
    Draft::new(stickers.chars().map(colour).collect::<Option<_>>()?).ok()
}
