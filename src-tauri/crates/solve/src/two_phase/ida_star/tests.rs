use untwist_cube::{Cube, Size, notation};

use super::super::search::{Goal, Observer};
use super::*;
use crate::Metric;
use crate::two_phase::Rules;

struct Unwatched;

impl Observer for Unwatched {
    fn improved(&mut self, _: &[Turn]) {}

    fn should_stop(&mut self) -> bool {
        false
    }
}

#[test]
fn a_phase_two_beyond_the_cap_is_still_found() {
    // Half turns belong to phase 2 on every axis, so no variant can make up for the cap.
    let cube =
        Cube::solved(Size::Three).after(&notation::parse("R2 U2 F2 L2", Size::Three).unwrap());
    let (coordinates, mut observer) = (Coordinates::default(), Unwatched);
    let no_pruning = [PruningTable::new(&[], &[]), PruningTable::new(&[], &[])];
    let goal = Goal { max_length: 4, accept_longer: false, keep_shortening: false, threads: 1 };
    let search = Search::new(goal, Metric::HalfTurn, Rules::default(), &mut observer);
    let tuning = Tuning { phase2_cap: 3, ..Tuning::of(search.metric, search.rules) };
    run::<false>(&coordinates, &no_pruning, &Descents::default(), &search, cube.cubies(), tuning);
    assert_eq!(notation::write(&search.outcome(0).best.unwrap()), "L2 F2 U2 R2");
}
