use untwist_cube::{Colour, Size};
use untwist_methods::Method;

use crate::{checked, random_cubes};

#[test]
fn the_cross_is_gathered_on_top_and_taken_down_without_turning_the_cube_again() {
    for mut cube in random_cubes(Size::Three, 500) {
        let lesson = checked(Method::Beginner, &cube, Some(Colour::White));
        let mut is_planting = false;
        for (at, step) in lesson.stages[0].steps.iter().enumerate() {
            let white =
                |places: [usize; 4]| places.iter().filter(|&&it| cube.colours()[it] == 0).count();
            let (petals, planted) = (white([1, 3, 5, 7]), white([28, 30, 32, 34]));
            is_planting |= step.why.key.starts_with("lesson-petal");
            assert!(at == 0 || step.moves.len() == 1 && !step.moves[0].is_rotation());
            assert_eq!(is_planting, step.why.key.starts_with("lesson-petal"));
            assert!(!is_planting || petals + planted == 4);
            cube = cube.after(&step.moves);
            let now = [1, 3, 5, 7].iter().filter(|&&it| cube.colours()[it] == 0).count();
            assert!(at == 0 || is_planting || now >= petals, "{}", step.why);
        }
    }
}
