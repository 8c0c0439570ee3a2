//! Many ways to one whole cube. Two-phase finds them in rounds, and each round's are given at once.

use std::collections::HashSet;
use std::time::Duration;

use untwist_cube::Cube;
use untwist_solve::goals::face_turns;
use untwist_solve::two_phase::Rules;

use super::exact::Patience;
use super::partial::FAR;
use super::{MoveMetric, Search};
use crate::solving::PATIENCE;
use crate::{Error, SolveOptions};

/// Up to this length, the first solutions can be listed in order within a moment.
const SHORT: usize = 12;
const FIRST_ROUND: Duration = Duration::from_millis(200);

impl Search<'_> {
    pub(super) fn several(&mut self, cube: &Cube, rules: Rules) -> Result<(), Error> {
        let (mut one, usual) = (rules, rules.usual_length(self.options.metric));
        one.count = 1;
        let mut options = SolveOptions { max_length: None, time: None, ..self.options.clone() };
        let first = self.two_phase(one, PATIENCE, cube, &options)?.remove(0);
        if first.turns.len() <= SHORT {
            let patience = Patience { for_first: Some(FAR), for_next: Some(FAR) };
            let reached = self.exactly(usize::MAX, patience)?;
            if !reached.is_cut_short {
                return self.require_way(&reached);
            }
            let moves = self.written(&first);
            if self.ways.is_empty() && self.aim.metric.length(&moves) <= self.max_length() {
                self.give(moves, first.optimal && self.is_whole_truth(rules))?;
            }
            return self.give_further(cube, rules, reached.length);
        }

        // The first round shortens for one solution's share of the time.
        let share = |time: Duration| (time / rules.count as u32).max(FIRST_ROUND).min(time);
        options.time = self.options.time.filter(|_| !options.optimal).map(share);
        let mut solutions = self.two_phase(rules, FIRST_ROUND, cube, &options)?;
        if first.length < solutions[0].length {
            solutions.insert(0, first);
        }
        let counts_faces = self.aim.metric != MoveMetric::SliceTurn;
        if options.optimal && self.is_whole_truth(rules) && rules.spared.is_none() && counts_faces {
            let shortest = self.ordinary(cube, true)?;
            solutions.retain(|other| other.length > shortest[0].length);
            solutions.splice(..0, shortest);
        }
        // Longer ones wait, since no shorter one can be given after them.
        let good_enough = usual.max(solutions[0].length);
        solutions.retain(|found| found.length <= good_enough || self.is_late());
        self.give_best(&solutions, rules)?;
        self.give_further(cube, rules, good_enough)
    }

    /// Gives solutions until there are enough or the time is up. They have up to some length at
    /// first, which rises when it has had its time. None is shorter than a way that has been given.
    pub(super) fn give_further(
        &mut self,
        cube: &Cube,
        mut rules: Rules,
        length: usize,
    ) -> Result<(), Error> {
        let (count, limit, metric) = (rules.count, self.max_length(), self.aim.metric);
        let (usual, step) = (
            rules.usual_length(self.options.metric),
            if metric == MoveMetric::QuarterTurn { 2 } else { 1 },
        );
        let (mut length, mut round) = (length.min(limit), FIRST_ROUND);
        let mut known = HashSet::<_>::from_iter(self.ways.iter().map(|way| face_turns(&way.moves)));
        rules.count = usize::MAX;
        while self.ways.len() < count && !self.is_late() {
            let time = Some(self.time_left().map_or(round, |left| left.min(round)));
            let options = SolveOptions { max_length: Some(length), time, ..self.options.clone() };
            let (engine, goal) = (self.engine, self.goal()?);
            let (mut solutions, is_exhausted) =
                match engine.two_phase_by(rules, round, cube, &options, self.cancel, &mut |_| ()) {
                    Ok(found) => {
                        (Vec::from_iter(found.iter().map(|it| self.written(it))), found[0].optimal)
                    }
                    Err(Error::NoSolution(_)) => (Vec::new(), true),
                    Err(Error::OutOfTime(_)) => (Vec::new(), false),
                    Err(error) => return Err(error),
                };
            solutions.sort_by_cached_key(|moves| metric.length(moves));
            for moves in solutions {
                let own = metric.length(&moves);
                if self.ways.len() < count
                    && self.ways.last().is_none_or(|last| last.length <= own)
                    && known.insert(face_turns(&moves))
                    && !goal.has_move_to_spare(self.cube, &moves)
                {
                    let optimal =
                        self.ways.first().is_some_and(|it| it.optimal && it.length == own);
                    self.give(moves, optimal)?;
                }
            }
            if is_exhausted && length == limit {
                break;
            }
            // A round finds those of the one before again, so it needs longer to find more.
            if length >= usual.min(limit) {
                round *= 2;
            }
            let has_had_time =
                self.started.elapsed() >= self.options.time.map_or(PATIENCE, |it| it / 2);
            if is_exhausted || has_had_time {
                length = limit.min(length + step);
            }
        }
        match () {
            () if !self.ways.is_empty() => Ok(()),
            () if self.is_late() => Err(Error::OutOfTime(limit)),
            () => Err(Error::NoSolution(limit)),
        }
    }
}
