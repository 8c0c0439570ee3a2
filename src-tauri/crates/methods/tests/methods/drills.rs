use std::collections::{BTreeSet, HashSet};

use untwist_cube::{Colour, Size};
use untwist_methods::Method;

use crate::{checked, courses, random_cubes};

#[test]
fn each_stage_and_each_case_has_a_drill_with_a_code_and_a_picture_of_its_own() {
    for (method, size, stages, cases) in [
        (Method::Beginner, Size::Two, 3, 3),
        (Method::Beginner, Size::Three, 7, 8),
        (Method::Cfop, Size::Three, 4, 57 + 21),
        (Method::TwoLookCfop, Size::Three, 4, 10 + 6),
    ] {
        let drills = method.drills(size, Colour::White);
        assert_eq!(drills.iter().filter(|drill| drill.algorithm.is_empty()).count(), stages);
        assert_eq!(
            BTreeSet::from_iter(drills.iter().map(|drill| &drill.code)).len(),
            stages + cases
        );
        assert_eq!(
            HashSet::<_>::from_iter(drills.iter().map(|drill| drill.picture.stickers)).len(),
            stages + cases
        );
    }
}

#[test]
fn a_drill_starts_at_its_stage_and_a_case_is_solved_by_its_algorithm() {
    for ((method, size), first) in
        courses().flat_map(|course| [(course, Some(Colour::Green)), (course, None)])
    {
        for drill in method.drills(size, Colour::Green) {
            let draws = random_cubes(size, 12).zip(0..);
            let cubes = Vec::from_iter(
                draws.filter_map(|(random, at)| drill.cube(&random, 21 * at, first)),
            );
            assert!(HashSet::<_>::from_iter(&cubes).len() > 3, "{}", drill.code);
            for cube in cubes {
                let lesson = checked(method, &cube, first);
                let stage = &lesson.stages[lesson.stages_done()];
                assert_eq!(stage.name, drill.stage);
                let algorithms = stage.steps.iter().filter(|step| step.algorithm.is_some());
                let algorithms = Vec::from_iter(algorithms.map(|step| step.moves.clone()));
                assert!(
                    drill.algorithm.is_empty() || algorithms == [&drill.algorithm[..]],
                    "{}",
                    drill.code
                );
            }
        }
    }
}
