//! What is on the Play page.

use crate::store::Stored;
use serde_json::{Value, json};

use super::Page;
use super::route::SavedRoute;
use crate::{Algorithm, Colours, Course};

stored_types! {
    /// The Play page.
    pub struct PlayPage {
        /// Every state that undo and redo reach, oldest first.
        history: Vec<PlayState>,
        /// Which of them is shown.
        present: u32,
        /// What is in the text field.
        text: String,
        /// The cube of each other puzzle, as it was at the start of the history.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        parked: Vec<PlayState>,
        /// The algorithm editor, once it has been used.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        editor: Option<SavedEditor>,
        /// The set-ups whose cubes have had help, and so give no time and count towards no drill.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        helped: Vec<String>,
        /// Those whose cubes have given a time or counted towards a drill, which each does once.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[specta(optional)]
        counted: Vec<String>,
    }

    /// What has been written in the editor.
    #[serde(rename_all = "camelCase")]
    pub struct SavedEditor {
        /// Every text that undo and redo reach, oldest first.
        texts: Vec<Algorithm>,
        /// Which of them is shown.
        present: u32,
        /// Whether it is in view.
        is_open: bool,
        /// Whether that text is about the cube as it is.
        is_current: bool,
    }

    /// A solvable cube, and how it came about.
    #[serde(rename_all = "camelCase")]
    pub struct PlayState {
        /// Its stickers.
        stickers: Colours,
        /// What its colours are copied as.
        symbols: Vec<char>,
        /// Whether it is solved.
        solved: bool,
        /// The moves that set it up, where they are known.
        set_up: Option<String>,
        /// The same for all the states that come from setting a cube up once.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        #[specta(optional)]
        set_up_id: String,
        /// The moves made since then start with this many of those of the last state of its puzzle.
        kept: u32,
        /// The rest of them.
        added: String,
        /// The solution that is being followed.
        route: Option<SavedRoute>,
        /// The timer, if this solve is timed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        time: Option<SolveTime>,
        /// What it was set up to practise.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        drill: Option<Attempt>,
    }

    /// One cube of a drill.
    #[serde(rename_all = "camelCase")]
    pub struct Attempt {
        /// Which drill.
        code: String,
        /// The course that has it.
        course: Course,
        /// Its goal is to have so many stages done.
        stages_after: u32,
        /// Whether that has been reached.
        is_finished: bool,
    }

    /// How far a solve by hand had come at its latest turn. Before the first, both are 0.
    pub struct SolveTime {
        /// The time since its first turn.
        milliseconds: u32,
        /// Its turns of a layer.
        turns: u32,
    }
}

impl Stored for PlayPage {
    const NAME: &str = "play";
    const VERSION: u32 = 3;

    fn is_sound(&self) -> bool {
        (self.present as usize) < self.history.len() && self.parts_are_sound()
    }

    /// Version 1 has no timer. It was ready on any scrambled cube that had just been set up.
    /// In version 2, each of the editor's texts has a size in place of a puzzle.
    fn migrate(version: u32, mut data: Value) -> Option<Value> {
        if version == 2 {
            let texts = data.pointer_mut("/editor/texts").and_then(Value::as_array_mut);
            for text in texts.into_iter().flatten() {
                text["puzzle"] = text.as_object_mut()?.shift_remove("size")?;
            }
            return Some(data);
        }
        for state in data.get_mut("history")?.as_array_mut()? {
            let is_untouched = state["kept"] == 0 && state["added"] == "";
            if is_untouched && state["solved"] == false && state["route"].is_null() {
                let ready = json!({ "milliseconds": 0, "turns": 0 });
                state.as_object_mut()?.insert("time".into(), ready);
            }
        }
        Some(data)
    }
}

impl Page for PlayPage {
    fn parts_are_sound(&self) -> bool {
        self.history.iter().chain(&self.parked).all(PlayState::holds)
            && self.editor.iter().all(|editor| (editor.present as usize) < editor.texts.len())
    }
}

impl PlayState {
    /// Whether its cube can be solved, and its route passes through that cube.
    fn holds(&self) -> bool {
        self.stickers.stickers().is_some_and(|stickers| {
            stickers.is_solvable()
                && stickers.is_solved() == self.solved
                && self.route.iter().all(|route| route.stickers() == Some(stickers))
        })
    }
}
