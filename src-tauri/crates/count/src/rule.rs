//! Which stickers are neighbours.

use std::sync::LazyLock;

use num_bigint::BigUint;
use untwist_cube::{Puzzle, Size, Stickers, grid};

/// Which stickers have to differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Those that share a side on one face.
    #[default]
    Sides,
    /// Those too that share only a corner on one face.
    Diagonals,
}

impl Rule {
    /// Both rules.
    pub const ALL: [Rule; 2] = [Rule::Sides, Rule::Diagonals];

    /// Every pair of neighbours, the lower position first.
    pub fn pairs(self, size: Size) -> &'static [(usize, usize)] {
        type Pairs = Vec<(usize, usize)>;
        static PAIRS: LazyLock<[[Pairs; 2]; 2]> =
            LazyLock::new(|| Rule::ALL.map(|rule| Size::ALL.map(|size| rule.find_pairs(size))));
        &PAIRS[self as usize][size as usize]
    }

    /// The pairs of neighbours that have one colour.
    pub fn equal_pairs(self, stickers: &Stickers) -> impl Iterator<Item = (usize, usize)> {
        let colours = stickers.colours();
        self.pairs(Size::of(stickers.puzzle()).expect("only these are counted"))
            .iter()
            .copied()
            .filter(|&(a, b)| colours[a] == colours[b])
    }

    /// Whether no neighbours are equal.
    pub fn allows(self, stickers: &Stickers) -> bool {
        self.equal_pairs(stickers).next().is_none()
    }

    fn find_pairs(self, size: Size) -> Vec<(usize, usize)> {
        if self == Rule::Sides {
            return size.puzzle().model().neighbours().to_vec();
        }
        let touch = |&(a, b): &(usize, usize)| {
            let [(face, row, column), other] = [a, b].map(|at| grid::cell(size, at));
            face == other.0 && row.abs_diff(other.1) <= 1 && column.abs_diff(other.2) <= 1
        };
        (0..size.sticker_count()).flat_map(|b| (0..b).map(move |a| (a, b))).filter(touch).collect()
    }
}

/// How many states a cube has. Ways to hold a 2x2 count once.
pub fn states(size: Size) -> u128 {
    let arrangements = |pieces: u32, sides: u128| {
        (1..=u128::from(pieces)).product::<u128>() * sides.pow(pieces - 1)
    };
    match size {
        Size::Two => arrangements(7, 3),
        Size::Three => arrangements(8, 3) * arrangements(12, 2) / 2,
    }
}

/// The same for a cube of any size, in decimal digits. Exchanges of centres that look alike count once too.
pub fn states_of_cube(cube: Puzzle) -> String {
    let (model, factorial) = (cube.model(), |of: usize| (1..=of).product::<BigUint>());
    let loose = model.orbits().iter().filter(|it| !model.centres().contains(&it.slots[0][0]));
    let arrangements = loose.map(|orbit| {
        let (pieces, ways) = (orbit.slots.len(), orbit.ways());
        factorial(pieces) / factorial(orbit.copies).pow((pieces / orbit.copies) as u32)
            * ways.pow(pieces as u32 - 1)
    });
    // Fixed centres tie the edges' parity to the corners'. Without them, there are 24 ways to hold it.
    (arrangements.product::<BigUint>() / if model.centres().is_empty() { 24u8 } else { 2 })
        .to_string()
}
