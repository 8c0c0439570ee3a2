//! Ways to one whole cube or to a domino, by the ordinary solvers where they have the moves for it.

use untwist_cube::{Cube, Face, Move, Size, Turn};
use untwist_solve::goals::{MoveSet, with_slices};
use untwist_solve::two_phase::Rules;

use super::{Count, MoveMetric, Search, Side, Target};
use crate::{Error, FixedCorner, Solution, SolveOptions};

/// Up to this length, every solution can be listed in order within a moment.
const SHORT: usize = 12;
/// Slices make a cube this short look twice as long to two-phase, so it is looked for first.
const SHORT_IN_SLICES: usize = 8;

impl Search<'_> {
    /// `difference` is the cube whose solutions are the ways.
    pub(super) fn whole(&mut self, difference: &Cube) -> Result<(), Error> {
        let spared =
            Vec::from_iter(Face::ALL.into_iter().filter(|&face| !self.moves.has_face(face)));
        let is_pocket = difference.size() == Size::Two;
        let has_faces = if is_pocket { self.aim.moves.is_none() } else { spared.is_empty() };
        let counts_faces = is_pocket || self.aim.metric != MoveMetric::SliceTurn;
        match self.aim.count {
            Count::AtMost(1) | Count::AllShortest if has_faces && counts_faces => {
                let solutions = self.ordinary(difference, self.aim.count == Count::AllShortest)?;
                solutions
                    .into_iter()
                    .try_for_each(|found| self.give(moves_of(&found.turns), found.optimal, None))
            }
            Count::AtMost(count) if !is_pocket && spared.len() <= 1 => {
                let mut rules = Rules::default();
                (rules.spared, rules.count) = (spared.first().copied(), count);
                self.quickly(difference, rules)
            }
            _ => {
                if is_pocket && has_faces {
                    let faces = match self.options.fixed_corner {
                        FixedCorner::DownBackLeft => [Face::R, Face::U, Face::F],
                        FixedCorner::UpFrontLeft => [Face::R, Face::D, Face::B],
                    };
                    self.moves = self.set_of(faces);
                }
                self.exactly(usize::MAX).map(drop)
            }
        }
    }

    pub(super) fn reduction(&mut self) -> Result<(), Error> {
        let face = match self.aim.target {
            Target::Named(_, Side::Bottom(face)) => Some(face),
            _ => None,
        };
        let goal = self.goal()?;
        let turns =
            self.engine.tables.two_phase()?.domino_reduction(self.cube, face).unwrap_or_default();
        match self.options.max_length {
            Some(limit) if turns.len() > limit => Err(Error::NoSolution(limit)),
            _ => self.cancel.check().and_then(|()| self.give(moves_of(&turns), true, Some(&goal))),
        }
    }

    fn ordinary(&mut self, cube: &Cube, all: bool) -> Result<Vec<Solution>, Error> {
        let Search { engine, options, cancel, progress, .. } = self;
        if all {
            return engine.solve_all(cube, options, cancel, progress);
        }
        Ok(vec![engine.solve(cube, options, cancel, progress)?])
    }

    /// Two-phase with five faces, for several solutions, or in slice turns.
    fn quickly(&mut self, cube: &Cube, rules: Rules) -> Result<(), Error> {
        let (metric, SolveOptions { optimal, max_length, .. }) =
            (self.aim.metric, self.options.clone());
        let has_slices = metric == MoveMetric::SliceTurn
            && MoveSet::usual(Size::Three, metric)
                .moves()
                .iter()
                .all(|step| self.moves.moves().contains(step));
        // Other moves may make a shorter way than two-phase can prove.
        let is_whole_truth = self.moves
            == self.set_of(Face::ALL.into_iter().filter(|&face| Some(face) != rules.spared));
        let mut options = self.options.clone();
        options.max_length = max_length.filter(|_| is_whole_truth && !optimal && rules.count == 1);
        options.time = options.time.filter(|_| !optimal);
        let solve = |search: &mut Self, rules: Rules, options: &SolveOptions| {
            search.engine.two_phase_by(rules, cube, options, search.cancel, search.progress)
        };
        if rules.count > 1 {
            let mut one = rules;
            one.count = 1;
            if solve(self, one, &SolveOptions { time: None, ..options.clone() })?[0].turns.len()
                <= SHORT
            {
                return self.exactly(usize::MAX).map(drop);
            }
        }
        let mut solutions = solve(self, rules, &options)?;
        if optimal && is_whole_truth && rules.spared.is_none() && metric != MoveMetric::SliceTurn {
            let shortest = self.ordinary(cube, true)?;
            solutions.retain(|other| other.length > shortest[0].length);
            solutions.splice(..0, shortest);
        }

        let written = |found: &Solution| {
            if has_slices { with_slices(&found.turns) } else { moves_of(&found.turns) }
        };
        let mut ways = Vec::from_iter(
            solutions.iter().map(|found| (written(found), found.optimal && is_whole_truth)),
        );
        ways.sort_by_key(|(moves, _)| metric.length(moves));
        let (best, is_proved) = (metric.length(&ways[0].0), ways[0].1);
        let limit = max_length.unwrap_or(usize::MAX);
        let looks_below = match () {
            () if is_proved => 0,
            () if optimal || best > limit => best,
            () if !is_whole_truth && solutions[0].turns.len() <= 2 * SHORT_IN_SLICES => {
                best.min(SHORT_IN_SLICES + 1)
            }
            () => 0,
        };
        let is_proved = is_proved
            || (looks_below > 0 || best == 0) && self.exactly(looks_below)? && looks_below == best;
        let known = self.ways.last().map(|last| last.length);
        for (moves, _) in ways.into_iter().take(rules.count - self.ways.len()) {
            let length = metric.length(&moves);
            if length <= limit && known.is_none_or(|known| length > known) {
                self.give(moves, is_proved && length == best && known.is_none(), None)?;
            }
        }
        if self.ways.is_empty() { Err(Error::NoSolution(limit)) } else { Ok(()) }
    }

    fn set_of(&self, faces: impl IntoIterator<Item = Face>) -> MoveSet {
        let turns = Vec::from_iter(faces.into_iter().filter_map(|face| Turn::new(face, 1)));
        MoveSet::new(&moves_of(&turns), self.aim.metric)
    }
}

fn moves_of(turns: &[Turn]) -> Vec<Move> {
    turns.iter().map(|&turn| turn.into()).collect()
}
