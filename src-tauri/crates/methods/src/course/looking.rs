//! What a learner is to find on their own cube, and what the camera finds amiss.

use untwist_cube::Face::{B, F, U};
use untwist_cube::grid;
use untwist_cube::words::{Message, message};

use crate::StageName::{self, *};
use crate::Step;
use crate::held::{Held, SIDES, named, sides_of, slot_of, sticker};

/// Something that only a look at the cube answers.
#[derive(Clone, Debug)]
pub struct Question {
    /// What is asked.
    pub words: Message,
    /// What may be answered.
    pub answers: Vec<Message>,
    /// The place of the right one among those.
    pub right: usize,
}

impl Question {
    /// With the names of answers in the catalogue.
    pub(super) fn among(words: Message, names: &[&str], right: &str) -> Option<Question> {
        let answers = names.iter().map(|&answer| message!("course-answer", answer)).collect();
        Some(Question { words, answers, right: names.iter().position(|&name| name == right)? })
    }
}

/// Where the piece of a step is, or which case it starts from.
pub(super) fn question(stage: StageName, held: &Held, step: &Step) -> Option<Question> {
    if !is_about_stage(step) {
        return None;
    }
    let is_up = |faces: &[_]| held.shows(faces) == held.colour_of(U);
    let sides = |is_counted: &dyn Fn(usize) -> bool| {
        ["none", "one", "two", "three", "four"][(0..4).filter(|&at| is_counted(at)).count()]
    };
    let words =
        message!("course-case-question", stage = stage.code(), top = named(held.colour_of(U)));
    match stage {
        TopCross => {
            let is_dot = sides(&|at| is_up(&[U, SIDES[at]])) == "none";
            let shape = if is_dot {
                "dot"
            } else if is_up(&[U, F]) == is_up(&[U, B]) {
                "line"
            } else {
                "hook"
            };
            Question::among(words, &["dot", "hook", "line"], shape)
        }
        TopFace => {
            let count = sides(&|at| is_up(&[U, sides_of(at)[0], sides_of(at)[1]]));
            Question::among(words, &["none", "one", "two"], count)
        }
        TopCorners => {
            let end = |at: usize, next: usize| held.shows(&[SIDES[at], U, SIDES[(at + next) % 4]]);
            Question::among(words, &["none", "one", "four"], sides(&|at| end(at, 1) == end(at, 3)))
        }
        TopEdges => {
            Question::among(words, &["none", "one"], sides(&|at| held.is_home(&[U, SIDES[at]])))
        }
        _ => {
            let piece = step.marks.stickers();
            let height = grid::place(held.size(), *piece.first()?).piece[1].signum();
            let layers: &[_] =
                if piece.len() == 2 { &["top", "middle", "bottom"] } else { &["top", "bottom"] };
            let words = message!("course-layer-question", find = step.piece.clone());
            Question::among(words, layers, ["bottom", "middle", "top"][(height + 1) as usize])
        }
    }
}

/// A piece that keeps a stage from being done.
pub(super) fn shortfall(stage: StageName, held: &Held, step: &Step) -> Option<Message> {
    if !is_about_stage(step) {
        return None;
    }
    let top = held.colour_of(U);
    let of_top = |at: usize| match stage {
        TopCross | TopEdges => vec![U, SIDES[at]],
        _ => vec![U, sides_of(at)[0], sides_of(at)[1]],
    };
    let must_face_up = matches!(stage, TopCross | TopFace);
    let is_amiss =
        |faces: &Vec<_>| if must_face_up { held.shows(faces) != top } else { !held.is_home(faces) };
    let (sides, colours) = match stage.is_of_last_layer() {
        true => {
            let slot =
                slot_of(held.size(), sticker(held.size(), &(0..4).map(of_top).find(is_amiss)?));
            (slot.len(), slot.iter().map(|&at| named(held.stickers.colours()[at])).collect())
        }
        // The step names them in the order in which its other sentences do.
        false => (step.marks.stickers().len(), step.piece.arguments.first()?.1.clone()),
    };
    let piece = message!("course-piece", sides, colours);
    Some(match must_face_up {
        true => message!("course-not-up", piece, top = named(top)),
        false => message!("course-not-home", piece),
    })
}

/// Whether the earlier stages stand before it, and the cube is held as they need.
fn is_about_stage(step: &Step) -> bool {
    !["lesson-finish", "lesson-hold-corner"].contains(&step.why.key)
}
