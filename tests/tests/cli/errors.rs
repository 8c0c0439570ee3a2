use serde_json::{Value, json};
use untwist_tests::Untwist;

use crate::{SOLVED, text};

fn error_of(arguments: &[&str], exit_code: i32) -> Value {
    let mut lines = Untwist::default().json(arguments, exit_code);
    assert_eq!(lines.len(), 1);
    lines[0]["error"].take()
}

fn solved_with_swaps(swaps: &[(usize, usize)]) -> String {
    let mut stickers = SOLVED.as_bytes().to_vec();
    swaps.iter().for_each(|&(a, b)| stickers.swap(a, b));
    String::from_utf8(stickers).unwrap()
}

#[test]
fn every_fault_of_a_cube_has_its_code_and_repairs_in_the_callers_symbols() {
    for (code, cube) in [
        ("colour_count", SOLVED.replacen('U', "R", 1)),
        ("centres", solved_with_swaps(&[(4, 10)])),
        ("impossible_piece", solved_with_swaps(&[(9, 20)])),
        ("duplicate_piece", solved_with_swaps(&[(10, 25)])),
        ("twisted_corner", solved_with_swaps(&[(8, 9), (9, 20)])),
        ("flipped_edge", solved_with_swaps(&[(7, 19)])),
        ("swapped_pieces", solved_with_swaps(&[(10, 19)])),
    ] {
        for command in ["check", "solve"] {
            let error = error_of(&[command, &cube.to_lowercase()], 1);
            assert_eq!(error["code"], code);
            assert_eq!(error["suggestions"][0]["facelets"], SOLVED.to_lowercase());
            let changed = (0..54).filter(|&at| cube.as_bytes()[at] != SOLVED.as_bytes()[at]);
            let suspects = error["stickers"].as_array().unwrap();
            assert!(changed.into_iter().any(|at| suspects.contains(&json!(at))), "{error}");
        }
    }
}

#[test]
fn text_that_is_no_cube_says_why() {
    let error = error_of(&["solve", &SOLVED[1..]], 1);
    assert_eq!(error["code"], "sticker_count");
    assert!(text(&error, "message").contains("--as facelets|scramble"));
    let error = error_of(&["check", SOLVED, "--size", "2"], 1);
    assert!(text(&error, "message").starts_with("There are 54 stickers, but a 2x2 has 24."));

    let error = error_of(&["apply", "R’ 4L"], 1);
    assert_eq!((&error["code"], &error["span"]), (&json!("notation"), &json!([3, 5])));
    let error = error_of(&["check", &SOLVED.replacen('U', "0", 1)], 1);
    assert!(text(&error, "message").contains("--as facelets"), "{error}");
}

#[test]
fn bad_usage_exits_with_two() {
    for arguments in [
        &["solve"][..],
        &["solve", "R", "--file", "-"],
        &["solve", "R", "--size", "8"],
        &["scramble", "--threads", "0"],
        &["juggle"],
    ] {
        assert_eq!(error_of(arguments, 2)["code"], "usage");
        let plain = Untwist::default().run(arguments);
        assert_eq!((plain.code, plain.stdout.as_str()), (Some(2), ""));
    }
}

#[test]
fn plain_errors_point_at_the_place() {
    let run = Untwist::default().run(&["solve", "R U 2'"]);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.ends_with("  R U 2'\n      ^^\n"), "{}", run.stderr);
    let run = Untwist::default().run(&["check", "wwww rrrr gggg yyyy oooo bbbg"]);
    assert!(
        run.stderr.contains(" b [g]") && run.stderr.contains("from green to blue"),
        "{}",
        run.stderr
    );
}
