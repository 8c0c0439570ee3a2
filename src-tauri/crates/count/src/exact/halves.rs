//! The twelve edge slots as two halves that share only four corners.

use untwist_cube::pieces::is_odd;

use super::subsets::HALF;
use crate::slots::edge_between;

/// Six edge slots: a ring of four between the corner slots `shared[0]`, `shared[1]`, `own[1]` and
/// `own[0]`, and the two that lead from `own` to `across`. Only this half touches `own`.
struct Half {
    shared: [usize; 2],
    own: [usize; 2],
    across: [usize; 2],
}

const TOP: Half = Half { shared: [2, 3], own: [1, 0], across: [5, 4] };
const BOTTOM: Half = Half { shared: [5, 4], own: [6, 7], across: [2, 3] };

impl Half {
    /// The corner slots at the ends of each edge slot, in the order of filling.
    fn ends(&self) -> [[usize; 2]; HALF] {
        let ([p, q], [u, v]) = (self.shared, self.own);
        [[p, q], [p, u], [q, v], [u, v], [u, self.across[0]], [v, self.across[1]]]
    }
}

/// The ends of the slots of both halves.
pub(super) fn ends() -> [[[usize; 2]; HALF]; 2] {
    [TOP.ends(), BOTTOM.ends()]
}

/// Whether the order in which slots are filled is itself odd.
pub(super) fn has_odd_slots() -> bool {
    is_odd(&Vec::from_iter(ends().as_flattened().iter().map(|&[a, b]| edge_between(a, b) as u8)))
}
