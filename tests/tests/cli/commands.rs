use serde_json::json;
use untwist_tests::Untwist;

use crate::{SCRAMBLE, SOLVED, apply_independently, text};

#[test]
fn apply_lets_letters_travel_and_keeps_the_callers_symbols() {
    let untwist = Untwist::default();
    let applied = |arguments: &[&str]| untwist.json(&[&["apply"], arguments].concat(), 0).remove(0);
    assert_eq!(
        applied(&[SCRAMBLE]),
        json!({ "facelets": apply_independently(SOLVED, SCRAMBLE), "solved": false })
    );
    assert_eq!(
        applied(&["Rw", "--size", "2"]),
        json!({ "facelets": "FFFFRRRRDDDDBBBBLLLLUUUU", "solved": true })
    );
    assert_eq!(
        applied(&["R", "--from", "wwww rrrr gggg yyyy oooo bbbb"]),
        json!({ "facelets": "wgwgrrrrgygyybyboooowbwb", "solved": false })
    );
}

#[test]
fn check_renames_colours_without_moving_stickers() {
    let untwist = Untwist::default();
    assert_eq!(untwist.json(&["check", "x y"], 0), [json!({ "facelets": SOLVED, "size": 3 })]);
    // After L, the anchor corner holds what was the down-left-front one, so this reads as R does.
    let expected = [json!({ "facelets": "UFUFRRRRFDFDDBDBLLLLUBUB", "size": 2 })];
    assert_eq!(untwist.json(&["check", "L", "--size", "2"], 0), expected);
    assert_eq!(untwist.json(&["check", "5353 1111 3030 0202 4444 5252"], 0), expected);
}

#[test]
fn a_scramble_leads_to_its_cube_and_a_seed_always_gives_the_same() {
    let untwist = Untwist::default();
    for (size, solved) in [("2", "UUUURRRRFFFFDDDDLLLLBBBB"), ("3", SOLVED)] {
        let drawn = |more: &[&str]| {
            untwist.json(&[&["scramble", "--size", size, "--count", "20"], more].concat(), 0)
        };
        let cubes = drawn(&["--seed", "1"]);
        assert_eq!(cubes.len(), 20);
        for cube in &cubes {
            assert_eq!(apply_independently(solved, text(cube, "scramble")), text(cube, "facelets"));
        }
        assert_eq!(cubes, drawn(&["--seed", "1", "--threads", "1"]));
        assert_ne!(cubes, drawn(&["--seed", "2"]));
        assert_ne!(drawn(&[]), drawn(&[]));
    }
    // Pinned, because people keep seeds: no release may change what one means.
    let first = untwist.json(&["scramble", "--seed", "1"], 0);
    assert_eq!(first[0]["facelets"], "FDRBULFFULFFRRLLUBDRBUFDRDBBLDFDLFBUUDLULRUUDDFRBBBRRL");
}

#[test]
fn plain_output_is_for_people_and_has_no_colour_in_a_pipe() {
    let untwist = Untwist::default();
    let solved = untwist.run(&["solve", "R U2", "--words"]).stdout;
    let steps =
        "  1. U2  Turn the top layer half a turn\n  2. R'  Turn the right side towards you\n";
    assert_eq!(solved, format!("U2 R'\n2 moves, the shortest possible\n{steps}"));
    let checked = untwist.run(&["check", "R", "--size", "2"]).stdout;
    assert!(
        checked.starts_with("        U  F\n        U  F\n L  L   F  D   R  R   U  B\n"),
        "{checked}"
    );
}

#[test]
fn large_cubes_are_turned_and_checked() {
    let untwist = Untwist::default();
    let applied = untwist.json(&["apply", "3Rw 2U' M", "--size", "7"], 0).remove(0);
    let facelets = text(&applied, "facelets");
    assert_eq!((facelets.len(), &facelets[..7]), (294, "UUUBFFF"));
    let undone = untwist.json(&["apply", "M' 2U 3Rw'", "--from", facelets], 0);
    assert_eq!(undone[0]["solved"], true);
    assert_eq!(untwist.json(&["check", facelets], 0)[0]["size"], 7);
}
