//! A solution in stages.

use untwist_cube::words::{Message, message};
use untwist_cube::{Colour, Face, Move, Reach};

use crate::held::{Held, named};
use crate::{Chunk, Marks, Picture, StageName};

/// All steps in order solve the cube as it was held.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Every stage of the method, also those with nothing to do.
    pub stages: Vec<Stage>,
}

/// The steps to one goal.
#[derive(Clone, Debug)]
pub struct Stage {
    /// Its goal.
    pub name: StageName,
    /// Its steps.
    pub steps: Vec<Step>,
    /// The cube after them, or before them if the stage is skipped.
    pub(crate) end: Held,
}

/// Some moves with one reason.
#[derive(Clone, Debug)]
pub struct Step {
    /// Never none in a lesson.
    pub moves: Vec<Move>,
    /// Which piece they are about.
    pub piece: Message,
    /// Where that is before them, and where it goes.
    pub marks: Marks,
    /// What to look for, and what to do.
    pub why: Message,
    /// The name of the learnt algorithm that these moves are, if they are one.
    pub algorithm: Option<Message>,
    /// The parts that it is learnt in. Only the beginner's algorithms have any.
    pub chunks: Vec<Chunk>,
}

impl Step {
    /// One that is no algorithm.
    pub(crate) fn plain(moves: &[Move], piece: Message, marks: Marks, why: Message) -> Step {
        Step { moves: moves.to_vec(), piece, marks, why, algorithm: None, chunks: Vec::new() }
    }
}

impl Stage {
    /// Its goal, in words.
    pub fn aim(&self) -> Message {
        self.about("lesson-aim")
    }

    /// How to find its cases alone.
    pub fn tip(&self) -> Message {
        self.about("lesson-tip")
    }

    /// Its goal, with the stickers that do not matter left blank.
    pub fn goal(&self) -> Picture {
        Picture::of_goal(self.name, &self.end)
    }

    fn about(&self, key: &'static str) -> Message {
        let [bottom, top] = [Face::D, Face::U].map(|face| named(self.end.colour_of(face)));
        message!(key, stage = self.name.code(), bottom, top)
    }
}

impl Lesson {
    /// How many of its first stages have nothing to do.
    pub fn stages_done(&self) -> usize {
        self.stages.iter().take_while(|stage| stage.steps.is_empty()).count()
    }

    /// The colour that it starts with.
    pub fn first(&self) -> Colour {
        Colour::ALL[usize::from(self.stages[0].end.colour_of(Face::D))]
    }

    /// The moves of all steps.
    pub fn moves(&self) -> Vec<Move> {
        moves_of(&self.stages)
    }

    /// Its length, where a slice counts two and a rotation nothing.
    pub fn turns(&self) -> usize {
        turns(&self.moves())
    }
}

pub(crate) fn moves_of(stages: &[Stage]) -> Vec<Move> {
    stages.iter().flat_map(|stage| &stage.steps).flat_map(|step| step.moves.clone()).collect()
}

pub(crate) fn turns(moves: &[Move]) -> usize {
    moves
        .iter()
        .filter(|step| !step.is_rotation())
        .map(|step| 1 + usize::from(step.reach() == Reach::Inner))
        .sum()
}
