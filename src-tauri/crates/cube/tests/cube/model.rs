use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use untwist_cube::{Cube, CubieCube, Palette, Puzzle, Size, Stickers, Symmetry, Turn, notation};

use crate::{any_cube, any_moves, rng, scrambled, seeded};

fn letters(moves: &str, size: Size) -> String {
    Palette::face_letters(size.puzzle()).write(&scrambled(moves, size))
}

#[test]
fn moves_give_the_stickers_that_other_solvers_expect() {
    for (moves, expected) in [
        ("R", "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"),
        ("U", "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB"),
        ("F", "UUUUUULLLURRURRURRFFFFFFFFFRRRDDDDDDLLDLLDLLDBBBBBBBBB"),
        ("x", "FFFFFFFFFRRRRRRRRRDDDDDDDDDBBBBBBBBBLLLLLLLLLUUUUUUUUU"),
        (
            "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
            "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB",
        ),
    ] {
        assert_eq!(letters(moves, Size::Three), expected, "{moves}");
    }
    assert_eq!(letters("R", Size::Two), "UFUFRRRRFDFDDBDBLLLLUBUB");
}

#[test]
fn slices_wide_turns_and_rotations_agree_with_face_turns() {
    for (a, b) in [
        ("x", "R M' L'"),
        ("y", "U E' D'"),
        ("z", "F S B'"),
        ("r", "L x"),
        ("l", "R x'"),
        ("u", "D y"),
        ("d", "U y'"),
        ("f", "B z"),
        ("b", "F z'"),
        ("x U x'", "F"),
        ("y F y'", "R"),
    ] {
        assert_eq!(letters(a, Size::Three), letters(b, Size::Three), "{a} = {b}");
    }
}

#[test]
fn sequences_have_their_known_orders() {
    for (text, order) in [("R U", 105), ("R U'", 63), ("[R, U]", 6), ("R U2 D' B D'", 1260)] {
        let moves = notation::parse(text, Size::Three).unwrap();
        let solved = Stickers::solved(Size::Three);
        let powers =
            std::iter::successors(Some(solved.after(&moves)), |cube| Some(cube.after(&moves)));
        assert_eq!(powers.take_while(|cube| *cube != solved).count() + 1, order, "{text}");
    }
}

#[test]
fn places_and_stickers_are_one_to_one() {
    for puzzle in Puzzle::cubes() {
        let (model, side) = (puzzle.model(), puzzle.cube_side().unwrap());
        for (at, sticker) in model.stickers().iter().enumerate() {
            assert_eq!(model.sticker_at(sticker.middle), Some(at));
        }
        assert_eq!(model.pieces().len(), side.pow(3) - (side - 2).pow(3));
        assert_eq!(model.neighbours().len(), 12 * side * (side - 1));
    }
}

#[test]
fn the_symmetries_are_distinct_and_sixteen_keep_the_vertical_axis() {
    use untwist_cube::Face::{self, D, U};
    let images: HashSet<_> = Symmetry::all().iter().map(|s| Face::ALL.map(|f| s.face(f))).collect();
    assert_eq!(images.len(), 48);
    for (index, symmetry) in Symmetry::all().iter().enumerate() {
        assert_eq!([U, D].contains(&symmetry.face(U)), index < 16);
    }
}

#[test]
fn random_cubes_put_every_piece_everywhere_equally_often() {
    const DRAWS: usize = 48_000;
    for (size, corner_placements) in [(Size::Two, 21), (Size::Three, 24)] {
        let mut rng = rng(5);
        let mut corners = [[0usize; 24]; 8];
        let mut edges = [[0usize; 24]; 12];
        for _ in 0..DRAWS {
            let p = *Cube::random(size, &mut rng).cubies();
            (0..8).for_each(|at| corners[at][usize::from(p.corners[at] * 3 + p.twists[at])] += 1);
            (0..12).for_each(|at| edges[at][usize::from(p.edges[at] * 2 + p.flips[at])] += 1);
        }
        let moving = corners.iter().chain(&edges).filter(|slot| !slot.contains(&DRAWS));
        assert_eq!(moving.clone().count(), if size == Size::Two { 7 } else { 20 });
        for slot in moving {
            let seen: Vec<_> = slot.iter().filter(|&&count| count > 0).collect();
            assert_eq!(seen.len(), corner_placements);
            let expected = DRAWS as f64 / seen.len() as f64;
            let chi_square: f64 =
                seen.iter().map(|&&n| (n as f64 - expected).powi(2) / expected).sum();
            assert!(chi_square < 60.0, "{size}: chi-square {chi_square}");
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn pieces_round_trip_through_stickers(cube in any_cube()) {
        prop_assert_eq!(Cube::from_stickers(&cube.stickers()), Some(cube));
    }

    #[test]
    fn the_laws_that_are_derived_agree_with_those_of_the_tuned_cubes(
        cube in any_cube(),
        changes in prop::collection::vec((any::<Index>(), any::<Index>(), any::<Index>(), 0..3usize), 0..4),
    ) {
        let mut stickers = cube.stickers();
        for (orbit, one, other, twist) in changes {
            let slots = &orbit.get(stickers.puzzle().model().orbits()).slots;
            let (mut one, other) = (one.get(slots).clone(), other.get(slots));
            let sides = one.len();
            one.rotate_left(twist % sides);
            one.iter().zip(other).for_each(|(&one, &other)| stickers.colours_mut().swap(one, other));
        }
        prop_assert_eq!(stickers.is_solvable(), Cube::from_stickers(&stickers).is_some());
    }

    #[test]
    fn pieces_and_stickers_turn_alike(turns in prop::collection::vec(0..18usize, 0..30)) {
        let turns: Vec<Turn> = turns.into_iter().map(|index| Turn::ALL[index]).collect();
        let pieces = turns.iter().fold(CubieCube::SOLVED, |pieces, &turn| pieces.then(CubieCube::of_turn(turn)));
        prop_assert_eq!(pieces.stickers(Size::Three), Stickers::solved(Size::Three).after(&turns));
        prop_assert_eq!(pieces.then(&pieces.inverse()), CubieCube::SOLVED);
    }

    #[test]
    fn a_symmetry_of_a_turned_cube_is_the_turned_symmetry(cube in any_cube(), turn in 0..18usize) {
        let turn = Turn::ALL[turn];
        for symmetry in Symmetry::all() {
            let image = symmetry.conjugate(cube.cubies());
            prop_assert_eq!(
                symmetry.conjugate(&cube.cubies().then(CubieCube::of_turn(turn))),
                image.then(CubieCube::of_turn(symmetry.turn(turn)))
            );
            prop_assert_eq!(&symmetry.inverse().conjugate(&image), cube.cubies());
        }
    }

    #[test]
    fn a_2x2_is_the_corners_of_a_3x3(moves in "([URFDLBxyz](2|')? ){0,25}") {
        let three = scrambled(&moves, Size::Three);
        let corners: Vec<u8> = three.colours().chunks(9).flat_map(|f| [f[0], f[2], f[6], f[8]]).collect();
        prop_assert_eq!(scrambled(&moves, Size::Two).colours().to_vec(), corners);
    }

    #[test]
    fn any_scheme_held_any_way_is_the_same_cube(
        cube in any_cube(),
        moves in any_moves(),
        colours in Just(vec![0u8, 1, 2, 3, 4, 5]).prop_shuffle(),
    ) {
        let moves = notation::parse(&moves, cube.size()).unwrap();
        let held = cube.stickers().after(&moves);
        let recoloured = Stickers::from_fn(cube.size(), |at| colours[usize::from(held.colours()[at])]);
        let read = Cube::from_stickers(&recoloured).unwrap();
        prop_assert_eq!(read, cube.after(&moves));
        // Colours are renamed one to one, and no sticker moves.
        let renamings: HashSet<_> = read.stickers().colours().iter().copied().zip(held.colours()).collect();
        prop_assert_eq!(renamings.len(), 6);
    }
}
