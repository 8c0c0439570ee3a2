//! A lesson as text.

use untwist_engine::cube::notation;
use untwist_engine::methods::{Lesson, Stage, Step};

use crate::language::LANGUAGE;

/// Moves with the rest as comments, so that it reads as an algorithm again.
pub fn text(lesson: &Lesson) -> String {
    let step = |step: &Step| {
        let name = step.algorithm.as_ref().map(|name| format!("{}: ", LANGUAGE.say(name)));
        format!(
            "\n{:<10} // {}{}",
            notation::write(&step.moves),
            name.unwrap_or_default(),
            LANGUAGE.say(&step.why)
        )
    };
    let stage = |stage: &Stage| {
        format!(
            "// {}{}",
            LANGUAGE.say(&stage.name.title()),
            String::from_iter(stage.steps.iter().map(step))
        )
    };
    Vec::from_iter(lesson.stages.iter().filter(|stage| !stage.steps.is_empty()).map(stage))
        .join("\n\n")
}
