//! The Pyraminx and the Skewb, put together from their pieces in every way that the laws allow.
//! Nothing is turned, so this checks the search that turns its way to every state.

use untwist_cube::puzzle::{Anchor, Orbit};
use untwist_cube::{Puzzle, Stickers};

/// The corners, or the other pieces, in one arrangement.
struct Half {
    /// The equal pairs within it.
    equal: usize,
    /// For each pair that reaches into the other half, a byte with the bit of its colour here.
    border: [u64; 3],
}

/// How many states have 0, 1, 2… pairs of equal neighbours.
pub fn assembled_distribution(puzzle: Puzzle) -> Vec<u64> {
    let [corners, others] = [true, false].map(|corners| halves(puzzle, corners));
    let mut counts = vec![0; puzzle.model().neighbours().len() + 1];
    corners.iter().for_each(|corners| add_pairs(corners, &others, &mut counts));
    counts
}

#[multiversion::multiversion(targets("x86_64+popcnt"))]
fn add_pairs(corners: &Half, others: &[Half], counts: &mut [u64]) {
    for other in others {
        let across = (0..3).map(|at| (corners.border[at] & other.border[at]).count_ones());
        counts[corners.equal + other.equal + across.sum::<u32>() as usize] += 1;
    }
}

/// No law ties the two halves together, so each is checked with the other solved.
fn halves(puzzle: Puzzle, are_corners: bool) -> Vec<Half> {
    let model = puzzle.model();
    let is_own =
        |at: usize| (model.pieces()[model.stickers()[at].piece].stickers.len() == 3) == are_corners;
    let half = |stickers: &Stickers| {
        let (colours, mut half, mut crossing) =
            (stickers.colours(), Half { equal: 0, border: [0; 3] }, 0);
        for &(one, other) in model.neighbours() {
            if is_own(one) != is_own(other) {
                let colour = colours[if is_own(one) { one } else { other }];
                half.border[crossing / 8] |= 1 << (8 * (crossing % 8) + usize::from(colour));
                crossing += 1;
            } else {
                half.equal += usize::from(is_own(one) && colours[one] == colours[other]);
            }
        }
        half
    };
    let orbits = model.orbits().iter().enumerate().filter(|(_, it)| is_own(it.slots[0][0]));
    let slots = Vec::from_iter(orbits.flat_map(|(number, orbit)| Slot::all(puzzle, number, orbit)));
    let mut found = Vec::new();
    fill(&slots, 0, &mut Stickers::solved(puzzle), &mut |stickers| {
        found.extend(stickers.is_solvable().then(|| half(stickers)));
    });
    found
}

struct Slot {
    stickers: &'static [usize],
    /// What may go there: a piece's bit among all, and its colours.
    choices: Vec<(u32, Vec<u8>)>,
}

impl Slot {
    /// Those of an orbit. The anchor stays, so that ways to hold the puzzle count once.
    fn all(puzzle: Puzzle, number: usize, orbit: &'static Orbit) -> Vec<Slot> {
        let placements = puzzle.model().placements(orbit);
        let ways = orbit.ways();
        let slot = |(at, stickers): (usize, &'static Vec<usize>)| {
            let allowed = match puzzle.definition().anchor {
                Anchor::Corner(anchor) if (number, at) == (0, anchor) => at * ways..at * ways + 1,
                Anchor::EveryCorner if number == 0 => at * ways..(at + 1) * ways,
                _ => 0..placements.len(),
            };
            let choice = |it: usize| (1 << (8 * number + it / ways), placements[it].clone());
            Slot { stickers, choices: allowed.map(choice).collect() }
        };
        orbit.slots.iter().enumerate().map(slot).collect()
    }
}

fn fill(slots: &[Slot], used: u32, stickers: &mut Stickers, take: &mut dyn FnMut(&Stickers)) {
    let Some((slot, later)) = slots.split_first() else { return take(stickers) };
    for (piece, colours) in slot.choices.iter().filter(|(piece, _)| used & piece == 0) {
        slot.stickers
            .iter()
            .zip(colours)
            .for_each(|(&at, &colour)| stickers.colours_mut()[at] = colour);
        fill(later, used | piece, stickers, take);
    }
}
