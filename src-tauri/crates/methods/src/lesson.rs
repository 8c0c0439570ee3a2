//! A solution in stages, and writing one step by step.

use untwist_cube::words::{Message, message};
use untwist_cube::{Face, Move, Size};

use crate::algorithms::Algorithm;
use crate::held::{Held, listed, named, spins, top_turns};

/// All steps in order solve the cube as it was held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// Every stage of the method, also those with nothing to do.
    pub stages: Vec<Stage>,
}

/// The steps to one goal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// Its goal.
    pub name: StageName,
    /// Its steps.
    pub steps: Vec<Step>,
}

/// A goal on the way to solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has a title")]
pub enum StageName {
    Cross,
    FirstLayer,
    SecondLayer,
    TopCross,
    TopFace,
    TopCorners,
    TopEdges,
    Pair,
    Oll,
    Pll,
}

/// Some moves with one reason.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// Never none.
    pub moves: Vec<Move>,
    /// What to look for, and what to do.
    pub why: Message,
    /// The name of the learnt algorithm that these moves are, if they are one.
    pub algorithm: Option<Message>,
}

impl StageName {
    /// A name for programs, which never changes.
    pub fn code(self) -> &'static str {
        [
            "cross",
            "first_layer",
            "second_layer",
            "top_cross",
            "top_face",
            "top_corners",
            "top_edges",
            "pair",
            "oll",
            "pll",
        ][self as usize]
    }

    /// A name for people.
    pub fn title(self) -> Message {
        message!("lesson-stage", stage = self.code())
    }
}

impl Lesson {
    /// The moves of all steps.
    pub fn moves(&self) -> Vec<Move> {
        self.stages
            .iter()
            .flat_map(|stage| &stage.steps)
            .flat_map(|step| step.moves.clone())
            .collect()
    }

    /// Its length, where a slice counts two and a rotation nothing.
    pub fn turns(&self) -> usize {
        turns(&self.moves())
    }
}

pub(crate) fn turns(moves: &[Move]) -> usize {
    let is_slice = |step: &Move| !step.carries([1; 3]) && !step.carries([-1; 3]);
    moves
        .iter()
        .filter(|step| !step.is_rotation())
        .map(|step| 1 + usize::from(is_slice(step)))
        .sum()
}

/// Steps so far, and the cube after them.
#[derive(Clone)]
pub(crate) struct Script {
    pub held: Held,
    pub steps: Vec<Step>,
}

impl Script {
    pub fn new(held: Held) -> Script {
        Script { held, steps: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.held.size()
    }

    pub fn turns(&self) -> usize {
        self.steps.iter().map(|step| turns(&step.moves)).sum()
    }

    /// Without moves there is no step.
    pub fn make(&mut self, moves: &[Move], why: Message) {
        if !moves.is_empty() {
            self.held = self.held.after(moves);
            self.steps.push(Step { moves: moves.to_vec(), why, algorithm: None });
        }
    }

    pub fn perform(&mut self, algorithm: &Algorithm, why: Message) {
        self.held = self.held.after(&algorithm.moves);
        self.steps.push(Step {
            moves: algorithm.moves.clone(),
            why,
            algorithm: Some(algorithm.name.clone()),
        });
    }

    /// Spins the whole cube until something is true of it.
    pub fn spin_until(&mut self, is_ready: impl Fn(&Held) -> bool, why: Message) -> Option<()> {
        self.choose(spins(), is_ready, why)
    }

    /// The same for the top layer.
    pub fn turn_top_until(&mut self, is_ready: impl Fn(&Held) -> bool, why: Message) -> Option<()> {
        self.choose(top_turns(), is_ready, why)
    }

    fn choose(
        &mut self,
        options: [Vec<Move>; 4],
        is_ready: impl Fn(&Held) -> bool,
        why: Message,
    ) -> Option<()> {
        let moves = options.into_iter().find(|moves| is_ready(&self.held.after(moves)))?;
        self.make(&moves, why);
        Some(())
    }

    /// Ends a stage with the steps so far.
    pub fn end(&mut self, name: StageName) -> Stage {
        Stage { name, steps: std::mem::take(&mut self.steps) }
    }
}

impl Lesson {
    /// Stages for a cube that has been rotated. The rotation opens the first that has any steps.
    pub(crate) fn after_rotation(rotation: &[Move], held: &Held, mut stages: Vec<Stage>) -> Lesson {
        let first = stages.iter_mut().find(|stage| !stage.steps.is_empty());
        if let Some(stage) = first.filter(|_| !rotation.is_empty()) {
            let [bottom, front] = [Face::D, Face::F].map(|face| named(held.colour_of(face)));
            let why = match held.size() {
                Size::Two => {
                    let corner = listed(&held.piece_for([Face::D, Face::B, Face::L]));
                    message!("lesson-hold-corner", bottom, corner)
                }
                Size::Three => message!("lesson-hold-centres", bottom, front),
            };
            stage.steps.insert(0, Step { moves: rotation.to_vec(), why, algorithm: None });
        }
        Lesson { stages }
    }
}
