//! The 2x2 solver's peer: a textbook bidirectional search over hash maps, begun afresh for each cube.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use untwist_engine::cube::{Cube, CubieCube, Turn};

/// The corner in each slot, then its twist.
type Corners = [u8; 16];

fn corners_of(pieces: &CubieCube) -> Corners {
    std::array::from_fn(|at| if at < 8 { pieces.corners[at] } else { pieces.twists[at - 8] })
}

fn turned(corners: &Corners, turn: Turn) -> Corners {
    let effect = CubieCube::of_turn(turn);
    let mut result = [0; 16];
    for (slot, &from) in effect.corners.iter().enumerate() {
        result[slot] = corners[usize::from(from)];
        result[8 + slot] = (corners[8 + usize::from(from)] + effect.twists[slot]) % 3;
    }
    result
}

/// One end of the search: the turn that first reached each state, and the newest states.
struct Side {
    reached_by: HashMap<Corners, Option<Turn>>,
    frontier: Vec<Corners>,
}

impl Side {
    fn new(start: Corners) -> Side {
        Side { reached_by: HashMap::from([(start, None)]), frontier: vec![start] }
    }

    /// Adds a layer, and stops at the first state that the other side has.
    fn grow(&mut self, other: &Side) -> Option<Corners> {
        for state in std::mem::take(&mut self.frontier) {
            let last_face = self.reached_by[&state].map(Turn::face);
            for turn in Turn::ALL.into_iter().take(9).filter(|turn| Some(turn.face()) != last_face)
            {
                let next = turned(&state, turn);
                if let Entry::Vacant(entry) = self.reached_by.entry(next) {
                    entry.insert(Some(turn));
                    self.frontier.push(next);
                    if other.reached_by.contains_key(&next) {
                        return Some(next);
                    }
                }
            }
        }
        None
    }

    fn way_back(&self, mut state: Corners) -> Vec<Turn> {
        let step_back = || {
            let turn = self.reached_by[&state]?.inverse();
            state = turned(&state, turn);
            Some(turn)
        };
        std::iter::from_fn(step_back).collect()
    }
}

pub fn solve(cube: &Cube) -> Vec<Turn> {
    let (start, goal) = (corners_of(cube.cubies()), corners_of(&CubieCube::SOLVED));
    let (mut scrambled, mut solved) = (Side::new(start), Side::new(goal));
    let mut meeting = (start == goal).then_some(goal);
    loop {
        if let Some(middle) = meeting {
            let there = scrambled.way_back(middle).into_iter().rev().map(Turn::inverse);
            return there.chain(solved.way_back(middle)).collect();
        }
        meeting = scrambled.grow(&solved).or_else(|| solved.grow(&scrambled));
    }
}
