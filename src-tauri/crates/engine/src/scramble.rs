//! Uniformly random cubes, and the moves that lead to them.

use std::num::NonZeroUsize;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_count::{Population, Rule};
use untwist_cube::algorithm::inverse;
use untwist_cube::{
    Ability, Cube, Move, Orientation, Puzzle, Reach, Size, Stickers, Turn, notation,
};

use crate::input::cube_in_colours;
use crate::solving::USUAL_LENGTH;
use crate::{Cancel, Engine, Error, SolveOptions, facelets, require};

/// A random cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scramble {
    /// The turns that make it from solved.
    pub turns: Vec<Turn>,
    /// The cube.
    pub cube: Cube,
}

impl Scramble {
    /// Its turns, as moves.
    pub fn moves(&self) -> Vec<Move> {
        self.turns.iter().map(|&turn| turn.into()).collect()
    }
}

/// The random choices for one place in a seed's list.
pub(crate) fn stream(seed: u64, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

pub(crate) fn random_cube(size: Size, seed: u64, index: u64) -> Cube {
    Cube::random(size, &mut stream(seed, index))
}

/// Seven lines, each of five pairs and a turn of the top that goes the way of the move before it.
fn megaminx_moves(puzzle: Puzzle, rng: &mut ChaCha8Rng) -> Vec<Move> {
    let line = notation::parse(&format!("{} U", "R++ D++ ".repeat(5)), puzzle).unwrap_or_default();
    let mut is_inverted = false;
    let step = |at: usize| {
        if !(at + 1).is_multiple_of(line.len()) {
            is_inverted = rng.random();
        }
        if is_inverted { line[at % line.len()].inverse() } else { line[at % line.len()] }
    };
    (0..7 * line.len()).map(step).collect()
}

/// Random moves, as the WCA's scrambles of large cubes and of the Megaminx have them. On a cube they
/// turn outer blocks, and none could be joined with an earlier one.
pub fn random_moves(puzzle: Puzzle, seed: u64) -> Vec<Move> {
    let (definition, mut rng) = (puzzle.definition(), ChaCha8Rng::seed_from_u64(seed));
    if puzzle.cube_side().is_none() {
        return megaminx_moves(puzzle, &mut rng);
    }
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

    /// Moves that make these stickers from solved, held the same way where their colours allow.
    pub fn set_up_of(&self, stickers: &Stickers) -> Result<Vec<Move>, Error> {
        let (turns, solved) = (self.turns_to(stickers)?, Stickers::solved(stickers.puzzle()));
        let mut ways =
            Orientation::all(stickers.puzzle()).map(|it| [it.rotations(), &turns].concat());
        Ok(ways.find(|way| solved.after(way) == *stickers).unwrap_or(turns))
    }

    /// Turns that make a puzzle like this one, if it is solved at once. Any tips come last.
    pub fn turns_to(&self, stickers: &Stickers) -> Result<Vec<Move>, Error> {
        if !stickers.puzzle().can(Ability::Exhaust) {
            return Ok(self.scramble_of(cube_in_colours(stickers)?)?.moves());
        }
        let solution = self.solve_exhaustively(stickers, &SolveOptions::default())?.turns;
        let (turns, tips) = solution.split_at(solution.partition_point(|it| !it.is_tip()));
        Ok(inverse(turns).into_iter().chain(tips.iter().map(|tip| tip.inverse())).collect())
    }

    /// The same for a large cube, which may have to wait for its tables.
    pub fn large_turns_to(&self, stickers: &Stickers) -> Result<Vec<Move>, Error> {
        let solution =
            self.solve_large(stickers, &SolveOptions::default(), &Cancel::default(), &mut |_| ())?;
        Ok(inverse(&solution.turns))
    }

    /// One of a seed's list of states with no equal sides, for a puzzle other than the 2x2 and the
    /// 3x3. A Pyraminx or a Skewb is drawn uniformly, and a large cube nearly so.
    pub fn state_with_no_equal_sides(
        &self,
        puzzle: Puzzle,
        seed: u64,
        index: u64,
    ) -> Result<Stickers, Error> {
        let is_allowed = |it: &Stickers| {
            puzzle
                .model()
                .neighbours()
                .iter()
                .all(|&(one, other)| it.colours()[one] != it.colours()[other])
        };
        if puzzle.can(Ability::Exhaust) {
            let mut rng = stream(seed, index);
            loop {
                let stickers = self.random_state(puzzle, &mut rng)?;
                if is_allowed(&stickers) {
                    return Ok(stickers);
                }
            }
        }
        require(puzzle, Ability::Estimate)?;
        let stickers = Population::new(puzzle).draw(seed, index);
        let fault = || Error::Internal(format!("{} breaks a rule", facelets(&stickers)));
        stickers.named_by_faces().filter(is_allowed).ok_or_else(fault)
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
