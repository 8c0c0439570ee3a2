use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Move, Puzzle, Reach, Stickers, notation};
use untwist_solve::reduction::{
    Goal, Observer, Problem, Stage, TableSet, lacks_only_parity, stages,
};
use untwist_solve::two_phase::{Coordinates, Tier, TwoPhaseSolver};
use untwist_solve::{Part, TableError};

const FIRST: Goal =
    Goal { enough: Some(usize::MAX), threads: 1, part: Part::WHOLE, memory: 100 << 20 };
const FLIP: &str = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
const SWAP: &str = "2R2 U2 2R2 Uw2 2R2 2U2";

static TABLES: [LazyLock<Vec<u8>>; 2] =
    [LazyLock::new(|| generated(TableSet::Four)), LazyLock::new(|| generated(TableSet::Five))];
static TWO_PHASE: LazyLock<TwoPhaseSolver> = LazyLock::new(|| {
    let (coordinates, mut bytes) = (Coordinates::on_threads(1), vec![0; Tier::Starter.bytes()]);
    coordinates.generate(Tier::Starter, &mut bytes, &|_| Continue(())).unwrap();
    TwoPhaseSolver::new(Arc::new(coordinates), Tier::Starter, Box::new(bytes)).unwrap()
});

fn generated(set: TableSet) -> Vec<u8> {
    let (mut bytes, shares) = (vec![0; set.bytes()], Mutex::new(vec![0.0]));
    let progress = |share| {
        shares.lock().unwrap().push(share);
        Continue(())
    };
    set.generate(&mut bytes, 2, &progress).unwrap();
    let shares = shares.into_inner().unwrap();
    assert!(shares.is_sorted() && (0.9..=1.0).contains(shares.last().unwrap()));
    bytes
}

/// Its clock counts how often it is read, so that no test depends on the machine's speed.
#[derive(Default)]
struct Watch {
    ticks: AtomicUsize,
    limit: Option<usize>,
    is_cancelled: bool,
    lengths: Mutex<Vec<usize>>,
}

impl Observer for Watch {
    fn improved(&self, solution: &[Move]) {
        self.lengths.lock().unwrap().push(solution.len());
    }

    fn time_used(&self) -> f64 {
        self.limit.map_or(0.0, |limit| self.ticks.fetch_add(1, Relaxed) as f64 / limit as f64)
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }
}

fn search(stickers: &Stickers, goal: Goal, watch: &Watch) -> Option<Vec<Move>> {
    let problem = Problem::of(stickers).unwrap();
    let tables =
        Vec::from_iter(problem.table_sets().iter().map(|&set| (set, &TABLES[set as usize][..])));
    let solution = problem.search(&tables, &TWO_PHASE, goal, watch).unwrap()?;
    assert!(stickers.after(&solution).is_solved(), "{stickers:?}");
    assert!(solution.iter().all(|step| step.reach() == Reach::Outer));
    Some(solution)
}

fn solve(stickers: &Stickers) -> Vec<Move> {
    search(stickers, FIRST, &Watch::default()).unwrap()
}

fn cube(side: usize) -> Puzzle {
    Puzzle::cube(side).unwrap()
}

fn random(side: usize, seed: u64) -> Stickers {
    Stickers::random(cube(side), &mut ChaCha8Rng::seed_from_u64(seed))
}

fn scrambled(side: usize, moves: &str) -> Stickers {
    Stickers::solved(cube(side)).after(&notation::parse(moves, cube(side)).unwrap())
}

/// The colours in the middle of each face.
fn centre_colours(stickers: &Stickers) -> Vec<u32> {
    let (model, mut colours) = (stickers.puzzle().model(), [0u8; 6]);
    for (sticker, colour) in model.stickers().iter().zip(stickers.colours()) {
        colours[sticker.face] |=
            u8::from(model.pieces()[sticker.piece].stickers.len() == 1) << colour;
    }
    colours.map(u8::count_ones).into()
}

#[test]
fn random_cubes_get_short_first_solutions() {
    for (side, count, mean) in [(4, 100, 45), (5, 6, 75), (6, 4, 135), (7, 4, 185)] {
        let total: usize = (0..count).map(|seed| solve(&random(side, seed)).len()).sum();
        assert!(total <= mean * count as usize, "{side}: {total}");
    }
}

#[test]
fn a_cube_always_gets_the_same_first_solution() {
    let stickers = random(4, 7);
    assert_eq!(
        search(&stickers, Goal { threads: 2, ..FIRST }, &Watch::default()),
        Some(solve(&stickers))
    );
}

#[test]
fn time_shortens_a_solution_on_any_number_of_threads_and_in_parts() {
    let goal = Goal { enough: None, ..FIRST };
    let half = Goal { part: Part::new(1, 2).unwrap(), ..goal };
    for (side, goal, limit) in
        [(4, goal, 12_000), (4, half, 12_000), (5, Goal { threads: 2, ..goal }, 4_000)]
    {
        let (stickers, watch) = (random(side, 1), Watch { limit: Some(limit), ..Watch::default() });
        let length = search(&stickers, goal, &watch).unwrap().len();
        let lengths = watch.lengths.into_inner().unwrap();
        assert!(lengths.is_sorted_by(|a, b| a > b) && lengths.last() == Some(&length));
        assert!(length < solve(&stickers).len(), "{side}: {lengths:?}");
    }
}

#[test]
fn a_search_goes_on_until_it_has_a_length_and_stops_when_cancelled() {
    let stickers = random(4, 2);
    let wanted = solve(&stickers).len() - 1;
    assert!(
        search(&stickers, Goal { enough: Some(wanted), ..FIRST }, &Watch::default()).unwrap().len()
            <= wanted
    );
    for side in 4..=7 {
        assert_eq!(
            search(&random(side, 0), FIRST, &Watch { is_cancelled: true, ..Watch::default() }),
            None
        );
    }
}

#[test]
fn generating_can_be_cancelled_and_needs_every_byte() {
    let generate = |bytes, until| {
        TableSet::Four.generate(&mut vec![0; bytes], 2, &|done| {
            if done < until { Continue(()) } else { Break(()) }
        })
    };
    for until in [0.0, 0.3] {
        assert_eq!(generate(TableSet::Four.bytes(), until), Err(TableError::Cancelled));
    }
    assert_eq!(generate(TableSet::Four.bytes() - 8, 1.0), Err(TableError::WrongSize));
}

#[test]
fn a_cube_within_five_turns_gets_no_more_and_needs_no_tables() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for side in 4..=7 {
        let blocks = [
            "R U' F2 D L2 B' Rw Uw' Fw2 Dw Lw2 Bw'",
            if side > 5 { "3Rw 3Uw' 3Fw2 3Lw" } else { "" },
        ]
        .join(" ");
        let blocks = notation::parse(&blocks, cube(side)).unwrap();
        for count in (0..=5).cycle().take(36) {
            let scramble = Vec::from_iter((0..count).map(|_| *blocks.choose(&mut rng).unwrap()));
            let stickers = Stickers::solved(cube(side)).after(&scramble);
            let (problem, solution) = (Problem::of(&stickers).unwrap(), solve(&stickers));
            assert!(
                solution.len() <= count
                    && problem.at_least() == solution.len()
                    && problem.table_sets().is_empty()
            );
        }
    }
    assert_eq!(notation::write(&solve(&scrambled(4, "Lw U Dw'  F Bw2"))), "F' Bw2 U' Dw Lw'");
    assert_eq!(solve(&scrambled(5, "Rw U Fw' D2 Lw B' Uw R2 Dw'")).len(), 9);
}

#[test]
fn outer_turns_alone_take_at_most_twenty() {
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    for (side, more) in [
        (4, "x"),
        (5, "R U' F2 L D B' U2 R' F D2 L' B U R2"),
        (6, "D L' B2 U R F' D' L2 B U2 F"),
        (7, ""),
    ] {
        let stickers = scrambled(side, &format!("{superflip} {more}"));
        let solution = notation::write(&solve(&stickers));
        assert!(solution.split(' ').count() <= 20 && !solution.contains('w'), "{solution}");
        assert!(!lacks_only_parity(&stickers));
    }
}

#[test]
fn a_parity_case_gets_a_short_way_wherever_it_is() {
    let (deep, both) = (
        FLIP.replace("2R", "3R").replace("2L", "3L"),
        FLIP.replace("2R", "2-3Rw").replace("2L", "2-3Lw"),
    );
    for (side, moves, most) in [
        (4, FLIP.into(), 22),
        (4, format!("z {SWAP} y"), 8),
        (4, format!("{FLIP} x {SWAP}"), 32),
        (4, format!("{SWAP} R U F' L2 D B"), 28),
        (5, format!("x' {FLIP} y"), 22),
        (6, deep.clone(), 22),
        (6, both, 22),
        (6, "2-3Rw2 U2 2-3Rw2 3Uw2 2-3Rw2 2-3Uw2".into(), 8),
        (7, format!("{deep} R U"), 35),
    ] {
        let stickers = scrambled(side, &moves);
        assert!(lacks_only_parity(&stickers), "{moves}");
        assert!(solve(&stickers).len() <= most, "{moves}");
    }
    assert!(!lacks_only_parity(&random(4, 0)) && !lacks_only_parity(&scrambled(3, "R")));
}

#[test]
fn each_stage_ends_as_it_says_and_a_slip_keeps_those_that_are_done() {
    for side in 4..=7 {
        let (start, slip) = (random(side, 11), notation::parse("R U' F", cube(side)).unwrap());
        let solution = solve(&start);
        let stages = stages(cube(side), &solution);
        assert_eq!((stages.len(), stages.last().unwrap().1.end), (3 + side / 6, solution.len()));
        for (stage, range) in &stages[..stages.len() - 1] {
            let after = start.after(&solution[..range.end]);
            let most = if *stage == Stage::Edges { 1 } else { 2 };
            assert!(centre_colours(&after).iter().all(|&count| count <= most), "{side} {stage:?}");

            let again = solve(&after.after(&slip));
            let undoes = |step: &Move| {
                let step = step.to_string();
                match stage {
                    Stage::Centres => step.contains('w') && !step.ends_with('2'),
                    Stage::InnerEdges => step.starts_with('3'),
                    _ => step.contains('w'),
                }
            };
            assert!(!again.iter().any(undoes), "{side} {stage:?}: {}", notation::write(&again));
        }
    }
    assert_eq!(stages(cube(4), &solve(&scrambled(4, "Rw U"))), []);
}
