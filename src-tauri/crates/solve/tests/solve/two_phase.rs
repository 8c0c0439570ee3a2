use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Cube, CubieCube, Size, Turn};
use untwist_solve::TableError;
use untwist_solve::two_phase::{Coordinates, Goal, Observer, Outcome, Rules, Tier, TwoPhaseSolver};

use crate::{assert_solves, random_cubes, scrambled};

const FIRST: Goal =
    Goal { max_length: 20, accept_longer: false, keep_shortening: false, threads: 1 };
const SHORTEST: Goal = Goal { keep_shortening: true, ..FIRST };
const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

static COORDINATES: LazyLock<Arc<Coordinates>> = LazyLock::new(Arc::default);
static STARTER: LazyLock<TwoPhaseSolver> = LazyLock::new(|| solver(Tier::Starter, |_| ()));

fn solver(tier: Tier, damage: fn(&mut [u8])) -> TwoPhaseSolver {
    let mut bytes = vec![0; tier.bytes()];
    COORDINATES.generate(tier, &mut bytes, &|_| ControlFlow::Continue(())).unwrap();
    damage(&mut bytes);
    TwoPhaseSolver::new(COORDINATES.clone(), tier, Box::new(bytes)).unwrap()
}

#[derive(Default)]
struct Recorder {
    solutions: Vec<Vec<Turn>>,
    polls: usize,
    stop_at_poll: Option<usize>,
}

impl Observer for Recorder {
    fn improved(&mut self, solution: &[Turn]) {
        self.solutions.push(solution.to_vec());
    }

    fn should_stop(&mut self) -> bool {
        self.polls += 1;
        self.stop_at_poll == Some(self.polls)
    }
}

fn search(solver: &TwoPhaseSolver, cube: &Cube, goal: Goal) -> Outcome {
    let outcome = solver.search(Rules::default(), cube, goal, &mut Recorder::default());
    outcome.best.iter().for_each(|best| assert_solves(cube, best));
    outcome
}

pub fn proved_by_two_phase(cube: &Cube) -> usize {
    let outcome = search(&STARTER, cube, SHORTEST);
    assert!(outcome.exhausted);
    outcome.best.unwrap().len()
}

fn random_turns(rng: &mut ChaCha8Rng, count: usize) -> Vec<Turn> {
    (0..count).map(|_| Turn::ALL[rng.random_range(0..18)]).collect()
}

#[test]
fn random_cubes_take_at_most_twenty_moves_and_every_tier_agrees() {
    let default = solver(Tier::Default, |_| ());
    assert_eq!((STARTER.verify(), default.verify()), (Ok(()), Ok(())));
    for cube in random_cubes(Size::Three, 300) {
        let (small, large) = (search(&STARTER, &cube, FIRST), search(&default, &cube, FIRST));
        assert!(small.best.as_ref().unwrap().len() <= 20 && !small.exhausted);
        assert_eq!(small.best, large.best);
    }
}

#[test]
fn a_solved_cube_needs_no_moves_however_it_is_held() {
    for moves in ["", "x", "y2 z", "R M' L'", "(R U)105"] {
        let outcome =
            search(&STARTER, &scrambled(moves, Size::Three), Goal { max_length: 0, ..FIRST });
        assert_eq!((outcome.best, outcome.exhausted), (Some(vec![]), true), "{moves}");
    }
}

/// Every arrangement within four turns of one, and its distance.
fn surroundings(centre: CubieCube) -> HashMap<CubieCube, usize> {
    let mut distances = HashMap::from([(centre, 0)]);
    for distance in 1..=4 {
        for pieces in Vec::from_iter(distances.keys().copied()) {
            for turn in Turn::ALL {
                distances.entry(pieces.then(CubieCube::of_turn(turn))).or_insert(distance);
            }
        }
    }
    distances
}

#[test]
fn cubes_near_solved_get_the_lengths_that_breadth_first_search_finds() {
    let near_solved = surroundings(CubieCube::SOLVED);
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    for length in [1, 2, 3, 4, 5, 5, 6, 7, 8, 8] {
        let cube = Cube::solved(Size::Three).after(&random_turns(&mut rng, length));
        let meetings = surroundings(*cube.cubies()).into_iter();
        let shortest =
            meetings.filter_map(|(pieces, there)| Some(there + near_solved.get(&pieces)?)).min();
        let outcome = search(&STARTER, &cube, FIRST);
        assert_eq!((outcome.best.map(|best| best.len()), outcome.exhausted), (shortest, true));
    }
}

#[test]
fn a_short_scramble_never_gets_a_longer_solution() {
    let mut rng = ChaCha8Rng::seed_from_u64(10);
    for (goal, longest, trials) in [(FIRST, 9, 1500), (SHORTEST, 13, 150)] {
        for trial in 0..trials {
            let turns = random_turns(&mut rng, 1 + trial % longest);
            let outcome = search(&STARTER, &Cube::solved(Size::Three).after(&turns), goal);
            assert!(outcome.best.unwrap().len() <= turns.len() && outcome.exhausted, "{turns:?}");
        }
    }
}

#[test]
fn a_symmetric_cube_loses_no_solution_to_its_symmetry() {
    let mut rng = ChaCha8Rng::seed_from_u64(11);
    // Turns of one axis in matching pairs give cubes with several symmetries.
    let pairs = [
        "U D", "U' D'", "U D'", "U2 D2", "R L", "R' L'", "R L'", "R2 L2", "F B", "F' B", "F2 B2",
        "U", "D2",
    ];
    for _ in 0..300 {
        let moves = [(); 4].map(|()| pairs[rng.random_range(0..pairs.len())]).join(" ");
        let max_length = moves.split(' ').count();
        let outcome =
            search(&STARTER, &scrambled(&moves, Size::Three), Goal { max_length, ..FIRST });
        assert!(outcome.best.is_some(), "{moves}");
    }
}

#[test]
fn a_length_limit_is_exact() {
    // The checkerboard and the T permutation.
    for (moves, shortest) in [("M2 E2 S2", 6), ("R U R' U' R' F R2 U' R' U' R U R' F'", 11)] {
        let cube = scrambled(moves, Size::Three);
        let within = |max_length| search(&STARTER, &cube, Goal { max_length, ..FIRST });
        assert_eq!(within(shortest).best.map(|best| best.len()), Some(shortest), "{moves}");
        let too_short = within(shortest - 1);
        assert_eq!((too_short.best, too_short.exhausted), (None, true), "{moves}");
    }
}

#[test]
fn solutions_shorten_until_the_search_is_stopped() {
    let cube = random_cubes(Size::Three, 1)[0];
    let mut recorder = Recorder { stop_at_poll: Some(200), ..Default::default() };
    let outcome =
        STARTER.search(Rules::default(), &cube, Goal { max_length: 30, ..SHORTEST }, &mut recorder);
    assert_eq!((recorder.polls, outcome.exhausted), (200, false));
    assert_eq!(outcome.best.as_ref(), recorder.solutions.last());
    assert!(recorder.solutions.len() > 1 && outcome.best.unwrap().len() <= 20);
    assert!(recorder.solutions.windows(2).all(|pair| pair[1].len() < pair[0].len()));
    recorder.solutions.iter().for_each(|solution| assert_solves(&cube, solution));
}

#[test]
fn a_hard_cube_has_a_longer_solution_to_settle_for() {
    let cube = scrambled(SUPERFLIP, Size::Three);
    let stopped_early = |accept_longer| {
        let mut recorder = Recorder { stop_at_poll: Some(500), ..Default::default() };
        STARTER
            .search(
                Rules::default(),
                &cube,
                Goal { max_length: 19, accept_longer, ..FIRST },
                &mut recorder,
            )
            .best
    };
    assert_eq!(stopped_early(false), None);
    let best = stopped_early(true).unwrap();
    assert_solves(&cube, &best);
    assert!((20..=23).contains(&best.len()), "{}", best.len());
}

#[test]
fn unsound_tables_are_noticed() {
    let blanked = solver(Tier::Starter, |bytes| bytes[1 << 20..][..4096].fill(0));
    assert_eq!(blanked.verify(), Err(TableError::MissingState));
    let short = TwoPhaseSolver::new(COORDINATES.clone(), Tier::Starter, Box::new(vec![0u8; 8]));
    assert_eq!(short.err(), Some(TableError::WrongSize));
    let mut bytes = vec![0; Tier::Starter.bytes()];
    let cancelled = COORDINATES.generate(Tier::Starter, &mut bytes, &|_| ControlFlow::Break(()));
    assert_eq!(cancelled, Err(TableError::Cancelled));
}

#[test]
fn threads_prove_the_same_lengths_as_one_does() {
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    for _ in 0..8 {
        let cube = Cube::solved(Size::Three).after(&random_turns(&mut rng, 17));
        let lengths = [1, 3].map(|threads| {
            let outcome = search(&STARTER, &cube, Goal { threads, max_length: 14, ..SHORTEST });
            (outcome.best.map(|best| best.len()), outcome.exhausted)
        });
        assert!(lengths[0] == lengths[1] && lengths[0].1, "{lengths:?}");
    }
}
