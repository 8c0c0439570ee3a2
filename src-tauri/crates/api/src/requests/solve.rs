//! Requests of the Solve page, which enters a cube. Solving it is a job.

use crate::draft::Draft;
use crate::draft::Readiness;
use serde::Serialize;
use specta::Type;

use super::CubeSource;
use super::source::Drafted;
use crate::{Api, Colours, Problem, Puzzle};

/// What follows from the stickers that have been entered.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// They, with the centres that go with the chosen ones.
    entered: Colours,
    /// The same, with every blank filled in that the rest of its piece determines.
    colours: Colours,
    /// Why no cube has those colours.
    problem: Option<Problem>,
    /// Whether the user has to confirm the inferred stickers before the cube is solved.
    needs_confirming: bool,
    /// Whether it is a large cube that lacks only a parity case.
    is_parity: bool,
}

/// A cube to go on entering.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LoadedCube {
    puzzle: Puzzle,
    review: Review,
    /// The moves that make a random cube from solved.
    scramble: Option<String>,
    /// For text wholly in lower case, the same with its wide turns as face turns.
    face_turns: Option<String>,
}

impl From<&Draft> for Review {
    fn from(draft: &Draft) -> Review {
        let (readiness, inferred) = (draft.review(), draft.with_inferred());
        Review {
            entered: draft.into(),
            colours: (&inferred).into(),
            needs_confirming: matches!(readiness, Ok(Readiness::Unconfirmed)),
            is_parity: inferred
                .stickers()
                .is_ok_and(|it| readiness.is_ok() && untwist_engine::lacks_only_parity(&it)),
            problem: readiness.err().map(Problem::from),
        }
    }
}

impl Api {
    /// A pattern in the colours of this cube, as it is held. No moves give it solved.
    pub fn pattern_on(&self, colours: Colours, notation: String) -> Result<Colours, Problem> {
        Ok((&crate::FaceColours::of(&colours.try_into()?)?.pattern(&notation)?).into())
    }

    /// Infers what it can, and checks the cube if it is then complete. Given the positions of the
    /// centres that the user has chosen, it first turns the others to go with them.
    pub fn review(&self, entered: Colours, chosen: Option<Vec<u16>>) -> Result<Review, Problem> {
        let mut draft = Draft::try_from(entered)?;
        if let Some(chosen) = chosen {
            draft =
                draft.following_centres(&Vec::from_iter(chosen.into_iter().map(usize::from)))?;
        }
        Ok((&draft).into())
    }

    /// A cube, possible or not, with its review.
    pub fn load_cube(&self, source: CubeSource) -> Result<LoadedCube, Problem> {
        let Drafted { draft, scramble, face_turns } = self.draft_from(source)?;
        let puzzle = Puzzle(draft.puzzle());
        untwist_engine::require(puzzle.0, untwist_engine::cube::Ability::Solve)?;
        Ok(LoadedCube { puzzle, review: (&draft).into(), scramble, face_turns })
    }

    /// A complete cube as `untwist check` prints it.
    pub fn facelets(&self, colours: Colours) -> Result<String, Problem> {
        Ok(untwist_engine::facelets(&Draft::try_from(colours)?.checked()?))
    }
}
