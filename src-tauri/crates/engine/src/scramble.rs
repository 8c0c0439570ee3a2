//! Uniformly random cubes, and the moves that lead to them.

use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_count::Rule;
use untwist_cube::{Cube, Move, Size, Stickers, Turn};

use crate::input::check_colours;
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
        let turns = self.scramble_of(check_colours(stickers)?)?.turns;
        let after = |hold: &Vec<Move>| {
            Vec::from_iter(hold.iter().copied().chain(turns.iter().map(|&turn| turn.into())))
        };
        let mut ways = Move::rotations_to_every_hold().iter().map(after);
        let solved = Stickers::solved(stickers.size());
        Ok(ways.find(|way| solved.after(way) == *stickers).unwrap_or_else(|| after(&Vec::new())))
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
