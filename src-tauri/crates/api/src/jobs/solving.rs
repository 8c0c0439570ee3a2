//! How hard a cube is solved, and for how long.

use std::time::Duration;

use crate::draft::Draft;
use serde::Deserialize;
use specta::Type;
use untwist_engine::analysis::Metric;
use untwist_engine::cube::{self, Move, Stickers, notation};
use untwist_engine::{Cancel, Error, FixedCorner, Part, SolveOptions, SolveProgress};

use super::events::{Report, Reporter, Solution};
use crate::{Api, Colours, Problem, Puzzle, Step};

/// Too short to notice, and it saves a move or so on a solution that will not be improved later.
const POLISH: Duration = Duration::from_millis(40);
/// How long a solution shortens while the user watches.
const SHORTENING: Duration = Duration::from_secs(1);
const SHORTENING_LARGE: Duration = Duration::from_secs(4);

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
    /// Whether it is for a timed solve or a hint, and so leaves the Solve page's job alone.
    #[serde(default)]
    #[specta(optional)]
    pub(super) is_aside: bool,
    /// Which of how many it is, where a host shares out a proof or a large cube's shortening.
    #[serde(default)]
    #[specta(optional)]
    part: Option<(u8, u8)>,
}

impl SolveRequest {
    pub(super) fn has_parts(&self) -> bool {
        !self.is_aside && (self.prove || self.is_large())
    }

    pub(super) fn is_large(&self) -> bool {
        !self.puzzle.0.can(cube::Ability::Draw)
    }

    fn options(&self) -> SolveOptions {
        let part = self.part.and_then(|(index, count)| Part::new(index.into(), count.into()));
        SolveOptions {
            part: part.unwrap_or_default(),
            optimal: self.prove,
            ..SolveOptions::default()
        }
    }
}

impl Solution {
    fn new<M: Into<Move> + Copy>(
        solution: &untwist_engine::Solution<M>,
        start: &Stickers,
    ) -> Solution {
        let moves = Vec::from_iter(solution.turns.iter().map(|&turn| turn.into()));
        Solution {
            notation: notation::write::<Move>(&moves),
            length: solution.length as u32,
            optimal: solution.optimal,
            microseconds: solution.elapsed.as_micros().try_into().unwrap_or(u32::MAX),
            steps: Step::in_stages(start, &moves),
            alternatives: Vec::new(),
        }
    }
}

impl Report {
    fn of(solution: Solution) -> Report {
        Report::Solve { solution: Some(solution), at_least: 0, building: None }
    }
}

impl Api {
    /// Solves a cube in the usual way, and leaves the jobs alone.
    pub fn solve_now(&self, colours: Colours) -> Result<Solution, Problem> {
        let draft = Draft::try_from(colours)?;
        if draft.puzzle().can(cube::Ability::Exhaust) {
            return Ok(self.solve_exhaustively(&draft)?);
        }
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
        let (mut options, draft) = (request.options(), Draft::try_from(request.colours)?);
        if draft.puzzle().can(cube::Ability::Exhaust) {
            return self.solve_exhaustively(&draft).map(Report::of);
        }
        let (cube, start) = (draft.cube()?, draft.stickers()?);
        let found = |best: &untwist_engine::Solution| Report::of(Solution::new(best, &start));

        if start.puzzle().can(cube::Ability::AlwaysShortest) {
            options.metric = request.metric.into();
            if request.hold_front_corner {
                options.fixed_corner = FixedCorner::UpFrontLeft;
            }
            let first = self.engine.solve(&cube, &options, cancel, &mut |_| ())?;
            let all = self.engine.solve_all(&cube, &options, cancel, &mut |_| ())?;
            let others = all.iter().filter(|other| other.turns != first.turns);
            let alternatives = others.map(|other| notation::write(&other.turns)).collect();
            return Ok(Report::of(Solution { alternatives, ..Solution::new(&first, &start) }));
        }

        let mut first = None;
        if !request.prove {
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
                report(Report::Solve { solution: None, at_least: length as u32, building: None })
            }
            _ => {}
        })?;
        Ok(found(&first.filter(|first| first.length < best.length).unwrap_or(best)))
    }

    fn solve_exhaustively(&self, draft: &Draft) -> Result<Solution, Error> {
        let start = draft.stickers()?;
        Ok(Solution::new(
            &self.engine.solve_exhaustively(&start, &SolveOptions::default())?,
            &start,
        ))
    }

    pub(super) fn solve_large(
        &self,
        request: SolveRequest,
        cancel: &Cancel,
        report: Reporter,
    ) -> Result<Report, Error> {
        let options = SolveOptions { time: Some(SHORTENING_LARGE), ..request.options() };
        let (start, mut percent) = (&Draft::try_from(request.colours)?.stickers()?, None);
        let best =
            self.engine.solve_large(start, &options, cancel, &mut |progress| match progress {
                SolveProgress::Improved(best) => report(Report::of(Solution::new(best, start))),
                SolveProgress::Building(table) if percent < Some(table.percent()) => {
                    percent = Some(table.percent());
                    report(Report::Solve { solution: None, at_least: 0, building: percent });
                }
                _ => {}
            })?;
        Ok(Report::of(Solution::new(&best, start)))
    }
}
