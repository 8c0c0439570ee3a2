//! Where each action leads.

use untwist_engine::Error;
use untwist_engine::cube::Size;
use untwist_engine::methods::course::{Exercise, Topic};
use untwist_engine::words::message;

use super::{Action, Effect, Known, Phase, Sitting, Task};
use crate::draft::Draft;
use crate::learners::Change;
use crate::{Colours, LearnerChange};

impl Sitting {
    /// Overnight the cube has been played with, so its part starts again.
    pub(crate) fn resume(&mut self, day: u32, due: Vec<String>) -> Result<(), Error> {
        if day != self.day {
            (self.day, self.recall, self.recalled, self.has_forgotten) = (day, due, 0, false);
            self.begin(if self.task == Task::Cheer { Phase::Alone } else { self.part })?;
        }
        Ok(())
    }

    /// An action that the place does not offer, as after a double tap, changes nothing.
    pub(crate) fn act(&mut self, action: Action) -> Result<Effect, Error> {
        if !self.slide(Effect::default())?.offers(&action) {
            return Ok(Effect::default());
        }
        if !self.recall.is_empty() {
            return self.act_in_recall(&action);
        }
        let was_asking = std::mem::take(&mut self.is_asking);
        match (self.task, action) {
            (_, Action::Show(colours)) => return self.see(colours, was_asking),
            (_, Action::Answer(answer)) => return self.answer(answer),
            (_, Action::Done) => return self.finish(self.goal),
            (Task::Follow, Action::Next) => return self.follow(),
            (_, Action::Back) if was_asking => {}
            (Task::Try, Action::Hint) if was_asking => (self.task, self.hints) = (Task::Hint, 1),
            (_, Action::Lost) | (Task::Try, Action::Hint) => self.is_asking = true,
            (_, Action::Undo) => self.undo(),
            (Task::Goal, Action::Next) => self.go(Task::Watch, 0),
            (Task::Goal, _) => self.begin(Phase::Alone)?,
            (Task::Watch, Action::Next) if self.at + 1 < self.slides_to_watch()? => self.at += 1,
            (Task::Watch, Action::Next) => self.begin(Phase::Together)?,
            (Task::Watch | Task::Follow, Action::Back) => self.back()?,
            (Task::Again, _) | (Task::Hold, Action::Back) => self.begin(self.part)?,
            (Task::Mix, _) | (Task::Hint, Action::Back) => self.task = Task::Try,
            (Task::Hold, _) => self.task = Task::Follow,
            (Task::Try, _) => self.go(Task::Follow, self.at.saturating_sub(1)),
            (Task::Hint, _) if self.hints > 1 => (self.task, self.is_helped) = (Task::Follow, true),
            (Task::Hint | Task::Quiz, _) => self.hints += 1,
            (Task::Cheer, _) => {
                self.begin(Phase::Alone)?;
                if let Topic::Stage(_) = self.chapter()?.topic {
                    self.task = Task::Again;
                }
            }
            (Task::Watch | Task::Follow | Task::Find, _) => {}
        }
        Ok(Effect::default())
    }

    pub(super) fn slides_to_watch(&self) -> Result<u32, Error> {
        let chapter = self.chapter()?;
        Ok(match chapter.topic {
            Topic::Whole => chapter.stages(self.first.into()).len(),
            _ => self.known_exercise()?.chunks().len(),
        } as u32)
    }

    pub(super) fn known_exercise(&self) -> Result<Exercise, Error> {
        self.exercise()?.ok_or_else(|| self.lost())
    }

    fn go(&mut self, task: Task, at: u32) {
        (self.task, self.at, self.hints) = (task, at, 0);
        self.wrong.clear();
    }

    /// A new try at a part. Together, the whole cube is taken a stage at a time.
    fn begin(&mut self, part: Phase) -> Result<(), Error> {
        let chapter = self.chapter()?;
        let is_by_stages = (chapter.topic, part) == (Topic::Whole, Phase::Together);
        self.goal = if is_by_stages { 1 } else { chapter.stages(self.first.into()).len() as u32 };
        (self.part, self.cube, self.seed) = (part, Known::Nothing, self.seed.wrapping_add(1));
        (self.is_helped, self.is_asking) = (false, false);
        let task = match (part, chapter.topic) {
            (Phase::Watch, _) => Task::Goal,
            (Phase::Together, Topic::Pieces) => Task::Hold,
            (Phase::Alone, Topic::Pieces) => Task::Quiz,
            _ => Task::Mix,
        };
        self.go(task, 0);
        Ok(())
    }

    fn undo(&mut self) {
        self.cube = Known::Undoing;
        self.go(Task::Hold, 0);
    }

    /// Sets to work on a cube that has just become known.
    fn start(&mut self, exercise: &Exercise) -> Result<(), Error> {
        let has_question = exercise.moves().first().is_some_and(|beat| beat.question.is_some());
        let task = match self.is_led()? {
            true if self.cube == Known::Undone => Task::Follow,
            true => Task::Hold,
            false if has_question => Task::Find,
            false => Task::Try,
        };
        self.go(task, 0);
        Ok(())
    }

    fn back(&mut self) -> Result<(), Error> {
        let is_mid_step =
            |it: Exercise| it.moves().get(self.at as usize).is_some_and(|beat| beat.made > 0);
        match self.task {
            Task::Follow if !self.is_led()? && !self.exercise()?.is_some_and(is_mid_step) => {
                (self.task, self.hints) = (Task::Hint, 2);
            }
            _ if self.at > 0 => self.at -= 1,
            Task::Watch => self.task = Task::Goal,
            _ => self.task = Task::Hold,
        }
        Ok(())
    }

    /// After a move. A hint's moves are those of one step, and the next piece has to be found again.
    fn follow(&mut self) -> Result<Effect, Error> {
        let exercise = self.known_exercise()?;
        self.at += 1;
        match exercise.moves().get(self.at as usize) {
            Some(beat) if self.is_led()? || beat.made > 0 => {}
            Some(beat) if beat.question.is_some() => self.go(Task::Find, self.at),
            Some(_) => (self.task, self.hints) = (Task::Hint, 2),
            None if self.cube == Known::Undoing => {
                self.cube = Known::Undone;
                self.start(&self.known_exercise()?)?;
                return Ok(Effect::saying(message!("course-undone")));
            }
            None if self.chapter()?.topic == Topic::Pieces => return self.finish(0),
            None => self.task = Task::Try,
        }
        Ok(Effect::default())
    }

    fn answer(&mut self, answer: u32) -> Result<Effect, Error> {
        let exercise = self.known_exercise()?;
        if self.question(&exercise)?.right != answer as usize {
            self.wrong.push(answer);
            return Ok(Effect::saying(message!("course-look-again")));
        }
        match self.task {
            Task::Quiz => self.go(Task::Quiz, self.at + 1),
            _ => self.go(Task::Try, self.at),
        }
        match self.exercise()? {
            Some(_) => Ok(Effect::saying(message!("course-right"))),
            None => self.finish(0),
        }
    }

    /// Goes on from the cube as it really is.
    fn see(&mut self, colours: Colours, was_asking: bool) -> Result<Effect, Error> {
        let (chapter, cube) = (self.chapter()?, Draft::try_from(colours.clone())?.checked()?);
        if Size::of(cube.puzzle()) != Some(chapter.size) {
            let (found, wanted) = (cube.puzzle().name(), chapter.size.puzzle().name());
            return Err(Error::Unsupported(message!("course-other-cube", found, wanted)));
        }
        let is_fresh = matches!(self.task, Task::Mix | Task::Again) || self.cube == Known::Undoing;
        let stages = chapter.stages(self.first.into());
        // The learner may have built the earlier stages on a colour of their own.
        if is_fresh && self.goal > 1 && self.exercise_on(&cube)?.stages_done == 0 {
            let so_far = self.teacher().lesson_so_far(&cube).filter(|it| it.stages_done() > 0);
            self.first = so_far.map_or(self.first, |it| it.first().into());
        }
        let done = self.exercise_on(&cube)?.stages_done as u32;
        if is_fresh && (done as usize) < stages.len() {
            self.goal = self.goal.max(done + 1);
        }
        let exercise = self.exercise_on(&cube)?;
        match (done >= self.goal, is_fresh, chapter.topic) {
            (true, false, _) => return self.finish(done),
            (true, true, Topic::Whole) => return Ok(Effect::saying(message!("course-mix-first"))),
            (true, true, _) => {
                self.undo();
                return Ok(Effect::saying(message!("course-done-already")));
            }
            _ => self.cube = Known::Seen(colours),
        }
        let is_checked = !is_fresh && !was_asking;
        let wants_hint = self.task != Task::Find && !is_fresh && !self.is_led()?;
        self.start(&exercise)?;
        if wants_hint {
            (self.task, self.hints) = (Task::Hint, if is_checked { 2 } else { 1 });
        }
        let is_behind = done + 1 < self.goal && chapter.topic != Topic::Whole;
        let earlier = is_behind
            .then(|| message!("course-earlier", title = stages[done as usize].name.title()));
        let verdict = is_checked.then(|| exercise.shortfall.unwrap_or(message!("course-not-yet")));
        let remark = verdict
            .into_iter()
            .chain(earlier)
            .reduce(|first, second| message!("sentences", first, second));
        Ok(Effect { remark, ..Effect::default() })
    }

    /// The goal is reached, with so many stages done.
    fn finish(&mut self, done: u32) -> Result<Effect, Error> {
        let chapter = self.chapter()?;
        let (stages, mut effect) =
            (chapter.stages(self.first.into()), Effect { celebrates: true, ..Effect::default() });
        self.cube = Known::Nothing;
        if let [.., last] = &stages[..stages.len().min(done as usize)]
            && (done as usize) < stages.len()
        {
            self.goal = done + 1;
            self.go(Task::Try, 0);
            effect.remark = Some(message!("learn-stage-finished", title = last.name.title()));
            return Ok(effect);
        }
        self.go(Task::Cheer, 0);
        effect.achieved =
            self.is_over().then(|| self.change(Change::Chapter(chapter.code(), self.day)));
        Ok(effect)
    }

    pub(super) fn change(&self, change: Change) -> LearnerChange {
        LearnerChange { learner: self.learner, change }
    }
}
