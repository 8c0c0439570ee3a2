//! Sums over the subsets of the twelve edges, sixteen of them side by side.

use std::sync::LazyLock;

pub(super) const EDGES: usize = 12;
pub(super) const HALF: usize = EDGES / 2;
pub(super) const LANES: usize = 16;

/// Independent sums, laid out so that the compiler turns each step into one vector instruction.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Lanes(pub [i16; LANES]);

/// What putting each edge in one slot multiplies a sum by: `[edge][1]` if that adds an odd number
/// of inversions, and `[edge][0]` if not.
pub(super) type Row = [[Lanes; 2]; EDGES];

/// A subset without one of its edges.
#[derive(Clone, Copy)]
pub(super) struct Removal {
    pub edge: u8,
    pub rest: u16,
}

struct Subsets {
    /// The subsets of each size, as rising bit masks.
    masks: [Vec<u16>; HALF + 1],
    /// For each of those in turn, its removals from the highest edge down.
    removals: [Vec<Removal>; HALF + 1],
}

static SUBSETS: LazyLock<Subsets> = LazyLock::new(|| {
    let masks: [Vec<u16>; HALF + 1] = std::array::from_fn(|size| {
        (0..1 << EDGES).filter(|mask: &u16| mask.count_ones() as usize == size).collect()
    });
    let removals = std::array::from_fn(|size| {
        let removals_of = |&mask: &u16| {
            let smaller = &masks[size - 1];
            let removal = move |edge: u8| Removal {
                edge,
                rest: smaller.partition_point(|&other| other < mask ^ 1 << edge) as u16,
            };
            (0..EDGES as u8).rev().filter(move |edge| mask >> edge & 1 == 1).map(removal)
        };
        if size == 0 { Vec::new() } else { masks[size].iter().flat_map(removals_of).collect() }
    });
    Subsets { masks, removals }
});

/// For each subset of this size, its removals from the highest edge down.
pub(super) fn removals(size: usize) -> std::slice::ChunksExact<'static, Removal> {
    SUBSETS.removals[size].chunks_exact(size)
}

/// A zero for each subset of this size.
pub(super) fn zeros(size: usize) -> Vec<Lanes> {
    vec![Lanes::default(); SUBSETS.masks[size].len()]
}

/// Fills one more slot, in `WAYS` different ways at once: from sums over the subsets of `SIZE - 1`
/// edges, it adds to sums over those of `SIZE`.
#[inline(always)]
pub(super) fn extend<const SIZE: usize, const WAYS: usize>(
    from: &[Lanes],
    rows: &[Row; WAYS],
    mut to: [&mut Vec<Lanes>; WAYS],
) {
    for (subset, removals) in SUBSETS.removals[SIZE].as_chunks::<SIZE>().0.iter().enumerate() {
        let mut sums: [Lanes; WAYS] = std::array::from_fn(|way| to[way][subset]);
        for (higher_edges, &Removal { edge, rest }) in removals.iter().enumerate() {
            let Lanes(rest) = from[usize::from(rest)];
            for (Lanes(sum), row) in sums.iter_mut().zip(rows) {
                let Lanes(weight) = row[usize::from(edge)][higher_edges % 2];
                *sum = std::array::from_fn(|lane| {
                    sum[lane].wrapping_add(rest[lane].wrapping_mul(weight[lane]))
                });
            }
        }
        for (to, sum) in to.iter_mut().zip(sums) {
            to[subset] = sum;
        }
    }
}

/// For each half of the edges, whether it has an odd number of inversions with the other half.
pub(super) fn odd_halves() -> Vec<bool> {
    let inversions = |mask: u16| {
        (0..EDGES)
            .filter(|edge| mask >> edge & 1 == 1)
            .map(|edge| (!mask & ((1 << edge) - 1)).count_ones())
            .sum::<u32>()
    };
    SUBSETS.masks[HALF].iter().map(|&mask| inversions(mask) % 2 == 1).collect()
}
