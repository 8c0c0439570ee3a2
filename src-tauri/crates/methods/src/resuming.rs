//! Going on from where a learner is: on the colour that they have built on, and through the
//! rest of an algorithm that they have begun.

use std::cmp::Reverse;

use untwist_cube::words::message;
use untwist_cube::{Colour, Face, Move, Orientation, Size, Stickers, grid};

use crate::algorithms::moves;
use crate::held::Held;
use crate::lesson::{moves_of, turns};
use crate::{Lesson, Marks, Stage, StageName, Step, Teacher};

/// The short ways to put a corner or a pair in. They lift an edge of the cross for a moment.
const TRIGGERS: [&str; 6] = ["R U R'", "R U' R'", "R U2 R'", "F' U' F", "F' U F", "F' U2 F"];

/// What is built at the bottom before a stage: pairs of stickers that have one colour once it is.
struct Foundation(Vec<[usize; 2]>);

impl Foundation {
    fn of(size: Size, stage: StageName) -> Foundation {
        let is_built = |&at: &usize| {
            let [x, y, z] = grid::place(size, at).piece;
            let is_centre = size == Size::Three && grid::centres(size).contains(&at);
            match stage {
                StageName::FirstLayer | StageName::Pair if size == Size::Three => {
                    y < 0 && x * z == 0 || is_centre
                }
                StageName::SecondLayer => y < 0 || is_centre,
                _ => y < 1,
            }
        };
        let of_face = |face: Face| {
            let built = Vec::from_iter(grid::stickers_of(size, face).filter(is_built));
            Vec::from_iter(built.windows(2).map(|pair| [pair[0], pair[1]]))
        };
        Foundation(Face::ALL.into_iter().flat_map(of_face).collect())
    }

    fn stands(&self, colour_at: impl Fn(usize) -> u8) -> bool {
        self.0.iter().all(|&[one, other]| colour_at(one) == colour_at(other))
    }
}

impl Teacher {
    /// As [`Teacher::lesson`], but on another colour if more stages are done on that.
    pub fn lesson_so_far(&self, stickers: &Stickers) -> Option<Lesson> {
        let (size, mut best) = (Held::new(stickers)?.size(), self.lesson(stickers)?);
        let (start, mut tried) =
            (Foundation::of(size, StageName::FirstLayer), Vec::from_iter(self.first));
        for way in Orientation::all(size) {
            let colour_at = |at: usize| stickers.colours()[way.sticker(at)];
            let bottom = bottom_of(size, colour_at);
            if start.stands(colour_at) && !tried.contains(&bottom) {
                tried.push(bottom);
                let lesson = self.lesson_on(stickers, Some(bottom))?;
                if lesson.stages_done() > best.stages_done() {
                    best = lesson;
                }
            }
        }
        Some(best)
    }

    /// The same, but that it first finishes an algorithm that is half made.
    pub fn lesson_from_here(&self, stickers: &Stickers) -> Option<Lesson> {
        self.lesson_knowing(stickers, usize::MAX)
    }

    /// The same for a learner who knows the algorithms of only so many stages.
    pub fn lesson_knowing(&self, stickers: &Stickers, known: usize) -> Option<Lesson> {
        let (size, plain) = (Held::new(stickers)?.size(), self.lesson_so_far(stickers)?);
        let (mut stages, mut best) =
            (Vec::from_iter(plain.stages.iter().take(known).map(|it| it.name)), plain.clone());
        stages.dedup();
        let mut cost = (Reverse(best.stages_done()), 0, 0);
        // Held in any way, many a mixed 2x2 would be half an algorithm from having a layer.
        let holds = if size == Size::Two { 1 } else { usize::MAX };
        for stage in stages {
            let foundation = Foundation::of(size, stage);
            let is_broken =
                |way: &Orientation| !foundation.stands(|at| stickers.colours()[way.sticker(at)]);
            let ways = Vec::from_iter(Orientation::all(size).take(holds).filter(is_broken));
            for algorithm in self.algorithms_in(stage, size) {
                for rest in (1..algorithm.len()).map(|made| &algorithm[made..]) {
                    let sources = stickers.puzzle().model().sources(rest);
                    let mends = |way: &&Orientation| {
                        foundation.stands(|at| stickers.colours()[way.sticker(sources[at])])
                    };
                    for way in ways.iter().filter(mends) {
                        let lesson = self.lesson_after(stickers, way.rotations(), rest, stage)?;
                        let own =
                            (Reverse(lesson.stages_done()), lesson.turns(), way.rotations().len());
                        if own < cost {
                            let is_plain = is_ordinary(&plain.stages[..lesson.stages_done()], rest);
                            (best, cost) = (if is_plain { plain.clone() } else { lesson }, own);
                        }
                    }
                }
            }
        }
        Some(best)
    }

    fn algorithms_in(&self, stage: StageName, size: Size) -> Vec<Vec<Move>> {
        match stage {
            StageName::FirstLayer | StageName::Pair if size == Size::Three => {
                TRIGGERS.map(moves).into()
            }
            _ => self
                .repertoire
                .for_each_of(self.method.cases(stage))
                .map(|it| it.moves.clone())
                .collect(),
        }
    }

    /// The lesson that starts with a rotation, and the rest of an algorithm of some stage.
    fn lesson_after(
        &self,
        stickers: &Stickers,
        rotation: &[Move],
        rest: &[Move],
        stage: StageName,
    ) -> Option<Lesson> {
        let held = Held::new(&stickers.after(rotation))?;
        let mended = held.stickers.after(rest);
        let bottom = bottom_of(held.size(), |at| mended.colours()[at]);
        let mut lesson = self.lesson_on(&mended, Some(bottom))?;
        let own = lesson.stages.iter().rposition(|it| it.name == stage)?.min(lesson.stages_done());
        let (marks, why) = (Marks::new(held.size(), [], []), message!("lesson-finish"));
        lesson.stages[own]
            .steps
            .insert(0, Step::plain(rest, message!("lesson-half-way"), marks, why));
        Some(Lesson::after_rotation(rotation, &held, lesson.stages))
    }
}

/// Whether the usual steps of some stages bring them back as soon as the rest of an algorithm would,
/// or are the learner's own for the last pair. The cube is then only another case.
fn is_ordinary(stages: &[Stage], rest: &[Move]) -> bool {
    let open = Vec::from_iter(stages.iter().filter(|stage| !stage.steps.is_empty()));
    let is_own = |stage: &Stage| {
        stage.name == StageName::Pair && stage.steps.iter().any(|it| it.algorithm.is_some())
    };
    matches!(open[..], [only] if is_own(only) || turns(&moves_of(std::slice::from_ref(only))) <= turns(rest))
}

/// The colour in the middle of the bottom, or of a 2x2's third sticker there.
fn bottom_of(size: Size, colour_at: impl Fn(usize) -> u8) -> Colour {
    Colour::ALL
        [usize::from(colour_at(grid::stickers_of(size, Face::D).start + size.per_face() / 2))]
}
