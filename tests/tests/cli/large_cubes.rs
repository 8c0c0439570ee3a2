use serde_json::Value;
use untwist_tests::{Studio, Untwist, assert_solves, stickers_after};

use crate::text;

const FLIP: &str = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";

fn scrambles(untwist: &Untwist, size: &str, count: &str) -> Vec<Value> {
    untwist.json(&["scramble", "--size", size, "--count", count, "--seed", "1"], 0)
}

#[track_caller]
fn assert_solved_by_outer_blocks(result: &Value) {
    assert_solves(text(result, "facelets"), text(result, "solution"));
    let moves = Vec::from_iter(text(result, "solution").split(' '));
    assert_eq!(result["length"], moves.len());
    for step in moves {
        let layers =
            step.trim_end_matches(['2', '\'']).replace(['U', 'R', 'F', 'D', 'L', 'B'], "*");
        assert!(["*", "*w", "3*w"].contains(&&*layers), "{step}");
    }
}

#[test]
fn every_size_is_scrambled_and_solved_on_tables_that_are_then_cached() {
    let untwist = Untwist::default();
    let all = ["4", "5", "6", "7"].map(|size| scrambles(&untwist, size, "2")).concat();
    let lengths = Vec::from_iter(all.iter().map(|it| text(it, "scramble").split(' ').count()));
    assert!(lengths[..2].iter().all(|length| (40..50).contains(length)));
    assert_eq!(lengths[2..], [60, 60, 80, 80, 100, 100]);
    assert_eq!(scrambles(&untwist, "4", "2"), all[..2]);

    let file = String::from_iter(all.iter().map(|it| format!("{it}\n")));
    let results =
        untwist.run_with_input(&["solve", "--file", "-", "--json"], file.as_bytes()).json();
    assert_eq!(results.len(), all.len());
    for (scramble, result) in all.iter().zip(&results) {
        assert_eq!(
            (&result["facelets"], &result["optimal"]),
            (&scramble["facelets"], &false.into())
        );
        assert_solved_by_outer_blocks(result);
    }
    let cached = untwist.json(&["tables", "verify"], 0);
    assert_eq!(
        Vec::from_iter(cached.iter().map(|it| text(it, "name"))),
        ["reduction-4x4", "reduction-5x5"]
    );

    let words = untwist.run(&["solve", text(&all[6], "facelets"), "--words"]);
    let words = words.stdout + &words.stderr;
    for part in ["Centres\n  1. ", "\nInner edges\n", "\nThe rest\n", "three", "layers together"] {
        assert!(words.contains(part), "{part} in {words}");
    }
}

#[test]
fn time_memory_and_length_are_kept_to_and_a_damaged_table_is_built_again() {
    let untwist = Untwist::default();
    let cube = scrambles(&untwist, "4", "1").remove(0);
    let solve = |flags: &[&str], code| {
        untwist.json(&[&["solve", text(&cube, "facelets")], flags].concat(), code).remove(0)
    };
    let first = solve(&["--memory", "64M"], 0);
    for flags in [
        &["--time", "0"][..],
        &["--time", "300", "--threads", "2"],
        &["--time", "100", "--memory", "60M"],
    ] {
        let result = solve(flags, 0);
        assert_solved_by_outer_blocks(&result);
        assert!(result["length"].as_u64() <= first["length"].as_u64());
    }
    let shorter = first["length"].as_u64().unwrap() - 1;
    assert!(solve(&["--max-length", &shorter.to_string()], 0)["length"].as_u64() <= Some(shorter));
    for (flags, code) in [
        (&["--memory", "20M"][..], "too_large"),
        (&["--max-length", "5"], "no_solution"),
        (&["--max-length", "20", "--time", "50"], "no_solution"),
    ] {
        assert_eq!(solve(flags, 1)["error"]["code"], code, "{flags:?}");
    }

    let table = untwist.cache().join("reduction-4x4.table");
    let mut bytes = std::fs::read(&table).unwrap();
    bytes[5_000_000] ^= 1;
    std::fs::write(&table, bytes).unwrap();
    assert_eq!(untwist.json(&["tables", "verify"], 1)[0]["error"]["code"], "damaged_table");
    assert_eq!(solve(&[], 0), first);
    untwist.json(&["tables", "verify", "--tier", "4x4"], 0);
}

#[test]
fn a_cube_that_is_nearly_done_needs_no_tables() {
    let untwist = Untwist::default();
    let solve = |moves, size| untwist.json(&["solve", moves, "--size", size], 0).remove(0);
    let near = solve("3Rw U' Fw2 D 3Lw", "6");
    assert_eq!((text(&near, "solution"), &near["optimal"]), ("3Lw' D' Fw2 U 3Rw'", &true.into()));
    assert_eq!(solve("x y", "7")["length"], 0);
    assert_eq!((&solve(FLIP, "4")["parity"], &near["parity"]), (&true.into(), &Value::Null));
    let told = untwist.run(&["solve", FLIP, "--size", "4"]);
    assert!((told.stdout + &told.stderr).contains("This is parity"));
    assert_eq!(untwist.json(&["tables"], 0), [Value::Null; 0]);
}

#[test]
fn what_a_large_cube_does_not_have_is_unsupported() {
    let untwist = Untwist::default();
    let solving = [
        &["--optimal"][..],
        &["--all"],
        &["--count", "2"],
        &["--goal", "cross"],
        &["--to", "R"],
        &["--moves", "R U"],
        &["--metric", "qtm"],
        &["--method", "beginner"],
    ];
    let solving = solving.map(|flags| [&["solve", "Rw U"], flags].concat());
    for arguments in solving.into_iter().chain([vec!["count"]]) {
        let error =
            untwist.json(&[&arguments[..], &["--size", "5"]].concat(), 1).remove(0)["error"].take();
        assert!(
            error["code"] == "unsupported" && text(&error, "message").contains("5x5"),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_large_cube_is_scanned_and_its_size_told() {
    let (untwist, stickers) =
        (Untwist::default(), stickers_after("Rw U 3Fw' L2 Dw B' 3Rw F Uw2 R", 6));
    let mut studio = Studio::new(&stickers);
    studio.pixels = [800, 600];
    let photos = studio.six_faces();
    let scan = |flags: &[&str], code| {
        untwist
            .json(&[&["scan"], flags, &photos.each_ref().map(String::as_str)].concat(), code)
            .remove(0)
    };
    let found = scan(&[], 0);
    assert_eq!((text(&found, "colours"), &found["size"]), (&*stickers, &6.into()));
    assert_eq!(scan(&["--size", "7"], 1)["error"]["code"], "no_cube");
}
