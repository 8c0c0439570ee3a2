use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Cube, CubieCube, Size, Turn};
use untwist_solve::optimal::{Instructions, OptimalSolver, Query, TableSize};
use untwist_solve::{Metric, TableError};
use zerocopy::IntoBytes;

use crate::two_phase::proved_by_two_phase;
use crate::{assert_solves, scrambled};

const USUAL: Query = Query {
    length: 0,
    metric: Metric::HalfTurn,
    all: false,
    threads: 2,
    part: untwist_solve::Part::WHOLE,
    instructions: Instructions::Fastest,
    should_stop: &|| false,
};

/// The smaller the table, the more of the plans a short solution goes through.
static SMALL: LazyLock<OptimalSolver> = LazyLock::new(|| solver(6, |_| ()));
static LARGER: LazyLock<OptimalSolver> = LazyLock::new(|| solver(8, |_| ()));
static QUARTERS: LazyLock<OptimalSolver> =
    LazyLock::new(|| counting(Metric::QuarterTurn, 6, |_| ()));

struct Words(Vec<u64>);

impl AsRef<[u8]> for Words {
    fn as_ref(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

fn solver(radius: usize, damage: fn(&mut [u64])) -> OptimalSolver {
    counting(Metric::HalfTurn, radius, damage)
}

fn counting(metric: Metric, radius: usize, damage: fn(&mut [u64])) -> OptimalSolver {
    let size = TableSize::with_radius(metric, radius);
    let mut words = vec![0u64; size.bytes() as usize / 8];
    OptimalSolver::generate(size, words.as_mut_bytes(), 2, &|_| ControlFlow::Continue(())).unwrap();
    damage(&mut words);
    OptimalSolver::new(metric, Box::new(Words(words))).unwrap()
}

fn shortest(solver: &OptimalSolver, cube: &Cube, query: Query) -> Vec<Vec<Turn>> {
    let found = (0..)
        .map(|length| solver.search(cube, &Query { length, ..query }).solutions)
        .find(|found| !found.is_empty())
        .unwrap();
    found.iter().for_each(|solution| assert_solves(cube, solution));
    found
}

/// Random moves, leaning towards half turns and pairs of opposite faces as far as `lean` says.
fn awkward_cube(rng: &mut ChaCha8Rng, moves: usize, lean: f64) -> Cube {
    let mut face = 0;
    let turn = |_| {
        face =
            if rng.random_bool(lean / 2.0) { face + 3 } else { face + rng.random_range(1..6) } % 6;
        Turn::ALL[3 * face + if rng.random_bool(lean) { 1 } else { rng.random_range(0..3) }]
    };
    Cube::solved(Size::Three).after(&(0..moves).map(turn).collect::<Vec<_>>())
}

#[test]
fn lengths_agree_with_the_two_phase_proof_on_both_paths() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for case in 0..240 {
        let cube = awkward_cube(&mut rng, case % 13, [0.0, 0.3, 0.6][case % 3]);
        let portable = Query { instructions: Instructions::Portable, threads: 1, ..USUAL };
        let lengths = [shortest(&SMALL, &cube, USUAL), shortest(&LARGER, &cube, portable)]
            .map(|found| found[0].len());
        assert_eq!(lengths, [proved_by_two_phase(&cube); 2], "{}", cube.facelets());
    }
}

/// Every sequence of a length in which opposite faces come in their usual order.
fn sequences(metric: Metric, length: usize) -> Vec<(Vec<Turn>, CubieCube)> {
    let longer = |turn: Turn| {
        let shorter = length
            .checked_sub(metric.length(&[turn]))
            .map(|length| sequences(metric, length))
            .unwrap_or_default();
        let follows = move |last: &Turn| {
            last.face() != turn.face() && last.face().index() != turn.face().index() + 3
        };
        let shorter =
            shorter.into_iter().filter(move |(turns, _)| turns.last().is_none_or(follows));
        shorter.map(move |(turns, pieces)| {
            ([&turns[..], &[turn]].concat(), pieces.then(CubieCube::of_turn(turn)))
        })
    };
    if length == 0 {
        vec![(Vec::new(), CubieCube::SOLVED)]
    } else {
        Turn::ALL.into_iter().flat_map(longer).collect()
    }
}

#[test]
fn all_shortest_solutions_agree_with_meeting_in_the_middle() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let fixed = [
        "U D",
        "R2 L2 U2 D2 F2 B2",
        "U D' R L' F B' U D'",
        "R2 U2 R2 U2 R2 U2",
        "R U R' U R U2 R' U2",
    ];
    for metric in [Metric::HalfTurn, Metric::QuarterTurn] {
        let halves: Vec<_> = (0..=5).map(|length| sequences(metric, length)).collect();
        let mut endings = std::collections::HashMap::<_, Vec<_>>::new();
        halves
            .iter()
            .flatten()
            .for_each(|(turns, pieces)| endings.entry(pieces.inverse()).or_default().push(turns));
        let random: Vec<_> =
            (0..60).map(|case| awkward_cube(&mut rng, 6 + case % 4, 0.4)).collect();
        let mut compared = 0;
        for cube in fixed.map(|moves| scrambled(moves, Size::Three)).into_iter().chain(random) {
            let (found, mut expected) = (
                shortest(&SMALL, &cube, Query { metric: Metric::HalfTurn, ..USUAL }),
                BTreeSet::new(),
            );
            if metric.length(&found[0]) > 9 {
                continue;
            }
            let found = shortest(&SMALL, &cube, Query { metric, all: true, ..USUAL });
            for (start, pieces) in halves.iter().flatten().filter(|(start, _)| {
                metric.length(start) + 5 <= metric.length(&found[0]).max(5) + 1
            }) {
                for ending in endings.get(&cube.cubies().then(pieces)).into_iter().flatten() {
                    let whole = [&start[..], ending].concat();
                    let is_tidy = whole.windows(2).all(|pair| {
                        pair[0].face() != pair[1].face()
                            && pair[0].face().index() != pair[1].face().index() + 3
                    });
                    expected.extend(
                        (is_tidy && metric.length(&whole) <= metric.length(&found[0]))
                            .then_some(whole),
                    );
                }
            }
            assert_eq!(found, Vec::from_iter(expected), "{}", cube.facelets());
            assert_eq!(shortest(&QUARTERS, &cube, Query { metric, all: true, ..USUAL }), found);
            compared += 1;
        }
        assert!(compared >= 10);
    }
}

#[test]
fn the_size_of_the_table_does_not_change_the_list_of_solutions() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for case in 0..40 {
        let cube = awkward_cube(&mut rng, 12, [0.1, 0.6][case % 2]);
        assert_eq!(
            shortest(&SMALL, &cube, Query { all: true, ..USUAL }),
            shortest(&LARGER, &cube, Query { all: true, ..USUAL })
        );
    }
}

/// The smaller table is swept, and the larger has regions.
#[test]
fn tables_in_quarter_turns_find_what_one_in_half_turns_does_with_fewer_reads() {
    let (mut rng, metric) = (ChaCha8Rng::seed_from_u64(6), Metric::QuarterTurn);
    let (larger, query) = (counting(metric, 9, |_| ()), Query { metric, all: true, ..USUAL });
    assert_eq!(larger.verify(), Ok(()));
    let cubes = std::iter::repeat_with(|| awkward_cube(&mut rng, 10, 0.1));
    let mut lengths = BTreeSet::new();
    for cube in cubes.take(24) {
        let length = metric.length(&shortest(&larger, &cube, Query { all: false, ..query })[0]);
        let query = Query { length, ..query };
        let expected = LARGER.search(&cube, &query);
        let found = larger.search(&cube, &query);
        assert_eq!(found.solutions, expected.solutions, "{}", cube.facelets());
        assert!(length < 14 || found.reads * 5 < expected.reads);
        if length <= 14 {
            assert_eq!(QUARTERS.search(&cube, &query).solutions, expected.solutions);
        }
        lengths.insert(length);
    }
    assert!(lengths.is_superset(&[13, 14, 15].into()), "{lengths:?}");
}

#[test]
fn symmetric_cubes_keep_their_lengths_and_take_less_work() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    // Each of these is its own image under a half turn of the whole cube, or under a mirror.
    for parts in [
        ["U", "D", "R2 L2", "F B", "R L", "F' B'"],
        ["R L'", "R' L", "U2", "F2", "D2", "R2 L2"],
        ["U D", "U' D'", "R L", "F B", "R2 L2", "F' B'"],
    ] {
        for _ in 0..25 {
            let cube =
                scrambled(&[(); 6].map(|()| parts[rng.random_range(0..6)]).join(" "), Size::Three);
            assert_eq!(
                shortest(&SMALL, &cube, USUAL)[0].len(),
                proved_by_two_phase(&cube),
                "{}",
                cube.facelets()
            );
        }
    }
    let superflip = scrambled("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2", Size::Three);
    let [once, every] =
        [false, true].map(|all| LARGER.search(&superflip, &Query { length: 14, all, ..USUAL }));
    assert!(once.solutions.is_empty() && once.reads * 15 < every.reads, "{once:?} {every:?}");
}

/// Seven moves to list are enough for a sweep, and eight in quarter turns.
#[test]
fn a_sweep_finds_the_solutions_that_a_larger_table_finds_without_one() {
    let (mut rng, middling) = (ChaCha8Rng::seed_from_u64(5), solver(7, |_| ()));
    for (case, metric) in [Metric::HalfTurn, Metric::QuarterTurn].repeat(2).into_iter().enumerate()
    {
        let query = Query { metric, all: true, ..USUAL };
        let (cube, expected) = std::iter::repeat_with(|| {
            let cube = awkward_cube(&mut rng, 14, 0.2);
            let turns = shortest(&LARGER, &cube, USUAL).remove(0);
            let undone = (0..turns.len()).find(|&at| metric.length(&turns[at..]) <= 13 + case % 2);
            let cube = cube.after(&turns[..undone.unwrap()]);
            (cube, shortest(&LARGER, &cube, query))
        })
        .find(|(_, all)| metric.length(&all[0]) == 13 + case % 2)
        .unwrap();
        let length = metric.length(&expected[0]);
        assert_eq!(SMALL.search(&cube, &Query { length, ..query }).solutions, expected);
        let first = middling.search(&cube, &Query { length, all: false, ..query }).solutions;
        assert!(!first.is_empty() && first.iter().all(|it| expected.contains(it)));
    }
}

/// With eight moves to list, the plans leave runs of half turns to the lucky ones. Each cube is
/// made by turns that are a solution of it, backwards, and that have half turns in one place only.
#[test]
fn a_solution_is_found_wherever_its_half_turns_are() {
    let quarters = "R U F' L D' B R' F U' L' B' D R F'";
    for halves in [&[][..], &[0, 1], &[2, 13], &[7, 8], &[12, 13]] {
        let moves = quarters.split(' ').enumerate().map(|(at, turn)| {
            if halves.contains(&at) { format!("{}2", &turn[..1]) } else { turn.into() }
        });
        let cube = scrambled(&Vec::from_iter(moves).join(" "), Size::Three);
        let length = shortest(&LARGER, &cube, USUAL)[0].len();
        let found = SMALL.search(&cube, &Query { length, ..USUAL }).solutions;
        assert_eq!(length, 14);
        assert_solves(&cube, &found[0]);
    }
}

#[test]
fn a_stopped_search_says_so() {
    let cube = crate::random_cubes(Size::Three, 1)[0];
    let found = SMALL.search(&cube, &Query { length: 17, should_stop: &|| true, ..USUAL });
    assert!(found.stopped && found.solutions.is_empty());
}

#[test]
fn verification_finds_a_table_with_holes() {
    assert_eq!(LARGER.verify(), Ok(()));
    for metric in [Metric::HalfTurn, Metric::QuarterTurn] {
        let damaged = counting(metric, 7, |words| {
            words.iter_mut().rev().step_by(100).take(100).for_each(|word| *word = 0)
        });
        assert_eq!(damaged.verify(), Err(TableError::MissingState));
    }
}

#[test]
fn the_parts_of_a_search_share_out_its_solutions() {
    let cube = Cube::solved(Size::Three)
        .after(&untwist_cube::notation::parse("R2 L2 U2 D2 F2 B2 R U", Size::Three).unwrap());
    let query = Query { length: 8, all: true, ..USUAL };
    let part = |index| {
        SMALL.search(&cube, &Query { part: untwist_solve::Part::new(index, 3).unwrap(), ..query })
    };
    let (whole, parts) = (SMALL.search(&cube, &query), [0, 1, 2].map(part));
    let found =
        std::collections::BTreeSet::from_iter(parts.iter().flat_map(|it| it.solutions.clone()));
    assert!(whole.solutions.len() > 3 && parts.iter().all(|it| it.reads < whole.reads));
    assert_eq!(Vec::from_iter(found), whole.solutions);
}
