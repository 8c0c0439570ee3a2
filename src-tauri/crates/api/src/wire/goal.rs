//! A goal as the interface sets it, in the user's colours.

use crate::draft::Draft;
use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::Error;
use untwist_engine::cube::{self, Face, Stickers, notation};
use untwist_engine::goals::{Aim, Count, MoveMetric, NamedGoal, Side, Target, read_moves};

use super::{Colour, Colours};

/// Where to, by which moves, and in how many ways.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Goal {
    target: GoalTarget,
    /// The centre that a part is made on, or else wherever that is shortest.
    side: Option<Colour>,
    /// The stickers of a painted target, blank where any colour will do.
    painted: Option<Colours>,
    /// The moves to choose from, as they were typed, or nothing for all.
    moves: String,
    metric: GoalMetric,
    count: u32,
}

/// Where a cube is to end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum GoalTarget {
    Solved,
    Part { part: Part },
    Pattern { notation: String },
    Painted,
}

/// A part of a solve, by its name in the command.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "lowercase")]
enum Part {
    Cross,
    XCross,
    F2l,
    Eo,
    EoLine,
    Fb,
    Dr,
    Htr,
}

/// Half turns, quarter turns or slice turns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "lowercase")]
enum GoalMetric {
    Htm,
    Qtm,
    Stm,
}

/// Which of a cube's colours belongs on each face, as it is held.
pub(crate) struct FaceColours {
    puzzle: cube::Puzzle,
    colours: [u8; 6],
}

impl FaceColours {
    pub(crate) fn of(draft: &Draft) -> Result<FaceColours, Error> {
        let (named, real, mut colours) = (draft.cube()?.stickers(), draft.stickers()?, [0; 6]);
        for (&face, &colour) in named.colours().iter().zip(real.colours()) {
            colours[usize::from(face)] = colour;
        }
        Ok(FaceColours { puzzle: draft.puzzle(), colours })
    }

    /// The cube when it is solved, and these moves are then made.
    pub(crate) fn pattern(&self, notation: &str) -> Result<Stickers, Error> {
        let per_face = self.puzzle.per_face();
        let solved = Stickers::from_fn(self.puzzle, |at| self.colours[at / per_face]);
        Ok(solved.after(&notation::parse(notation, self.puzzle)?))
    }

    pub(crate) fn colour_of(&self, face: Face) -> Colour {
        use Colour::{Blue, Green, Orange, Red, White, Yellow};
        [White, Red, Green, Yellow, Orange, Blue][usize::from(self.colours[face.index()])]
    }

    fn face_of(&self, colour: cube::Colour) -> Option<Face> {
        Face::ALL.into_iter().find(|face| self.colours[face.index()] == colour as u8)
    }

    fn target(&self, draft: &Draft) -> Target {
        let face = |colour: &Option<cube::Colour>| Some(self.face_of((*colour)?)? as u8);
        Target::Stickers(draft.colours().iter().map(face).collect())
    }
}

impl Goal {
    pub(crate) fn aim(self, start: &Draft) -> Result<Aim, Error> {
        let (faces, mut aim) = (FaceColours::of(start)?, Aim::default());
        aim.target = match (self.target, self.painted) {
            (GoalTarget::Part { part }, _) => {
                let bottom = self.side.and_then(|colour| faces.face_of(colour.into()));
                Target::Named(NamedGoal::ALL[part as usize], bottom.map_or(Side::Any, Side::Bottom))
            }
            (GoalTarget::Pattern { notation }, _) => {
                faces.target(&Draft::of(&faces.pattern(&notation)?))
            }
            (GoalTarget::Painted, Some(colours)) => faces.target(&colours.try_into()?),
            (GoalTarget::Solved, _) | (GoalTarget::Painted, None) => Target::Solved,
        };
        if !self.moves.trim().is_empty() {
            aim.moves = Some(read_moves(&self.moves, start.cube()?.size())?);
        }
        aim.metric = match self.metric {
            GoalMetric::Htm => MoveMetric::HalfTurn,
            GoalMetric::Qtm => MoveMetric::QuarterTurn,
            GoalMetric::Stm => MoveMetric::SliceTurn,
        };
        aim.count = Count::AtMost(self.count as usize);
        Ok(aim)
    }
}
