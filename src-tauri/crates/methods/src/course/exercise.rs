//! Some steps on one cube, which is shown only as far as it is known.

use untwist_cube::Face::{B, D, F, L, R, U};
use untwist_cube::words::{Message, message};
use untwist_cube::{Colour, Move, Size, Stickers};

use super::Question;
use super::looking::{question, shortfall};
use crate::held::{Held, listed, named, sticker};
use crate::pictures::only;
use crate::{Lesson, Marks, Picture, Step};

/// Something to watch or to do.
pub struct Exercise {
    /// The cube before it. A sticker that is not known is [`Picture::BLANK`].
    pub shown: Stickers,
    /// The colour underneath.
    pub first: Colour,
    /// How many stages are done before it.
    pub stages_done: usize,
    /// Which piece is not yet right, if one can be named.
    pub shortfall: Option<Message>,
    /// Each step, and what a learner is to look for before it.
    pub(super) steps: Vec<(Step, Option<Question>)>,
}

/// What is made or shown at one time: a move, a chunk or a whole step.
pub struct Beat<'a> {
    /// The step that it is part of.
    pub step: &'a Step,
    /// What a learner is to look for first. Only the start of a step has any.
    pub question: Option<&'a Question>,
    /// How many moves of the step come before it.
    pub made: usize,
    /// Its own moves.
    pub moves: &'a [Move],
    /// The cube before them.
    pub before: Stickers,
}

impl Exercise {
    /// The first stages of a lesson on a cube that has been seen. How to hold it is no step of its own.
    pub fn seen(cube: &Stickers, mut lesson: Lesson, stages: usize) -> Option<Exercise> {
        let is_hold =
            |step: &Step| ["lesson-hold-centres", "lesson-hold-corner"].contains(&step.why.key);
        let opening = lesson.stages.iter_mut().find(|stage| !stage.steps.is_empty());
        let hold =
            opening.filter(|stage| is_hold(&stage.steps[0])).map(|stage| stage.steps.remove(0));
        let cube = cube.after(&hold.map(|step| step.moves).unwrap_or_default());
        Exercise::of(&cube, cube, lesson, stages)
    }

    pub(super) fn of(
        cube: &Stickers,
        shown: Stickers,
        lesson: Lesson,
        stages: usize,
    ) -> Option<Exercise> {
        let first = lesson.first();
        let mut exercise =
            Exercise { stages_done: lesson.stages_done(), ..Exercise::plain(shown, first, []) };
        let mut cube = *cube;
        for stage in lesson.stages.into_iter().take(stages) {
            for (at, step) in stage.steps.iter().enumerate() {
                let held = Held::new(&cube)?;
                let is_fresh = stage.steps[..at].last().is_none_or(|last| {
                    match stage.name.is_of_last_layer() {
                        true => last.algorithm.is_some(),
                        false => last.piece != step.piece,
                    }
                });
                if exercise.steps.is_empty() {
                    exercise.shortfall = shortfall(stage.name, &held, step);
                }
                exercise
                    .steps
                    .push((step.clone(), question(stage.name, &held, step).filter(|_| is_fresh)));
                cube = cube.after(&step.moves);
            }
        }
        Some(exercise)
    }

    /// One that asks nothing.
    pub(super) fn plain(
        shown: Stickers,
        first: Colour,
        steps: impl IntoIterator<Item = Step>,
    ) -> Exercise {
        let steps = steps.into_iter().map(|step| (step, None)).collect();
        Exercise { shown, first, stages_done: 0, shortfall: None, steps }
    }

    /// To be made: one move at a time.
    pub fn moves(&self) -> Vec<Beat<'_>> {
        self.beats(|step| vec![1; step.moves.len()])
    }

    /// To be watched: a step at a time, or a chunk of an algorithm.
    pub fn chunks(&self) -> Vec<Beat<'_>> {
        self.beats(|step| match &step.chunks[..] {
            [] => vec![step.moves.len()],
            chunks => chunks.iter().map(|chunk| chunk.moves.len()).collect(),
        })
    }

    fn beats(&self, lengths_in: fn(&Step) -> Vec<usize>) -> Vec<Beat<'_>> {
        let (mut beats, mut before) = (Vec::new(), self.shown);
        for (step, question) in &self.steps {
            let mut made = 0;
            for length in lengths_in(step) {
                let (moves, question) =
                    (&step.moves[made..][..length], question.as_ref().filter(|_| made == 0));
                beats.push(Beat { step, question, made, moves, before });
                (made, before) = (made + length, before.after(moves));
            }
        }
        beats
    }
}

impl Beat<'_> {
    /// The piece that it is about, and that piece's place.
    pub fn marks(&self) -> Marks {
        self.step.marks.after(&self.step.moves[..self.made])
    }

    /// The cube before it, with nothing but its centres.
    pub fn blank(&self) -> Picture {
        let is_centre = |at| self.before.puzzle().model().centres().contains(&at);
        Picture::from_above(only(&self.before, is_centre))
    }

    /// How the cube is held before it. A 2x2 is told by a corner underneath, if any is known.
    pub fn hold(&self, first: Colour) -> Option<Message> {
        let size = Size::of(self.before.puzzle())?;
        let colour = |faces: &[_]| self.before.colours()[sticker(size, faces)];
        if size == Size::Three {
            return Some(message!(
                "course-hold",
                front = named(colour(&[F])),
                top = named(colour(&[U]))
            ));
        }
        let places = [
            ([F, R], "front_right"),
            ([F, L], "front_left"),
            ([B, R], "back_right"),
            ([B, L], "back_left"),
        ];
        let corners = places.map(|([one, other], place)| {
            ([[D, one, other], [one, D, other], [other, D, one]].map(|faces| colour(&faces)), place)
        });
        let known = corners.into_iter().filter(|(colours, _)| !colours.contains(&Picture::BLANK));
        let (colours, place) = known.min_by_key(|(colours, _)| colours[0] != first as u8)?;
        Some(message!(
            "course-hold-corner",
            corner = listed(&colours),
            place,
            bottom = named(colours[0])
        ))
    }
}
