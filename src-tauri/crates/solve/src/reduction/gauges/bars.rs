//! How many obliques lack a partner from the same axis, in the bar that they share.

use super::{Gauge, MaskMoves, Reading};
use crate::reduction::layout::Orbit;
use crate::reduction::pieces::Pieces;
use crate::reduction::step::Step;

pub(in crate::reduction) struct Bars<'a> {
    pub steps: &'a [Step],
    /// Two of the orbits that make up a bar.
    pub orbits: [(Orbit, MaskMoves<'a>); 2],
    pub axis: usize,
}

#[inline(always)]
fn distance(first: u32, second: u32) -> u8 {
    // Mismatches come in twos.
    8 * (first ^ second).count_ones() as u8
}

impl Gauge for Bars<'_> {
    fn steps(&self) -> &[Step] {
        self.steps
    }

    fn read(&self, cube: &Pieces) -> Option<Reading> {
        let [first, second] =
            self.orbits.map(|(orbit, _)| Reading::from(cube.of_axis(orbit, self.axis)));
        Some(first | second << 32)
    }

    fn after(&self, reading: Reading, step: usize) -> Reading {
        let after =
            |at: usize| Reading::from(self.orbits[at].1.after((reading >> (32 * at)) as u32, step));
        after(0) | after(1) << 32
    }

    fn distance(&self, reading: Reading) -> u8 {
        distance(reading as u32, (reading >> 32) as u32)
    }

    fn distances_after(&self, readings: &[Reading], distances: &mut [u8]) {
        let (mut firsts, mut seconds) = ([0; Step::COUNT], [0; Step::COUNT]);
        for (&reading, row) in readings.iter().zip(distances.chunks_exact_mut(Step::COUNT)) {
            self.orbits[0].1.after_each(reading as u32, &mut firsts);
            self.orbits[1].1.after_each((reading >> 32) as u32, &mut seconds);
            (0..Step::COUNT).for_each(|step| row[step] = distance(firsts[step], seconds[step]));
        }
    }
}
