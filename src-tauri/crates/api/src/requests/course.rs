//! Requests of the course: its path, its chapters, and its method on one page.

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::Error;
use untwist_engine::cube::Ability;
use untwist_engine::methods::course::{Chapter, Topic};
use untwist_engine::words::message;

use crate::course::{Effect, Slide};
use crate::learners::{Learner, Learners};
use crate::{
    Action, Api, Chunk, Course, LearnerChange, Message, Picture, Problem, Puzzle, Sitting,
};

/// A sitting starts by recalling no more rules than these.
const MOST_RECALLED: usize = 4;

/// Who is learning which cube, and when.
#[derive(Deserialize, Type)]
pub struct Pupil {
    course: Course,
    puzzle: Puzzle,
    /// Counted from 1970, where the user is.
    day: u32,
    /// The codes of the drills that are ticked as learnt. That of a stage stands for its chapter.
    ticked: Vec<String>,
}

/// The chapters of a course, and what to do today.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct CoursePath {
    /// The id and the name of each.
    learners: Vec<(u32, String)>,
    chapters: Vec<PathChapter>,
    /// The place of the chapter to open.
    next: u32,
    heading: Message,
    words: Vec<Message>,
    /// Whether there is nothing more to do today.
    is_resting: bool,
    /// Says so if the learners' file had to be set aside.
    warning: Option<Message>,
}

/// A chapter on the path.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PathChapter {
    code: String,
    title: Message,
    picture: Picture,
    is_done: bool,
}

/// A place in a chapter, and what is shown there.
#[derive(Serialize, Type)]
pub struct ChapterView {
    sitting: Sitting,
    slide: Slide,
    /// What the learner has just achieved, to be kept.
    achieved: Option<LearnerChange>,
}

/// The rules of one stage.
#[derive(Serialize, Type)]
pub struct MethodStage {
    /// That of its chapter.
    code: String,
    title: Message,
    goal: Picture,
    approach: Message,
    rules: Vec<MethodRule>,
}

/// What to look for, and what to turn then.
#[derive(Serialize, Type)]
pub struct MethodRule {
    words: Message,
    picture: Picture,
    algorithm: Option<Message>,
    chunks: Vec<Chunk>,
}

impl Pupil {
    fn chapters(&self) -> Result<Vec<Chapter>, Error> {
        Ok(Chapter::all(self.puzzle.size_for(Ability::Teach)?).collect())
    }

    fn has_done(&self, learner: &Learner, chapter: Chapter) -> bool {
        learner.chapters.contains_key(&chapter.code()) || self.ticked.contains(&chapter.code())
    }

    /// The rules to recall today, and the day on which the next of the others is due.
    fn due(&self, learner: &Learner) -> Result<(Vec<String>, Option<u32>), Error> {
        let cards =
            learner.cards_of(self.chapters()?.into_iter().filter(|&it| self.has_done(learner, it)));
        let (due, later) = cards.split_at(cards.partition_point(|&(day, _)| day <= self.day));
        let due = due.iter().take(MOST_RECALLED).map(|&(_, code)| code.into()).collect();
        Ok((due, later.first().map(|&(day, _)| day)))
    }
}

impl Api {
    /// What a learner has done, and today's task.
    pub fn course_path(&self, pupil: Pupil) -> Result<CoursePath, Problem> {
        let (chapters, (learners, warning)) = (pupil.chapters()?, self.store().load::<Learners>()?);
        let learners = learners.unwrap_or_default();
        let learner = learners.get(pupil.course.learner());
        let (due, next_due) = pupil.due(learner)?;
        let open = chapters.iter().position(|&chapter| !pupil.has_done(learner, chapter));
        let has_worked =
            chapters.iter().any(|it| learner.chapters.get(&it.code()) == Some(&pupil.day));
        let is_resting = due.is_empty() && (has_worked || open.is_none());
        let (heading, words) = match open {
            Some(at) if is_resting => {
                (message!("course-rest"), message!("course-tomorrow", title = chapters[at].title()))
            }
            Some(at) => (
                chapters[at].title(),
                message!("course-chapter", number = at + 1, count = chapters.len()),
            ),
            None => match next_due.filter(|_| is_resting) {
                Some(day) => (
                    message!("course-finished"),
                    message!("course-come-back", days = day - pupil.day),
                ),
                None => (message!("course-finished"), message!("course-keep-it")),
            },
        };
        let recall = (!due.is_empty()).then(|| message!("course-recall-first", count = due.len()));
        let on_path = |&chapter: &Chapter| PathChapter {
            code: chapter.code(),
            title: chapter.title().into(),
            picture: chapter.picture(pupil.course.bottom()).into(),
            is_done: pupil.has_done(learner, chapter),
        };
        Ok(CoursePath {
            learners: learners.all().iter().map(|it| (it.id, it.name.clone())).collect(),
            chapters: chapters.iter().map(on_path).collect(),
            next: open.unwrap_or(chapters.len() - 1) as u32,
            heading: heading.into(),
            words: [words].into_iter().chain(recall).map(Into::into).collect(),
            is_resting,
            warning: warning.map(Into::into),
        })
    }

    /// Starts a sitting, or goes on with one. On another day, what is due comes first.
    pub fn open_chapter(
        &self,
        pupil: Pupil,
        chapter: String,
        before: Option<Sitting>,
    ) -> Result<ChapterView, Problem> {
        let chapter = Chapter::named(&chapter)
            .ok_or_else(|| Error::Internal(format!("there is no chapter {chapter}")))?;
        let learners = self.learners()?;
        let learner = learners.get(pupil.course.learner());
        let mut sitting = match before.filter(Sitting::can_go_on) {
            Some(before) => before,
            None => {
                let is_revision = chapter.topic == Topic::Whole && pupil.has_done(learner, chapter);
                let seed = self.engine.platform().random_seed()? as u32;
                Sitting::new(learner.id, chapter, pupil.course.bottom(), seed, is_revision)
            }
        };
        sitting.resume(pupil.day, pupil.due(learner)?.0)?;
        view(sitting, Effect::default())
    }

    /// The place after something that the learner does.
    pub fn act_in_chapter(
        &self,
        mut sitting: Sitting,
        action: Action,
    ) -> Result<ChapterView, Problem> {
        let effect = sitting.act(action)?;
        view(sitting, effect)
    }

    /// The whole of the beginner's method.
    pub fn method_page(&self, puzzle: Puzzle, course: Course) -> Result<Vec<MethodStage>, Problem> {
        let first = course.bottom();
        let rule = |rule: untwist_engine::methods::course::Rule| MethodRule {
            words: rule.words.into(),
            picture: rule.picture.into(),
            algorithm: rule.algorithm.map(Into::into),
            chunks: rule.chunks.iter().map(Chunk::from).collect(),
        };
        let stage = |chapter: Chapter| {
            Some(MethodStage {
                approach: chapter.approach(first)?.into(),
                code: chapter.code(),
                title: chapter.title().into(),
                goal: chapter.picture(first).into(),
                rules: chapter.rules(first).into_iter().map(rule).collect(),
            })
        };
        Ok(Chapter::all(puzzle.size_for(Ability::Teach)?).filter_map(stage).collect())
    }

    /// Keeps something that a learner has done. Says so if a file had to be set aside.
    pub fn change_learner(&self, change: LearnerChange) -> Result<Option<Message>, Problem> {
        Ok(self.store().update(|learners: &mut Learners| learners.apply(change))?.map(Into::into))
    }

    /// They are read afresh, since another window may have changed them.
    pub(super) fn learners(&self) -> Result<Learners, Error> {
        Ok(self.store().peek()?.unwrap_or_default())
    }
}

fn view(sitting: Sitting, mut effect: Effect) -> Result<ChapterView, Problem> {
    let achieved = effect.achieved.take();
    Ok(ChapterView { slide: sitting.slide(effect)?, sitting, achieved })
}
