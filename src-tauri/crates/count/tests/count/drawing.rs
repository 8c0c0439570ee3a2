use std::collections::HashMap;

use untwist_count::{Rule, Tree};
use untwist_cube::{Size, Stickers};

use crate::POCKET_CUBES;

#[test]
fn draws_are_uniform_over_every_such_2x2() {
    let mut drawn: HashMap<&[u8], f64> = POCKET_CUBES.iter().map(|cube| (&cube[..], 0.0)).collect();
    let (tree, each) = (Tree::new(Size::Two, Rule::Sides), 20.0);
    for index in 0..drawn.len() as u64 * each as u64 {
        *drawn.get_mut(tree.draw(5, index).stickers().colours()).unwrap() += 1.0;
    }
    let chi_squared: f64 = drawn.values().map(|count| (count - each).powi(2) / each).sum();
    let freedom = (drawn.len() - 1) as f64;
    assert!(
        (chi_squared - freedom).abs() < 3.0 * (2.0 * freedom).sqrt(),
        "{chi_squared} for {freedom}"
    );
    assert!(drawn.values().all(|&count| count > 0.0));
}

#[test]
fn drawn_3x3s_keep_the_rule_and_have_either_parity() {
    let tree = Tree::new(Size::Three, Rule::Sides);
    let cubes: Vec<_> = (0..200).map(|index| tree.draw(1, index)).collect();
    for cube in &cubes {
        for face in cube.stickers().colours().chunks(9) {
            assert!((0..9).all(|at| (at % 3 == 2 || face[at] != face[at + 1])
                && (at > 5 || face[at] != face[at + 3])));
        }
    }
    let odd =
        cubes.iter().filter(|cube| untwist_cube::pieces::is_odd(&cube.cubies().corners)).count();
    assert!((75..=125).contains(&odd), "{odd}");
}

#[test]
fn a_solved_cube_has_every_pair_equal() {
    let pairs =
        |rule: Rule| Size::ALL.map(|size| rule.equal_pairs(&Stickers::solved(size)).count());
    assert_eq!(Rule::ALL.map(pairs), [[24, 72], [36, 120]]);
}
