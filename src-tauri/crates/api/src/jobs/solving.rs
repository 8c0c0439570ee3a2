//! How hard a cube is solved, and for how long.

use std::time::Duration;

use crate::draft::Draft;
use serde::Deserialize;
use specta::Type;
use untwist_engine::analysis::Metric;
use untwist_engine::cube::{self, Stickers, notation};
use untwist_engine::{Cancel, Error, FixedCorner, SolveOptions, SolveProgress};

use super::events::{Report, Reporter, Solution};
use crate::{Api, Colours, Problem, Puzzle, Step};

/// Too short to notice, and it saves a move or so on a solution that will not be improved later.
const POLISH: Duration = Duration::from_millis(40);
/// How long a solution shortens while the user watches.
const SHORTENING: Duration = Duration::from_secs(1);

/// A cube, and what kind of solution is wanted.
#[derive(Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SolveRequest {
    pub(super) puzzle: Puzzle,
    colours: Colours,
    /// On a 3x3: go on until a solution is proved shortest. Otherwise the first comes at once, and
    /// shorter ones for a moment.
    prove: bool,
    /// On a 2x2: how moves are counted.
    metric: Metric,
    /// On a 2x2: hold the up-front-left corner still, instead of the down-back-left.
    hold_front_corner: bool,
    /// Whether it is for a timed solve, and so leaves the Solve page's job alone.
    #[serde(default)]
    #[specta(optional)]
    pub(super) is_review: bool,
}

impl Solution {
    fn new(solution: &untwist_engine::Solution, start: &Stickers) -> Solution {
        Solution {
            notation: notation::write(&solution.turns),
            length: solution.length as u32,
            optimal: solution.optimal,
            microseconds: solution.elapsed.as_micros().try_into().unwrap_or(u32::MAX),
            steps: Step::along(start, &solution.turns),
            alternatives: Vec::new(),
        }
    }
}

impl Api {
    /// Solves a cube in the usual way, and leaves the jobs alone.
    pub fn solve_now(&self, colours: Colours) -> Result<Solution, Problem> {
        let draft = Draft::try_from(colours)?;
        let (cube, mut options) = (draft.cube()?, SolveOptions::default());
        // A hard cube may need longer than the polish to get down to twenty moves.
        let first = self.engine.solve(&cube, &options, &Cancel::default(), &mut |_| ())?;
        options.time = Some(POLISH);
        let polished = self.engine.solve(&cube, &options, &Cancel::default(), &mut |_| ())?;
        Ok(Solution::new(
            if first.length < polished.length { &first } else { &polished },
            &draft.stickers()?,
        ))
    }

    pub(super) fn solve(
        &self,
        request: SolveRequest,
        cancel: &Cancel,
        report: Reporter,
    ) -> Result<Report, Error> {
        let draft = Draft::try_from(request.colours)?;
        let (cube, start) = (draft.cube()?, draft.stickers()?);
        let mut options = SolveOptions::default();
        let found =
            |best: &_| Report::Solve { solution: Some(Solution::new(best, &start)), at_least: 0 };

        if start.puzzle().can(cube::Ability::AlwaysShortest) {
            options.metric = request.metric.into();
            if request.hold_front_corner {
                options.fixed_corner = FixedCorner::UpFrontLeft;
            }
            let first = self.engine.solve(&cube, &options, cancel, &mut |_| ())?;
            let all = self.engine.solve_all(&cube, &options, cancel, &mut |_| ())?;
            let others = all.iter().filter(|other| other.turns != first.turns);
            let alternatives = others.map(|other| notation::write(&other.turns)).collect();
            let solution = Some(Solution { alternatives, ..Solution::new(&first, &start) });
            return Ok(Report::Solve { solution, at_least: 0 });
        }

        let mut first = None;
        if request.prove {
            options.optimal = true;
        } else {
            let quick = first.insert(self.engine.solve(&cube, &options, cancel, &mut |_| ())?);
            if quick.optimal {
                return Ok(found(quick));
            }
            report(found(quick));
            // One core is left to the window, since the user has not asked for this.
            (options.time, options.threads) =
                (Some(SHORTENING), Some(self.engine.background_threads()));
        }
        let to_beat = first.as_ref().map_or(usize::MAX, |first| first.length);
        let best = self.engine.solve(&cube, &options, cancel, &mut |progress| match progress {
            SolveProgress::Improved(best) if best.length < to_beat => report(found(best)),
            SolveProgress::AtLeast(length) => {
                report(Report::Solve { solution: None, at_least: length as u32 })
            }
            _ => {}
        })?;
        Ok(found(&first.filter(|first| first.length < best.length).unwrap_or(best)))
    }
}
