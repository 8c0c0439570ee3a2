//! The course's cubes that need no camera.

use untwist_cube::{Colour, Move, Size, Stickers};
use untwist_methods::course::{Chapter, Exercise, Topic};
use untwist_methods::{Method, Picture};

use crate::{checked, has_reached, random_cubes};

fn moves_of(exercise: &Exercise) -> Vec<Move> {
    exercise.moves().iter().map(|beat| beat.moves[0]).collect()
}

fn looks_like(cube: &Stickers, shown: &Stickers) -> bool {
    cube.colours()
        .iter()
        .zip(shown.colours())
        .all(|(own, shown)| own == shown || *shown == Picture::BLANK)
}

#[test]
fn a_few_turns_undo_just_the_stage_of_any_cube_and_all_that_is_shown_of_it_is_true() {
    for size in Size::ALL {
        for (mut cube, seed) in random_cubes(size, 40).zip(0..) {
            let stages = checked(Method::Beginner, &cube, Some(Colour::Blue)).stages;
            for (done, stage) in stages.iter().enumerate() {
                cube = stage.steps.iter().fold(cube, |cube, step| cube.after(&step.moves));
                let chapter = Chapter { size, topic: Topic::Stage(stage.name) };
                let [undoing, again] = chapter.undoing(Colour::Blue, seed).unwrap();
                let held =
                    cube.in_every_orientation().find(|it| looks_like(it, &undoing.shown)).unwrap();
                let undone = held.after(&moves_of(&undoing));
                assert!(moves_of(&undoing).iter().filter(|it| !it.is_rotation()).count() <= 11);
                assert!(looks_like(&undone, &again.shown) && !has_reached(&undone, stage.name, 0));
                assert!(stages[..done].iter().all(|earlier| has_reached(&undone, earlier.name, 0)));
                assert!(
                    has_reached(&undone.after(&moves_of(&again)), stage.name, 0),
                    "{chapter:?}"
                );
            }
        }
    }
}

#[test]
fn an_example_is_short_and_about_its_own_stage() {
    for chapter in Size::ALL
        .into_iter()
        .flat_map(Chapter::all)
        .filter(|it| matches!(it.topic, Topic::Stage(_)))
    {
        let example = chapter.example(Colour::White).unwrap();
        assert_eq!(example.stages_done + 1, chapter.stages(Colour::White).len());
        assert!(
            (4..=12).contains(&example.chunks().len()),
            "{chapter:?}: {}",
            example.chunks().len()
        );
    }
}
