//! A table over which of an orbit's 24 slots hold pieces of some kind.

use std::cell::OnceCell;

use super::{BATCH, Gauge, Reading};
use crate::TableError;
use crate::reduction::layout::{LAYOUT, Orbit};
use crate::reduction::pieces::Pieces;
use crate::reduction::step::Step;
use crate::reduction::tables::{Distances, Filling, Shelf, Space};

/// What some steps do to a set of slots. Each of its three bytes has a row of images.
#[derive(Clone, Copy)]
pub(in crate::reduction) struct MaskMoves<'a> {
    rows: &'a [u32],
    step_count: usize,
}

impl<'a> MaskMoves<'a> {
    pub fn on(shelf: &mut Shelf<'a>, orbit: Orbit, steps: &[Step]) -> Result<Self, TableError> {
        let image = |mask: u32, step: &Step| {
            let sources = LAYOUT.sources[step.index()][orbit as usize];
            sources.iter().rev().fold(0, |image, source| image << 1 | mask >> source & 1)
        };
        let masks = (0..3 * 256u32).map(|row| (row % 256) << (row / 256 * 8));
        let rows = shelf.keep(|| {
            masks.flat_map(|mask| steps.iter().map(move |it| image(mask, it))).collect()
        })?;
        Ok(MaskMoves { rows, step_count: steps.len() })
    }

    #[inline(always)]
    fn row(&self, mask: u32, byte: usize) -> &'a [u32] {
        &self.rows[(256 * byte + (mask >> (8 * byte) & 255) as usize) * self.step_count..]
            [..self.step_count]
    }

    #[inline]
    pub fn after(&self, mask: u32, step: usize) -> u32 {
        self.row(mask, 0)[step] | self.row(mask, 1)[step] | self.row(mask, 2)[step]
    }

    #[inline(always)]
    pub fn after_each(&self, mask: u32, images: &mut [u32]) {
        let rows = self.row(mask, 0).iter().zip(self.row(mask, 1)).zip(self.row(mask, 2));
        for (image, ((low, middle), high)) in images.iter_mut().zip(rows) {
            *image = low | middle | high;
        }
    }
}

const HALF: usize = 1 << 12;

/// Numbers the masks that have a given count of bits, in order.
#[derive(Clone, Copy)]
struct Ranking<'a> {
    moves: MaskMoves<'a>,
    count: u32,
    /// What the low twelve bits add to the number, and what the high twelve add.
    ranks: &'a [[u32; 2]; HALF],
}

impl Ranking<'_> {
    fn ranks(count: u32) -> Vec<[u32; 2]> {
        let mut with_count = [0; 25];
        let mut ranks = Vec::from_iter((0..HALF).map(|low| {
            with_count[low.count_ones() as usize] += 1;
            [with_count[low.count_ones() as usize] - 1, 0]
        }));
        let mut before = 0;
        for (high, rank) in ranks.iter_mut().enumerate() {
            rank[1] = before;
            before +=
                count.checked_sub(high.count_ones()).map_or(0, |rest| with_count[rest as usize]);
        }
        ranks
    }

    #[inline(always)]
    fn index(&self, mask: u32) -> u32 {
        self.ranks[mask as usize % HALF][0] + self.ranks[mask as usize / HALF % HALF][1]
    }

    #[inline(always)]
    fn indices_after(&self, mask: u32, indices: &mut [u32]) {
        self.moves.after_each(mask, indices);
        indices.iter_mut().for_each(|index| *index = self.index(*index));
    }
}

struct AllMasks<'a>(Ranking<'a>, OnceCell<Vec<u32>>);

impl Space for AllMasks<'_> {
    fn size(&self) -> usize {
        self.0.index((1 << 24) - (1 << (24 - self.0.count))) as usize + 1
    }

    fn step_count(&self) -> usize {
        self.0.moves.step_count
    }

    #[inline]
    fn neighbours(&self, index: usize, neighbours: &mut [u32]) {
        let all = || (0..1u32 << 24).filter(|mask| mask.count_ones() == self.0.count).collect();
        self.0.indices_after(self.1.get_or_init(all)[index], neighbours);
    }
}

pub(in crate::reduction) struct Masks<'a> {
    steps: Vec<Step>,
    mask: fn(&Pieces) -> u32,
    ranking: Ranking<'a>,
    distances: Distances<'a>,
}

impl<'a> Masks<'a> {
    pub fn on(
        shelf: &mut Shelf<'a>,
        orbit: Orbit,
        mask: fn(&Pieces) -> u32,
        steps: &[Step],
        goals: &[u32],
        sweeps: usize,
    ) -> Result<Masks<'a>, TableError> {
        let (moves, count) = (MaskMoves::on(shelf, orbit, steps)?, goals[0].count_ones());
        let ranks =
            shelf.keep(|| Ranking::ranks(count))?.try_into().map_err(|_| TableError::WrongSize)?;
        let ranking = Ranking { moves, count, ranks };
        let (space, filling) = (AllMasks(ranking, OnceCell::new()), Filling::Smoothed { sweeps });
        let goals = || goals.iter().map(|&goal| ranking.index(goal)).collect();
        let distances = Distances::on(shelf, space, filling, goals)?;
        Ok(Masks { steps: steps.into(), mask, ranking, distances })
    }
}

impl Gauge for Masks<'_> {
    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn read(&self, cube: &Pieces) -> Option<Reading> {
        Some((self.mask)(cube).into())
    }

    fn after(&self, reading: Reading, step: usize) -> Reading {
        self.ranking.moves.after(reading as u32, step).into()
    }

    fn distance(&self, reading: Reading) -> u8 {
        self.distances.at(self.ranking.index(reading as u32) as usize)
    }

    fn distances_after(&self, readings: &[Reading], distances: &mut [u8]) {
        let indices = &mut [0; BATCH * Step::COUNT][..readings.len() * self.steps.len()];
        for (&reading, row) in readings.iter().zip(indices.chunks_exact_mut(self.steps.len())) {
            self.ranking.indices_after(reading as u32, row);
            row.iter().for_each(|&index| self.distances.prefetch(index as usize));
        }
        self.distances.at_each(indices, distances);
    }
}
