use std::ops::ControlFlow::Continue;

use untwist_cube::{Puzzle, Stickers, notation};
use untwist_solve::exhaustive::ExhaustiveSolver;

const DISTANCES: [(&str, [usize; 12]); 2] = [
    ("pyraminx", [1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32]),
    ("skewb", [1, 8, 48, 288, 1728, 10248, 59304, 315198, 1225483, 1455856, 81028, 90]),
];

/// The search and the survey are two routes to a state's distance. They are compared on every state
/// with no equal sides, since those are what is said to be harder, and on the nearest and furthest.
#[test]
fn distances_are_the_published_ones_and_solutions_are_that_long() {
    for (name, published) in DISTANCES {
        let puzzle = Puzzle::named(name).unwrap();
        let (solver, mut found) = (ExhaustiveSolver::new(puzzle).unwrap(), [0; 12]);
        let tips = solver.tips().last().unwrap();
        solver.visit_every_state(&mut |stickers, distance| {
            found[distance] += 1;
            let turned = stickers.after(tips);
            let differ =
                |&(one, other): &(usize, usize)| turned.colours()[one] != turned.colours()[other];
            if !(4..11).contains(&distance) || puzzle.model().neighbours().iter().all(differ) {
                let solution = solver.solve(&turned).unwrap();
                assert!(turned.after(&solution).is_solved());
                assert_eq!(solution.len(), distance + tips.len());
            }
            Continue(())
        });
        assert_eq!(found, published);
    }
}

#[test]
fn a_puzzle_is_solved_as_it_is_held_with_its_tips_last() {
    for (name, scramble, length) in [("pyraminx", "u L r' B U' 3R", 6), ("skewb", "R 2U L' B", 4)] {
        let puzzle = Puzzle::named(name).unwrap();
        let solver = ExhaustiveSolver::new(puzzle).unwrap();
        let stickers = Stickers::solved(puzzle).after(&notation::parse(scramble, puzzle).unwrap());
        for held in stickers.in_every_orientation() {
            let solution = solver.solve(&held).unwrap();
            assert!(
                held.after(&solution).is_solved() && solution.is_sorted_by_key(|it| it.is_tip())
            );
            assert_eq!(solution.len(), length);
            assert!(notation::write(&solution).chars().all(|it| "ULRBulrb' ".contains(it)));
        }
        let mut broken = stickers;
        broken.colours_mut().rotate_left(1);
        assert_eq!(solver.solve(&broken), None);
    }
}
