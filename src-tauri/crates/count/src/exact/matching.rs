//! Counts the ways to place the edges, over all twists of one permutation of the corners.
//!
//! Four sums are kept for each permutation: plain, signed by flips, signed by swaps, and signed by both.
//! Together they single out the placements that keep the laws of flip and parity.

use untwist_cube::Size;
use untwist_cube::pieces::is_odd;

use super::halves;
use super::subsets::{HALF, LANES, Lanes, Row, extend, odd_halves, zeros};
use crate::Rule;
use crate::slots::{PLACEMENTS, Slot, edge_between};

const SIGNS: usize = 4;
/// How many permutations of the corners are counted side by side.
pub const BATCH: usize = LANES / SIGNS;

/// A slot's row for each twist of its two corners.
type Rows = [[Row; 3]; 3];
/// A half's sums, by the total twist of `own` and the twists of `across`.
type Sums = [[[Vec<Lanes>; 3]; 3]; 3];

/// What may be placed in one edge slot.
struct Fits {
    ends: [usize; 2],
    beside_centres: u32,
    beside_ends: [[u32; PLACEMENTS as usize]; 2],
}

/// The tables that every batch shares.
pub struct Counter {
    halves: [[Fits; HALF]; 2],
    has_odd_slots: bool,
    odd_halves: Vec<bool>,
}

impl Default for Counter {
    fn default() -> Counter {
        let fits = |ends: [usize; 2]| {
            let slot = Slot::Edge(edge_between(ends[0], ends[1]));
            let beside_ends =
                ends.map(|end| slot.beside(Slot::Corner(end), Size::Three, Rule::Sides));
            Fits {
                ends,
                beside_centres: slot.beside_centres(Size::Three, Rule::Sides),
                beside_ends,
            }
        };
        Counter {
            halves: halves::ends().map(|half| half.map(fits)),
            has_odd_slots: halves::has_odd_slots(),
            odd_halves: odd_halves(),
        }
    }
}

impl Counter {
    /// For each of up to [`BATCH`] permutations of the corners, how many solvable cubes with that permutation
    /// have no equal neighbours.
    pub fn count(&self, permutations: &[[u8; 8]]) -> Vec<u64> {
        assert!(permutations.len() <= BATCH, "a batch holds {BATCH} permutations");
        let [top, bottom] =
            self.halves.each_ref().map(|half| half.each_ref().map(|fits| fits.rows(permutations)));
        let totals = signed_totals(&top, &bottom, &self.odd_halves);
        let lawful =
            |(corners, &[plain, by_flips, by_swaps, by_both]): (&[u8; 8], &[i64; SIGNS])| {
                let parity = if is_odd(corners) == self.has_odd_slots { 1 } else { -1 };
                (plain + by_flips + parity * (by_swaps + by_both)) as u64 / 4
            };
        permutations.iter().zip(totals.as_chunks().0).map(lawful).collect()
    }
}

impl Fits {
    fn rows(&self, permutations: &[[u8; 8]]) -> Rows {
        let row = |twists: [usize; 2]| {
            let mut row = Row::default();
            for (corners, first_lane) in permutations.iter().zip((0..).step_by(SIGNS)) {
                let beside = |end: usize| {
                    self.beside_ends[end][3 * usize::from(corners[self.ends[end]]) + twists[end]]
                };
                let fits = self.beside_centres & beside(0) & beside(1);
                for (edge, weights) in row.iter_mut().enumerate() {
                    let [straight, flipped] =
                        [0, 1].map(|flip| (fits >> (2 * edge + flip) & 1) as i16);
                    let (plain, signed) = (straight + flipped, straight - flipped);
                    for (Lanes(lanes), swap) in weights.iter_mut().zip([1, -1]) {
                        lanes[first_lane..][..SIGNS].copy_from_slice(&[
                            plain,
                            signed,
                            swap * plain,
                            swap * signed,
                        ]);
                    }
                }
            }
            row
        };
        [0, 1, 2].map(|first| [0, 1, 2].map(|second| row([first, second])))
    }
}

/// Joins the two halves wherever they agree on the four corners that both touch, use different
/// edges, and make the total twist whole.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn signed_totals(top: &[Rows; HALF], bottom: &[Rows; HALF], odd_halves: &[bool]) -> [i64; LANES] {
    let twist_pairs = || (0..9).map(|pair| [pair / 3, pair % 3]);
    let mut tops = Vec::new();
    for shared in twist_pairs() {
        tops.push(half_sums(top, shared));
    }
    let mut totals = [[0; LANES]; 2];
    for [a, b] in twist_pairs() {
        let bottoms = half_sums(bottom, [a, b]);
        for ([c, d], tops) in twist_pairs().zip(&tops) {
            for own in 0..3 {
                let bottoms = &bottoms[(12 - a - b - c - d - own) % 3][c][d];
                // Masks rise, so their complements fall.
                for ((top, bottom), &is_odd) in
                    tops[own][a][b].iter().zip(bottoms.iter().rev()).zip(odd_halves)
                {
                    let total = &mut totals[usize::from(is_odd)];
                    *total = std::array::from_fn(|lane| {
                        let product = i32::from(top.0[lane]).wrapping_mul(bottom.0[lane].into());
                        i64::wrapping_add(total[lane], product.into())
                    });
                }
            }
        }
    }
    std::array::from_fn(|lane| {
        totals[0][lane] + if lane % SIGNS < 2 { totals[1][lane] } else { -totals[1][lane] }
    })
}

/// No sum leaves 16 bits: a test bounds them all.
#[inline(always)]
fn half_sums(rows: &[Rows; HALF], [p, q]: [usize; 2]) -> Sums {
    #[inline(always)]
    fn filled<const SIZE: usize>(from: &[Lanes], row: &Row) -> Vec<Lanes> {
        let mut to = zeros(SIZE);
        extend::<SIZE, 1>(from, std::array::from_ref(row), [&mut to]);
        to
    }
    let mut sums: Sums = [(); 3].map(|()| [(); 3].map(|()| [(); 3].map(|()| zeros(HALF))));
    let one = filled::<1>(&[Lanes([1; LANES])], &rows[0][p][q]);
    for u in 0..3 {
        let two = filled::<2>(&one, &rows[1][p][u]);
        for v in 0..3 {
            let ring = filled::<4>(&filled::<3>(&two, &rows[2][q][v]), &rows[3][u][v]);
            let mut fives = [(); 3].map(|()| zeros(5));
            extend::<5, 3>(&ring, &rows[4][u], fives.each_mut());
            for (five, sums) in fives.iter().zip(&mut sums[(u + v) % 3]) {
                extend::<HALF, 3>(five, &rows[5][v], sums.each_mut());
            }
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::super::subsets::EDGES;
    use super::*;

    /// For each subset of the edges, the ways to fill six slots that allow these placements.
    fn ways(allowed: [u32; HALF]) -> Vec<u32> {
        let mut ways = vec![0; 1 << EDGES];
        ways[0] = 1;
        for used in 0..1usize << EDGES {
            let Some(allowed) = allowed.get(used.count_ones() as usize) else { continue };
            for edge in (0..EDGES).filter(|edge| used >> edge & 1 == 0) {
                ways[used | 1 << edge] += ways[used] * (allowed >> (2 * edge) & 0b11).count_ones();
            }
        }
        ways
    }

    /// Corners only ever forbid more, and a signed sum is no larger than the plain one.
    #[test]
    fn sums_fit_their_lanes_even_if_corners_matter_to_one_slot_alone() {
        for half in &Counter::default().halves {
            for (first, second, total) in (0..192).map(|case| (case / 24, case / 3 % 8, case % 3)) {
                let [a, b, c] = [0, 1, 2].map(|twist| {
                    let mut allowed = half.each_ref().map(|fits| fits.beside_centres);
                    let [beside_first, beside_second] = half[3].beside_ends;
                    allowed[3] &= beside_first[3 * first + twist]
                        & beside_second[3 * second + (3 + total - twist) % 3];
                    ways(allowed)
                });
                let largest =
                    (0..1 << EDGES).map(|used| a[used] + b[used] + c[used]).max().unwrap();
                assert!(largest <= i16::MAX as u32, "{largest}");
            }
        }
    }
}
