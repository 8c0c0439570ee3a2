//! What a sequence of moves does to the pieces.

use crate::{Move, Orientation, Puzzle};

/// Pieces that take one another's places, or one that turns where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Such as `UFR`. Each goes to the next, side by side as their letters are.
    pub places: Vec<String>,
    /// How far the first is turned once it is back: thirds clockwise for a corner, and halves for an edge.
    pub turn: usize,
}

/// For each sticker, where these moves take it.
fn destinations(moves: &[Move], puzzle: Puzzle) -> Vec<usize> {
    puzzle.model().sources(&super::inverse(moves))
}

/// How often the moves have to be made until the puzzle looks as it did, in the same orientation.
pub fn order(moves: &[Move], puzzle: impl Into<Puzzle>) -> u64 {
    let puzzle = puzzle.into();
    let (to, stickers) = (destinations(moves, puzzle), puzzle.model().stickers());
    // The centres of a large cube look alike, so a cycle may be back before its stickers are.
    let period = |first: usize| {
        let others = std::iter::successors(Some(to[first]), |&at| Some(to[at]))
            .take_while(|&at| at != first);
        let faces = Vec::from_iter([first].into_iter().chain(others).map(|at| stickers[at].face));
        let repeats = |&shift: &usize| {
            faces.iter().zip(faces.iter().cycle().skip(shift)).all(|(a, b)| a == b)
        };
        (1..faces.len()).find(repeats).unwrap_or(faces.len()) as u64
    };
    let multiple =
        |order: u64, period: u64| (1..=period).map(|it| it * order).find(|it| it % period == 0);
    (0..to.len()).map(period).try_fold(1, multiple).unwrap_or(1)
}

/// The corners and edges that move, once the puzzle is held with its centres as before. Wings and
/// the centres of a large cube are left out, since faces alone do not name them. So are puzzles
/// whose faces are not a cube's.
pub fn cycles(moves: &[Move], puzzle: impl Into<Puzzle>) -> Vec<Cycle> {
    let puzzle = puzzle.into();
    if puzzle.face_count() != 6 {
        return Vec::new();
    }
    let (model, to) = (puzzle.model(), destinations(moves, puzzle));
    let held = Orientation::all(puzzle).map(|it| destinations(it.rotations(), puzzle));
    let to = held
        .map(|held| Vec::from_iter(to.iter().map(|&at| held[at])))
        .filter(|to| model.centres().iter().all(|&centre| to[centre] == centre))
        // Without centres, it is held so that the fewest stickers move.
        .min_by_key(|to| (0..to.len()).filter(|&at| to[at] != at).count())
        .unwrap_or_default();

    let slots = model.orbits().iter().filter(|it| it.is_turnable).flat_map(|it| &it.slots);
    let letter = |&at: &usize| model.faces()[model.stickers()[at].face].side.letter;
    let name = |sides: &[usize]| sides.iter().map(letter).collect();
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
