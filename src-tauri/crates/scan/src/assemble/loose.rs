//! The likeliest way to place a large cube's wings and centres. No law ties them to other pieces,
//! so each orbit is an assignment problem, which the Hungarian method solves.

use std::array::from_fn;

use untwist_cube::Puzzle;
use untwist_cube::puzzle::Orbit;

use crate::colour::Costs;
use crate::ranking::lesser;

const COUNT: usize = 24;

/// For each slot, the cost of each piece.
type Table = [[f32; COUNT]; COUNT];

pub(super) struct LooseOrbit {
    slots: &'static [Vec<usize>],
    /// The face whose colour each piece shows on each side. A centre has only the first.
    faces: [[usize; 2]; COUNT],
}

/// An orbit with its cheapest assignment.
pub(super) struct Assigned<'a> {
    orbit: &'a LooseOrbit,
    pub cost: f32,
    /// How much more it costs at least to have each piece in each slot.
    excess: Table,
}

impl LooseOrbit {
    pub fn of(orbit: &'static Orbit, size: Puzzle) -> Option<LooseOrbit> {
        let face =
            |piece: usize, side: usize| orbit.slots[piece][side % orbit.sides()] / size.per_face();
        (!orbit.is_turnable && orbit.slots.len() == COUNT).then(|| LooseOrbit {
            slots: &orbit.slots,
            faces: from_fn(|piece| from_fn(|side| face(piece, side))),
        })
    }

    fn costs_in(&self, slot: &[usize], evidence: &[Costs]) -> [f32; COUNT] {
        let [first, second] =
            [0, 1].map(|side| slot.get(side).map_or([0.0; 6], |&at| evidence[at]));
        self.faces.map(|faces| first[faces[0]] + second[faces[1]])
    }

    /// Every slot needs its best piece at least, and then every wing needs a slot.
    pub fn bound(&self, evidence: &[Costs]) -> f32 {
        if self.slots[0].len() == 1 {
            return self
                .slots
                .iter()
                .map(|slot| evidence[slot[0]].into_iter().fold(f32::INFINITY, lesser))
                .sum();
        }
        let (mut bound, mut of_pieces) = (0.0, [f32::INFINITY; COUNT]);
        for slot in self.slots {
            let costs = self.costs_in(slot, evidence);
            let least = costs.into_iter().fold(f32::INFINITY, lesser);
            of_pieces
                .iter_mut()
                .zip(costs)
                .for_each(|(excess, cost)| *excess = lesser(*excess, cost - least));
            bound += least;
        }
        bound + of_pieces.iter().sum::<f32>()
    }

    pub fn assigned(&self, evidence: &[Costs]) -> Assigned<'_> {
        let costs: Table = from_fn(|slot| self.costs_in(&self.slots[slot], evidence));
        let (holders, reduced) = cheapest(&costs);
        // A slot that takes another's piece sets off a chain of takings, which ends with its own.
        let mut chains: Table = from_fn(|piece| reduced[holders[piece]]);
        for through in 0..COUNT {
            for from in 0..COUNT {
                chains[from] =
                    from_fn(|to| chains[from][to].min(chains[from][through] + chains[through][to]));
            }
        }
        let mut excess = reduced;
        for (own, &slot) in holders.iter().enumerate() {
            (0..COUNT).for_each(|piece| excess[slot][piece] += chains[piece][own]);
        }
        Assigned {
            orbit: self,
            cost: (0..COUNT).map(|piece| costs[holders[piece]][piece]).sum(),
            excess,
        }
    }
}

impl Assigned<'_> {
    /// Fills in its stickers, given what the likeliest whole cube costs.
    pub fn marginals(&self, best: f32, marginals: &mut [Costs]) {
        for (slot, excess) in self.orbit.slots.iter().zip(&self.excess) {
            for (faces, excess) in self.orbit.faces.iter().zip(excess) {
                for (&at, &face) in slot.iter().zip(faces) {
                    marginals[at][face] = marginals[at][face].min(best + excess);
                }
            }
        }
    }
}

/// The slot of each piece, and the costs reduced so that none is negative and those chosen are 0.
fn cheapest(costs: &Table) -> ([usize; COUNT], Table) {
    let (mut of_slots, mut of_pieces) = ([0.0; COUNT], [0.0; COUNT]);
    let mut holders = [None; COUNT];
    for new in 0..COUNT {
        // Dijkstra's search for the cheapest chain of takings that ends with a free piece.
        let (mut gaps, mut before, mut is_reached) =
            ([f32::INFINITY; COUNT], [None; COUNT], [false; COUNT]);
        let (mut taker, mut last) = (Some(new), None);
        while let Some(slot) = taker {
            let mut nearest: Option<usize> = None;
            for piece in (0..COUNT).filter(|&piece| !is_reached[piece]) {
                let gap = costs[slot][piece] - of_slots[slot] - of_pieces[piece];
                if gap < gaps[piece] {
                    (gaps[piece], before[piece]) = (gap, last);
                }
                nearest = nearest.filter(|&it| gaps[it] <= gaps[piece]).or(Some(piece));
            }
            let Some(nearest) = nearest else { break };
            let gap = gaps[nearest];
            of_slots[new] += gap;
            for piece in 0..COUNT {
                match holders[piece].filter(|_| is_reached[piece]) {
                    Some(holder) => {
                        (of_slots[holder], of_pieces[piece]) =
                            (of_slots[holder] + gap, of_pieces[piece] - gap)
                    }
                    None => gaps[piece] -= gap,
                }
            }
            (is_reached[nearest], taker, last) = (true, holders[nearest], Some(nearest));
        }
        while let Some(piece) = last {
            last = before[piece];
            holders[piece] = last.map_or(Some(new), |earlier: usize| holders[earlier]);
        }
    }
    let reduced = from_fn(|slot| {
        from_fn(|piece| (costs[slot][piece] - of_slots[slot] - of_pieces[piece]).max(0.0))
    });
    (holders.map(|holder| holder.unwrap_or(0)), reduced)
}
