//! Ways to a goal, reported as they are found.

use crate::draft::Draft;
use serde::Deserialize;
use specta::Type;
use untwist_engine::cube::notation;
use untwist_engine::goals::Side;
use untwist_engine::{Cancel, Error, SolveOptions, SolveProgress};

use super::events::{Report, Reporter, Way};
use crate::{Api, Colours, FaceColours, Goal};

/// A cube, and where it is to go.
#[derive(Deserialize, Type)]
pub struct GoalRequest {
    colours: Colours,
    goal: Goal,
}

impl Api {
    pub(super) fn reach(
        &self,
        request: GoalRequest,
        cancel: &Cancel,
        report: Reporter,
    ) -> Result<Report, Error> {
        let draft = Draft::try_from(request.colours)?;
        let (cube, mut aim, mut options) =
            (draft.cube()?, request.goal.aim(&draft)?, SolveOptions::default());
        options.threads = Some(self.engine.background_threads());
        aim.keeps_looking = true;
        let faces = FaceColours::of(&draft)?;
        let mut progress = |progress: SolveProgress| match progress {
            SolveProgress::AtLeast(length) => {
                report(Report::Goal { way: None, at_least: length as u32, building: None })
            }
            SolveProgress::Building(table) => {
                report(Report::Goal { way: None, at_least: 0, building: Some(table.percent()) })
            }
            _ => {}
        };
        self.engine.reach(&cube, &aim, &options, cancel, &mut progress, &mut |way| {
            let (notation, length) = (notation::write(&way.moves), way.length as u32);
            let [bottom, front] = match way.side {
                Some(Side::Bottom(bottom)) => [Some(bottom), None],
                Some(Side::BottomAndFront(bottom, front)) => [Some(bottom), Some(front)],
                _ => [None; 2],
            }
            .map(|face| face.map(|face| faces.colour_of(face)));
            let (optimal, is_provisional) = (way.optimal, way.is_provisional);
            let way = Way { notation, length, optimal, is_provisional, bottom, front };
            report(Report::Goal { way: Some(way), at_least: 0, building: None });
        })?;
        Ok(Report::Goal { way: None, at_least: 0, building: None })
    }
}
