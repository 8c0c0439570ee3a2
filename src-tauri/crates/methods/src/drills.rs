//! Practice of one stage or one case, on cubes that are set up for it.

use untwist_cube::words::{Message, message};
use untwist_cube::{Colour, Move, Size, Stickers};

use crate::algorithms::{Algorithm, BEGINNER, undone};
use crate::held::{Held, spins, top_turns};
use crate::lesson::moves_of;
use crate::{Chunk, Method, Picture, StageName, cfop};

/// Something to practise.
#[derive(Clone, Debug)]
pub struct Drill {
    /// A name for programs, which never changes. A case has the same one in each method.
    pub code: String,
    /// A name for people.
    pub title: Message,
    /// The stage that it is, or belongs to.
    pub stage: StageName,
    /// The moves that solve a case. A stage has none.
    pub algorithm: Vec<Move>,
    /// The parts that those are learnt in, if any.
    pub chunks: Vec<Chunk>,
    /// A stage's goal, or a case's diagram.
    pub picture: Picture,
    /// It is finished when so many of a lesson's stages are done.
    pub stages_after: usize,
    stages_before: usize,
    method: Method,
}

impl Method {
    /// Each of its stages, followed by that stage's cases. Pictures have this colour underneath.
    pub fn drills(self, size: Size, first: Colour) -> Vec<Drill> {
        let Some(lesson) = self.lesson(&Stickers::solved(size), Some(first)) else {
            return Vec::new();
        };
        let (mut drills, mut stages_before) = (Vec::new(), 0);
        for alike in lesson.stages.chunk_by(|one, next| one.name == next.name) {
            let (stage, Held { stickers, .. }) = (alike[0].name, alike[0].end);
            let whole = Drill {
                code: format!("{size}/{}/{}", self.code(), stage.code()),
                title: if alike.len() > 1 { message!("lesson-pairs") } else { stage.title() },
                stage,
                algorithm: Vec::new(),
                chunks: Vec::new(),
                picture: alike[0].goal(),
                stages_after: stages_before + alike.len(),
                stages_before,
                method: self,
            };
            let case = |algorithm: &Algorithm| {
                let before = stickers.after(&undone(&algorithm.moves));
                Some(Drill {
                    code: format!("{size}/{}", algorithm.code),
                    title: algorithm.name.clone(),
                    algorithm: algorithm.moves.clone(),
                    chunks: algorithm.chunks.clone(),
                    picture: match stage {
                        StageName::SecondLayer => Picture::of_insert(&Held::new(&before)?),
                        _ => Picture::of_case(stage, &before, &algorithm.moves)?,
                    },
                    ..whole.clone()
                })
            };
            drills.push(whole.clone());
            drills.extend(self.cases(stage).into_iter().filter_map(case));
            stages_before = whole.stages_after;
        }
        drills
    }

    fn code(self) -> &'static str {
        if self == Method::Beginner { "beginner" } else { "cfop" }
    }

    pub(crate) fn cases(self, stage: StageName) -> Vec<&'static Algorithm> {
        match stage {
            StageName::SecondLayer => vec![&BEGINNER.right_insert, &BEGINNER.left_insert],
            StageName::TopCross => vec![&BEGINNER.cross_maker],
            StageName::TopFace => vec![&BEGINNER.sune, &BEGINNER.antisune],
            StageName::TopCorners => vec![&BEGINNER.corner_swap],
            StageName::TopEdges => vec![&BEGINNER.edges_right, &BEGINNER.edges_left],
            StageName::Oll => cfop::olls(self == Method::TwoLookCfop),
            StageName::Pll => cfop::plls(self == Method::TwoLookCfop),
            _ => Vec::new(),
        }
    }
}

impl Drill {
    /// A cube for it, made from a random one and a random number. Some leave nothing to practise.
    pub fn cube(&self, random: &Stickers, chance: u8, first: Option<Colour>) -> Option<Stickers> {
        let stages = self.method.lesson(random, first)?.stages;
        let is_fit = |cube: &Stickers| {
            self.method.lesson(cube, first).is_some_and(|lesson| {
                let steps = &lesson.stages[self.stages_before].steps;
                let learnt = steps.iter().filter(|step| step.algorithm.is_some());
                lesson.stages_done() == self.stages_before
                    && (self.algorithm.is_empty()
                        || learnt.map(|it| &it.moves).eq([&self.algorithm]))
            })
        };
        if self.algorithm.is_empty() {
            return Some(random.after(&moves_of(stages.get(..self.stages_before)?))).filter(is_fit);
        }
        let [before, after, spin] = [0, 2, 4].map(|shift| usize::from(chance >> shift & 3));
        // A turn of the top would undo the stage before this one.
        let top_turns =
            if self.stage == StageName::TopEdges { Default::default() } else { top_turns() };
        let finished = random.after(&moves_of(stages.get(..self.stages_after)?));
        let case = finished.after(&top_turns[before]).after(&undone(&self.algorithm));
        // From some sides, the case of a first look would need a second algorithm.
        let turned = |turns: usize| case.after(&top_turns[turns % 4]).after(&spins()[spin]);
        (after..after + 4).map(turned).find(is_fit)
    }
}
