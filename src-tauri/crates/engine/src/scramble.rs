//! Uniformly random cubes, and the moves that lead to them.

use std::num::NonZeroUsize;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_count::Rule;
use untwist_cube::{Cube, Move, Orientation, Puzzle, Reach, Size, Stickers, Turn};

use crate::input::cube_in_colours;
use crate::solving::USUAL_LENGTH;
use crate::{Cancel, Engine, Error, SolveOptions};

/// A random cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scramble {
    /// The turns that make it from solved.
    pub turns: Vec<Turn>,
    /// The cube.
    pub cube: Cube,
}

pub(crate) fn random_cube(size: Size, seed: u64, index: u64) -> Cube {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    Cube::random(size, &mut rng)
}

/// Random turns of outer blocks, for a puzzle whose scramble would take long to find. They are as many
/// as the WCA's scrambles of large cubes have, and none could be joined with an earlier one.
pub fn random_moves(puzzle: Puzzle, seed: u64) -> Vec<Move> {
    let (definition, mut rng) = (puzzle.definition(), ChaCha8Rng::seed_from_u64(seed));
    let layers = definition.axes[0].layers();
    let is_block = |&step: &Move| {
        let (low, high) = definition.motion(step).layers;
        // A half of an even cube is turned from one side only.
        step.reach() == Reach::Outer && 2 * (high - low + 1) + u8::from(low == 0) <= layers
    };
    let (blocks, mut moves) =
        (Vec::from_iter(definition.moves().into_iter().filter(is_block)), Vec::new());
    while moves.len() < 20 * usize::from(layers.saturating_sub(2)) {
        let step = blocks[rng.random_range(..blocks.len())];
        let (own, earlier) =
            (definition.motion(step), moves.iter().rev().map(|&it| definition.motion(it)));
        if earlier.take_while(|it| it.axis == own.axis).all(|it| it.layers != own.layers) {
            moves.push(step);
        }
    }
    moves
}

impl Engine {
    /// The cube at one place in a seed's endless list, which is the same on every machine.
    pub fn scramble(&self, size: Size, seed: u64, index: u64) -> Result<Scramble, Error> {
        self.scramble_of(random_cube(size, seed, index))
    }

    /// A scramble by the WCA's rules: uniform over the cubes that are at least two moves from solved,
    /// or four on a 2x2. It is that of [`Engine::scramble`] wherever that is allowed.
    pub fn competition_scramble(
        &self,
        size: Size,
        mut seed: u64,
        index: u64,
    ) -> Result<Scramble, Error> {
        let fewest = match size {
            Size::Two => 4,
            Size::Three => 2,
        };
        loop {
            // The solutions of such cubes are shortest ones.
            let scramble = self.scramble(size, seed, index)?;
            if scramble.turns.len() >= fewest {
                return Ok(scramble);
            }
            seed = seed.wrapping_add(1);
        }
    }

    /// The scramble of a large cube at one place in a seed's list. As in competitions, a 4x4's leads
    /// to a uniformly random state, and a larger cube's is random moves.
    pub fn large_scramble(
        &self,
        puzzle: Puzzle,
        seed: u64,
        index: u64,
    ) -> Result<Vec<Move>, Error> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(index);
        if puzzle.cube_side() != Some(4) {
            return Ok(random_moves(puzzle, rng.random()));
        }
        let stickers = Stickers::random(puzzle, &mut rng);
        let solution =
            self.solve_large(&stickers, &SolveOptions::default(), &Cancel::default(), &mut |_| ())?;
        Ok(solution.turns.into_iter().rev().map(Move::inverse).collect())
    }

    /// Moves that make these stickers from solved, held the same way where their colours allow.
    pub fn set_up_of(&self, stickers: &Stickers) -> Result<Vec<Move>, Error> {
        let (turns, solved) = (
            self.scramble_of(cube_in_colours(stickers)?)?.turns,
            Stickers::solved(stickers.puzzle()),
        );
        let after = |rotations: &[Move]| {
            Vec::from_iter(rotations.iter().copied().chain(turns.iter().map(|&turn| turn.into())))
        };
        let mut ways = Orientation::all(stickers.puzzle()).map(|it| after(it.rotations()));
        Ok(ways.find(|way| solved.after(way) == *stickers).unwrap_or_else(|| after(&[])))
    }

    /// As [`Engine::scramble`], drawn uniformly from the cubes that have no equal neighbours under a rule.
    pub fn scramble_keeping(
        &self,
        rule: Rule,
        size: Size,
        seed: u64,
        index: u64,
    ) -> Result<Scramble, Error> {
        self.scramble_of(self.cube_keeping(rule, size, seed, index)?)
    }

    /// The cube of that scramble, without the work of finding its moves.
    pub fn cube_keeping(
        &self,
        rule: Rule,
        size: Size,
        seed: u64,
        index: u64,
    ) -> Result<Cube, Error> {
        let cube = self.tree(size, rule).draw(seed, index);
        if !rule.allows(&cube.stickers()) {
            return Err(Error::Internal(format!("{} has equal neighbours", cube.facelets())));
        }
        Ok(cube)
    }

    pub(crate) fn scramble_of(&self, cube: Cube) -> Result<Scramble, Error> {
        // With a strict length and one thread, the clock has no say, so the moves are reproducible too.
        let options = SolveOptions {
            max_length: Some(USUAL_LENGTH),
            threads: Some(NonZeroUsize::MIN),
            ..SolveOptions::default()
        };
        let solution = self.solve(&cube, &options, &Cancel::default(), &mut |_| ())?;
        Ok(Scramble { turns: solution.turns.into_iter().rev().map(Turn::inverse).collect(), cube })
    }
}
