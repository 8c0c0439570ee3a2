//! Splits the solutions of one length into kinds, each with its own cheapest way to be found.
//!
//! The table spans a window of moves, and the half turns that follow it come free. Only the moves
//! before and after those have to be listed. So a half turn near the end saves a whole level.

use crate::Metric;

/// Random cubes mostly have a solution of this length, so that trying one's luck pays sooner.
const USUAL_SHORTEST: usize = 18;
const MOST_LUCKY_HALF_TURNS: usize = 4;

/// The solutions that are a start, a window, some half turns and premoves, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    /// Whether they are solutions of the inverse cube.
    pub inverted: bool,
    pub start: usize,
    /// So many of the first moves are quarter turns.
    pub quarter_start: usize,
    pub window: usize,
    pub half_turns: usize,
    pub premoves: usize,
    /// Whether the premoves are only quarter turns.
    pub quarter_premoves: bool,
}

/// Plans that between them find every solution of a length above 0, if there is no shorter one.
pub(super) fn complete(length: usize, radius: usize, metric: Metric) -> Vec<Plan> {
    let window = radius.min(length - 1);
    let listed = length - window;
    let plain = Plan {
        inverted: false,
        start: listed,
        quarter_start: 0,
        window,
        half_turns: 0,
        premoves: 0,
        quarter_premoves: true,
    };
    if metric == Metric::QuarterTurn {
        return vec![plain];
    }
    // Either the last half turn is this far from the end, or the inverse starts without one.
    let by_last_half_turn = (0..listed - 1).map(|premoves| Plan {
        start: listed - 1 - premoves,
        half_turns: 1,
        premoves,
        ..plain
    });
    by_last_half_turn.chain([Plan { inverted: true, quarter_start: listed - 1, ..plain }]).collect()
}

/// Plans for the solutions with a run of half turns. They prove nothing, but find the most for
/// their cost.
pub(super) fn lucky(length: usize, radius: usize, metric: Metric) -> Vec<Plan> {
    let fewest = if length >= USUAL_SHORTEST { 2 } else { 3 };
    let mut plans = Vec::new();
    for half_turns in (fewest..=MOST_LUCKY_HALF_TURNS).rev().filter(|_| metric == Metric::HalfTurn)
    {
        let listed = length.saturating_sub(radius + half_turns);
        for (premoves, inverted) in
            (0..listed).flat_map(|premoves| [(premoves, false), (premoves, true)])
        {
            plans.push(Plan {
                inverted,
                start: listed - premoves,
                quarter_start: 0,
                window: radius,
                half_turns,
                premoves,
                quarter_premoves: false,
            });
        }
    }
    plans
}
