//! The cubes above the 3x3, which have no code of their own.

use rand::RngExt;
use rand::seq::IndexedRandom;
use untwist_cube::{Entry, FaultKind, Move, Palette, Puzzle, Stickers, notation};

use crate::{SCRAMBLE, rng, scrambled, three};

fn cube(side: usize) -> Puzzle {
    Puzzle::cube(side).unwrap()
}

fn mixed(puzzle: Puzzle) -> Stickers {
    let (all, mut rng) = (puzzle.definition().moves(), rng(3));
    let moves: Vec<Move> = (0..80).map(|_| *all.choose(&mut rng).unwrap()).collect();
    Stickers::solved(puzzle).after(&moves)
}

#[test]
fn a_larger_cube_is_a_3x3_with_thick_layers() {
    for side in 4..=7 {
        let third = |line: usize| usize::from(line > 0) + usize::from(line == side - 1);
        let small = scrambled(SCRAMBLE, three());
        let thickened = Stickers::from_fn(cube(side), |at| {
            small.colours()
                [9 * (at / (side * side)) + 3 * third(at / side % side) + third(at % side)]
        });
        assert_eq!(scrambled(SCRAMBLE, cube(side)), thickened, "{side}");
    }
}

#[test]
fn layers_are_numbered_from_their_face() {
    let top_row =
        |moves| Palette::face_letters(cube(7)).write(&scrambled(moves, cube(7)))[..7].to_owned();
    for (moves, expected) in [
        ("R", "UUUUUUF"),
        ("Rw", "UUUUUFF"),
        ("r", "UUUUUFF"),
        ("3Rw", "UUUUFFF"),
        ("3r", "UUUUFFF"),
        ("3R", "UUUUFUU"),
        ("2-3Rw", "UUUUFFU"),
        ("2L'", "UFUUUUU"),
        ("M", "UUUBUUU"),
        ("m'", "UFFFFFU"),
        ("7Rw", "FFFFFFF"),
    ] {
        assert_eq!(top_row(moves), expected, "{moves}");
    }
    for (moves, side) in [("8R", 7), ("5Rw", 4), ("0R", 4), ("3-9Rw", 5)] {
        assert!(notation::parse(moves, cube(side)).is_err(), "{moves}");
    }
}

#[test]
fn the_parity_algorithms_change_what_they_are_known_to() {
    let changed = |moves| scrambled(moves, cube(4)).differences(&Stickers::solved(cube(4)));
    let flip = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
    assert_eq!(changed(flip), [13, 14, 33, 34]);
    assert_eq!(changed("2R2 U2 2R2 Uw2 2R2 2U2"), [33, 34, 81, 82]);
}

#[test]
fn stickers_are_read_back_and_can_be_solved() {
    for puzzle in Puzzle::cubes() {
        let text = Palette::colour_initials().write(&mixed(puzzle));
        let entry = Entry::read(&text, None, three()).unwrap();
        assert_eq!((entry.stickers.puzzle(), entry.write(), entry.check()), (puzzle, text, Ok(())));
    }
}

#[test]
fn an_impossible_cube_is_explained_and_repaired() {
    for side in 4..=7 {
        let (sound, orbits) = (mixed(cube(side)), cube(side).model().orbits());
        let fault_after = |exchanges: &[(usize, usize)]| {
            let mut stickers = sound;
            exchanges.iter().for_each(|&(one, other)| stickers.colours_mut().swap(one, other));
            Entry { stickers, palette: Palette::colour_initials() }.check().err()
        };
        let [one, other] = [0, 1].map(|slot| &orbits[0].slots[slot]);
        let twisted = fault_after(&[(one[0], one[1]), (one[1], one[2])]).unwrap();
        assert_eq!(twisted.kind, FaultKind::TwistedCorner);
        assert!(twisted.repairs[0].stickers.is_solvable());

        // Only middle edges tie the corners' parity down.
        let exchanged = fault_after(&[0, 1, 2].map(|at| (one[at], other[at])));
        assert_eq!(exchanged.is_some(), side % 2 == 1, "{side}");

        for edge in orbits.iter().filter(|orbit| orbit.sides() == 2).map(|orbit| &orbit.slots[0]) {
            let flipped = fault_after(&[(edge[0], edge[1])]).unwrap();
            assert_eq!(flipped.kind, FaultKind::FlippedEdge, "{side}: {flipped}");
            assert!(flipped.repairs.iter().all(|repair| repair.stickers.is_solvable()));
            if flipped.to_string().contains("backwards") {
                assert!(flipped.suspects.len() == 4 && flipped.suspects.contains(&edge[0]));
                assert!(flipped.repairs[..2].iter().any(|repair| repair.stickers == sound));
            } else {
                assert!(side % 2 == 1 && flipped.to_string().contains("flipped in place"));
            }
        }
    }
}

#[test]
fn a_random_state_has_every_sticker_in_every_colour_equally_often() {
    const DRAWS: usize = 3000;
    let (mut rng, mut counts) = (rng(5), [[0; 6]; 96]);
    for _ in 0..DRAWS {
        let stickers = Stickers::random(cube(4), &mut rng);
        assert!(stickers.is_solvable());
        stickers
            .colours()
            .iter()
            .zip(&mut counts)
            .for_each(|(&colour, own)| own[usize::from(colour)] += 1);
    }
    assert!(counts.as_flattened().iter().all(|count| (410..590).contains(count)));
}

#[test]
fn the_meant_cube_is_offered_after_one_wrong_sticker_or_one_turned_face() {
    const TRIALS: usize = 100;
    let mut rng = rng(9);
    for side in 4..=7 {
        let mut offered = [0, 0];
        for trial in 0..TRIALS {
            let meant = Stickers::random(cube(side), &mut rng);
            let (mut wrong, at) = (meant, rng.random_range(0..6 * side * side));
            wrong.colours_mut()[at] = (meant.colours()[at] + rng.random_range(1..6)) % 6;
            let mut turned = meant;
            turned.colours_mut().chunks_mut(side * side).nth(trial % 6).unwrap().reverse();
            for (stickers, count) in [wrong, turned].into_iter().zip(&mut offered) {
                let fault =
                    Entry { stickers, palette: Palette::colour_initials() }.check().unwrap_err();
                *count += usize::from(fault.repairs.iter().any(|repair| repair.stickers == meant));
            }
        }
        assert_eq!(offered, [TRIALS; 2], "{side}");
    }
}
