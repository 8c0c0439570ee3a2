//! The likeliest way to put each piece in a slot, by dynamic programming over the sets of pieces used.

use std::sync::{LazyLock, OnceLock};

use untwist_cube::pieces::{self, CORNER_FACES, EDGE_FACES};
use untwist_cube::{Face, Puzzle};

use super::listed::Listed;
use super::loose::LooseOrbit;
use crate::colour::Costs;
use crate::ranking::lesser;
use crate::size::{PUZZLES, is_flat, place_of};

/// A cube's chance of having been taken apart and put together wrongly, as a cost.
pub(super) const UNSOLVABLE_COST: f32 = 7.0;

/// For each sticker, the cost of the likeliest cube that has each face's colour there.
pub(super) type Marginals = Vec<Costs>;

/// For each orientation of a piece, the face whose colour it shows on each side.
type Turnings<const SIDES: usize> = [[usize; SIDES]; SIDES];

fn turnings<const SIDES: usize>(piece: [Face; SIDES]) -> Turnings<SIDES> {
    std::array::from_fn(|turned| {
        std::array::from_fn(|side| pieces::shown(piece, turned as u8, side).index())
    })
}

/// The corners or the edges. A state is the set of pieces in the first slots, the sum of their
/// orientations, and the parity of their order.
struct Orbit<'a, const SIDES: usize> {
    slots: &'static [[usize; SIDES]],
    pieces: &'static [Turnings<SIDES>],
    evidence: &'a [Costs],
}

impl<const SIDES: usize> Orbit<'_, SIDES> {
    const CLASSES: usize = 2 * SIDES;

    fn shown(&self, piece: usize, turned: usize, side: usize) -> usize {
        self.pieces[piece][turned][side]
    }

    fn cost(&self, slot: usize, piece: usize, turned: usize) -> f32 {
        (0..SIDES)
            .map(|side| self.evidence[self.slots[slot][side]][self.shown(piece, turned, side)])
            .sum()
    }

    /// Every slot needs its best piece at least, and then every piece needs a slot.
    fn bound(&self, enough: f32) -> f32 {
        let (mut bound, mut of_pieces) = (0.0, [f32::INFINITY; EDGE_FACES.len()]);
        let of_pieces = &mut of_pieces[..self.slots.len()];
        for slot in self.slots {
            let evidence = slot.map(|sticker| self.evidence[sticker]);
            let mut costs = [f32::INFINITY; EDGE_FACES.len()];
            for (least, turnings) in costs.iter_mut().zip(self.pieces) {
                for shown in turnings {
                    *least =
                        lesser(*least, (0..SIDES).map(|side| evidence[side][shown[side]]).sum());
                }
            }
            let least = costs.into_iter().fold(f32::INFINITY, lesser);
            of_pieces
                .iter_mut()
                .zip(costs)
                .for_each(|(excess, cost)| *excess = lesser(*excess, cost - least));
            bound += least;
            if bound > enough {
                return bound;
            }
        }
        bound + of_pieces.iter().sum::<f32>()
    }

    /// Visits every step from a state to the next, with its slot, piece and orientation, and its cost.
    fn steps(
        &self,
        sets: impl Iterator<Item = usize>,
        mut visit: impl FnMut(usize, usize, [usize; 3], f32),
    ) {
        let count = self.slots.len();
        let costs: Vec<f32> = (0..count * count * SIDES)
            .map(|at| self.cost(at / SIDES / count, at / SIDES % count, at % SIDES))
            .collect();
        for used in sets {
            let slot = used.count_ones() as usize;
            for piece in (0..count).filter(|piece| used >> piece & 1 == 0) {
                let inversions = (used >> piece).count_ones() as usize;
                for turned in 0..SIDES {
                    for class in 0..Self::CLASSES {
                        let next = (class / 2 + turned) % SIDES * 2 + (class + inversions) % 2;
                        let cost = costs[(slot * count + piece) * SIDES + turned];
                        visit(
                            used * Self::CLASSES + class,
                            (used | 1 << piece) * Self::CLASSES + next,
                            [slot, piece, turned],
                            cost,
                        );
                    }
                }
            }
        }
    }

    /// The least cost of reaching each state.
    fn forward(&self) -> Vec<f32> {
        let mut least = vec![f32::INFINITY; Self::CLASSES << self.slots.len()];
        least[0] = 0.0;
        self.steps(0..1 << self.slots.len(), |from, to, _, cost| {
            least[to] = least[to].min(least[from] + cost)
        });
        least
    }

    /// Fills in this orbit's stickers, given what it costs to end in each class.
    fn marginals(&self, forward: &[f32], ending: &[f32], marginals: &mut Marginals) {
        let count = self.slots.len();
        let mut to_go = vec![f32::INFINITY; forward.len() - ending.len()];
        to_go.extend(ending);
        let mut through = vec![[f32::INFINITY; SIDES]; count * count];
        self.steps((0..1 << count).rev(), |from, to, [slot, piece, turned], cost| {
            to_go[from] = to_go[from].min(cost + to_go[to]);
            let least = &mut through[slot * count + piece][turned];
            *least = least.min(forward[from] + cost + to_go[to]);
        });
        for (at, &cost) in through.as_flattened().iter().enumerate() {
            for (side, &sticker) in self.slots[at / SIDES / count].iter().enumerate() {
                let least =
                    &mut marginals[sticker][self.shown(at / SIDES % count, at % SIDES, side)];
                *least = least.min(cost);
            }
        }
    }
}

/// The slots of a cube's pieces.
struct Slots {
    corners: Vec<[usize; 3]>,
    /// The edges of a 3x3, or the middle ones of a larger cube.
    edges: Vec<[usize; 2]>,
    loose: Vec<LooseOrbit>,
}

impl Slots {
    fn of(size: Puzzle) -> &'static Slots {
        static ALL: [OnceLock<Slots>; PUZZLES] = [const { OnceLock::new() }; _];
        ALL[place_of(size)].get_or_init(|| {
            let orbits = size.model().orbits().iter();
            let turnable =
                orbits.clone().filter(|orbit| orbit.is_turnable).flat_map(|it| &it.slots);
            Slots {
                corners: turnable.clone().filter_map(|slot| slot[..].try_into().ok()).collect(),
                edges: turnable.filter_map(|slot| slot[..].try_into().ok()).collect(),
                loose: orbits.filter_map(|orbit| LooseOrbit::of(orbit, size)).collect(),
            }
        })
    }
}

fn orbits(size: Puzzle, evidence: &[Costs]) -> (Orbit<'_, 3>, Orbit<'_, 2>) {
    static CORNERS: LazyLock<[Turnings<3>; 8]> = LazyLock::new(|| CORNER_FACES.map(turnings));
    static EDGES: LazyLock<[Turnings<2>; 12]> = LazyLock::new(|| EDGE_FACES.map(turnings));
    let Slots { corners, edges, .. } = Slots::of(size);
    (
        Orbit { slots: corners, pieces: &*CORNERS, evidence },
        Orbit { slots: edges, pieces: &*EDGES, evidence },
    )
}

fn centres_cost(size: Puzzle, evidence: &[Costs]) -> f32 {
    size.model().centres().iter().enumerate().map(|(face, &at)| evidence[at][face]).sum()
}

/// A quick lower bound on the cost of any cube, which stops rising once it is past `enough`. The
/// evidence is for each face's colour.
pub(super) fn bound(size: Puzzle, evidence: &[Costs], enough: f32) -> f32 {
    if is_flat(size) {
        return Listed::of(size).bound(evidence, enough);
    }
    let (centres, (corners, edges)) = (centres_cost(size, evidence), orbits(size, evidence));
    if centres > enough {
        return centres;
    }
    let so_far = centres + corners.bound(enough - centres);
    let loose = Slots::of(size).loose.iter();
    loose.fold(so_far + edges.bound(enough - so_far), |sum, it| {
        if sum > enough { sum } else { sum + it.bound(evidence) }
    })
}

/// The marginals over all cubes of whole pieces, where one that cannot be solved costs more.
pub(super) fn marginals(size: Puzzle, evidence: &[Costs]) -> Marginals {
    if is_flat(size) {
        return Listed::of(size).marginals(evidence);
    }
    let (corners, edges) = orbits(size, evidence);
    let (of_corners, of_edges) = (corners.forward(), edges.forward());
    let (corner_ends, edge_ends) =
        (&of_corners[of_corners.len() - 6..], &of_edges[of_edges.len() - 4..]);
    let loose = Vec::from_iter(Slots::of(size).loose.iter().map(|orbit| orbit.assigned(evidence)));
    let others = centres_cost(size, evidence) + loose.iter().map(|it| it.cost).sum::<f32>();
    let joint = |corner: usize, edge: usize| {
        let is_solvable = corner < 2 && edge < 2 && (corner == edge || edges.slots.is_empty());
        others + if is_solvable { 0.0 } else { UNSOLVABLE_COST }
    };
    let least = |costs: &mut dyn Iterator<Item = f32>| costs.fold(f32::INFINITY, f32::min);
    let for_corners: [f32; 6] = std::array::from_fn(|corner| {
        least(&mut (0..4).map(|edge| edge_ends[edge] + joint(corner, edge)))
    });
    let for_edges: [f32; 4] = std::array::from_fn(|edge| {
        least(&mut (0..6).map(|corner| corner_ends[corner] + joint(corner, edge)))
    });

    let mut marginals = vec![[f32::INFINITY; 6]; size.sticker_count()];
    corners.marginals(&of_corners, &for_corners, &mut marginals);
    edges.marginals(&of_edges, &for_edges, &mut marginals);
    let best = least(&mut marginals[0].into_iter());
    for (face, &at) in size.model().centres().iter().enumerate() {
        marginals[at][face] = best;
    }
    loose.iter().for_each(|orbit| orbit.marginals(best, &mut marginals));
    marginals
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;
    use untwist_cube::Stickers;

    use super::*;
    use crate::colour::likeliest;

    #[test]
    fn the_likeliest_cube_has_the_cost_given_and_no_cube_near_it_beats_a_marginal() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for size in Vec::from_iter(crate::size::sizes()).repeat(3) {
            let evidence: Vec<Costs> = (0..size.sticker_count())
                .map(|_| [0; 6].map(|_| rng.random_range(0.0..2.0)))
                .collect();
            let cost = |cube: &Stickers| {
                cube.colours()
                    .iter()
                    .zip(&evidence)
                    .map(|(&colour, costs)| costs[usize::from(colour)])
                    .sum::<f32>()
            };
            let marginals = marginals(size, &evidence);
            let best = Stickers::from_fn(size, |at| likeliest(&marginals[at]) as u8);
            assert!(best.is_solvable());
            assert!((cost(&best) - marginals[0][likeliest(&marginals[0])]).abs() < 1e-2);
            assert!(bound(size, &evidence, f32::INFINITY) <= cost(&best));
            for other in size
                .definition()
                .moves()
                .into_iter()
                .filter(|it| {
                    it.reach() == untwist_cube::Reach::Outer
                        && size
                            .model()
                            .centres()
                            .iter()
                            .all(|&at| best.after(&[*it]).colours()[at] == best.colours()[at])
                })
                .map(|step| best.after(&[step]))
            {
                assert!(
                    other
                        .colours()
                        .iter()
                        .zip(&marginals)
                        .all(|(&colour, costs)| costs[usize::from(colour)] <= cost(&other) + 1e-3)
                );
            }
        }
    }
}
