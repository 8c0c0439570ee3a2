//! Ways to goals, against a plain breadth-first search on stickers.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_engine::cube::grid::{self, Place};
use untwist_engine::cube::{Cube, Face, Move, Orientation, Size, Stickers, notation};
use untwist_engine::goals::{Aim, Count, MoveMetric, NamedGoal, Side, Target, Way};
use untwist_engine::{Cancel, Engine, Error, SolveOptions, SolveProgress};

const FACES: &str = "U R F D L B";
const SCRAMBLE: &str = "F R' D2 B L U' F2 R B' D L2 U F' R2 D' B2 L' U2 R F";

fn parse(text: &str, size: Size) -> Vec<Move> {
    notation::parse(text, size).unwrap()
}

fn cube(text: &str) -> Cube {
    Cube::solved(Size::Three).after(&parse(text, Size::Three))
}

/// Each of some moves with its inverse and its double, or in quarter turns, with its inverse alone.
fn steps(text: &str, size: Size, metric: MoveMetric) -> Vec<Move> {
    let amounts = if metric == MoveMetric::QuarterTurn { &["", "'"][..] } else { &["", "'", "2"] };
    let written = |step: &str| match step.ends_with('2') {
        true => vec![step.to_owned()],
        false => amounts.iter().map(|amount| format!("{step}{amount}")).collect(),
    };
    text.split(' ').flat_map(written).flat_map(|step| parse(&step, size)).collect()
}

/// States with the moves that make them, nearest first, until there are at least so many.
fn breadth_first(start: Stickers, steps: &[Move], enough: usize) -> Vec<(Stickers, Vec<Move>)> {
    let (mut states, mut seen, mut next) = (vec![(start, Vec::new())], HashSet::from([start]), 0);
    while next < states.len() && states.len() < enough {
        let (state, way) = states[next].clone();
        for &step in steps {
            let after = state.after(&[step]);
            if seen.insert(after) {
                states.push((after, [&way[..], &[step]].concat()));
            }
        }
        next += 1;
    }
    states
}

fn aim(target: Target, moves: Option<&str>, metric: MoveMetric, count: Count) -> Aim {
    Aim {
        target,
        moves: moves.map(|text| parse(text, Size::Three)),
        metric,
        count,
        ..Aim::default()
    }
}

fn reach_with(
    engine: &Engine,
    cube: &Cube,
    aim: &Aim,
    options: &SolveOptions,
) -> Result<Vec<Way>, Error> {
    let mut streamed = Vec::new();
    let mut found = |way: &Way| streamed.extend((!way.is_provisional).then(|| way.clone()));
    let ways = engine.reach(cube, aim, options, &Cancel::default(), &mut |_| (), &mut found)?;
    assert_eq!(ways, streamed);
    Ok(ways)
}

fn reach(engine: &Engine, cube: &Cube, aim: &Aim) -> Result<Vec<Way>, Error> {
    reach_with(engine, cube, aim, &SolveOptions::default())
}

/// The first way, which is a shortest one on however slow a machine.
fn shortest(engine: &Engine, cube: &Cube, aim: &Aim) -> Way {
    let options = SolveOptions { optimal: true, ..SolveOptions::default() };
    reach_with(engine, cube, aim, &options).unwrap().remove(0)
}

fn shows(stickers: &Stickers, colours: &[Option<u8>]) -> bool {
    colours.iter().zip(stickers.colours()).all(|(wanted, own)| wanted.is_none_or(|it| it == *own))
}

/// Some colours in each of the 24 orientations.
fn in_every_hold(size: Size, colours: &[Option<u8>]) -> Vec<Vec<Option<u8>>> {
    let held = |rotations: &[Move]| {
        let sources = Stickers::from_fn(size, |at| at as u8).after(rotations);
        sources.colours().iter().map(|&at| colours[usize::from(at)]).collect()
    };
    Orientation::all(size).map(Orientation::rotations).map(held).collect()
}

/// The solved 3x3, with any colour on the stickers that pass a test.
fn solved_but(is_blank: impl Fn(usize) -> bool) -> Vec<Option<u8>> {
    (0..54).map(|at| (!is_blank(at)).then_some(at as u8 / 9)).collect()
}

/// All but two corners, which may be twisted: three cubes fit.
fn nearly_solved() -> Vec<Option<u8>> {
    solved_but(|at| matches!(grid::place(Size::Three, at).piece, [-1 | 1, 1, 1]))
}

/// The solved cube, with one colour for all that a goal does not tell apart.
fn outline(goal: NamedGoal) -> Stickers {
    Stickers::from_fn(Size::Three, |at| {
        let Place { piece: [x, y, z], normal } = grid::place(Size::Three, at);
        let is_edge = x.abs() + y.abs() + z.abs() == 2;
        let tells_flip = u8::from(is_edge && normal[if y == 0 { 2 } else { 1 }] != 0);
        let home_if = |is_part: bool, other: u8| if is_part { at as u8 + 3 } else { other };
        match goal {
            NamedGoal::Cross => home_if(y < 0 && is_edge, 0),
            NamedGoal::XCross => home_if(y < 0 && is_edge || x > 0 && y <= 0 && z > 0, 0),
            NamedGoal::FirstTwoLayers => home_if(y <= 0, 0),
            NamedGoal::EdgeOrientation => tells_flip,
            NamedGoal::EoLine => home_if(y < 0 && x == 0, tells_flip),
            NamedGoal::FirstBlock => home_if(x < 0 && y <= 0, 0),
            _ => {
                if normal[1] == 0 {
                    2 * tells_flip
                } else {
                    1
                }
            }
        }
    })
}

#[test]
fn named_goals_are_as_far_as_a_plain_search_says() {
    let (engine, mut rng) = (Engine::new(None), ChaCha8Rng::seed_from_u64(1));
    for &goal in NamedGoal::ALL.iter().filter(|&&goal| goal != NamedGoal::HalfTurnReduction) {
        for (moves, metric) in [
            (FACES, MoveMetric::HalfTurn),
            (FACES, MoveMetric::QuarterTurn),
            ("R U F", MoveMetric::HalfTurn),
        ] {
            let states = breadth_first(outline(goal), &steps(moves, Size::Three, metric), 60_000);
            let target = Target::Named(goal, Side::BottomAndFront(Face::D, Face::F));
            let aim = aim(target, Some(moves), metric, Count::AtMost(1));
            for (state, way) in states.sample(&mut rng, 20).chain(states.last()) {
                let found = shortest(&engine, &Cube::solved(Size::Three).after(way), &aim);
                assert_eq!(
                    (found.length, found.optimal),
                    (way.len(), true),
                    "{goal:?} {moves} {}",
                    notation::write(way)
                );
                assert_eq!(state.after(&found.moves), outline(goal));
            }
        }
    }
}

#[test]
fn half_turn_reduction_ends_among_the_663_552_cubes_of_half_turns() {
    let (engine, metric) = (Engine::new(None), MoveMetric::HalfTurn);
    let half_turns = steps("U2 R2 F2 D2 L2 B2", Size::Three, metric);
    let group = breadth_first(Stickers::solved(Size::Three), &half_turns, usize::MAX);
    let group: HashSet<Stickers> = group.into_iter().map(|(state, _)| state).collect();
    assert_eq!(group.len(), 663_552);
    let target = Target::Named(NamedGoal::HalfTurnReduction, Side::Any);
    let aim = aim(target, None, metric, Count::AtMost(1));
    for scramble in ["R2 U2 F2", "F2 D2 U R2 U'", "L2 B2 R U F'", "R2 U R2 F2 U", "D2 R U2 R' F"] {
        let (cube, steps) = (cube(scramble), steps(FACES, Size::Three, metric));
        let near = breadth_first(cube.stickers(), &steps, 50_000);
        let (_, shortest) = near.iter().find(|(state, _)| group.contains(state)).unwrap();
        let found = reach(&engine, &cube, &aim).unwrap().remove(0);
        assert_eq!(found.length, shortest.len(), "{scramble}");
        assert!(group.contains(&cube.stickers().after(&found.moves)));
    }
}

#[test]
fn the_best_side_is_the_best_of_the_six() {
    let (engine, cube) = (Engine::new(None), cube(SCRAMBLE));
    for goal in [NamedGoal::Cross, NamedGoal::XCross, NamedGoal::DominoReduction] {
        let length = |side| {
            let aim = aim(Target::Named(goal, side), None, MoveMetric::HalfTurn, Count::AtMost(1));
            shortest(&engine, &cube, &aim).length
        };
        assert_eq!(
            Some(length(Side::Any)),
            Face::ALL.map(Side::Bottom).map(length).into_iter().min()
        );
    }
}

/// Naming the moves takes the general search, which shares no table with two-phase.
#[test]
fn both_searches_for_a_domino_reduction_find_the_same_lengths() {
    let (engine, mut rng) = (Engine::new(None), ChaCha8Rng::seed_from_u64(3));
    let random = (0..20).map(|_| Cube::random(Size::Three, &mut rng));
    let sides = Face::ALL.map(Side::Bottom).into_iter().chain([Side::Any]).cycle();
    for (cube, side) in ["U", "R2", "R", "F R"].map(cube).into_iter().chain(random).zip(sides) {
        let target = Target::Named(NamedGoal::DominoReduction, side);
        let length = |moves| {
            let aim = aim(target.clone(), moves, MoveMetric::HalfTurn, Count::AtMost(1));
            shortest(&engine, &cube, &aim).length
        };
        assert_eq!(length(None), length(Some(FACES)), "{side:?}");
    }
}

/// These groups are small enough to list, so it is also known what they cannot reach.
#[test]
fn painted_targets_are_reached_exactly_when_a_whole_listing_has_them() {
    let (engine, mut rng) = (Engine::new(None), ChaCha8Rng::seed_from_u64(2));
    let (mut reached, mut refused) = (0, 0);
    for (size, moves, metric) in [
        (Size::Two, "R U", MoveMetric::HalfTurn),
        (Size::Two, "R U", MoveMetric::QuarterTurn),
        (Size::Three, "R2 U", MoveMetric::HalfTurn),
        (Size::Three, "R2 U2 F2", MoveMetric::HalfTurn),
        (Size::Three, "M U", MoveMetric::SliceTurn),
    ] {
        let start = Cube::random(size, &mut rng);
        let group = breadth_first(start.stickers(), &steps(moves, size, metric), usize::MAX);
        for round in 0..60 {
            let (mut model, share) =
                (group.choose(&mut rng).unwrap().0, rng.random_range(0.05..0.8));
            if round % 2 == 0 {
                model = model.after(&parse("R U' R' F R' F' R", size));
            }
            let is_kept =
                |at: usize| grid::centres(size).contains(&at) || at > 0 && rng.random_bool(share);
            let kept = Vec::from_iter((0..size.sticker_count()).map(is_kept));
            let colours = Vec::from_iter(
                model.colours().iter().zip(kept).map(|(&own, is)| is.then_some(own)),
            );
            let holds = in_every_hold(size, &colours);
            let shows = |state: &Stickers| holds.iter().any(|colours| shows(state, colours));
            let shortest = group.iter().find(|(state, _)| shows(state)).map(|(_, way)| way.len());
            match reach(
                &engine,
                &start,
                &aim(Target::Stickers(colours.clone()), Some(moves), metric, Count::AtMost(1)),
            ) {
                Ok(ways) => {
                    assert_eq!(Some(ways[0].length), shortest, "{moves}, round {round}");
                    assert!(shows(&start.stickers().after(&ways[0].moves)));
                    reached += 1;
                }
                Err(error) => {
                    assert_eq!(
                        (error.code(), shortest),
                        ("unreachable", None),
                        "{moves}, round {round}"
                    );
                    refused += 1;
                }
            }
        }
    }
    assert!(reached > 150 && refused > 50, "{reached} reached, {refused} refused");
}

#[test]
fn algorithms_in_r_and_u_are_as_short_as_two_plain_searches_that_meet() {
    let (engine, metric) = (Engine::new(None), MoveMetric::HalfTurn);
    let (steps, aim) = (
        steps("R U", Size::Three, metric),
        aim(Target::Solved, Some("R U"), metric, Count::AtMost(1)),
    );
    let solved: HashMap<_, _> =
        breadth_first(Stickers::solved(Size::Three), &steps, 150_000).into_iter().collect();
    for scramble in [
        "R U R' U R U2 R' U2",
        "R U' R U R U R U' R' U' R2",
        "(R U R' U R U2 R' U)2 R U' R U R U R U' R' U' R2 U",
    ] {
        let cube = cube(scramble);
        let near = breadth_first(cube.stickers(), &steps, 150_000);
        let shortest =
            near.iter().filter_map(|(state, way)| Some(way.len() + solved.get(state)?.len())).min();
        assert_eq!(Some(reach(&engine, &cube, &aim).unwrap()[0].length), shortest, "{scramble}");
    }
    // Every piece is one that R and U move, and no edge is flipped, but two corners are exchanged.
    let t_perm = cube("R U R' U' R' F R2 U' R' U' R U R' F'");
    assert_eq!(reach(&engine, &t_perm, &aim).unwrap_err().code(), "unreachable");
}

#[test]
fn many_ways_come_shortest_first_and_none_is_a_trivial_variant() {
    let (engine, scramble) = (Engine::new(None), parse(SCRAMBLE, Size::Three));
    let target = Target::Named(NamedGoal::Cross, Side::Bottom(Face::D));
    let ways = reach(
        &engine,
        &cube(SCRAMBLE),
        &aim(target, None, MoveMetric::HalfTurn, Count::AtMost(300)),
    )
    .unwrap();
    assert!(
        ways.len() == 300
            && ways.is_sorted_by_key(|way| way.length)
            && ways[0].length < ways[299].length
    );
    let (goal, mut seen) = (outline(NamedGoal::Cross), HashSet::new());
    for Way { moves, length, optimal, .. } in &ways {
        assert_eq!(*optimal, *length == ways[0].length);
        let trail = Vec::from_iter(
            (0..=moves.len()).map(|made| goal.after(&scramble).after(&moves[..made])),
        );
        assert_eq!(trail.iter().position(|state| *state == goal), Some(moves.len()));
        assert_eq!(HashSet::<_>::from_iter(&trail).len(), trail.len(), "an idle move in {moves:?}");
        let axis = |&step: &Move| Size::Three.puzzle().definition().motion(step).axis;
        let runs = moves.chunk_by(|one, next| axis(one) == axis(next));
        let effects = runs.map(|run| Stickers::from_fn(Size::Three, |at| at as u8).after(run));
        assert!(seen.insert(Vec::from_iter(effects)), "only the order differs in {moves:?}");
    }

    let all = reach(
        &engine,
        &cube("R2 U2 R2 U2 R2 U2"),
        &aim(Target::Solved, Some("R2 U2"), MoveMetric::HalfTurn, Count::AtMost(9)),
    );
    assert_eq!(all.unwrap().len(), 2, "a finite group runs out of ways");
}

#[test]
fn any_five_faces_solve_a_cube_in_either_metric() {
    let (engine, mut rng) = (Engine::new(None), ChaCha8Rng::seed_from_u64(3));
    for (spared, metric) in FACES.split(' ').zip(
        [MoveMetric::HalfTurn, MoveMetric::HalfTurn, MoveMetric::QuarterTurn].into_iter().cycle(),
    ) {
        let (cube, moves) = (Cube::random(Size::Three, &mut rng), FACES.replace(spared, ""));
        let ways =
            reach(&engine, &cube, &aim(Target::Solved, Some(&moves), metric, Count::AtMost(2)))
                .unwrap();
        assert!(
            ways.len() == 2 && ways[0].moves != ways[1].moves && ways[0].length <= ways[1].length
        );
        for way in ways {
            assert!(
                cube.stickers().after(&way.moves).is_solved()
                    && !notation::write(&way.moves).contains(spared)
            );
            assert!(way.length <= if metric == MoveMetric::HalfTurn { 25 } else { 34 }, "{way:?}");
        }
    }
    // The face that is spared may be the only one that was turned.
    let five = aim(Target::Solved, Some("R F D L B"), MoveMetric::HalfTurn, Count::AtMost(1));
    assert!(
        cube("U")
            .stickers()
            .after(&reach(&engine, &cube("U"), &five).unwrap()[0].moves)
            .is_solved()
    );
}

#[test]
fn a_quick_solve_shortens_in_quarter_turns_and_proves_what_is_short() {
    let (engine, metric) = (Engine::new(None), MoveMetric::QuarterTurn);
    let (aim, mut options) =
        (aim(Target::Solved, None, metric, Count::AtMost(1)), SolveOptions::default());
    options.max_length = Some(25);
    let way = reach_with(&engine, &cube(SCRAMBLE), &aim, &options).unwrap().remove(0);
    assert!(way.length <= 25 && way.length == metric.length(&way.moves));

    let states =
        breadth_first(Stickers::solved(Size::Three), &steps(FACES, Size::Three, metric), 150_000);
    for (_, shortest) in states.sample(&mut ChaCha8Rng::seed_from_u64(4), 30) {
        let way =
            reach(&engine, &Cube::solved(Size::Three).after(shortest), &aim).unwrap().remove(0);
        assert_eq!((way.length, way.optimal), (shortest.len(), true));
    }
}

#[test]
fn a_long_search_ends_when_it_is_cancelled_or_out_of_time() {
    let (engine, cube) = (Engine::new(None), cube(SCRAMBLE));
    let aim =
        aim(Target::Stickers(nearly_solved()), None, MoveMetric::HalfTurn, Count::AllShortest);
    let (cancel, mut options) = (Cancel::default(), SolveOptions::default());
    let mut progress = |step: SolveProgress| {
        if matches!(step, SolveProgress::AtLeast(9)) {
            cancel.cancel();
        }
    };
    let cancelled = engine.reach(&cube, &aim, &options, &cancel, &mut progress, &mut |_| ());
    assert!(matches!(cancelled, Err(Error::Cancelled)));
    options.time = Some(Duration::from_millis(20));
    assert!(matches!(reach_with(&engine, &cube, &aim, &options), Err(Error::TooSlow(_))));
}

#[test]
fn a_target_counts_however_it_is_held_as_solved_does() {
    let engine = Engine::new(None);
    for (scramble, moves, metric) in [
        ("x U", Some("M U"), MoveMetric::HalfTurn),
        ("U2 D2", None, MoveMetric::SliceTurn),
        ("R L' F", Some("M U F"), MoveMetric::SliceTurn),
        ("L U", Some("r U F"), MoveMetric::QuarterTurn),
    ] {
        let ways = |target| {
            let ways =
                reach(&engine, &cube(scramble), &aim(target, moves, metric, Count::AllShortest));
            HashSet::<_>::from_iter(ways.unwrap().into_iter().map(|way| way.moves))
        };
        for blank in [None, Some(0), Some(4)] {
            for held in in_every_hold(Size::Three, &solved_but(|at| Some(at) == blank))
                .into_iter()
                .step_by(5)
            {
                assert_eq!(ways(Target::Stickers(held)), ways(Target::Solved), "{scramble}");
            }
        }
    }
}

#[test]
fn the_best_side_is_named_and_is_one_that_the_way_makes() {
    let (engine, mut rng) = (Engine::new(None), ChaCha8Rng::seed_from_u64(5));
    for goal in [NamedGoal::Cross, NamedGoal::XCross, NamedGoal::EoLine, NamedGoal::FirstBlock] {
        let cube = Cube::random(Size::Three, &mut rng);
        let aim = aim(Target::Named(goal, Side::Any), None, MoveMetric::HalfTurn, Count::AtMost(8));
        for way in reach(&engine, &cube, &aim).unwrap() {
            let (bottom, front) = match way.side.unwrap() {
                Side::BottomAndFront(bottom, front) => (bottom, Some(front)),
                Side::Bottom(bottom) if goal == NamedGoal::Cross => (bottom, None),
                other => panic!("{goal:?} on {other:?}"),
            };
            let brings = |rotations: &[Move], from: Face, to: Face| {
                Stickers::solved(Size::Three).after(rotations).colours()[9 * to.index()]
                    == from as u8
            };
            let rotations = Orientation::all(Size::Three).map(Orientation::rotations).find(|it| {
                brings(it, bottom, Face::D) && front.is_none_or(|front| brings(it, front, Face::F))
            });
            let end = cube.after(&way.moves).after(rotations.unwrap());
            let back =
                engine.solve(&end, &SolveOptions::default(), &Cancel::default(), &mut |_| ());
            assert_eq!(
                outline(goal).after(&back.unwrap().turns),
                outline(goal),
                "{goal:?} {way:?}"
            );
        }
    }
}

#[test]
fn blanks_that_are_forced_leave_an_ordinary_solve() {
    let (engine, cube) = (Engine::new(None), cube(SCRAMBLE));
    let blanks: [fn(usize) -> bool; 4] = [
        |at| at == 0,
        |at| at < 9,
        |at| at % 9 == 4 && at > 18,
        |at| matches!(grid::place(Size::Three, at).piece, [0 | 1, 1, 1]),
    ];
    for is_blank in blanks {
        let aim = aim(
            Target::Stickers(solved_but(is_blank)),
            None,
            MoveMetric::HalfTurn,
            Count::AtMost(1),
        );
        let mut progress =
            |step: SolveProgress| assert!(!matches!(step, SolveProgress::AtLeast(_)));
        let (options, cancel) = (SolveOptions::default(), Cancel::default());
        let ways =
            engine.reach(&cube, &aim, &options, &cancel, &mut progress, &mut |_| ()).unwrap();
        assert!(cube.stickers().after(&ways[0].moves).is_solved());
    }
}

#[test]
fn a_target_that_is_far_off_gets_a_quick_way_that_is_not_called_shortest() {
    let (engine, cube, colours) = (Engine::new(None), cube(SCRAMBLE), nearly_solved());
    let mut aim =
        aim(Target::Stickers(colours.clone()), None, MoveMetric::HalfTurn, Count::AtMost(1));
    let is_quick = |way: &Way| shows(&cube.stickers().after(&way.moves), &colours) && !way.optimal;
    let mut options = SolveOptions::default();
    for time in [Some(Duration::ZERO), None] {
        options.time = time;
        let ways = reach_with(&engine, &cube, &aim, &options).unwrap();
        assert!(ways.len() == 1 && is_quick(&ways[0]), "{ways:?}");
    }

    aim.keeps_looking = true;
    let (cancel, mut first) = (Cancel::default(), None);
    let ended = engine.reach(&cube, &aim, &options, &cancel, &mut |_| (), &mut |way| {
        first = Some(way.clone());
        cancel.cancel();
    });
    assert!(matches!(ended, Err(Error::Cancelled)));
    assert!(first.is_some_and(|way| way.is_provisional && is_quick(&way)));
}

#[test]
fn many_solutions_come_as_they_are_found_and_end_with_their_time() {
    let (engine, mut options) = (Engine::new(None), SolveOptions::default());
    engine.tables().make_ready().unwrap();
    let time = Duration::from_millis(1500);
    options.time = Some(time);
    for scramble in [SCRAMBLE, "R U F L D B R2 U2 F2 L"] {
        let (cube, started) = (cube(scramble), Instant::now());
        let aim = aim(Target::Solved, None, MoveMetric::HalfTurn, Count::AtMost(10_000));
        let ways = reach_with(&engine, &cube, &aim, &options).unwrap();
        assert!(ways[0].elapsed < time && started.elapsed() < 2 * time, "{:?}", ways[0]);
        assert!(ways.is_sorted_by_key(|way| way.length));
        assert!(ways.iter().all(|way| cube.stickers().after(&way.moves).is_solved()));
        assert_eq!(HashSet::<_>::from_iter(ways.iter().map(|way| &way.moves)).len(), ways.len());
    }
    let aim = aim(Target::Solved, None, MoveMetric::HalfTurn, Count::AtMost(60));
    assert_eq!(reach(&engine, &cube(SCRAMBLE), &aim).unwrap().len(), 60);
}
