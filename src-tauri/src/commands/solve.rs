//! The jobs that solve the editor's cubes: one for each size.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use specta::Type;
use tauri::State;
use tauri::ipc::Channel;
use untwist_engine::analysis::Metric;
use untwist_engine::cube::{Size, Stickers, notation};
use untwist_engine::editor::Draft;
use untwist_engine::{Cancel, Engine, Error, FixedCorner, News, SolveOptions, all_cores_but_one};

use super::{in_background, start_job};
use crate::Shared;
use crate::moves::Step;
use crate::problem::Problem;
use crate::wire::{self, Colours};

/// Too short to notice, and it saves a move or so on a solution that will not be improved later.
const POLISH: Duration = Duration::from_millis(40);
/// How long a solution shortens while the user watches.
const SHORTENING: Duration = Duration::from_secs(1);

/// How hard to try on a 3x3.
#[derive(Clone, Copy, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Effort {
    /// The first solution of at most twenty moves.
    First,
    /// Ever shorter ones, for a moment.
    Shorten,
    /// A shortest one, however long that takes.
    Prove,
}

/// A cube, and what kind of solution is wanted.
#[derive(Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SolveRequest {
    size: wire::Size,
    colours: Colours,
    effort: Effort,
    /// On a 2x2: how moves are counted.
    metric: Metric,
    /// On a 2x2: hold the up-front-left corner still, instead of the down-back-left.
    hold_front_corner: bool,
}

/// News from a job. Exactly one event other than `improved` and `atLeast` comes last.
#[derive(Clone, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SolveEvent {
    Improved { solution: Solution },
    AtLeast { length: u32 },
    Done { solution: Solution },
    Cancelled,
    Failed { problem: Problem },
}

/// A solution that has been checked on its cube.
#[derive(Clone, Serialize, Type)]
pub struct Solution {
    notation: String,
    length: u32,
    /// Whether it is proved that none is shorter.
    optimal: bool,
    /// How long the search took to find it.
    microseconds: u32,
    steps: Vec<Step>,
    /// On a 2x2, the other solutions that are as short.
    alternatives: Vec<String>,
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

/// Solves a cube in the usual way, and leaves the editor's job alone.
#[tauri::command]
#[specta::specta]
pub async fn solve_now(colours: Colours, shared: State<'_, Shared>) -> Result<Solution, Problem> {
    let engine = shared.engine.clone();
    let solve = move || {
        let draft = Draft::try_from(colours)?;
        let (cube, mut options) = (draft.cube()?, SolveOptions::default());
        // A hard cube may need longer than the polish to get down to twenty moves.
        let first = engine.solve(&cube, &options, &Cancel::default(), &mut |_| ())?;
        options.time = Some(POLISH);
        let polished = engine.solve(&cube, &options, &Cancel::default(), &mut |_| ())?;
        Ok(Solution::new(
            if first.length < polished.length { &first } else { &polished },
            &draft.stickers()?,
        ))
    };
    Ok(in_background(solve).await?)
}

/// Starts solving, and cancels the job before it for that size.
#[tauri::command]
#[specta::specta]
pub fn start_solve(request: SolveRequest, events: Channel<SolveEvent>, shared: State<'_, Shared>) {
    let (engine, cancel) = (shared.engine.clone(), replace_job(request.size, &shared));
    // A send fails only when the window is gone.
    let send = move |event| _ = events.send(event);
    let progress = send.clone();
    let work = move || solve(request, &engine, &cancel, progress);
    start_job(work, move |end| {
        send(match end {
            Ok(solution) => SolveEvent::Done { solution },
            Err(Error::Cancelled) => SolveEvent::Cancelled,
            Err(error) => SolveEvent::Failed { problem: error.into() },
        });
    });
}

/// Cancels the job for a size, if there is one.
#[tauri::command]
#[specta::specta]
pub fn cancel_solve(size: wire::Size, shared: State<'_, Shared>) {
    replace_job(size, &shared);
}

fn replace_job(size: wire::Size, shared: &Shared) -> Cancel {
    shared.named_jobs.replace(format!("solve-{}", Size::from(size)))
}

fn solve(
    request: SolveRequest,
    engine: &Engine,
    cancel: &Cancel,
    progress: impl Fn(SolveEvent) + Sync,
) -> Result<Solution, Error> {
    let draft = Draft::try_from(request.colours)?;
    let (cube, start) = (draft.cube()?, draft.stickers()?);
    let mut options = SolveOptions::default();

    if cube.size() == Size::Two {
        options.metric = request.metric.into();
        if request.hold_front_corner {
            options.fixed_corner = FixedCorner::UpFrontLeft;
        }
        let first = engine.solve(&cube, &options, cancel, &mut |_| ())?;
        let others = engine
            .solve_all(&cube, &options, cancel, &mut |_| ())?
            .into_iter()
            .filter(|other| other.turns != first.turns);
        let alternatives = others.map(|other| notation::write(&other.turns)).collect();
        return Ok(Solution { alternatives, ..Solution::new(&first, &start) });
    }

    match request.effort {
        Effort::First => {
            return Ok(Solution::new(&engine.solve(&cube, &options, cancel, &mut |_| ())?, &start));
        }
        // One core is left to the window, since the user has not asked for this.
        Effort::Shorten => {
            (options.time, options.threads) = (Some(SHORTENING), Some(all_cores_but_one()))
        }
        Effort::Prove => options.optimal = true,
    }
    let best = engine.solve(&cube, &options, cancel, &mut |news| match news {
        News::Improved(best) => {
            progress(SolveEvent::Improved { solution: Solution::new(best, &start) })
        }
        News::AtLeast(length) => progress(SolveEvent::AtLeast { length: length as u32 }),
        _ => {}
    })?;
    Ok(Solution::new(&best, &start))
}
