//! Uniformly random cubes, and the moves that lead to them.

use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_count::Rule;
use untwist_cube::{Cube, Size, Turn};

use crate::solving::USUAL_LENGTH;
use crate::{Cancel, Engine, Error, SolveOptions};

/// A random cube.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

    /// The same, drawn uniformly from the cubes that have no equal neighbours.
    pub fn scramble_without_equal_neighbours(
        &self,
        size: Size,
        seed: u64,
        index: u64,
    ) -> Result<Scramble, Error> {
        self.scramble_of(self.cube_without_equal_neighbours(size, seed, index)?)
    }

    /// The cube of that scramble, without the work of finding its moves.
    pub fn cube_without_equal_neighbours(
        &self,
        size: Size,
        seed: u64,
        index: u64,
    ) -> Result<Cube, Error> {
        self.cube_keeping(Rule::Sides, size, seed, index)
    }

    /// As [`Engine::scramble_without_equal_neighbours`], under either rule.
    pub fn scramble_keeping(
        &self,
        rule: Rule,
        size: Size,
        seed: u64,
        index: u64,
    ) -> Result<Scramble, Error> {
        self.scramble_of(self.cube_keeping(rule, size, seed, index)?)
    }

    /// As [`Engine::cube_without_equal_neighbours`], under either rule.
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
