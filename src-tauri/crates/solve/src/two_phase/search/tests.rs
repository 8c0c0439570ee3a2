use untwist_cube::{Cube, Size, notation};

use super::super::quest::{Goal, Observer};
use super::*;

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
    let no_pruning = [Ball::new(&[], &[]), Ball::new(&[], &[])];
    let goal = Goal { max_length: 4, accept_longer: false, keep_shortening: false, threads: 1 };
    let quest = Quest::new(goal, &mut observer);
    run(&coordinates, &no_pruning, &quest, cube.pieces(), 3);
    assert_eq!(notation::write(&quest.outcome(0).best.unwrap()), "L2 F2 U2 R2");
}
