//! Splits the solutions of one length into kinds, each with its own cheapest way to be found.
//!
//! The table spans a window of moves, and the half turns that follow it come free. Only the moves
//! before and after those have to be listed. So a half turn near the end saves a whole level.

use crate::Metric;

/// With so many moves to list, trying two half turns in a row first saves more than it costs.
const LISTED_FOR_PAIRS: usize = 8;
const MOST_LUCKY_HALF_TURNS: usize = 4;

/// The solutions that are a start, a window, some half turns and premoves, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    /// Whether they are solutions of the inverse cube.
    pub inverted: bool,
    pub start: usize,
    /// So many of the first moves are quarter turns.
    pub quarter_start: usize,
    /// Whether the start may have two half turns in a row.
    pub has_runs: bool,
    pub window: usize,
    pub half_turns: usize,
    pub premoves: usize,
    /// Whether the premoves are only quarter turns.
    pub quarter_premoves: bool,
}

/// Sets of plans, likeliest first, that between them find a solution of a length above 0, or every
/// one, if there is no shorter one.
pub(super) fn of(length: usize, radius: usize, metric: Metric, all: bool) -> Vec<Vec<Plan>> {
    let tries_luck = !all && metric == Metric::HalfTurn;
    let mut sets = if tries_luck { lucky(length, radius) } else { Vec::new() };
    let has_tried_runs = sets.iter().flatten().any(|plan| plan.half_turns == 2);
    sets.push(complete(length, radius, metric, !has_tried_runs));
    sets
}

fn complete(length: usize, radius: usize, metric: Metric, has_runs: bool) -> Vec<Plan> {
    let window = radius.min(length - 1);
    let listed = length - window;
    let plain = Plan {
        inverted: false,
        start: listed,
        quarter_start: 0,
        has_runs,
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

/// Plans for the solutions with some half turns that need no listing, for each number of those. They
/// prove nothing, but find the most for their cost.
fn lucky(length: usize, radius: usize) -> Vec<Vec<Plan>> {
    let plan = |listed: usize, half_turns: usize, (premoves, inverted): (usize, bool)| Plan {
        inverted,
        start: listed - premoves,
        quarter_start: 0,
        has_runs: true,
        window: radius,
        half_turns,
        premoves,
        quarter_premoves: false,
    };
    let with_half_turns = |count: usize| {
        let listed = length.saturating_sub(radius + count);
        let ways = (0..listed).flat_map(|premoves| [(premoves, false), (premoves, true)]);
        Vec::from_iter(ways.map(|way| plan(listed, count, way)))
    };
    let fewest = if length >= radius + LISTED_FOR_PAIRS { 2 } else { 3 };
    (fewest..=MOST_LUCKY_HALF_TURNS).rev().map(with_half_turns).collect()
}
