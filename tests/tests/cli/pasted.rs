//! Arguments as people paste them, Untwist's own output among them.

use serde_json::json;
use untwist_tests::{Run, Untwist};

use crate::{SCRAMBLE, text};

#[test]
fn the_net_that_is_printed_is_read_back() {
    let untwist = Untwist::default();
    for (command, moves, size) in
        [("check", SCRAMBLE, "3"), ("apply", SCRAMBLE, "2"), ("apply", "x", "3")]
    {
        let arguments = [command, moves, "--size", size];
        let expected = untwist.json(&["check", moves, "--size", size], 0);
        let coloured =
            Run::of(untwist.command(&arguments).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"))
                .stdout;
        assert!(coloured.contains('\u{1B}'));
        for net in [untwist.run(&arguments).stdout, coloured] {
            assert_eq!(untwist.json(&["check", &net], 0), expected);
            assert_eq!(untwist.json(&["check", net.trim(), "--as", "facelets"], 0), expected);
            assert_eq!(
                untwist.json(&["apply", "", "--from", &net], 0)[0]["facelets"],
                untwist.json(&arguments, 0)[0]["facelets"]
            );
            let twice = format!("{net}{net}");
            let solved = untwist
                .run_with_input(&["solve", "--file", "-", "--json"], twice.as_bytes())
                .json();
            let cubes: Vec<_> = solved.iter().map(|line| &line["facelets"]).collect();
            assert_eq!(cubes, [&expected[0]["facelets"]; 2]);
        }
    }
}

#[test]
fn a_printed_diagnosis_reads_as_the_same_faulty_stickers() {
    let untwist = Untwist::default();
    let faulty = "wwww rrrr gggg yyyy oooo bbbg";
    let printed = untwist.run(&["check", faulty]).stderr;
    assert_eq!(untwist.json(&["check", &printed], 1), untwist.json(&["check", faulty], 1));
    let run = untwist.run_with_input(&["solve", "--file", "-", "--json"], printed.as_bytes());
    let lines = run.json();
    assert_eq!((lines.len(), &lines[0]["error"]["code"]), (1, &json!("colour_count")), "{run:?}");
}

#[test]
fn a_bullet_is_no_flag_and_an_unknown_flag_is_no_cube() {
    let untwist = Untwist::default();
    for command in ["check", "solve", "apply"] {
        assert_eq!(untwist.json(&[command, "- F D'"], 0), untwist.json(&[command, "F D'"], 0));
        assert_eq!(untwist.json(&[command, "- F Q"], 1)[0]["error"]["span"], json!([4, 5]));
        for flag in ["-F", "--fast"] {
            assert_eq!(untwist.json(&[command, flag], 2)[0]["error"]["code"], "usage");
        }
    }
}

#[test]
fn lower_case_gets_a_note_beside_the_result() {
    let untwist = Untwist::default();
    for command in ["check", "solve", "apply"] {
        let (lower, wide) = (untwist.run(&[command, "f d'"]), untwist.run(&[command, "Fw Dw'"]));
        assert_eq!((&lower.stdout, wide.stderr.as_str()), (&wide.stdout, ""));
        assert!(lower.stderr.contains("wide turns") && lower.stderr.contains("F D'"), "{lower:?}");
        assert!(text(&untwist.json(&[command, "f d'"], 0)[0], "note").contains("wide turns"));
        assert_eq!(untwist.json(&[command, "f D'"], 0)[0].get("note"), None);
    }
    let file = b"F D'\nf d'\nr u";
    let told = untwist.run_with_input(&["solve", "--file", "-"], file).stderr;
    assert!(told.starts_with("note: line 2: ") && told.lines().count() == 1, "{told}");
    let lines = untwist.run_with_input(&["solve", "--file", "-", "--json"], file).json();
    let noted: Vec<_> = lines.iter().map(|line| line.get("note").is_some()).collect();
    assert_eq!(noted, [false, true, true]);
}

#[test]
fn a_link_for_the_other_size_is_not_called_stickers() {
    let link = "https://alg.cubing.net/?puzzle=2x2x2&alg=F";
    let untwist = Untwist::default();
    assert_eq!(untwist.json(&["check", link], 0)[0]["size"], 2);
    let error = &untwist.json(&["check", link, "--size", "3"], 1)[0]["error"];
    assert!(text(error, "message").contains("a link for a 2x2"), "{error}");
}
