//! Ways to one whole cube or to a domino, by the ordinary solvers where they have the moves for it.

use std::time::Duration;

use untwist_cube::{Cube, Face, Move, Size};
use untwist_solve::goals::{MoveSet, with_slices};
use untwist_solve::two_phase::Rules;

use super::exact::Patience;
use super::{Count, MoveMetric, Search, Side, Target, moves_of, set_of};
use crate::solving::PATIENCE;
use crate::{Error, Solution, SolveOptions};

/// Slices make a cube this short look twice as long to two-phase, so it is looked for first.
const SHORT_IN_SLICES: usize = 8;

impl Search<'_> {
    /// `difference` is the cube whose solutions are the ways.
    pub(super) fn whole(&mut self, difference: &Cube) -> Result<(), Error> {
        let is_ordinary = match self.rules() {
            Some(rules) => rules.spared.is_none() && self.aim.metric != MoveMetric::SliceTurn,
            None => difference.size() == Size::Two && self.aim.moves.is_none(),
        };
        match (self.aim.count, self.rules()) {
            (Count::AtMost(1) | Count::AllShortest, _) if is_ordinary => {
                let solutions = self.ordinary(difference, self.aim.count == Count::AllShortest)?;
                solutions.iter().try_for_each(|it| self.give(moves_of(&it.turns), it.optimal))
            }
            (Count::AtMost(1), Some(rules)) => {
                let mut options = self.options.clone();
                let is_strict = self.is_whole_truth(rules) && !options.optimal;
                options.max_length = options.max_length.filter(|_| is_strict);
                options.time = options.time.filter(|_| !options.optimal);
                let solutions = self.two_phase(rules, PATIENCE, difference, &options)?;
                self.give_best(&solutions, rules)?;
                if self.ways.is_empty() {
                    Err(Error::NoSolution(self.max_length()))
                } else {
                    Ok(())
                }
            }
            (Count::AtMost(_), Some(rules)) => self.several(difference, rules),
            _ => self.shortest(),
        }
    }

    /// The rules by which two-phase keeps to the moves, if they have five faces of a 3x3.
    pub(super) fn rules(&self) -> Option<Rules> {
        let mut spared = Face::ALL.into_iter().filter(|&face| !self.moves.has_face(face));
        let mut rules = Rules { spared: spared.next(), ..Rules::default() };
        if let Count::AtMost(count) = self.aim.count {
            rules.count = count;
        }
        (self.cube.size() == Size::Three && spared.next().is_none()).then_some(rules)
    }

    /// Whether two-phase has all the moves. Others may make a shorter way than it can prove.
    pub(super) fn is_whole_truth(&self, rules: Rules) -> bool {
        let faces = Face::ALL.into_iter().filter(|&face| Some(face) != rules.spared);
        self.moves == set_of(faces, self.aim.metric)
    }

    pub(super) fn reduction(&mut self) -> Result<(), Error> {
        let face = match self.aim.target {
            Target::Named(_, Side::Bottom(face)) => Some(face),
            _ => None,
        };
        // This refuses a 2x2.
        self.goal()?;
        let turns =
            self.engine.tables.two_phase()?.domino_reduction(self.cube, face).unwrap_or_default();
        match self.options.max_length {
            Some(limit) if turns.len() > limit => Err(Error::NoSolution(limit)),
            _ => self.cancel.check().and_then(|()| self.give(moves_of(&turns), true)),
        }
    }

    pub(super) fn ordinary(&mut self, cube: &Cube, all: bool) -> Result<Vec<Solution>, Error> {
        let Search { engine, options, cancel, progress, .. } = self;
        if all {
            return engine.solve_all(cube, options, cancel, progress);
        }
        Ok(vec![engine.solve(cube, options, cancel, progress)?])
    }

    pub(super) fn two_phase(
        &mut self,
        rules: Rules,
        patience: Duration,
        cube: &Cube,
        options: &SolveOptions,
    ) -> Result<Vec<Solution>, Error> {
        self.engine.two_phase_by(rules, patience, cube, options, self.cancel, self.progress)
    }

    /// A solution's moves, with slices where those count as one and may be used.
    pub(super) fn written(&self, solution: &Solution) -> Vec<Move> {
        let has_slices = self.aim.metric == MoveMetric::SliceTurn
            && MoveSet::usual(Size::Three, self.aim.metric)
                .moves()
                .iter()
                .all(|step| self.moves.moves().contains(step));
        if has_slices { with_slices(&solution.turns) } else { moves_of(&solution.turns) }
    }

    /// Gives some of two-phase's solutions, after any shorter ways that IDA* has to look for.
    pub(super) fn give_best(&mut self, solutions: &[Solution], rules: Rules) -> Result<(), Error> {
        let (metric, limit) = (self.aim.metric, self.max_length());
        let is_whole_truth = self.is_whole_truth(rules);
        let mut ways = Vec::from_iter(
            solutions.iter().map(|found| (self.written(found), found.optimal && is_whole_truth)),
        );
        ways.sort_by_cached_key(|(moves, _)| metric.length(moves));
        let (best, mut is_proved) = (metric.length(&ways[0].0), ways[0].1);
        let looks_below = match () {
            () if is_proved => 0,
            () if self.options.optimal || best > limit && !is_whole_truth => best,
            () if !is_whole_truth && solutions[0].turns.len() <= 2 * SHORT_IN_SLICES => {
                best.min(SHORT_IN_SLICES + 1)
            }
            () => 0,
        };
        if looks_below > 0 {
            let reached = self.exactly(looks_below, Patience::default())?;
            if best > limit {
                return self.require_way(&reached);
            }
            is_proved = reached.length >= best;
        }
        let known = self.ways.last().map(|last| last.length);
        for (moves, _) in ways.into_iter().take(rules.count - self.ways.len()) {
            let length = metric.length(&moves);
            if length <= limit && known.is_none_or(|known| length > known) {
                self.give(moves, (is_proved || best == 0) && length == best && known.is_none())?;
            }
        }
        Ok(())
    }
}
