//! Lessons, as the interface gets them.

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube::{self, Stickers, notation};
use untwist_engine::methods;

use super::{Colour, Colours, Message, Step, positions};

/// How the user wants to be taught.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Course {
    method: Method,
    /// The colour to start with, or else the best of all.
    first: Option<Colour>,
    /// Whether CFOP takes OLL and PLL each in two looks.
    two_look: bool,
    /// The id of the learner whose own algorithms it takes, unless that is the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[specta(optional)]
    learner: Option<u32>,
}

/// A way that people solve a cube.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Beginner,
    Cfop,
}

impl Course {
    /// A puzzle that CFOP does not suit gets the beginner's method.
    pub(crate) fn method(self, puzzle: cube::Puzzle) -> methods::Method {
        let cfop = if self.two_look { methods::Method::TwoLookCfop } else { methods::Method::Cfop };
        if self.method == Method::Cfop && cfop.suits(puzzle) {
            cfop
        } else {
            methods::Method::Beginner
        }
    }

    pub(crate) fn first(self) -> Option<cube::Colour> {
        self.first.map(Into::into)
    }

    /// The colour that is underneath in pictures.
    pub(crate) fn bottom(self) -> cube::Colour {
        self.first().unwrap_or(cube::Colour::White)
    }

    pub(crate) fn learner(self) -> u32 {
        self.learner.unwrap_or_default()
    }
}

/// The moves of a solution, and their reasons if it is a lesson.
#[derive(Serialize, Type)]
pub struct Directions {
    pub(crate) steps: Vec<Step>,
    pub(crate) lesson: Option<Lesson>,
}

/// The stages of a solution, and what is said and shown along it.
#[derive(Serialize, Type)]
pub struct Lesson {
    course: Course,
    /// A slice counts two, and a rotation nothing.
    turns: u32,
    /// Every stage of the method. One that is skipped has no steps.
    stages: Vec<LessonStage>,
    /// Before each move.
    marks: Vec<Marks>,
}

/// The steps to one goal.
#[derive(Serialize, Type)]
pub struct LessonStage {
    title: Message,
    aim: Message,
    /// How to find its cases alone.
    tip: Message,
    goal: Picture,
    steps: Vec<LessonStep>,
}

/// Some moves with one reason.
#[derive(Serialize, Type)]
pub struct LessonStep {
    /// How many moves of the solution come before it, and are made at its end.
    from: u32,
    to: u32,
    notation: String,
    /// Which piece it is about.
    piece: Message,
    why: Message,
    /// The name of the algorithm that it is.
    algorithm: Option<Message>,
    chunks: Vec<Chunk>,
    /// The last-layer case that the algorithm is for.
    diagram: Option<Picture>,
}

/// A few moves of an algorithm that are remembered together.
#[derive(Serialize, Type)]
pub struct Chunk {
    pub(crate) name: Message,
    pub(crate) moves: Vec<String>,
}

/// The stickers that a step picks out, and the places that they go to.
#[derive(Serialize, Type)]
pub struct Marks {
    stickers: Vec<u32>,
    places: Vec<u32>,
}

/// A cube with only the stickers that matter.
#[derive(Serialize, Type)]
pub struct Picture {
    colours: Colours,
    view: PictureView,
    /// Each piece that changes places goes from one sticker of the top to another.
    arrows: Vec<[u32; 2]>,
}

/// Where a picture is seen from.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PictureView {
    Above,
    Below,
    LastLayer,
}

impl From<&methods::Chunk> for Chunk {
    fn from(chunk: &methods::Chunk) -> Chunk {
        let moves = chunk.moves.iter().map(cube::Move::to_string).collect();
        Chunk { name: chunk.name.clone().into(), moves }
    }
}

impl From<methods::Marks> for Marks {
    fn from(marks: methods::Marks) -> Marks {
        Marks { stickers: positions(marks.stickers()), places: positions(marks.places()) }
    }
}

impl From<methods::Picture> for Picture {
    fn from(picture: methods::Picture) -> Picture {
        Picture {
            colours: (&picture.stickers).into(),
            view: match picture.view {
                methods::View::Above => PictureView::Above,
                methods::View::Below => PictureView::Below,
                methods::View::LastLayer => PictureView::LastLayer,
            },
            arrows: picture.arrows.iter().map(|arrow| arrow.map(|at| at as u32)).collect(),
        }
    }
}

impl Lesson {
    pub(crate) fn new(lesson: &methods::Lesson, start: &Stickers, course: Course) -> Lesson {
        let (mut stickers, mut marks) = (*start, Vec::new());
        let mut step_of = |stage: methods::StageName, step: &methods::Step| {
            let (from, before) = (marks.len() as u32, stickers);
            stickers = before.after(&step.moves);
            marks.extend(
                (0..step.moves.len())
                    .map(|made| Marks::from(step.marks.after(&step.moves[..made]))),
            );
            let case = || methods::Picture::of_case(stage, &before, &step.moves);
            LessonStep {
                from,
                to: marks.len() as u32,
                notation: notation::write(&step.moves),
                piece: step.piece.clone().into(),
                why: step.why.clone().into(),
                algorithm: step.algorithm.clone().map(Into::into),
                chunks: step.chunks.iter().map(Chunk::from).collect(),
                diagram: step.algorithm.as_ref().and_then(|_| case()).map(Into::into),
            }
        };
        let stage_of = |stage: &methods::Stage| LessonStage {
            title: stage.name.title().into(),
            aim: stage.aim().into(),
            tip: stage.tip().into(),
            goal: stage.goal().into(),
            steps: stage.steps.iter().map(|step| step_of(stage.name, step)).collect(),
        };
        let stages = lesson.stages.iter().map(stage_of).collect();
        Lesson { course, turns: lesson.turns() as u32, stages, marks }
    }
}
