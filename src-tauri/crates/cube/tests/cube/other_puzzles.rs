//! A Skewb and a Pyraminx, from nothing but their definitions.

use std::collections::HashMap;
use std::f32::consts::TAU;

use untwist_cube::puzzle::{Axis, Definition, Letter, Side, Vec3};
use untwist_cube::{Orientation, Puzzle, notation};

use crate::{scrambled, three};

fn letter(letter: u8, axis: usize, layers: u8) -> Letter {
    Letter { letter, axis, is_positive: true, layers: 1..=layers }
}

/// A cube with four cuts through its middle. Its moves leave the top-front-right corner in place.
fn skewb() -> Puzzle {
    let corners = [[1., -1., -1.], [-1., 1., -1.], [-1., -1., 1.], [-1., -1., -1.]];
    let cut =
        corners.map(|it| Axis { direction: Vec3::from(it).normalize(), order: 3, cuts: vec![0.] });
    let whole = Vec3::AXES.map(|direction| Axis { direction, order: 4, cuts: Vec::new() });
    let definition = Definition {
        sides: three().definition().sides.clone(),
        axes: [&cut[..], &whole].concat(),
        letters: b"RULBxyz".iter().zip(0..).map(|(&own, axis)| letter(own, axis, 1)).collect(),
        piece_order: Vec::new(),
        anchor: 0,
    };
    Puzzle::defined_by("skewb", definition)
}

/// A tetrahedron with two cuts below each tip.
fn pyraminx() -> Puzzle {
    let slope = Vec3::new(0., 1., 8f32.sqrt()) / 3.;
    let side = |letter, name, normal| Side {
        letter,
        name,
        normal,
        hangs_from: (letter != 'F').then_some(0),
    };
    let sides = vec![
        side('F', "front", slope),
        side('R', "right", slope.rotate_y(TAU / 3.)),
        side('L', "left", slope.rotate_y(-TAU / 3.)),
        side('D', "bottom", Vec3::NEG_Y),
    ];
    let towards_tip =
        |side: &Side| Axis { direction: -side.normal, order: 3, cuts: vec![1. / 3., 5. / 3.] };
    let letters = |(&own, axis): (&u8, usize)| {
        [letter(own, axis, 2), letter(own.to_ascii_lowercase(), axis, 1)]
    };
    let definition = Definition {
        axes: sides.iter().map(towards_tip).collect(),
        sides,
        letters: b"BLRU".iter().zip(0..).flat_map(letters).collect(),
        piece_order: Vec::new(),
        anchor: 0,
    };
    Puzzle::defined_by("pyraminx", definition)
}

type Permutation = Vec<usize>;

/// The number of permutations that some moves make: the first sticker's orbit, times the order of
/// its stabiliser, whose generators Schreier's lemma gives. Sims's filter keeps those few.
fn order(puzzle: Puzzle, moves: &str) -> u128 {
    let then =
        |one: &Permutation, next: &Permutation| Vec::from_iter(one.iter().map(|&at| next[at]));
    let inverse = |own: &Permutation| {
        let mut all = Vec::from_iter(0..own.len());
        all.sort_by_key(|&at| own[at]);
        all
    };
    let (model, mut order) = (puzzle.model(), 1);
    let moves = notation::parse(moves, puzzle).unwrap();
    let mut generators = Vec::from_iter(moves.iter().map(|&step| model.sources(&[step])));
    for sticker in 0..puzzle.sticker_count() {
        let (mut ways, mut done) = (vec![model.sources(&[])], 0);
        let mut filtered = HashMap::<(usize, usize), Permutation>::new();
        while done < ways.len() {
            for generator in &generators {
                let way = then(&ways[done], generator);
                let Some(known) = ways.iter().find(|known| known[sticker] == way[sticker]) else {
                    ways.push(way);
                    continue;
                };
                let mut rest = then(&way, &inverse(known));
                while let Some(moved) = (0..rest.len()).find(|&at| rest[at] != at) {
                    rest = then(
                        &rest,
                        &inverse(filtered.entry((moved, rest[moved])).or_insert(rest.clone())),
                    );
                }
            }
            done += 1;
        }
        (order, generators) = (order * ways.len() as u128, filtered.into_values().collect());
    }
    order
}

#[test]
fn each_puzzle_has_its_published_number_of_states() {
    assert_eq!(order(skewb(), "R U L B"), 3_149_280);
    assert_eq!(order(pyraminx(), "U L R B u l r b"), 75_582_720);
    assert_eq!(order(pyraminx(), "U L R B"), 933_120);
    assert_eq!(order(crate::two(), "R U F"), 3_674_160);
    assert_eq!(order(three(), "R U F L D B"), 43_252_003_274_489_856_000);
}

#[test]
fn their_parts_follow_from_their_cuts() {
    let parts = |puzzle: Puzzle| {
        let model = puzzle.model();
        [
            model.stickers().len(),
            model.pieces().len(),
            model.neighbours().len(),
            Orientation::all(puzzle).len(),
        ]
    };
    assert_eq!([parts(skewb()), parts(pyraminx())], [[30, 14, 24, 24], [36, 14, 36, 12]]);
}

#[test]
fn their_moves_are_read_written_and_made() {
    for (puzzle, moves) in [(skewb(), "R U' B L' x R"), (pyraminx(), "U L' r b' R B")] {
        assert_eq!(notation::write(&notation::parse(moves, puzzle).unwrap()), moves);
        assert!(!scrambled(moves, puzzle).is_solved());
        assert!(scrambled(&format!("({moves}) ({moves})' R R R"), puzzle).is_solved());
        assert!(notation::parse("F", puzzle).is_err());
    }
}
