//! The cases of the trainer, and a learner's own algorithms for them.

use std::collections::{BTreeMap, BTreeSet};

use untwist_cube::{Colour, Size, Stickers, notation};
use untwist_methods::{Case, Family, Method, Picture, StageName, Teacher};

use crate::{has_reached, random_cubes};

fn after(cube: Stickers, moves: &str) -> Stickers {
    cube.after(&notation::parse(moves, Size::Three).unwrap())
}

fn goal_of(case: Case) -> StageName {
    [StageName::SecondLayer, StageName::Oll, StageName::Pll][case.family as usize]
}

/// A corner and an edge can be in 15 × 10 ways outside the other slots, of which one is solved.
#[test]
fn the_41_cases_of_f2l_are_all_that_there_are() {
    let mut placings = BTreeSet::new();
    for case in Family::F2l.cases() {
        let Picture { stickers, .. } = case.picture(Colour::White, case.moves()).unwrap();
        let own = BTreeSet::from_iter(
            ["", "U", "U2", "U'"].map(|turn| after(stickers, turn).colours().to_vec()),
        );
        assert!(placings.is_disjoint(&own), "{}", case.code());
        placings.extend(own);
    }
    assert_eq!((Family::F2l.cases().count(), placings.len()), (41, 149));
}

#[test]
fn a_cube_of_a_case_is_solved_by_its_algorithm_and_two_sides_tell_a_last_layer() {
    let mut seen = BTreeMap::new();
    for case in Case::all() {
        assert_eq!(case.check(case.moves()).as_deref(), Ok(case.moves()));
        for seed in 0..60 {
            let cube = case.cube(Colour::Green, seed);
            let ends = ["", "U", "U2", "U'"].map(|turn| after(cube, turn).after(case.moves()));
            let ends =
                ends.into_iter().flat_map(|end| ["", "U", "U2", "U'"].map(|turn| after(end, turn)));
            assert!(
                !has_reached(&cube, goal_of(case), 0) && { ends }.any(|end| has_reached(
                    &end,
                    goal_of(case),
                    0
                ))
            );
            if case.family != Family::F2l {
                assert_eq!(
                    *seen.entry(cube.colours()[..27].to_vec()).or_insert(case.code()),
                    case.code()
                );
            }
        }
    }
}

#[test]
fn own_algorithms_with_rotations_and_wide_turns_are_taught_and_solve() {
    let own = [
        ("f2l3", "y' R' U' R", "y' R' U' R"),
        ("f2l4", "F U F'", "y F U F'"),
        ("f2l6", "d R' U' R U2 R' U R", "Dw R' U' R U2 R' U R"),
        ("oll27", "y L U L' U L U2 L'", "y L U L' U L U2 L'"),
        ("pllAa", "l' U R' D2 R U' R' D2 R2", "Lw' U R' D2 R U' R' D2 R2 x'"),
        ("pllV", "R' U R' d' R' F' R2 U' R' U R' F R F", "R' U R' Dw' R' F' R2 U' R' U R' F R F"),
    ];
    let mut teacher = Teacher::new(Method::Cfop, Some(Colour::White));
    for (code, typed, kept) in own {
        let (case, typed) = (
            Case::named(&format!("3x3/{code}")).unwrap(),
            notation::parse(typed, Size::Three).unwrap(),
        );
        teacher.repertoire.learn(case, &typed);
        let moves = teacher
            .repertoire
            .moves_for(case)
            .unwrap_or_else(|| panic!("{code}: {:?}", case.check(&typed)))
            .to_vec();
        assert_eq!(
            (notation::write(&moves), case.picture(Colour::White, &moves).is_some()),
            (kept.into(), true)
        );
        for seed in 0..8 {
            let cube =
                after(case.cube(Colour::White, seed), ["", "y", "y2", "y'"][seed as usize % 4]);
            let lesson = teacher.lesson_from_here(&cube).unwrap();
            assert!(cube.after(&lesson.moves()).is_solved());
            assert!(
                lesson.stages.iter().flat_map(|stage| &stage.steps).any(|step| step.moves == moves),
                "{code}: {}",
                notation::write(&lesson.moves())
            );
        }
    }
    for cube in random_cubes(Size::Three, 200) {
        assert!(cube.after(&teacher.lesson_from_here(&cube).unwrap().moves()).is_solved());
    }
}
