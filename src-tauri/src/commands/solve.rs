//! The job that solves the editor's cube.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use specta::Type;
use tauri::State;
use tauri::ipc::Channel;
use untwist_engine::cube::{Size, Stickers, notation};
use untwist_engine::editor::Draft;
use untwist_engine::{Cancel, Engine, Error, FixedCorner, Metric, SolveOptions};

use super::in_background;
use crate::Shared;
use crate::moves::Step;
use crate::problem::Problem;
use crate::wire::Colours;

/// Too short to notice, and it saves a move or so on the first answer.
const POLISH: Duration = Duration::from_millis(40);
/// How long the search goes on when the user asks for a shorter solution.
const SHORTENING: Duration = Duration::from_secs(60);

/// A cube, and what kind of solution is wanted.
#[derive(Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SolveRequest {
    colours: Colours,
    /// On a 3x3: search on for a minute, and report each shorter solution.
    keep_shortening: bool,
    /// On a 2x2: count a half turn as two moves.
    quarter_turns: bool,
    /// On a 2x2: hold the up-front-left corner still, instead of the down-back-left.
    hold_front_corner: bool,
}

/// News from a job. Exactly one event other than `improved` comes last.
#[derive(Clone, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SolveEvent {
    Improved { solution: Solution },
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
    let request = SolveRequest {
        colours,
        keep_shortening: false,
        quarter_turns: false,
        hold_front_corner: false,
    };
    Ok(in_background(move || solve(request, &engine, &Cancel::default(), |_| ())).await?)
}

/// Starts solving, and cancels the job before.
#[tauri::command]
#[specta::specta]
pub fn start_solve(request: SolveRequest, events: Channel<SolveEvent>, shared: State<'_, Shared>) {
    let (engine, cancel) = (shared.engine.clone(), shared.solve_job.replace());
    // A send fails only when the window is gone.
    let send = move |event| _ = events.send(event);
    tauri::async_runtime::spawn(async move {
        let progress = send.clone();
        let improved = move |solution| progress(SolveEvent::Improved { solution });
        send(match in_background(move || solve(request, &engine, &cancel, improved)).await {
            Ok(solution) => SolveEvent::Done { solution },
            Err(Error::Cancelled) => SolveEvent::Cancelled,
            Err(error) => SolveEvent::Failed { problem: error.into() },
        });
    });
}

/// Cancels the present job, if there is one.
#[tauri::command]
#[specta::specta]
pub fn cancel_solve(shared: State<'_, Shared>) {
    shared.solve_job.replace();
}

fn solve(
    request: SolveRequest,
    engine: &Engine,
    cancel: &Cancel,
    improved: impl Fn(Solution),
) -> Result<Solution, Error> {
    let draft = Draft::try_from(request.colours)?;
    let (cube, start) = (draft.cube()?, draft.stickers()?);
    let mut options = SolveOptions::default();

    if cube.size() == Size::Two {
        if request.quarter_turns {
            options.metric = Metric::QuarterTurn;
        }
        if request.hold_front_corner {
            options.fixed_corner = FixedCorner::UpFrontLeft;
        }
        let first = engine.solve(&cube, &options, cancel, &mut |_| ())?;
        let others = engine
            .solve_all(&cube, &options)?
            .into_iter()
            .filter(|other| other.turns != first.turns);
        let alternatives = others.map(|other| notation::write(&other.turns)).collect();
        return Ok(Solution { alternatives, ..Solution::new(&first, &start) });
    }

    let best = if request.keep_shortening {
        options.time = Some(SHORTENING);
        engine.solve(&cube, &options, cancel, &mut |best| improved(Solution::new(best, &start)))?
    } else {
        // A hard cube may need longer than the polish to get down to twenty moves.
        let first = engine.solve(&cube, &options, cancel, &mut |_| ())?;
        options.time = Some(POLISH);
        let polished = engine.solve(&cube, &options, cancel, &mut |_| ())?;
        if first.length < polished.length { first } else { polished }
    };
    Ok(Solution::new(&best, &start))
}
