//! Listing the moves of a plan that lie outside its window.

use untwist_cube::{CubieCube, Turn};

use super::plans::Plan;
use crate::Metric;
use crate::turns::{AFTER_FACE, ALL_TURNS, bits};

const QUARTER_TURNS: u32 = 0b101_101_101_101_101_101;
pub(super) const HALF_TURNS: u32 = ALL_TURNS ^ QUARTER_TURNS;

/// Up to 25 turns, five bits each, with the latest lowest.
#[derive(Clone, Copy, Default)]
pub(super) struct Path(u128);

impl Path {
    #[inline(always)]
    pub fn then(self, turn: usize) -> Path {
        Path(self.0 << 5 | (turn as u128 + 1))
    }

    pub fn latest_first(self) -> impl DoubleEndedIterator<Item = Turn> {
        let length = (u128::BITS - self.0.leading_zeros()).div_ceil(5);
        (0..length).map(move |age| Turn::ALL[(self.0 >> (5 * age) & 31) as usize - 1])
    }
}

/// A cube with some of a plan's moves listed: its premoves from the last move back, and then its start.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    pub plan: &'a Plan,
    /// The premoves, then the cube, then the start. Whatever solves this goes between the two.
    pub cube: CubieCube,
    pub premoves: Path,
    pub start: Path,
    pub listed: usize,
    /// The turns that may be listed next.
    pub allowed: u32,
}

impl<'a> Branch<'a> {
    pub fn root(plan: &'a Plan, cube: CubieCube) -> Branch<'a> {
        Branch {
            plan,
            cube: if plan.inverted { cube.inverse() } else { cube },
            premoves: Path::default(),
            start: Path::default(),
            listed: 0,
            allowed: ALL_TURNS,
        }
    }

    /// How many moves are still to be listed.
    #[inline(always)]
    pub fn unlisted(&self) -> usize {
        self.plan.premoves + self.plan.start - self.listed
    }

    /// The turns that its plan lists next.
    #[inline(always)]
    pub fn next_turns(&self, metric: Metric) -> u32 {
        let only_quarters = match self.listed.checked_sub(self.plan.premoves) {
            Some(started) => started < self.plan.quarter_start,
            None => self.plan.quarter_premoves,
        };
        self.allowed & kinds(only_quarters) & moves(metric)
    }

    pub fn children(self, metric: Metric) -> impl Iterator<Item = Branch<'a>> {
        let (plan, is_premove) = (self.plan, self.listed < self.plan.premoves);
        bits(self.next_turns(metric)).map(move |turn| {
            let (effect, listed) = (CubieCube::of_turn(Turn::ALL[turn]), self.listed + 1);
            let is_run_barred = !is_premove && !plan.has_runs && HALF_TURNS >> turn & 1 == 1;
            let allowed = if listed == plan.premoves {
                ALL_TURNS
            } else {
                after(turn, metric) & kinds(is_run_barred)
            };
            if is_premove {
                Branch {
                    cube: effect.then(&self.cube),
                    premoves: self.premoves.then(turn),
                    listed,
                    allowed,
                    ..self
                }
            } else {
                Branch {
                    cube: self.cube.then(effect),
                    start: self.start.then(turn),
                    listed,
                    allowed,
                    ..self
                }
            }
        })
    }
}

#[inline(always)]
fn kinds(only_quarters: bool) -> u32 {
    if only_quarters { QUARTER_TURNS } else { ALL_TURNS }
}

/// The turns that count as one move.
#[inline(always)]
pub(super) fn moves(metric: Metric) -> u32 {
    kinds(metric == Metric::QuarterTurn)
}

/// In quarter turns, a half turn is made as two clockwise ones.
#[inline(always)]
pub(super) fn after(turn: usize, metric: Metric) -> u32 {
    match metric {
        Metric::HalfTurn => AFTER_FACE[turn / 3],
        Metric::QuarterTurn => {
            AFTER_FACE[turn / 3] & QUARTER_TURNS | u32::from(turn.is_multiple_of(3)) << turn
        }
    }
}
