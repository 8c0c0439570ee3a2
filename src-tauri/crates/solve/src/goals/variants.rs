//! Tells a new solution from a trivial variant of another.

use std::collections::HashSet;

use untwist_cube::{Cube, Move, Turn};

use super::goal::Goal;
use super::slices::face_turns;

pub(super) struct Variants<'a> {
    goal: &'a Goal,
    start: Cube,
    /// `M` and `R L'` are the same turns about the centres.
    turns: HashSet<Vec<Turn>>,
    /// An `R` and an `R'` that both finish lead through the same states.
    trails: HashSet<Vec<u64>>,
}

impl Variants<'_> {
    pub fn new(goal: &Goal, start: Cube) -> Variants<'_> {
        Variants { goal, start, turns: HashSet::new(), trails: HashSet::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    /// Whether a solution is new. A shortest one has no move to spare.
    pub fn admit(&mut self, moves: &[Move], trail: Vec<u64>, is_shortest: bool) -> bool {
        (is_shortest || !self.goal.has_move_to_spare(&self.start, moves))
            && self.trails.insert(trail)
            && self.turns.insert(face_turns(moves))
    }
}
