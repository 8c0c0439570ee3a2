//! The 3x3 under [`Rule::Diagonals`]: its exact count, and uniform draws.
//!
//! The belt is the four edges of the middle layer. Once it is filled, no sticker of the top layer
//! touches one of the bottom layer. So each layer is listed alone, and the two lists are joined.

use std::collections::HashSet;
use std::sync::LazyLock;

use untwist_cube::{Cube, CubieCube, Size, Symmetry};

use crate::Rule;
use crate::random::Random;
use crate::slots::{Fitting, Slot, each};

/// The placements in the slots FR, FL, BL and BR: twice the edge, plus 1 if it is flipped.
pub type Belt = [u8; 4];

/// The most cubes that a belt has, by how many of the middle layer's own edges are in it. A test
/// counts them. Each seed's draws depend on these.
const MOST_CUBES: [u32; 5] = [957_866, 464_606, 1_060_125, 411_840, 2_643_960];

const FIRST_BELT_SLOT: usize = 8;
/// The ways to choose a layer's four edges from the eight that are left, or its four corners.
const HALVES: usize = 70;
/// A layer's total twist, its flip and its parity.
const LAWS: usize = 3 * 2 * 2;

/// Belts that the 16 symmetries of the upright cube carry into each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeltClass {
    /// The member that sorts first.
    pub belt: Belt,
    /// How many belts there are in the class.
    pub members: u8,
}

/// The placements of the belt, and then of a layer's edges and its corners.
type Placements = [u8; 12];

struct Layer {
    slots: [Slot; 12],
    fittings: [Fitting; 12],
}

static LAYERS: LazyLock<[Layer; 2]> = LazyLock::new(|| [0, 4].map(Layer::new));

/// Every belt that keeps the rule, sorted.
static BELTS: LazyLock<Vec<Belt>> = LazyLock::new(|| {
    let mut belts = Vec::new();
    LAYERS[0].fill_edges(&mut [0; 12], 0, 4, &mut |&[a, b, c, d, ..]| belts.push([a, b, c, d]));
    belts
});

/// The sets of four out of eight, rising. So the complement of each is as far from the other end.
static HALF_SETS: LazyLock<Vec<u8>> =
    LazyLock::new(|| (0..=u8::MAX).filter(|set| set.count_ones() == 4).collect());

/// Every class, sorted.
pub fn belt_classes() -> Vec<BeltClass> {
    let is_upright = |symmetry: &&Symmetry| symmetry.edge(FIRST_BELT_SLOT).0 >= FIRST_BELT_SLOT;
    let mut seen = HashSet::new();
    let class_of = |&belt: &Belt| {
        if seen.contains(&belt) {
            return None;
        }
        let mut pieces = CubieCube::SOLVED;
        LAYERS[0].fill(&mut pieces, &belt);
        let images = Symmetry::all().iter().filter(is_upright).map(|symmetry| {
            let CubieCube { edges, flips, .. } = symmetry.conjugate(&pieces);
            std::array::from_fn(|at| 2 * edges[FIRST_BELT_SLOT + at] + flips[FIRST_BELT_SLOT + at])
        });
        Some(BeltClass { belt, members: images.filter(|&image| seen.insert(image)).count() as u8 })
    };
    BELTS.iter().filter_map(class_of).collect()
}

impl BeltClass {
    /// How many solvable cubes keep the rule, for each of its belts.
    pub fn count(&self) -> u64 {
        Join::new(self.belt).count().into()
    }
}

fn lots(belt: Belt) -> u32 {
    MOST_CUBES[belt.iter().filter(|&&it| usize::from(it / 2) >= FIRST_BELT_SLOT).count()]
}

/// Each belt has at least as many lots as cubes, and each lot is as likely. Blanks are drawn again.
pub(crate) fn draw(random: &mut Random) -> Cube {
    let most = MOST_CUBES.into_iter().fold(0, u32::max);
    loop {
        let (belt, lot) = (BELTS[random.below(BELTS.len() as u32) as usize], random.below(most));
        if lot < lots(belt)
            && let Some(pieces) = Join::new(belt).nth(lot)
        {
            return Cube::from_stickers(&pieces.stickers(Size::Three))
                .expect("the join keeps all three laws");
        }
    }
}

impl Layer {
    fn new(first: usize) -> Layer {
        let slots: [Slot; 12] = std::array::from_fn(|depth| match depth / 4 {
            0 => Slot::Edge(FIRST_BELT_SLOT + depth),
            1 => Slot::Edge(first + depth % 4),
            _ => Slot::Corner(first + depth % 4),
        });
        let fitting = |depth| Fitting::new(&slots, depth, Size::Three, Rule::Diagonals);
        Layer { slots, fittings: std::array::from_fn(fitting) }
    }

    fn fill(&self, pieces: &mut CubieCube, placements: &[u8]) {
        self.slots.iter().zip(placements).for_each(|(slot, &it)| slot.fill(pieces, it));
    }

    fn fill_edges(
        &self,
        placements: &mut Placements,
        depth: usize,
        end: usize,
        visit: &mut impl FnMut(&Placements),
    ) {
        if depth == end {
            return visit(placements);
        }
        let taken: u32 = placements[..depth].iter().map(|placement| 3 << (placement & !1)).sum();
        for placement in each(self.fittings[depth].after(placements) & !taken) {
            placements[depth] = placement;
            self.fill_edges(placements, depth + 1, end, visit);
        }
    }

    /// Gives each way to fill it, with its cell: which edges, which corners, and [`LAWS`].
    fn list(&self, belt: Belt, mut visit: impl FnMut(usize, &Placements)) {
        let mut ranks = [0; 256];
        HALF_SETS.iter().zip(0..).for_each(|(&set, rank)| ranks[usize::from(set)] = rank);
        // The edges that the belt leaves are numbered from 0 to 7.
        let renumbered = |edge: u8| edge - belt.iter().filter(|&&it| it / 2 < edge).count() as u8;
        let mut placements = std::array::from_fn(|depth| belt[depth % 4]);
        self.fill_edges(&mut placements, 4, 8, &mut |&(mut placements)| {
            let edges = placements[4..8]
                .iter()
                .fold(Row::default(), |row, placement| row.then(renumbered(placement / 2), 0));
            let flip = placements[4..8].iter().fold(0, |flip, placement| flip ^ placement & 1);
            let first_cell = ranks[usize::from(edges.pieces)] * HALVES * LAWS;
            let fits = [8, 9, 10, 11].map(|depth| self.fittings[depth].after(&placements));
            let next = |row: Row, at: usize| {
                each(fits[at] & !row.taken).map(move |it| (it, row.then(it / 3, it % 3)))
            };
            for (a, row) in next(Row { swaps: edges.swaps, ..Row::default() }, 0) {
                for (b, row) in next(row, 1) {
                    for (c, row) in next(row, 2) {
                        for (d, Row { pieces, twist, swaps, .. }) in next(row, 3) {
                            placements[8..].copy_from_slice(&[a, b, c, d]);
                            let laws = usize::from(twist % 3 * 4 + flip * 2 + swaps % 2);
                            visit(
                                first_cell + ranks[usize::from(pieces)] * LAWS + laws,
                                &placements,
                            );
                        }
                    }
                }
            }
        });
    }
}

/// Some of eight pieces, in a row of slots.
#[derive(Clone, Copy, Default)]
struct Row {
    pieces: u8,
    /// The placements that they have as corners.
    taken: u32,
    twist: u8,
    swaps: u8,
}

impl Row {
    #[inline]
    fn then(self, piece: u8, twist: u8) -> Row {
        Row {
            pieces: self.pieces | 1 << piece,
            taken: self.taken | 0b111 << (3 * piece),
            twist: self.twist + twist,
            swaps: self.swaps + (self.pieces >> piece).count_ones() as u8,
        }
    }
}

/// For one belt, how many ways to fill each layer there are in each cell.
struct Join {
    belt: Belt,
    cells: [Vec<u32>; 2],
}

impl Join {
    fn new(belt: Belt) -> Join {
        let tally = |layer: &Layer| {
            let mut cells = vec![0; HALVES * HALVES * LAWS];
            layer.list(belt, |cell, _| cells[cell] += 1);
            cells
        };
        Join { belt, cells: LAYERS.each_ref().map(tally) }
    }

    /// Each cell of the top, with the one of the bottom that makes a solvable cube of it.
    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let edges = self.belt.map(|placement| placement / 2);
        let later_and_lower = |at: usize| {
            usize::from(edges[at]) - edges[..at].iter().filter(|&&it| it < edges[at]).count()
        };
        let belt_swaps = (0..4).map(later_and_lower).sum::<usize>();
        let belt_flip = self.belt.iter().map(|&it| usize::from(it)).sum::<usize>() % 2;
        (0..HALVES * HALVES).flat_map(move |sets| {
            // A set has as many inversions with its complement as odd members, modulo 2.
            let across = (HALF_SETS[sets / HALVES] ^ HALF_SETS[sets % HALVES]) & 0xAA;
            let change = 2 * belt_flip + (belt_swaps + across.count_ones() as usize) % 2;
            let others = HALVES * HALVES - 1 - sets;
            (0..LAWS).map(move |laws| {
                [sets * LAWS + laws, others * LAWS + (3 - laws / 4) % 3 * 4 + ((laws % 4) ^ change)]
            })
        })
    }

    fn cubes(&self, [top, bottom]: [usize; 2]) -> u32 {
        self.cells[0][top] * self.cells[1][bottom]
    }

    fn count(&self) -> u32 {
        self.pairs().map(|pair| self.cubes(pair)).sum()
    }

    fn nth(&self, mut rank: u32) -> Option<CubieCube> {
        let is_there = |&pair: &[usize; 2]| {
            rank.checked_sub(self.cubes(pair)).inspect(|&rest| rank = rest).is_none()
        };
        let pair = self.pairs().find(is_there)?;
        let (tops, mut pieces) = (self.cells[0][pair[0]], CubieCube::SOLVED);
        for ((layer, wanted), rank) in LAYERS.iter().zip(pair).zip([rank % tops, rank / tops]) {
            let mut seen = 0;
            layer.list(self.belt, |cell, placements| {
                if cell == wanted && seen == rank {
                    layer.fill(&mut pieces, placements);
                }
                seen += u32::from(cell == wanted);
            });
        }
        Some(pieces)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_add_up_to_the_count_and_each_cube_has_a_lot() {
        let (classes, mut total) = (belt_classes(), 0);
        for class in &classes {
            let count = class.count();
            assert!(count <= lots(class.belt).into(), "{class:?}");
            total += count * u64::from(class.members);
        }
        assert_eq!((classes.len(), BELTS.len(), total), (3141, 48_673, 2_809_222_708));
    }

    #[test]
    fn ranks_number_different_solvable_cubes_that_keep_the_rule() {
        let join = Join::new(BELTS[1234]);
        let ranks = (0..300).chain((300..join.count()).rev().step_by(211));
        let cubes: Vec<_> = ranks.map(|rank| join.nth(rank).unwrap()).collect();
        assert!(cubes.iter().all(|cube| cube.is_solvable(Size::Three)));
        assert!(cubes.iter().all(|cube| Rule::Diagonals.allows(&cube.stickers(Size::Three))));
        assert_eq!(HashSet::<_>::from_iter(&cubes).len(), cubes.len());
        assert_eq!(join.nth(join.count()), None);
    }
}
