//! What is said and shown at each place.

use untwist_engine::Error;
use untwist_engine::cube::guide::how_to_make;
use untwist_engine::methods::course::{Beat, Chapter, Exercise, Question, Topic};
use untwist_engine::methods::{Chunk, Picture, Stage};
use untwist_engine::words::{Message, message};

use super::slide::{Slide, SlideAnswer, SlideCube};
use super::{Action, Effect, Known, Phase, Sitting, Task};
use crate::Motion;

impl Sitting {
    pub(crate) fn slide(&self, effect: Effect) -> Result<Slide, Error> {
        let chapter = self.chapter()?;
        let mut slide = match self.task {
            _ if !self.recall.is_empty() => self.recall_slide()?,
            _ if self.is_asking => self.asking(chapter)?,
            Task::Goal => self.goal_slide(chapter),
            Task::Watch => self
                .watching(chapter)?
                .besides("play-back", Action::Back)
                .offering("play-next", Action::Next),
            Task::Again => Slide::new(message!("course-again"))
                .with_picture(chapter.picture(self.first.into()))
                .offering("course-undo-stage", Action::Undo)
                .besides("course-mix-instead", Action::Next),
            Task::Mix => self.mixing(chapter),
            Task::Try => self.trying(chapter)?,
            Task::Cheer => self.cheering(chapter),
            Task::Hold | Task::Follow | Task::Find | Task::Hint | Task::Quiz => {
                self.working(chapter)?
            }
        };
        if self.recall.is_empty() {
            let part = ["watch", "together", "alone"][self.part as usize];
            slide.title = message!("course-part", part, title = chapter.title()).into();
            slide.progress = (100 * self.part as u32 + self.percent_of_part()?) / 3;
        }
        (slide.remark, slide.celebrates) = (effect.remark.map(Into::into), effect.celebrates);
        slide.is_over = self.is_over();
        Ok(slide)
    }

    pub(super) fn question<'a>(&self, exercise: &'a Exercise) -> Result<&'a Question, Error> {
        self.beats(exercise)?.0.question.ok_or_else(|| self.lost())
    }

    /// The present one, and the one before it.
    fn beats<'a>(&self, exercise: &'a Exercise) -> Result<(Beat<'a>, Option<Beat<'a>>), Error> {
        let (mut beats, at) = match self.task {
            Task::Watch => (exercise.chunks(), self.at),
            Task::Quiz => (exercise.chunks(), 0),
            _ => (exercise.moves(), self.at),
        };
        beats.truncate(at as usize + 1);
        Ok((beats.pop().ok_or_else(|| self.lost())?, beats.pop()))
    }

    fn percent_of_part(&self) -> Result<u32, Error> {
        Ok(match self.task {
            Task::Cheer if !self.is_helped || self.part == Phase::Together => 100,
            Task::Watch => 100 * (self.at + 1) / self.slides_to_watch()?.max(1),
            Task::Quiz => 25 * self.at,
            _ if self.cube == Known::Undoing || self.part == Phase::Alone => 0,
            _ if self.is_led()? => {
                self.exercise()?.map_or(0, |it| 90 * self.at / it.moves().len().max(1) as u32)
            }
            _ => {
                100 * self.goal.saturating_sub(1)
                    / self.chapter()?.stages(self.first.into()).len().max(1) as u32
            }
        })
    }

    /// The stage that is to be reached.
    fn aim(&self, chapter: Chapter) -> Result<Stage, Error> {
        chapter
            .stages(self.first.into())
            .into_iter()
            .take(self.goal as usize)
            .next_back()
            .ok_or_else(|| self.lost())
    }

    fn goal_slide(&self, chapter: Chapter) -> Slide {
        let slide = match (chapter.topic, chapter.stages(self.first.into()).pop()) {
            (Topic::Stage(_), Some(stage)) => {
                Slide::new(stage.aim()).saying(message!("course-your-goal"))
            }
            (topic, _) => Slide::new(message!(if topic == Topic::Whole {
                "course-whole-aim"
            } else {
                "course-pieces-aim"
            })),
        };
        let slide = slide.with_picture(chapter.picture(self.first.into()));
        slide.offering("course-watch-first", Action::Next).besides("course-know-this", Action::Skip)
    }

    fn watching(&self, chapter: Chapter) -> Result<Slide, Error> {
        if chapter.topic == Topic::Whole {
            let stage = chapter
                .stages(self.first.into())
                .into_iter()
                .nth(self.at as usize)
                .ok_or_else(|| self.lost())?;
            let title = message!("learn-stage", number = self.at + 1, title = stage.name.title());
            return Ok(Slide::new(stage.aim()).saying(title).with_picture(stage.goal()));
        }
        let exercise = self.known_exercise()?;
        let (beat, _) = self.beats(&exercise)?;
        let only_watch = (self.at == 0).then(|| message!("course-only-watch"));
        let mut slide = Slide::new(beat.step.why.clone()).saying(only_watch);
        // The pieces are met before the letters are.
        if chapter.topic != Topic::Pieces || beat.marks().stickers().is_empty() {
            slide = with_moves(slide, &beat);
        }
        slide.cube =
            Some(SlideCube::new(&beat.before, beat.moves, Some(beat.marks())).for_example());
        Ok(slide)
    }

    fn mixing(&self, chapter: Chapter) -> Slide {
        let mut stages = chapter.stages(self.first.into());
        let before = stages.pop().and(stages.pop()).filter(|_| chapter.topic != Topic::Whole);
        let slide = match before {
            Some(stage) => Slide::new(message!("course-mix-and-build", title = stage.name.title()))
                .with_picture(stage.goal()),
            None => Slide::new(message!("course-mix")).with_picture(chapter.mixed()),
        };
        let slide = slide.offering("scan-mine", Action::Scan).besides("solve-tap-in", Action::Tap);
        match chapter.topic {
            Topic::Whole => slide.besides("course-no-camera", Action::Next),
            _ => slide.besides("course-is-solved", Action::Undo),
        }
    }

    fn trying(&self, chapter: Chapter) -> Result<Slide, Error> {
        let stage = self.aim(chapter)?;
        let is_made = self.exercise()?.is_some_and(|it| it.moves().len() <= self.at as usize);
        let slide = match (is_made, chapter.topic, self.part) {
            (true, ..) => Slide::new(message!("course-compare")),
            (_, Topic::Whole, Phase::Alone) => Slide::new(message!("course-solve-alone")),
            _ => Slide::new(stage.aim()).saying(message!("course-your-turn")),
        };
        let slide = slide
            .with_picture(stage.goal())
            .offering("course-show-me", Action::Scan)
            .besides("course-did-it", Action::Done);
        Ok(match is_made {
            true => {
                slide.besides("play-back", Action::Back).with_aside("course-differs", Action::Lost)
            }
            false => slide.besides("play-hint", Action::Hint),
        })
    }

    /// Before a hint, or after a slip.
    fn asking(&self, chapter: Chapter) -> Result<Slide, Error> {
        let exercise = self.exercise()?.filter(|_| self.task == Task::Try);
        let last_seen = exercise.and_then(|it| Some(it.moves().get(self.at as usize)?.before));
        let has_hint = last_seen.is_some();
        let slide = Slide::new(message!(if has_hint {
            "course-turned-since"
        } else {
            "course-need-to-see"
        }));
        let slide = slide
            .with_picture(last_seen.map_or(chapter.mixed(), Picture::from_above))
            .with_aside("play-back", Action::Back);
        Ok(match has_hint {
            true => {
                slide.offering("course-not-turned", Action::Hint).besides("scan-mine", Action::Scan)
            }
            false => slide.offering("scan-mine", Action::Scan),
        }
        .besides("solve-tap-in", Action::Tap))
    }

    fn cheering(&self, chapter: Chapter) -> Slide {
        let is_done = self.is_over() || chapter.topic != Topic::Pieces;
        let slide = match (self.is_over(), self.part) {
            (true, _) => {
                let topic = if chapter.topic == Topic::Whole { "whole" } else { "other" };
                let slide = Slide::new(message!("course-chapter-done", topic))
                    .offering("course-to-path", Action::Leave);
                slide.besides("course-once-more", Action::Next)
            }
            (false, Phase::Alone) => {
                Slide::new(message!("course-with-help")).offering("course-once-more", Action::Next)
            }
            _ => Slide::new(message!("course-now-alone")).offering("play-next", Action::Next),
        };
        slide
            .saying(is_done.then(|| message!("learn-stage-finished", title = chapter.title())))
            .with_picture(chapter.picture(self.first.into()))
    }

    /// The places that are at one beat of an exercise.
    fn working(&self, chapter: Chapter) -> Result<Slide, Error> {
        let exercise = self.known_exercise()?;
        let (beat, last) = self.beats(&exercise)?;
        let (hold, step) = (beat.hold(exercise.first), beat.step);
        let still =
            |is_marked: bool| SlideCube::new(&beat.before, &[], is_marked.then(|| beat.marks()));
        let (mut slide, cube) = match self.task {
            Task::Hold => {
                let slide = Slide::new(hold.unwrap_or(message!("course-hold-any-way")));
                let mut slide =
                    slide.saying(message!("course-take-cube")).offering("play-next", Action::Next);
                slide.cube = Some(still(false));
                return Ok(if chapter.topic == Topic::Pieces {
                    slide
                } else {
                    slide.besides("play-back", Action::Back)
                });
            }
            Task::Follow => {
                let slide = with_moves(
                    Slide::new(how_to_make(beat.moves[0])).saying(step.why.clone()),
                    &beat,
                );
                let (before, made) =
                    last.map_or((beat.before, &[][..]), |last| (last.before, last.moves));
                let cube = SlideCube::new(&before, made, Some(beat.marks()));
                let slide =
                    slide.besides("play-back", Action::Back).offering("play-next", Action::Next);
                (slide, Some(cube.pointing(Motion::new(beat.moves[0], before.puzzle()))))
            }
            Task::Hint => {
                let (words, more) = if self.hints < 2 {
                    (&step.piece, "learn-why")
                } else {
                    (&step.why, "learn-moves")
                };
                let slide = Slide::new(words.clone())
                    .besides("course-go-on-alone", Action::Back)
                    .offering(more, Action::Hint);
                (slide, Some(still(true)))
            }
            Task::Quiz => {
                let slide = self.questioning(&exercise)?;
                let slide = slide.saying(
                    [None, Some(&step.piece), Some(&step.why)][self.hints.min(2) as usize].cloned(),
                );
                let shown = if self.hints > 2 { beat.moves } else { &[] };
                let cube =
                    SlideCube::new(&beat.before, shown, (self.hints > 0).then(|| beat.marks()))
                        .for_example();
                (
                    if self.hints > 2 {
                        slide
                    } else {
                        slide.with_aside("play-hint", Action::Hint)
                    },
                    Some(cube),
                )
            }
            _ => (self.questioning(&exercise)?.with_picture(beat.blank()), None),
        };
        (slide.hold, slide.cube) = (hold.map(Into::into), cube);
        Ok(if chapter.topic == Topic::Pieces {
            slide
        } else {
            slide.with_aside("course-differs", Action::Lost)
        })
    }

    fn questioning(&self, exercise: &Exercise) -> Result<Slide, Error> {
        let question = self.question(exercise)?;
        let answer = |(label, at): (&Message, u32)| {
            SlideAnswer::new(label.clone(), self.wrong.contains(&at))
        };
        let mut slide = Slide::new(question.words.clone());
        slide.answers = question.answers.iter().zip(0..).map(answer).collect();
        Ok(slide)
    }
}

fn with_moves(slide: Slide, Beat { step, made, moves, .. }: &Beat) -> Slide {
    let whole = [Chunk { name: Message::verbatim(""), moves: step.moves.clone() }];
    let chunks = if step.chunks.is_empty() { &whole[..] } else { &step.chunks };
    slide.with_moves(step.algorithm.clone(), chunks, *made..made + moves.len())
}
