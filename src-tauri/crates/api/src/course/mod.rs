//! A sitting of the course: a learner's place in one chapter, which goes watch, together, alone.
//!
//! The page only draws a [`Slide`], and sends back the [`Action`] of what is tapped.

mod flow;
mod recall;
mod showing;
mod slide;

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube::{self, Stickers};
use untwist_engine::methods::course::{Chapter, Exercise, Topic};
use untwist_engine::methods::{Method, Teacher};
use untwist_engine::words::Message;
use untwist_engine::{Error, teach_by};

use crate::{Colour, Colours, LearnerChange};
pub use slide::Slide;

/// No exercise has so many moves.
const MOST_BEATS: u32 = 1000;

stored_types! {
    /// A learner's place in a chapter.
    #[serde(rename_all = "camelCase")]
    pub struct Sitting {
        learner: u32,
        chapter: String,
        /// The colour underneath.
        first: Colour,
        /// The last day on which it was opened.
        day: u32,
        /// Chooses the set-up and the questions of this try.
        seed: u32,
        /// The rules that are still to be recalled. They come before all else.
        recall: Vec<String>,
        /// How many moves of the first of them have been given.
        recalled: u32,
        has_forgotten: bool,
        part: Phase,
        task: Task,
        /// Whether the learner is being asked to show their cube, after which the task goes on.
        is_asking: bool,
        cube: Known,
        /// How many stages are to be done.
        goal: u32,
        /// The place in the exercise, or among the questions.
        at: u32,
        /// How much has been told: the piece, why, or the moves.
        hints: u32,
        /// The answers that have been tried in vain.
        wrong: Vec<u32>,
        /// Whether moves have been shown in this try, which then does not finish the chapter.
        is_helped: bool,
    }

    /// A part of a chapter.
    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    enum Phase {
        Watch,
        Together,
        Alone,
    }

    /// What one slide asks of the learner.
    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    enum Task {
        /// Read what the chapter leads to.
        Goal,
        /// Watch an example.
        Watch,
        /// Choose how to get a cube for another try.
        Again,
        /// Mix the cube, and show it.
        Mix,
        /// Hold it as the screen does.
        Hold,
        /// Make one move.
        Follow,
        /// Find a piece or a case on it.
        Find,
        /// Reach the goal, and say so.
        Try,
        /// Read a hint.
        Hint,
        /// Answer a question about pieces and turns.
        Quiz,
        /// Be glad.
        Cheer,
    }

    /// What is known of the cube in the learner's hands.
    #[serde(rename_all = "lowercase")]
    enum Known {
        Nothing,
        /// It was scanned or tapped in.
        Seen(Colours),
        /// Its stage is done, and is being undone.
        Undoing,
        /// That is over.
        Undone,
    }
}

/// Something that a learner does.
#[derive(Clone, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Goes on.
    Next,
    /// Goes back, or closes a hint.
    Back,
    /// Passes over the example or the recall.
    Skip,
    /// Asks for the turns that undo the stage.
    Undo,
    /// Says that the goal is reached.
    Done,
    /// Asks for a hint, or for more of one.
    Hint,
    /// Says that their cube is not like the picture.
    Lost,
    /// Gives one of the answers.
    Answer(u32),
    /// Shows their cube.
    Show(Colours),
    /// Wants the camera. The page opens it, and then sends `Show`.
    Scan,
    /// The same for tapping the colours in.
    Tap,
    /// Goes back to the path, which the page does.
    Leave,
}

/// What an action has brought about, beyond the new place.
#[derive(Default)]
pub(crate) struct Effect {
    remark: Option<Message>,
    celebrates: bool,
    pub achieved: Option<LearnerChange>,
}

impl Effect {
    fn saying(remark: Message) -> Effect {
        Effect { remark: Some(remark), ..Effect::default() }
    }
}

impl Sitting {
    /// Someone who has finished the course goes straight to solving alone.
    pub(crate) fn new(
        learner: u32,
        chapter: Chapter,
        first: cube::Colour,
        seed: u32,
        is_revision: bool,
    ) -> Sitting {
        Sitting {
            learner,
            chapter: chapter.code(),
            first: first.into(),
            day: 0,
            seed,
            recall: Vec::new(),
            recalled: 0,
            has_forgotten: false,
            part: if is_revision { Phase::Alone } else { Phase::Watch },
            task: Task::Goal,
            is_asking: false,
            cube: Known::Nothing,
            goal: 0,
            at: 0,
            hints: 0,
            wrong: Vec::new(),
            is_helped: false,
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        let fits = |chapter: Chapter| match &self.cube {
            Known::Seen(colours) => colours
                .draft()
                .and_then(|it| it.cube().ok())
                .is_some_and(|it| it.size() == chapter.size),
            _ => true,
        };
        [self.recalled, self.goal, self.at, self.hints].iter().all(|&count| count < MOST_BEATS)
            && cube::Colour::ALL.contains(&self.first.into())
            && self.chapter().is_ok_and(fits)
    }

    /// Whether there is more to do in it. A later release may have no such place in its exercise.
    pub(crate) fn can_go_on(&self) -> bool {
        self.is_sound() && !self.is_over() && self.slide(Effect::default()).is_ok()
    }

    /// Whether it has ended with the chapter finished.
    fn is_over(&self) -> bool {
        (self.part, self.task, self.is_helped) == (Phase::Alone, Task::Cheer, false)
    }

    fn chapter(&self) -> Result<Chapter, Error> {
        Chapter::named(&self.chapter).ok_or_else(|| self.lost())
    }

    /// Whether the learner is told every move.
    fn is_led(&self) -> Result<bool, Error> {
        Ok(self.cube == Known::Undoing
            || self.part == Phase::Together && self.chapter()?.topic != Topic::Whole)
    }

    /// What is being watched or done. There is none on a cube that is not known.
    fn exercise(&self) -> Result<Option<Exercise>, Error> {
        let (chapter, first, seed) = (self.chapter()?, self.first.into(), self.seed.into());
        Ok(match (&self.cube, self.part) {
            (Known::Nothing, Phase::Watch) => chapter.example(first),
            (Known::Nothing, _) if chapter.topic != Topic::Pieces => None,
            (Known::Nothing, Phase::Together) => Some(chapter.turns(first)),
            (Known::Nothing, Phase::Alone) => {
                chapter.quiz(first, seed).into_iter().flatten().nth(self.at as usize)
            }
            (Known::Seen(colours), _) => {
                Some(self.exercise_on(&colours.stickers().ok_or_else(|| self.lost())?)?)
            }
            (Known::Undoing, _) => chapter.undoing(first, seed).map(|[undoing, _]| undoing),
            (Known::Undone, _) => chapter.undoing(first, seed).map(|[_, again]| again),
        })
    }

    /// It keeps to the sitting's colour, whatever a slip happens to make of another.
    fn exercise_on(&self, cube: &Stickers) -> Result<Exercise, Error> {
        let lesson = |teacher: &Teacher, cube: &Stickers| {
            let resumed = teacher.lesson_knowing(cube, self.goal as usize);
            resumed.filter(|it| Some(it.first()) == teacher.first).or_else(|| teacher.lesson(cube))
        };
        let lesson = teach_by(lesson, &self.teacher(), cube)?;
        Exercise::seen(cube, lesson, self.goal as usize).ok_or_else(|| self.lost())
    }

    fn teacher(&self) -> Teacher {
        Teacher::new(Method::Beginner, Some(self.first.into()))
    }

    fn lost(&self) -> Error {
        Error::Internal(format!("{} has no {:?} at {}", self.chapter, self.task, self.at))
    }
}
