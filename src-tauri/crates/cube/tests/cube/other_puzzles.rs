//! The Pyraminx, the Skewb and the Megaminx, from nothing but their definitions.

use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_cube::algorithm::{Algorithm, Niss};
use untwist_cube::{
    Entry, FaultKind, Orientation, Palette, Puzzle, Stickers, guide, infer_stickers, notation,
};

use crate::{scrambled, three};

fn pyraminx() -> Puzzle {
    Puzzle::named("pyraminx").unwrap()
}

fn skewb() -> Puzzle {
    Puzzle::named("skewb").unwrap()
}

fn megaminx() -> Puzzle {
    Puzzle::named("megaminx").unwrap()
}

/// After any of its moves, slices and rotations too.
fn mixed(puzzle: Puzzle, rng: &mut ChaCha8Rng) -> Stickers {
    let moves = puzzle.definition().moves();
    let moves = Vec::from_iter((0..80).map(|_| moves[rng.random_range(..moves.len())]));
    Stickers::solved(puzzle).after(&moves)
}

fn entry(stickers: Stickers) -> Entry {
    Entry { stickers, palette: Palette::colour_initials() }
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
    assert_eq!(
        [skewb(), pyraminx(), megaminx()].map(parts),
        [[30, 14, 24, 24], [36, 14, 36, 12], [132, 62, 180, 60]]
    );
}

#[test]
fn their_moves_are_read_as_they_are_written_and_said_apart() {
    for puzzle in [pyraminx(), skewb(), megaminx()] {
        let moves = puzzle.definition().moves();
        assert_eq!(notation::parse(&notation::write(&moves), puzzle).unwrap(), moves);
        let words = moves.iter().map(|&step| guide::how_to_turn(puzzle, step).to_string());
        assert_eq!(HashSet::<_>::from_iter(words).len(), moves.len(), "{puzzle}");
    }
    for (puzzle, text, same) in [
        (pyraminx(), "U2 l’ (R B)' 1U", "U' l' B' R' u"),
        (skewb(), "RUL' x2", "R U L' x2"),
        (megaminx(), "R++D--\nU' BR2' R++2", "R++ D-- U' BR2' DRw'"),
    ] {
        assert_eq!(notation::write(&notation::parse(text, puzzle).unwrap()), same);
    }
    for (puzzle, text) in [
        (pyraminx(), "U F"),
        (pyraminx(), "U x"),
        (skewb(), "R r"),
        (skewb(), "R Rw"),
        (megaminx(), "U R—"),
        (megaminx(), "U U++"),
    ] {
        assert!(notation::parse(text, puzzle).is_err(), "{text}");
    }
    let refusal = notation::parse("U F", pyraminx()).unwrap_err().to_string();
    assert!(refusal.contains("Pyraminx, which has U, u, R, r, L, l, B and b"), "{refusal}");
}

/// Each sticker that is named is where the regulations' words put it.
#[test]
fn their_moves_turn_the_way_that_the_wca_says() {
    let after =
        |puzzle: Puzzle, moves| Palette::face_letters(puzzle).write(&scrambled(moves, puzzle));
    for (moves, front) in [
        ("U", "RRRRFFFFF"),
        ("u", "RFFFFFFFF"),
        ("R", "FFFDFFDDD"),
        ("L", "FLFFLLLFF"),
        ("B", "FFFFFFFFF"),
    ] {
        assert_eq!(&after(pyraminx(), moves)[..9], front, "{moves}");
    }
    for (moves, centres) in [("R", "UDFBLR"), ("U", "BRFDUL"), ("L", "URLFDB"), ("B", "URFLBD")] {
        assert_eq!(
            String::from_iter(after(skewb(), moves).chars().skip(2).step_by(5)),
            centres,
            "{moves}"
        );
    }
    let centres = |moves| {
        let stickers = after(megaminx(), moves).into_bytes();
        String::from_iter(
            megaminx().model().centres()[..6].iter().map(|&at| char::from(stickers[at])),
        )
    };
    assert_eq!(["", "D++", "R++"].map(centres), ["WGRBYP", "WYPGRB", "SOACGP"]);
}

/// The share of all ways to put the pieces back that pass is that of the group among them.
#[test]
fn the_laws_allow_what_turning_reaches_and_no_more() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (puzzle, one_in) in [(pyraminx(), 192), (skewb(), 72), (megaminx(), 24)] {
        let (model, mut solvable) = (puzzle.model(), 0);
        assert!((0..200).all(|_| mixed(puzzle, &mut rng).is_solvable()));
        for _ in 0..200 * one_in {
            let mut stickers = Stickers::solved(puzzle);
            for orbit in
                model.orbits().iter().filter(|it| !model.centres().contains(&it.slots[0][0]))
            {
                let placements = model.placements(orbit);
                let mut pieces =
                    Vec::from_iter(placements.chunks(placements.len() / orbit.slots.len()));
                for slot in &orbit.slots {
                    let piece = pieces.swap_remove(rng.random_range(..pieces.len()));
                    let colours = &piece[rng.random_range(..piece.len())];
                    slot.iter()
                        .zip(colours)
                        .for_each(|(&at, &colour)| stickers.colours_mut()[at] = colour);
                }
            }
            solvable += usize::from(stickers.is_solvable());
        }
        assert!(solvable.abs_diff(200) < 50, "{puzzle}: {solvable}");
    }
}

#[test]
fn any_colours_held_any_way_are_named_by_their_faces() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (puzzle, moves) in [(pyraminx(), "U L' B R u r'"), (skewb(), "R U' B L")] {
        let usual = scrambled(moves, puzzle);
        let other =
            Stickers::from_fn(puzzle, |at| [3, 0, 5, 4, 2, 1][usize::from(usual.colours()[at])]);
        assert_eq!(other.named_by_faces(), Some(usual));
        assert!(other.in_every_orientation().all(|held| held.is_solvable()));

        for _ in 0..20 {
            let stickers = mixed(puzzle, &mut rng);
            let mut entered = Vec::from_iter(stickers.colours().iter().copied().map(Some));
            let blank = puzzle.model().orbits()[1].slots[2][1];
            entered[blank] = None;
            assert_eq!(infer_stickers(puzzle, &entered), [(blank, stickers.colours()[blank])]);
        }
    }
}

#[test]
fn each_slip_has_its_cause_and_the_meant_puzzle_is_offered() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for puzzle in [pyraminx(), skewb(), megaminx()] {
        for _ in 0..if puzzle == megaminx() { 10 } else { 150 } {
            let meant = mixed(puzzle, &mut rng);
            let (mut wrong, at) = (meant, rng.random_range(..puzzle.sticker_count()));
            wrong.colours_mut()[at] =
                *meant.colours().iter().find(|&&it| it != meant.colours()[at]).unwrap();
            let fault = entry(wrong).check().unwrap_err();
            assert_eq!((fault.kind, fault.repairs[0].stickers), (FaultKind::ColourCount, meant));

            let mut garbled = meant;
            for _ in 0..rng.random_range(1..4) {
                let [one, other] = [(); 2].map(|()| rng.random_range(..puzzle.sticker_count()));
                garbled.colours_mut().swap(one, other);
            }
            let repairs = entry(garbled).check().err().map_or(Vec::new(), |it| it.repairs);
            assert!(repairs.iter().all(|it| it.stickers.is_solvable()));
        }
    }
    for (puzzle, orbit, kind, words) in [
        (pyraminx(), 2, FaultKind::FlippedEdge, "any one edge"),
        (skewb(), 1, FaultKind::TwistedCorner, "twist the top-"),
        (megaminx(), 0, FaultKind::TwistedCorner, "any one corner"),
    ] {
        let (meant, slot) = (mixed(puzzle, &mut rng), &puzzle.model().orbits()[orbit].slots[1]);
        let mut turned = meant;
        slot.windows(2).for_each(|pair| turned.colours_mut().swap(pair[0], pair[1]));
        let fault = entry(turned).check().unwrap_err();
        assert!(fault.kind == kind && fault.to_string().contains(words), "{fault}");
        assert!(
            !fault.repairs.is_empty() && fault.repairs.iter().all(|it| it.stickers.is_solvable())
        );
    }
}

#[test]
fn their_stickers_are_read_when_asked_for_or_beyond_doubt() {
    let read = |text: &str, wanted| Entry::read(text, None, wanted).map(|it| it.stickers.puzzle());
    for puzzle in [pyraminx(), skewb(), megaminx()] {
        let text = entry(mixed(puzzle, &mut ChaCha8Rng::seed_from_u64(4))).write();
        assert_eq!([read(&text, puzzle), read(&text, three())], [Ok(puzzle), Ok(puzzle)]);
        assert!(read(&text[1..], puzzle).unwrap_err().to_string().contains(puzzle.name()));
        assert_eq!(read(&entry(scrambled("R", three())).write(), puzzle), Ok(three()));
    }
    let four_faces = &entry(Stickers::solved(three())).write()[..36];
    assert!(read(four_faces, three()).unwrap_err().to_string().contains("a 3x3 has 54"));
    assert_eq!(read(four_faces, pyraminx()), Ok(pyraminx()));
    let words = ["green ", "blue ", "red ", "yellow "].map(|it| it.repeat(9)).join("\n");
    assert_eq!(read(&words, pyraminx()), Ok(pyraminx()));
}

#[test]
fn a_solution_with_niss_is_written_out_and_judged() {
    let scramble = notation::parse("R U F' L2 D B", three()).unwrap();
    let read = |text| Niss::read(text, three()).unwrap();
    let judged = |text| read(text).judged(&scramble).map_err(|it| it.key);
    let both = read("B' (R U) // one\n(F' L) D' L'");
    assert_eq!(notation::write(&both.written_out()), "B' D' L2 F U' R'");
    assert!([false, true].iter().all(|&side| both.position(&scramble, side).is_solved()));
    assert_eq!(read("(R U F')").position(&scramble, true), scrambled("B' D' L2", three()));
    assert_eq!(read("(R U F')").position(&scramble, false), scrambled("L2 D B", three()));

    assert_eq!(judged("B' D' L2 F U' R'"), Err("fewest-derived"));
    assert_eq!(judged("Fw' z D' L2 F U' R'"), Ok(6));
    assert_eq!(judged("B' D' L2"), Err("fewest-unsolved"));
    assert_eq!(judged("S' F' z D' L2 F U' R'"), Err("fewest-slice"));
    assert_eq!(judged("[F U F' U']24 B' D' L2 F U' R'"), Err("fewest-too-long"));
}

#[test]
fn a_link_has_only_moves_that_twizzle_knows() {
    for (puzzle, moves, shared) in [
        (pyraminx(), "u 3U", "u U' Uv"),
        (skewb(), "2R' L", "R Rv' L"),
        (megaminx(), "R++ U", "R++ U"),
    ] {
        let link =
            Algorithm { puzzle, set_up: moves.into(), solution: String::new() }.link().unwrap();
        let read = Algorithm::read(&link, three()).unwrap();
        assert_eq!((read.puzzle, &*read.set_up), (puzzle, shared), "{link}");
        assert_eq!(scrambled(shared, puzzle), scrambled(moves, puzzle));
    }
}
