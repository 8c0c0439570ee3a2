//! Notices the stages that a learner finishes by hand.

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube::{Move, Stickers};
use untwist_engine::methods::Teacher;
use untwist_engine::{Error, teach_by};

use super::{Course, Message};

/// An algorithm breaks what is done, and puts it back within so many moves. That is no news.
const LONGEST_ALGORITHM: u32 = 24;

/// What a learner is doing, and how far they had come.
#[derive(Deserialize, Type)]
pub struct Learning {
    course: Course,
    reached: Option<Reached>,
    /// In a drill, how many stages it asks for.
    goal: Option<u32>,
}

/// The most stages that have lately been done.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
struct Reached {
    stages: u32,
    /// How long ago they last were.
    moves_since: u32,
}

/// How far some moves have brought a learner.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    reached: Reached,
    /// The title of a stage that is newly finished.
    finished: Option<Message>,
    is_at_goal: bool,
}

impl Learning {
    pub(crate) fn after(self, start: &Stickers, moves: &[Move]) -> Result<Progress, Error> {
        // A stage is not done while an algorithm has it apart.
        let teacher = Teacher::new(self.course.method(start.puzzle()), self.course.first());
        let before = teach_by(Teacher::lesson_so_far, &teacher, start)?.stages_done() as u32;
        let lesson = teach_by(Teacher::lesson_so_far, &teacher, &start.after(moves))?;
        let (done, now) = (&lesson.stages[..lesson.stages_done()], lesson.stages_done() as u32);
        let is_recent =
            |last: &Reached| last.stages > before && last.moves_since < LONGEST_ALGORITHM;
        let best =
            self.reached.filter(is_recent).unwrap_or(Reached { stages: before, moves_since: 0 });
        Ok(Progress {
            reached: match now >= best.stages {
                true => Reached { stages: now, moves_since: 0 },
                false => Reached { moves_since: best.moves_since + moves.len() as u32, ..best },
            },
            finished: done.last().filter(|_| now > best.stages).map(|it| it.name.title().into()),
            is_at_goal: self.goal.is_some_and(|goal| now >= goal),
        })
    }
}
