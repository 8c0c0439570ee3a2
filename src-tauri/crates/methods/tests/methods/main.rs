//! Each lesson is played on the stickers, and each stage's goal is checked there.

#![cfg(test)]

mod cases;
mod course;
mod daisy;
mod drills;
mod pointing;
mod resuming;

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_cube::pieces::all_permutations;
use untwist_cube::{Colour, Cube, CubieCube, Face, Move, Size, Stickers, grid, notation};
use untwist_methods::{Lesson, Method, StageName};

const METHODS: [Method; 3] = [Method::Beginner, Method::Cfop, Method::TwoLookCfop];

/// Whether the stickers that are chosen by their piece and face have one colour on each face.
fn agree(stickers: &Stickers, is_chosen: impl Fn([i8; 3], Face) -> bool) -> bool {
    let size = Size::of(stickers.puzzle()).unwrap();
    Face::ALL.into_iter().all(|face| {
        let counts = |&at: &usize| {
            grid::centres(size).contains(&at) || is_chosen(grid::place(size, at).piece, face)
        };
        BTreeSet::from_iter(
            grid::stickers_of(size, face).filter(counts).map(|at| stickers.colours()[at]),
        )
        .len()
            <= 1
    })
}

fn has_reached(stickers: &Stickers, goal: StageName, pairs: usize) -> bool {
    let is_edge = |[x, _, z]: [i8; 3]| x == 0 || z == 0;
    let in_cross = |piece: [i8; 3]| piece[1] < 0 && is_edge(piece);
    match goal {
        StageName::Cross => agree(stickers, |piece, _| in_cross(piece)),
        StageName::Pair => {
            let has_pair = |slot: &[i8; 2]| {
                agree(stickers, |piece @ [x, y, z], _| in_cross(piece) || y < 1 && [x, z] == *slot)
            };
            [[1, 1], [1, -1], [-1, 1], [-1, -1]].iter().filter(|slot| has_pair(slot)).count()
                >= pairs
        }
        StageName::FirstLayer => agree(stickers, |piece, _| piece[1] < 0),
        StageName::SecondLayer => agree(stickers, |piece, _| piece[1] < 1),
        StageName::TopCross => {
            agree(stickers, |piece, face| piece[1] < 1 || face == Face::U && is_edge(piece))
        }
        StageName::TopFace | StageName::Oll => {
            agree(stickers, |piece, face| piece[1] < 1 || face == Face::U)
        }
        StageName::TopCorners => {
            agree(stickers, |piece, face| piece[1] < 1 || face == Face::U || !is_edge(piece))
        }
        _ => stickers.is_solved(),
    }
}

#[track_caller]
fn checked(method: Method, start: &Stickers, first: Option<Colour>) -> Lesson {
    let lesson = method.lesson(start, first).unwrap_or_else(|| panic!("{method:?} {start:?}"));
    let (mut stickers, mut pairs, mut is_begun) = (*start, 0, false);
    for stage in &lesson.stages {
        stickers = stage.steps.iter().fold(stickers, |stickers, step| stickers.after(&step.moves));
        pairs += usize::from(stage.name == StageName::Pair);
        // Until its first step, the cube has not been turned bottom down.
        is_begun |= !stage.steps.is_empty();
        assert!(
            !is_begun || has_reached(&stickers, stage.name, pairs),
            "{method:?} {:?} {start:?}",
            stage.name
        );
    }
    assert!(stickers.is_solved(), "{method:?} {start:?}");
    assert!(
        !is_begun
            || first.is_none_or(
                |first| stickers.colours()[3 * start.puzzle().per_face()] == first as u8
            )
    );
    lesson
}

/// Each method with each size that it suits.
fn courses() -> impl Iterator<Item = (Method, Size)> {
    let all = METHODS.into_iter().flat_map(|method| Size::ALL.map(|size| (method, size)));
    all.filter(|&(method, size)| method.suits(size))
}

fn random_cubes(size: Size, count: usize) -> impl Iterator<Item = Stickers> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..count).map(move |_| Cube::random(size, &mut rng).stickers())
}

/// Each algorithm of some lessons by its name, which always has the same moves.
fn algorithms_of(lessons: &[Lesson]) -> BTreeMap<String, Vec<Move>> {
    let mut algorithms = BTreeMap::new();
    for step in lessons.iter().flat_map(|lesson| &lesson.stages).flat_map(|stage| &stage.steps) {
        if let Some(name) = &step.algorithm {
            assert_eq!(
                *algorithms.entry(format!("{:?}", name.arguments)).or_insert(step.moves.clone()),
                step.moves
            );
        }
    }
    algorithms
}

fn last_layers(permutations: &[[u8; 4]], orientations: usize) -> Vec<Stickers> {
    let mut cubes = Vec::new();
    for (corners, edges) in
        permutations.iter().flat_map(|one| permutations.iter().map(move |other| (one, other)))
    {
        for turned in 0..orientations {
            let mut cubies = CubieCube::SOLVED;
            cubies.corners[..4].copy_from_slice(corners);
            cubies.edges[..4].copy_from_slice(edges);
            for at in 0..4 {
                (cubies.flips[at], cubies.twists[at]) =
                    ((turned >> at & 1) as u8, (turned / 16 / 3usize.pow(at as u32) % 3) as u8);
            }
            cubes.extend(cubies.is_solvable(Size::Three).then(|| cubies.stickers(Size::Three)));
        }
    }
    cubes
}

#[test]
fn every_last_layer_is_solved_with_the_algorithms_that_each_method_has() {
    let cubes = last_layers(&all_permutations::<4>(), 16 * 81);
    assert_eq!(cubes.len(), 62_208);
    for (method, algorithms) in METHODS.into_iter().zip([6, 57 + 21, 3 + 7 + 2 + 4]) {
        let lessons = Vec::from_iter(
            cubes.iter().map(|cube| method.lesson(cube, Some(Colour::Yellow)).unwrap()),
        );
        assert!(
            cubes
                .iter()
                .zip(&lessons)
                .all(|(cube, lesson)| cube.after(&lesson.moves()).is_solved()),
            "{method:?}"
        );
        assert_eq!(algorithms_of(&lessons).len(), algorithms, "{method:?}");
    }
}

#[test]
#[ignore = "it takes minutes"]
fn each_goal_is_reached_on_every_last_layer_and_a_hundred_thousand_random_cubes() {
    for method in METHODS {
        for cube in last_layers(&all_permutations::<4>(), 16 * 81) {
            checked(method, &cube, Some(Colour::Yellow));
        }
        for size in Size::ALL.into_iter().filter(|&size| method.suits(size)) {
            for cube in random_cubes(size, 100_000) {
                checked(method, &cube, Some(Colour::White));
            }
        }
    }
}

#[test]
fn oll_cases_have_the_shapes_of_their_numbers() {
    let (dots, crosses) = ([1, 2, 3, 4, 17, 18, 19, 20], 21..=27);
    let lines = [13, 14, 15, 16, 33, 34, 39, 40, 45, 46, 51, 52, 55, 56, 57];
    for cube in last_layers(&[[0, 1, 2, 3]], 16 * 81) {
        let lesson = checked(Method::Cfop, &cube, Some(Colour::Yellow));
        let Some(name) = lesson.stages[5].steps.last().and_then(|step| step.algorithm.as_ref())
        else {
            continue;
        };
        let number: i32 = name.to_string().split(' ').nth(1).unwrap().parse().unwrap();
        let up = [1, 3, 5, 7].map(|at| cube.colours()[at] == 0);
        let shape = [up == [false; 4], up == [true; 4], up[0] == up[3] && up[0] != up[1]];
        assert_eq!(name.to_string().ends_with("(Dot)"), shape[0], "{name}");
        assert_eq!(
            shape,
            [dots.contains(&number), crosses.contains(&number), lines.contains(&number)],
            "{name}"
        );
    }
}

#[test]
fn a_beginner_needs_eight_algorithms_short_steps_and_few_turns() {
    for (size, algorithms, mean) in [(Size::Two, 3, 50), (Size::Three, 8, 125)] {
        let lessons = Vec::from_iter(
            random_cubes(size, 1000)
                .map(|cube| checked(Method::Beginner, &cube, Some(Colour::White))),
        );
        let mut steps =
            lessons.iter().flat_map(|lesson| &lesson.stages).flat_map(|stage| &stage.steps);
        assert!(steps.all(|step| step.algorithm.is_some() || (1..=5).contains(&step.moves.len())));
        let steps = lessons.iter().flat_map(|lesson| &lesson.stages).flat_map(|it| &it.steps);
        for step in steps.filter(|step| step.algorithm.is_some()) {
            assert!(step.chunks.iter().flat_map(|chunk| &chunk.moves).eq(&step.moves));
            assert!(step.chunks.iter().all(|chunk| chunk.moves.len() <= 4));
        }
        assert_eq!(algorithms_of(&lessons).len(), algorithms);
        assert!(lessons.iter().map(Lesson::turns).sum::<usize>() <= 1000 * mean);
    }
}

#[test]
fn cfop_takes_few_turns_and_the_best_of_six_crosses_is_the_shortest() {
    let turns = random_cubes(Size::Three, 500)
        .map(|cube| checked(Method::Cfop, &cube, Some(Colour::White)).turns());
    assert!(turns.sum::<usize>() <= 500 * 58);
    for cube in random_cubes(Size::Three, 30) {
        let cross = |first| {
            let lesson = checked(Method::TwoLookCfop, &cube, first);
            lesson.stages[0]
                .steps
                .iter()
                .flat_map(|step| &step.moves)
                .filter(|step| !step.is_rotation())
                .count()
        };
        assert_eq!(Some(cross(None)), Colour::ALL.map(Some).map(cross).into_iter().min());
    }
}

#[test]
fn a_cube_part_way_through_goes_on_from_there_however_it_is_held() {
    for (method, size) in
        METHODS.into_iter().flat_map(|method| Size::ALL.map(|size| (method, size)))
    {
        let Some(mut cube) = random_cubes(size, 1).next().filter(|_| method.suits(size)) else {
            assert!(method.lesson(&Stickers::solved(size), None).is_none());
            continue;
        };
        for (done, stage) in checked(method, &cube, Some(Colour::Red)).stages.iter().enumerate() {
            cube = stage.steps.iter().fold(cube, |cube, step| cube.after(&step.moves));
            let rest = checked(
                method,
                &cube.after(&notation::parse("x y", size).unwrap()),
                Some(Colour::Red),
            );
            assert!(
                rest.stages[..=done].iter().all(|stage| stage.steps.is_empty()),
                "{method:?} {:?}",
                stage.name
            );
        }
    }
}

#[test]
fn what_a_step_says_to_look_for_is_there() {
    // The stickers that have the top's colour before each, and those that have the bottom's.
    let claims: [(&str, &[usize], &[usize]); 9] = [
        ("lesson-hook", &[1, 3], &[]),
        ("lesson-line", &[3, 5], &[]),
        ("lesson-fish", &[6, 20], &[]),
        ("lesson-other-fish", &[2, 18], &[]),
        ("lesson-no-corner", &[38], &[]),
        ("lesson-two-corners", &[18], &[]),
        ("lesson-corner-roll", &[], &[8]),
        ("lesson-corner-in-by-right", &[], &[9]),
        ("lesson-corner-in-by-front", &[], &[20]),
    ];
    let mut met = BTreeSet::new();
    for mut cube in random_cubes(Size::Three, 100) {
        for step in checked(Method::Beginner, &cube, Some(Colour::White))
            .stages
            .iter()
            .flat_map(|stage| &stage.steps)
        {
            for (key, top, bottom) in claims.iter().filter(|claim| claim.0 == step.why.key) {
                let has = |stickers: &[usize], colour: Colour| {
                    stickers.iter().all(|&at| cube.colours()[at] == colour as u8)
                };
                assert!(has(top, Colour::Yellow) && has(bottom, Colour::White), "{key}");
                met.insert(key);
            }
            cube = cube.after(&step.moves);
        }
    }
    assert_eq!(met.len(), claims.len());
}
