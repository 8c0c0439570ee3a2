//! Numbering whatever a function says of a cube, and tabling what steps and symmetries do to it.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::hash::Hash;

use super::Shelf;
use crate::TableError;
use crate::reduction::layout::Orbit;
use crate::reduction::pieces::Pieces;
use crate::reduction::step::Step;

/// Some aspect of a cube. After a step, it must depend only on what it was before.
#[derive(Clone, Copy)]
pub(in crate::reduction) struct Key {
    /// The orbits that it looks at.
    pub orbits: &'static [Orbit],
    pub of: fn(&Pieces) -> u64,
}

/// A change of a cube that keeps its distance from a goal.
pub(in crate::reduction) type Likeness = Box<dyn Fn(&Pieces) -> Pieces>;

/// One cube for each key that some steps lead to.
pub(in crate::reduction) fn closure<K: Hash + Eq>(
    mut cubes: Vec<Pieces>,
    steps: &[Step],
    key: impl Fn(&Pieces) -> K,
) -> Vec<Pieces> {
    let mut seen = HashSet::new();
    cubes.retain(|cube| seen.insert(key(cube)));
    // Repeats of a quarter turn make the other turns of its layers.
    let is_needed = |step: &&Step| {
        step.quarters() == 1
            || step.is_half() && !steps.contains(&Step::new(step.face(), step.width(), 1))
    };
    let steps = Vec::from_iter(steps.iter().filter(is_needed));
    let mut next = 0;
    while let Some(&cube) = cubes.get(next) {
        cubes.extend(steps.iter().map(|&&step| cube.after(step)).filter(|it| seen.insert(key(it))));
        next += 1;
    }
    cubes
}

/// The values of a key, numbered in order.
#[derive(Clone, Copy)]
pub(in crate::reduction) struct Coordinate<'a> {
    pub key: Key,
    values: &'a [u64],
    /// A row for each value, with an entry for each step.
    moves: &'a [u16],
    steps: usize,
    /// A row for each value, with an entry for each likeness.
    images: &'a [u16],
    likenesses: usize,
}

impl<'a> Coordinate<'a> {
    /// The values that some steps reach from solved.
    pub fn on(
        shelf: &mut Shelf<'a>,
        key: Key,
        steps: &[Step],
        likenesses: &[Likeness],
    ) -> Result<Coordinate<'a>, TableError> {
        let cubes = LazyCell::new(|| {
            let mut cubes = closure(vec![Pieces::solved(key.orbits)], steps, key.of);
            cubes.sort_by_cached_key(key.of);
            cubes
        });
        let values = shelf.keep(|| cubes.iter().map(key.of).collect())?;
        let number = |cube: Pieces| {
            values.binary_search(&(key.of)(&cube)).expect("a coordinate is closed") as u16
        };
        let moves = shelf.keep(|| {
            cubes.iter().flat_map(|cube| steps.iter().map(|&it| number(cube.after(it)))).collect()
        })?;
        let images = shelf.keep(|| {
            cubes.iter().flat_map(|cube| likenesses.iter().map(|it| number(it(cube)))).collect()
        })?;
        let (steps, likenesses) = (steps.len(), likenesses.len());
        Ok(Coordinate { key, values, moves, steps, images, likenesses })
    }

    pub fn size(&self) -> usize {
        self.values.len()
    }

    /// None if the steps cannot reach the cube's value.
    pub fn of(&self, cube: &Pieces) -> Option<u16> {
        self.values.binary_search(&(self.key.of)(cube)).ok().map(|at| at as u16)
    }

    /// The value after each step.
    #[inline]
    pub fn after(&self, value: u16) -> &'a [u16] {
        &self.moves[usize::from(value) * self.steps..][..self.steps]
    }

    #[inline]
    pub fn image(&self, value: u16, likeness: usize) -> u16 {
        self.images[usize::from(value) * self.likenesses + likeness]
    }
}
