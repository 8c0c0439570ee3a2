//! Ways to a goal, reported as they are found.

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube::notation;
use untwist_engine::editor::Draft;
use untwist_engine::{Cancel, Error, SolveOptions, SolveProgress};

use super::{Report, Reporter};
use crate::{Api, Colours, Goal};

/// A cube, and where it is to go.
#[derive(Deserialize, Type)]
pub struct GoalRequest {
    colours: Colours,
    goal: Goal,
}

/// Moves that have been seen to reach a goal.
#[derive(Clone, Serialize, Type)]
pub struct Way {
    notation: String,
    length: u32,
    /// Whether it is proved that none is shorter.
    optimal: bool,
}

impl Api {
    pub(super) fn reach(
        &self,
        request: GoalRequest,
        cancel: &Cancel,
        report: Reporter,
    ) -> Result<Report, Error> {
        let draft = Draft::try_from(request.colours)?;
        let (cube, aim, mut options) =
            (draft.cube()?, request.goal.aim(&draft)?, SolveOptions::default());
        options.threads = Some(self.engine.background_threads());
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
            report(Report::Goal {
                way: Some(Way { notation, length, optimal: way.optimal }),
                at_least: 0,
                building: None,
            });
        })?;
        Ok(Report::Goal { way: None, at_least: 0, building: None })
    }
}
