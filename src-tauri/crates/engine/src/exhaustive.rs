//! The Pyraminx and the Skewb: their shortest solutions, each checked, and their random states.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Ability, Entry, Move, Palette, Puzzle, Stickers};
use untwist_solve::exhaustive::ExhaustiveSolver;

use crate::input::unable;
use crate::{Engine, Error, Metric, Solution, SolveOptions, check, facelets};

impl Engine {
    /// A shortest solution of a Pyraminx or a Skewb in the WCA's moves, with any tips last.
    ///
    /// Of the options, only `max_length` has a say.
    pub fn solve_exhaustively(
        &self,
        stickers: &Stickers,
        options: &SolveOptions,
    ) -> Result<Solution<Move>, Error> {
        let solver = self.exhaustive_solver(stickers.puzzle())?;
        if options.metric != Metric::HalfTurn {
            return Err(unable(stickers.puzzle(), Ability::Aim));
        }
        check(&Entry { stickers: *stickers, palette: Palette::colour_initials() })?;
        let started = self.stopwatch();
        let (found, elapsed) = (solver.solve(stickers), started.elapsed());
        let turns = found.filter(|turns| stickers.after(turns).is_solved());
        let turns = turns.ok_or_else(|| {
            Error::Internal(format!("it has no answer that solves {}", facelets(stickers)))
        })?;
        match options.max_length {
            Some(max_length) if turns.len() > max_length => Err(Error::NoSolution(max_length)),
            _ => Ok(Solution { length: turns.len(), turns, optimal: true, elapsed, nodes: 0 }),
        }
    }

    /// A state drawn uniformly, tips and all.
    pub(crate) fn random_state(
        &self,
        puzzle: Puzzle,
        rng: &mut ChaCha8Rng,
    ) -> Result<Stickers, Error> {
        let solver = self.exhaustive_solver(puzzle)?;
        let tips = &solver.tips()[rng.random_range(..solver.tips().len())];
        Ok(solver.state(rng.random_range(..solver.states())).after(tips))
    }

    pub(crate) fn exhaustive_solver(&self, puzzle: Puzzle) -> Result<&ExhaustiveSolver, Error> {
        let mut rows = Puzzle::all().zip(&self.exhaustive_solvers);
        let own = rows.find(|&(row, _)| row == puzzle && row.can(Ability::Exhaust));
        own.and_then(|(_, solver)| solver.get_or_init(|| ExhaustiveSolver::new(puzzle)).as_ref())
            .ok_or_else(|| unable(puzzle, Ability::Exhaust))
    }
}
