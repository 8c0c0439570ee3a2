//! What a sequence of moves does to the pieces.

use crate::pieces::{corner_stickers, edge_stickers};
use crate::{Move, Size, Stickers, geometry};

/// Pieces that take one another's places, or one that turns where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Such as `UFR`. Each goes to the next, side by side as their letters are.
    pub places: Vec<String>,
    /// How far the first is turned once it is back: thirds clockwise for a corner, and halves for an edge.
    pub turn: usize,
}

/// For each sticker, where these moves take it.
fn destinations(moves: &[Move], size: Size) -> Vec<usize> {
    let numbered = Stickers::from_fn(size, |at| at as u8).after(&super::inverse(moves));
    numbered.colours().iter().map(|&at| at.into()).collect()
}

/// How often the moves have to be made until the cube is as it was, and held the same way.
pub fn order(moves: &[Move], size: Size) -> usize {
    let to = destinations(moves, size);
    let unmoved = Vec::from_iter(0..to.len());
    let next = |places: &Vec<usize>| Some(Vec::from_iter(places.iter().map(|&at| to[at])));
    1 + std::iter::successors(next(&unmoved), next).take_while(|places| *places != unmoved).count()
}

/// The corners and edges that move, once the cube is held with its centres as before.
pub fn cycles(moves: &[Move], size: Size) -> Vec<Cycle> {
    let to = destinations(moves, size);
    let held = Move::rotations_to_every_hold().iter().map(|hold| destinations(hold, size));
    let to = held
        .map(|hold| Vec::from_iter(to.iter().map(|&at| hold[at])))
        .filter(|to| geometry::centres(size).iter().all(|&centre| to[centre] == centre))
        // A 2x2 has no centres, and is held so that the fewest stickers move.
        .min_by_key(|to| (0..to.len()).filter(|&at| to[at] != at).count())
        .unwrap_or_default();

    let corners = corner_stickers(size).iter().map(|slot| slot.to_vec());
    let slots = corners.chain(edge_stickers(size).iter().map(|slot| slot.to_vec()));
    let name =
        |sides: &[usize]| sides.iter().map(|&at| geometry::cell(size, at).0.letter()).collect();
    let (mut cycles, mut seen) = (Vec::new(), Vec::new());
    for slot in slots {
        if seen.contains(&slot[0]) || to[slot[0]] == slot[0] {
            continue;
        }
        let (mut places, mut sides) = (Vec::new(), slot.clone());
        let turn = loop {
            places.push(name(&sides));
            seen.extend(&sides);
            sides.iter_mut().for_each(|at| *at = to[*at]);
            if let Some(turn) = slot.iter().position(|&at| at == sides[0]) {
                break turn;
            }
        };
        cycles.push(Cycle { places, turn });
    }
    cycles
}
