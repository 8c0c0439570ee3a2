//! Picking the lowest of many costs without sorting them.

use super::phase::COST_LIMIT;

/// Hands out the places of some costs from the lowest up, a batch at a time.
pub(super) struct Cheapest<'a> {
    costs: &'a [u16],
    counts: Vec<u32>,
    /// All below this cost have been handed out.
    floor: usize,
}

impl<'a> Cheapest<'a> {
    /// Those from the limit up are never handed out.
    pub fn new(costs: &'a [u16]) -> Cheapest<'a> {
        let mut counts = vec![0; 2 * COST_LIMIT];
        costs.iter().for_each(|&cost| counts[usize::from(cost) % (2 * COST_LIMIT)] += 1);
        Cheapest { costs, counts, floor: 0 }
    }

    /// At most so many, unless more have one cost. They are in the order of their places.
    pub fn next(&mut self, wanted: usize) -> Option<Vec<u32>> {
        let (floor, mut total) = (self.floor as u16, 0);
        while self.floor < COST_LIMIT
            && (total == 0 || total + self.counts[self.floor] as usize <= wanted)
        {
            total += self.counts[self.floor] as usize;
            self.floor += 1;
        }
        let (mut batch, span) = (Vec::with_capacity(total), self.floor as u16 - floor);
        for (costs, first) in self.costs.chunks(64).zip((0..).step_by(64)) {
            // The tests compile to vector instructions, and a product gathers eight of them as bits.
            let mut tests = [0u8; 64];
            tests
                .iter_mut()
                .zip(costs)
                .for_each(|(test, cost)| *test = (cost.wrapping_sub(floor) < span).into());
            let eights = tests
                .as_chunks()
                .0
                .iter()
                .map(|&it| u64::from_le_bytes(it).wrapping_mul(0x0102_0408_1020_4080) >> 56);
            let mut chosen = eights.rev().fold(0, |all, eight| all << 8 | eight);
            while chosen != 0 {
                batch.push(first + chosen.trailing_zeros());
                chosen &= chosen - 1;
            }
        }
        (total > 0).then_some(batch)
    }
}
