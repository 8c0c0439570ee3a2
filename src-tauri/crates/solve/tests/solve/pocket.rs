use std::collections::BTreeSet;

use untwist_cube::pieces::ANCHOR_CORNER;
use untwist_cube::{Cube, CubieCube, Face, Size, Stickers, Turn};
use untwist_solve::Metric;
use untwist_solve::pocket::{FixedCorner, PocketSolver};

use crate::{assert_solves, random_cubes, scrambled};

fn every_state() -> impl Iterator<Item = Cube> {
    let slots: [usize; 7] = std::array::from_fn(|at| at + usize::from(at >= ANCHOR_CORNER));
    (0..5040 * 729).map(move |mut number: usize| {
        let mut digit = |base: usize| (number % base, number /= base).0;
        let mut pieces = CubieCube::SOLVED;
        for at in 0..6 {
            pieces.corners.swap(slots[at], slots[at + digit(7 - at)]);
            pieces.twists[slots[at]] = digit(3) as u8;
        }
        pieces.twists[slots[6]] = (3 - pieces.total_twist()) % 3;
        Cube::from_stickers(&pieces.stickers(Size::Two)).unwrap()
    })
}

fn solve_every_state(metric: Metric) -> Vec<usize> {
    let solver = PocketSolver::new(metric);
    let mut counts = Vec::new();
    for cube in every_state() {
        let solution = solver.solve(&cube, FixedCorner::DownBackLeft);
        assert_solves(&cube, &solution);
        let length = metric.length(&solution);
        counts.resize(counts.len().max(length + 1), 0);
        counts[length] += 1;
    }
    counts
}

#[test]
fn every_state_has_its_published_half_turn_length() {
    let published = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
    assert_eq!(solve_every_state(Metric::HalfTurn), published);
}

#[test]
fn the_quarter_turn_maximum_is_fourteen_with_276_states() {
    let counts = solve_every_state(Metric::QuarterTurn);
    assert_eq!((counts.len() - 1, counts[14], counts.iter().sum()), (14, 276, 3_674_160));
}

/// Every solution of exactly this length, by trying all sequences.
fn brute_force(
    stickers: Stickers,
    metric: Metric,
    left: usize,
    path: &mut Vec<Turn>,
    found: &mut BTreeSet<Vec<Turn>>,
) {
    if left == 0 && stickers.is_solved() {
        found.insert(path.clone());
    }
    for &turn in &Turn::ALL[..9] {
        let repeats = path.last().is_some_and(|last| last.face() == turn.face());
        if let Some(left) = left.checked_sub(metric.length(&[turn])).filter(|_| !repeats) {
            path.push(turn);
            brute_force(stickers.after(&[turn]), metric, left, path, found);
            path.pop();
        }
    }
}

#[test]
fn all_shortest_solutions_are_listed_once() {
    let scrambles =
        ["", "R2", "R2 U2 R2", "R2 F2 U2 R2 F2", "R U2 R2 F2 U' R2 F U", "R U R' U R U2 R' U2"];
    for metric in [Metric::HalfTurn, Metric::QuarterTurn] {
        let solver = PocketSolver::new(metric);
        let mut most = 0;
        for cube in scrambles.map(|moves| scrambled(moves, Size::Two)) {
            let mut listed = solver.solve_all(&cube, FixedCorner::DownBackLeft);
            let mut expected = BTreeSet::new();
            brute_force(
                cube.stickers(),
                metric,
                metric.length(&listed[0]),
                &mut Vec::new(),
                &mut expected,
            );
            listed.sort();
            assert_eq!(listed, Vec::from_iter(expected));
            most = most.max(listed.len());
        }
        assert!(most > 1);
    }
}

#[test]
fn either_corner_can_be_held_still() {
    let solver = PocketSolver::new(Metric::HalfTurn);
    for cube in random_cubes(Size::Two, 300) {
        let usual = solver.solve_all(&cube, FixedCorner::DownBackLeft);
        let other = solver.solve_all(&cube, FixedCorner::UpFrontLeft);
        assert_eq!((usual.len(), usual[0].len()), (other.len(), other[0].len()));
        for (solutions, faces) in
            [(usual, [Face::R, Face::U, Face::F]), (other, [Face::R, Face::D, Face::B])]
        {
            solutions.iter().for_each(|solution| assert_solves(&cube, solution));
            assert!(solutions.iter().flatten().all(|turn| faces.contains(&turn.face())));
        }
    }
}
