//! What a lesson marks and draws is what is on the cube.

use std::collections::BTreeSet;

use untwist_cube::{Colour, Size};
use untwist_methods::{Method, Picture, StageName};

use crate::{checked, courses, random_cubes};

#[test]
fn a_step_marks_the_colours_that_it_names_and_they_end_on_the_marked_places() {
    for (method, size) in courses() {
        for mut cube in random_cubes(size, 100) {
            for stage in checked(method, &cube, Some(Colour::Blue)).stages {
                for (at, step) in stage.steps.iter().enumerate() {
                    let (words, marked) = (step.piece.to_string(), step.marks.stickers());
                    let named = BTreeSet::from_iter(
                        (0..6).filter(|&colour| words.contains(Colour::ALL[colour].name())),
                    );
                    let shown = BTreeSet::from_iter(
                        marked.iter().map(|&at| usize::from(cube.colours()[at])),
                    );
                    assert!(named.is_subset(&shown), "{words}");
                    let is_one_piece =
                        ["lesson-find-edge", "lesson-find-corner"].contains(&step.piece.key);
                    assert!(
                        !is_one_piece || named == shown && marked.len() == named.len(),
                        "{words}"
                    );

                    let is_last =
                        stage.steps.get(at + 1).is_none_or(|next| next.piece != step.piece);
                    let end = step.marks.after(&step.moves);
                    let has_home =
                        is_one_piece || [StageName::Cross, StageName::Pair].contains(&stage.name);
                    if is_last && has_home && !step.why.key.starts_with("lesson-hold") {
                        assert_eq!(end.stickers(), end.places(), "{words}");
                    }
                    cube = cube.after(&step.moves);
                }
            }
        }
    }
}

#[test]
fn a_goal_shows_just_what_its_stage_leaves_finished() {
    for (method, size, counts) in [
        (Method::Beginner, Size::Two, &[12, 16, 24][..]),
        (Method::Beginner, Size::Three, &[13, 25, 33, 38, 42, 50, 54]),
        (Method::Cfop, Size::Three, &[13, 18, 23, 28, 33, 42, 54]),
    ] {
        let mut cube = random_cubes(size, 1).next().unwrap();
        let mut shown = Vec::new();
        for stage in checked(method, &cube, Some(Colour::White)).stages {
            cube = stage.steps.iter().fold(cube, |cube, step| cube.after(&step.moves));
            let goal = stage.goal().stickers;
            let blank = Vec::from_iter(
                (0..size.sticker_count()).filter(|&at| goal.colours()[at] == Picture::BLANK),
            );
            assert_eq!(goal.differences(&cube), blank);
            shown.push(size.sticker_count() - blank.len());
        }
        assert_eq!(shown, counts, "{method:?}");
    }
}

#[test]
fn the_diagram_of_each_pll_has_an_arrow_for_each_piece_that_moves() {
    let drills = Method::Cfop.drills(Size::Three, Colour::White);
    for drill in drills.iter().filter(|drill| drill.code.starts_with("3x3/pll")) {
        // The corners are the even cells of a face.
        let corners = drill.picture.arrows.iter().filter(|[from, _]| from % 2 == 0).count();
        let expected = match drill.code.as_bytes()["3x3/pll".len()] {
            b'A' => [3, 0],
            b'E' => [4, 0],
            b'G' => [3, 3],
            b'H' | b'Z' => [0, 4],
            b'U' => [0, 3],
            _ => [2, 2],
        };
        assert_eq!([corners, drill.picture.arrows.len() - corners], expected, "{}", drill.code);
    }
}
