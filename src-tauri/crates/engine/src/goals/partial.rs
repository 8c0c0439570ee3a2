//! Ways to a target that many cubes fit: a shortest one, or a quick one where that is far off.

use std::time::Duration;

use untwist_cube::{Cube, Move};
use untwist_solve::two_phase::Rules;

use super::exact::Patience;
use super::{Count, Search, Target, Way, difference};
use crate::solving::PATIENCE;
use crate::{Error, SolveOptions};

/// After this long without a shortest way, a quick one is made.
const NEAR: Duration = Duration::from_millis(500);
/// After this much longer, quick ways are the answer.
pub(super) const FAR: Duration = Duration::from_millis(2500);
/// A named goal is never as far off as a painted one can be, so more time often pays.
const FAR_NAMED: Duration = Duration::from_millis(5500);
/// A quick way is the best of the ways to so many of the cubes that fit, or to as many as
/// take no longer than [`NEAR`].
const CUBES_TRIED: usize = 24;

impl Search<'_> {
    pub(super) fn partial(&mut self) -> Result<(), Error> {
        let (Count::AtMost(_), Some(rules)) = (self.aim.count, self.rules()) else {
            return self.shortest();
        };
        let SolveOptions { optimal, time, max_length, .. } = self.options;
        let far = if matches!(self.aim.target, Target::Named(..)) { FAR_NAMED } else { FAR };
        let far = (!self.aim.keeps_looking && !optimal && time.is_none()).then_some(far);
        let mut patience =
            Patience { for_first: Some(NEAR), for_next: far.filter(|_| max_length.is_none()) };
        let mut reached = self.exactly(usize::MAX, patience)?;
        if !reached.is_cut_short || self.is_late() && !self.ways.is_empty() {
            return self.require_way(&reached);
        }
        let quick = self.quick_way(rules)?.filter(|(way, _)| way.length <= self.max_length());
        if self.ways.is_empty() && !self.is_late() {
            if let Some((way, _)) = &quick {
                (self.found)(&Way { is_provisional: true, ..way.clone() });
            }
            patience.for_first = far.filter(|_| quick.is_some());
            reached = self.exactly(usize::MAX, patience)?;
        }
        let Some((way, difference)) = quick.filter(|_| reached.is_cut_short) else {
            return self.require_way(&reached);
        };
        if self.ways.is_empty() {
            self.give(way.moves, false)?;
        }
        self.give_further(&difference, rules, way.length.max(reached.length))
    }

    /// A way by two-phase, and the cube that it is a solution of.
    fn quick_way(&mut self, mut rules: Rules) -> Result<Option<(Way, Cube)>, Error> {
        let (goal, begun) = (self.goal()?, self.engine.stopwatch());
        let options = SolveOptions { max_length: None, time: None, ..self.options.clone() };
        let mut best: Option<(Vec<Move>, Cube)> = None;
        rules.count = 1;
        for target in goal.cubes(CUBES_TRIED) {
            let (cube, Search { engine, cancel, aim, .. }) =
                (difference(self.cube, &target)?, &*self);
            // Its lengths are not those of ways to the goal, so nobody hears of them.
            let found =
                engine.two_phase_by(rules, PATIENCE, &cube, &options, cancel, &mut |_| ())?;
            let mut moves = self.written(&found[0]);
            let arrival = (0..moves.len()).find(|&made| goal.is_reached(self.cube, &moves[..made]));
            moves.truncate(arrival.unwrap_or(moves.len()));
            let length = |moves: &[Move]| aim.metric.length(moves);
            if best.as_ref().is_none_or(|(known, _)| length(&moves) < length(known)) {
                best = Some((moves, cube));
            }
            if self.is_late() || begun.elapsed() >= NEAR {
                break;
            }
        }
        best.map(|(moves, cube)| Ok((self.checked(moves, false)?, cube))).transpose()
    }
}
