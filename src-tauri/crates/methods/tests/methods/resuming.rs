//! A learner who stops anywhere is led on from there.

use untwist_cube::{Colour, Size, Stickers, notation};
use untwist_methods::{Method, StageName, Teacher};

use crate::{checked, courses, random_cubes};

#[test]
fn what_is_built_on_another_colour_is_kept() {
    for (method, size) in courses() {
        for mut cube in random_cubes(size, 5) {
            for (done, stage) in
                checked(method, &cube, Some(Colour::Yellow)).stages.iter().enumerate()
            {
                cube = stage.steps.iter().fold(cube, |cube, step| cube.after(&step.moves));
                for first in [Some(Colour::White), None] {
                    let lesson = Teacher::new(method, first).lesson_so_far(&cube).unwrap();
                    assert!(lesson.stages_done() > done && cube.after(&lesson.moves()).is_solved());
                }
            }
        }
    }
}

#[test]
fn half_an_algorithm_is_finished_and_on_a_3x3_however_it_is_held() {
    let mut halves = 0;
    for (method, size) in courses() {
        let rotation = notation::parse(if size == Size::Two { "" } else { "x y'" }, size).unwrap();
        for mut cube in random_cubes(size, 6) {
            let stages = checked(method, &cube, Some(Colour::Red)).stages;
            for (done, stage) in stages.iter().enumerate() {
                for step in &stage.steps {
                    for made in (1..step.moves.len()).filter(|_| step.algorithm.is_some()) {
                        let stopped = cube.after(&step.moves[..made]).after(&rotation);
                        let lesson = Teacher::new(method, Some(Colour::White))
                            .lesson_from_here(&stopped)
                            .unwrap();
                        assert!(stopped.after(&lesson.moves()).is_solved());
                        // Until the layers below come apart, the cube is only another case of the last one.
                        let first_layers = stages.iter().rposition(|it| {
                            [StageName::FirstLayer, StageName::SecondLayer, StageName::Pair]
                                .contains(&it.name)
                        });
                        let kept = done.min(first_layers.unwrap() + 1);
                        // One stage may be redone in the usual way, if that is as quick as an algorithm.
                        let open = Vec::from_iter(
                            lesson.stages[..kept].iter().filter(|it| !it.steps.is_empty()),
                        );
                        let moves = open.iter().flat_map(|it| &it.steps).flat_map(|it| &it.moves);
                        assert!(
                            open.len() <= 1 && moves.count() <= step.moves.len(),
                            "{method:?} {size:?} {} {made}",
                            step.why
                        );
                        halves += 1;
                    }
                    cube = cube.after(&step.moves);
                }
            }
        }
    }
    assert!(halves > 500, "{halves}");
}

#[test]
fn a_last_pair_that_goes_in_as_some_algorithm_ends_is_only_a_pair() {
    let cube = Stickers::solved(Size::Three)
        .after(&notation::parse("z2 F R U R' U' F' R U R'", Size::Three).unwrap());
    let lesson = Teacher::new(Method::Cfop, Some(Colour::White)).lesson_from_here(&cube).unwrap();
    assert_eq!(lesson.stages[4].steps[0].why.to_string(), "Solve the green and orange pair.");
}

#[test]
fn a_mixed_cube_gets_the_usual_lesson() {
    for cube in random_cubes(Size::Three, 100) {
        let [usual, resumed] = [Teacher::lesson, Teacher::lesson_from_here].map(|make| {
            make(&Teacher::new(Method::Beginner, Some(Colour::White)), &cube).unwrap().moves()
        });
        assert_eq!(usual, resumed);
    }
}
