//! A table over up to three coordinates. Symmetry reduces the first to its classes.

use std::array::from_fn;

use super::{BATCH, Gauge, Reading};
use crate::TableError;
use crate::reduction::pieces::Pieces;
use crate::reduction::step::Step;
use crate::reduction::tables::{
    Coordinate, Distances, Filling, Key, Likeness, Shelf, Space, closure,
};

pub(in crate::reduction) struct ProductPlan<'a, const N: usize> {
    pub keys: [Key; N],
    pub steps: &'a [Step],
    /// The goal is whatever these steps can solve.
    pub later_steps: &'a [Step],
    /// A solved cube is also so after these, as is one that has no fixed centres after a rotation.
    pub also_solved: &'a [Likeness],
    /// A group, or none.
    pub likenesses: &'a [Likeness],
    pub filling: Filling,
}

impl<'a, const N: usize> ProductPlan<'a, N> {
    /// A table whose goal is the solved cube, and that uses no symmetry.
    pub fn new(keys: [Key; N], steps: &'a [Step], filling: Filling) -> Self {
        ProductPlan { keys, steps, later_steps: &[], also_solved: &[], likenesses: &[], filling }
    }
}

#[derive(Clone, Copy)]
struct Numbering<'a, const N: usize> {
    coordinates: [Coordinate<'a>; N],
    step_count: usize,
    /// For each value of the first coordinate: its class, and a likeness that takes it to the
    /// class's representative. Without likenesses, this and the next are empty.
    classes: &'a [[u16; 2]],
    representatives: &'a [u16],
    /// For each class, the further likenesses that leave its representative as it is.
    stabilisers: &'a [[u8; 16]],
}

const NO_MORE: u8 = u8::MAX;

impl<const N: usize> Numbering<'_, N> {
    #[inline(always)]
    fn index(&self, values: [u16; N]) -> usize {
        if self.classes.is_empty() {
            return self.joined(values[0], |at| values[at]);
        }
        let [class, likeness] = self.classes[usize::from(values[0])];
        self.joined(class, |at| self.coordinates[at].image(values[at], likeness.into()))
    }

    #[inline(always)]
    fn joined(&self, first: u16, value: impl Fn(usize) -> u16) -> usize {
        (1..N).fold(first.into(), |index, at| {
            index * self.coordinates[at].size() + usize::from(value(at))
        })
    }

    /// The first is a class.
    #[inline(always)]
    fn split(&self, index: usize) -> [u16; N] {
        let (mut values, mut index) = ([0; N], index as u32);
        for at in (1..N).rev() {
            let size = self.coordinates[at].size() as u32;
            (values[at], index) = ((index % size) as u16, index / size);
        }
        values[0] = index as u16;
        values
    }

    #[inline(always)]
    fn indices_after(&self, values: [u16; N], indices: &mut [u32]) {
        let rows: [&[u16]; N] =
            from_fn(|at| &self.coordinates[at].after(values[at])[..indices.len()]);
        for (step, index) in indices.iter_mut().enumerate() {
            *index = self.index(from_fn(|at| rows[at][step])) as u32;
        }
    }

    fn values(&self, cube: &Pieces) -> Option<[u16; N]> {
        let mut values = [0; N];
        for (value, coordinate) in values.iter_mut().zip(&self.coordinates) {
            *value = coordinate.of(cube)?;
        }
        Some(values)
    }
}

impl<const N: usize> Space for Numbering<'_, N> {
    fn size(&self) -> usize {
        let first = if self.classes.is_empty() {
            self.coordinates[0].size()
        } else {
            self.representatives.len()
        };
        self.coordinates[1..].iter().fold(first, |size, it| size * it.size())
    }

    fn step_count(&self) -> usize {
        self.step_count
    }

    #[inline]
    fn neighbours(&self, index: usize, neighbours: &mut [u32]) {
        let mut values = self.split(index);
        values[0] = self.representatives.get(usize::from(values[0])).copied().unwrap_or(values[0]);
        self.indices_after(values, neighbours);
    }

    #[inline]
    fn twins(&self, index: usize, found: &mut impl FnMut(usize)) {
        let values = self.split(index);
        let stabiliser = self.stabilisers.get(usize::from(values[0])).into_iter().flatten();
        for &likeness in stabiliser.take_while(|&&it| it != NO_MORE) {
            found(
                self.joined(values[0], |at| {
                    self.coordinates[at].image(values[at], likeness.into())
                }),
            );
        }
    }
}

pub(in crate::reduction) struct Product<'a, const N: usize> {
    steps: Vec<Step>,
    numbering: Numbering<'a, N>,
    distances: Distances<'a>,
}

impl<'a, const N: usize> Product<'a, N> {
    pub fn on(shelf: &mut Shelf<'a>, plan: ProductPlan<N>) -> Result<Self, TableError> {
        let mut coordinates = Vec::new();
        for key in plan.keys {
            coordinates.push(Coordinate::on(shelf, key, plan.steps, plan.likenesses)?);
        }
        let (first, likenesses) = (coordinates[0], 0..plan.likenesses.len());
        let least = |value| likenesses.clone().map(|it| (first.image(value, it), it as u16)).min();
        let values = (0..first.size()).map(|value| value as u16);
        let representatives = shelf.keep(|| {
            values.clone().filter(|&value| least(value).is_some_and(|it| it.0 == value)).collect()
        })?;
        let classes = shelf.keep(|| {
            let class = |least| representatives.partition_point(|&it| it < least) as u16;
            values.clone().filter_map(least).map(|(least, by)| [class(least), by]).collect()
        })?;
        let stabilisers = shelf.keep(|| {
            Vec::from_iter(representatives.iter().map(|&value| {
                let mut keeping =
                    likenesses.clone().skip(1).filter(|&it| first.image(value, it) == value);
                from_fn(|_| keeping.next().map_or(NO_MORE, |it| it as u8))
            }))
        })?;
        let (coordinates, step_count) = (from_fn(|at| coordinates[at]), plan.steps.len());
        let numbering =
            Numbering { coordinates, step_count, classes, representatives, stabilisers };
        let distances = Distances::on(shelf, numbering, plan.filling, || {
            let solved = Pieces::solved(&plan.keys.map(|key| key.orbits).concat());
            let seeds = plan.also_solved.iter().map(|it| it(&solved)).chain([solved]);
            let goals = closure(seeds.collect(), plan.later_steps, |cube| {
                plan.keys.map(|key| (key.of)(cube))
            });
            goals
                .iter()
                .filter_map(|goal| numbering.values(goal))
                .map(|it| numbering.index(it) as u32)
                .collect()
        })?;
        Ok(Product { steps: plan.steps.into(), numbering, distances })
    }

    pub fn size(&self) -> usize {
        self.numbering.size()
    }

    pub fn values(&self, cube: &Pieces) -> Option<[u16; N]> {
        self.numbering.values(cube)
    }

    /// Each coordinate's value after each step.
    #[inline(always)]
    pub fn rows(&self, values: [u16; N]) -> [&[u16]; N] {
        from_fn(|at| self.numbering.coordinates[at].after(values[at]))
    }

    #[inline(always)]
    pub fn index(&self, values: [u16; N]) -> usize {
        self.numbering.index(values)
    }

    pub fn index_after(&self, index: usize, step: usize) -> usize {
        let neighbours = &mut [0; Step::COUNT][..=step];
        self.numbering.neighbours(index, neighbours);
        neighbours[step] as usize
    }

    pub fn distance_of(&self, values: [u16; N]) -> u8 {
        self.distances.at(self.index(values))
    }

    /// The steps that leave it within a distance of the goal, as bits.
    #[inline(always)]
    pub fn steps_within(&self, values: [u16; N], distance: u8) -> u32 {
        let indices = &mut [0; 32][..self.steps.len()];
        self.numbering.indices_after(values, indices);
        let is_near = |index: u32| self.distances.at(index as usize) <= distance;
        indices.iter().rev().fold(0, |near, &index| near << 1 | u32::from(is_near(index)))
    }
}

fn packed<const N: usize>(values: [u16; N]) -> Reading {
    values.iter().rev().fold(0u64, |all, &value| all << 16 | u64::from(value)).into()
}

fn unpacked<const N: usize>(reading: Reading) -> [u16; N] {
    from_fn(|at| (reading as u64 >> (16 * at)) as u16)
}

impl<const N: usize> Gauge for Product<'_, N> {
    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn read(&self, cube: &Pieces) -> Option<Reading> {
        self.numbering.values(cube).map(packed)
    }

    fn after(&self, reading: Reading, step: usize) -> Reading {
        let values: [u16; N] = unpacked(reading);
        packed::<N>(from_fn(|at| self.numbering.coordinates[at].after(values[at])[step]))
    }

    fn distance(&self, reading: Reading) -> u8 {
        self.distance_of(unpacked(reading))
    }

    fn distances_after(&self, readings: &[Reading], distances: &mut [u8]) {
        let indices = &mut [0; BATCH * Step::COUNT][..readings.len() * self.steps.len()];
        for (&reading, row) in readings.iter().zip(indices.chunks_exact_mut(self.steps.len())) {
            self.numbering.indices_after(unpacked(reading), row);
            row.iter().for_each(|&index| self.distances.prefetch(index as usize));
        }
        self.distances.at_each(indices, distances);
    }
}
