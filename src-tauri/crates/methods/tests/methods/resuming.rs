//! A learner who stops anywhere is led on from there.

use untwist_cube::{Colour, Size, notation};
use untwist_methods::{Method, StageName};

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
                    let lesson = method.lesson_so_far(&cube, first).unwrap();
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
                        let lesson =
                            method.lesson_from_here(&stopped, Some(Colour::White)).unwrap();
                        assert!(stopped.after(&lesson.moves()).is_solved());
                        // Until the layers below come apart, the cube is only another case of the last one.
                        let first_layers = stages.iter().rposition(|it| {
                            [StageName::FirstLayer, StageName::SecondLayer, StageName::Pair]
                                .contains(&it.name)
                        });
                        let kept = done.min(first_layers.unwrap() + 1);
                        assert!(
                            lesson.stages_done() >= kept,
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
fn a_mixed_cube_gets_the_usual_lesson() {
    for cube in random_cubes(Size::Three, 100) {
        let [usual, resumed] = [Method::lesson, Method::lesson_from_here]
            .map(|make| make(Method::Beginner, &cube, Some(Colour::White)).unwrap().moves());
        assert_eq!(usual, resumed);
    }
}
