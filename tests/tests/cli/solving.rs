use serde_json::json;
use untwist_tests::Untwist;

use crate::{SCRAMBLE, SOLVED, assert_is_solution, text};

const SUPERFLIP: &str = "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB";

#[test]
fn a_solved_cube_gets_no_moves_however_it_is_written() {
    let untwist = Untwist::default();
    let japanese: String = "WRGBOY".chars().flat_map(|colour| [colour; 9]).collect();
    for cube in [SOLVED, "", "x y'", "(R U)105", "r L'x'  r' L x", &japanese] {
        let expected = json!({ "facelets": SOLVED, "solution": "", "moves": [], "length": 0, "optimal": true });
        assert_eq!(untwist.json(&["solve", cube], 0), [expected], "{cube}");
    }
}

#[test]
fn a_solution_is_for_the_cube_as_the_scramble_left_it_held() {
    let untwist = Untwist::default();
    let holds = ["", "x", "x2", "x'", "z", "z'"]
        .into_iter()
        .flat_map(|tip| (1..=4).map(move |spin| format!("{tip} y{spin}")));
    for (size, moves) in [("2", "Rw D Bw'"), ("3", "M Rw E' S2 d")] {
        let scrambles: Vec<String> =
            holds.clone().map(|hold| format!("{SCRAMBLE} {moves} {hold}")).collect();
        let arguments = ["solve", "--size", size, "--file", "-", "--json"];
        let results = untwist.run_with_input(&arguments, scrambles.join("\n").as_bytes()).json();
        assert_eq!(results.len(), 24);
        for (scramble, result) in scrambles.iter().zip(&results) {
            assert_is_solution(result);
            let whole = format!("{scramble} {}", text(result, "solution"));
            assert_eq!(untwist.json(&["apply", &whole, "--size", size], 0)[0]["solved"], true);
        }
    }
}

#[test]
fn a_2x2_has_metrics_corners_and_lists() {
    let untwist = Untwist::default();
    let solve = |more: &[&str]| {
        let results = untwist.json(&[&["solve", "R2 U2 R2", "--size", "2"], more].concat(), 0);
        results.iter().for_each(assert_is_solution);
        results
            .iter()
            .map(|result| json!([result["solution"], result["length"], result["optimal"]]))
            .collect::<Vec<_>>()
    };
    assert_eq!(solve(&["--all"]), [json!(["U2 R2 U2", 3, true]), json!(["R2 U2 R2", 3, true])]);
    assert_eq!(solve(&["--metric", "qtm", "--optimal"]), [json!(["U2 R2 U2", 6, true])]);
    assert_eq!(solve(&["--fixed-corner", "ufl"]), [json!(["D2 R2 D2", 3, true])]);
}

#[test]
fn lengths_and_times_are_honoured() {
    let untwist = Untwist::default();
    let length = |arguments: &[&str]| {
        let result = untwist.json(&[&["solve"], arguments].concat(), 0).remove(0);
        assert_is_solution(&result);
        assert_eq!(result["length"], text(&result, "solution").split(' ').count());
        (result["length"].as_u64().unwrap(), result["optimal"].as_bool().unwrap())
    };
    assert_eq!(length(&["R U F' D2 L"]), (5, true));
    assert!(matches!(length(&[SCRAMBLE]), (..=20, false)));
    assert!(matches!(length(&[SCRAMBLE, "--max-length", "19"]), (..=19, false)));
    assert!(matches!(length(&[SCRAMBLE, "--max-length", "999999"]), (..=30, false)));
    // The superflip needs 20 moves, and is among the slowest cubes to get them.
    assert_eq!(length(&[SUPERFLIP, "--max-length", "20"]), (20, false));
    assert!(matches!(length(&[SUPERFLIP]), (..=24, false)));
    assert!(matches!(length(&[SUPERFLIP, "--time", "0", "--threads", "1"]), (..=24, false)));
    // A proof ends the search long before this time is up.
    assert!(matches!(
        length(&["F R' D2 B L U' F2 R B' D L2 U F'", "--time", "99999999"]),
        (..=13, true)
    ));

    for arguments in [
        &["R U F' D2 L", "--max-length", "4"][..],
        &["R U F'", "--size", "2", "--max-length", "2"],
        &["R2", "--size", "2", "--metric", "qtm", "--max-length", "1"],
        &[SUPERFLIP, "--max-length", "19", "--time", "20"],
    ] {
        assert_eq!(
            untwist.json(&[&["solve"], arguments].concat(), 1)[0]["error"]["code"],
            "no_solution"
        );
    }
}
