use serde_json::Value;
use untwist_tests::{Untwist, assert_solves, stickers_after};

use crate::{SCRAMBLE, text};

fn steps(result: &Value) -> impl Iterator<Item = &Value> {
    result["stages"].as_array().unwrap().iter().flat_map(|stage| stage["steps"].as_array().unwrap())
}

#[test]
fn the_steps_of_each_method_are_its_solution_and_solve_the_cube() {
    let untwist = Untwist::default();
    let cfop = "cross pair pair pair pair oll pll";
    for (method, side, names) in [
        ("beginner", 2, "first_layer top_face top_corners"),
        ("beginner", 3, "cross first_layer second_layer top_cross top_face top_corners top_edges"),
        ("cfop", 3, cfop),
        ("cfop2", 3, cfop),
    ] {
        let stickers = stickers_after(&format!("{SCRAMBLE} x"), side);
        let result = untwist.json(&["solve", &stickers, "--method", method], 0).remove(0);
        let stages = result["stages"].as_array().unwrap().iter().map(|stage| text(stage, "name"));
        assert_eq!(Vec::from_iter(stages).join(" "), names);
        assert_eq!(
            Vec::from_iter(steps(&result).map(|step| text(step, "moves"))).join(" "),
            result["solution"]
        );
        assert_solves(&stickers, text(&result, "solution"));
        assert!(
            steps(&result)
                .all(|step| text(step, "why").ends_with('.') && !text(step, "why").contains('{'))
        );
        assert!(text(steps(&result).next().unwrap(), "why").contains("white"), "{result}");

        let from_file = untwist.run_with_input(
            &["solve", "--file", "-", "--method", method, "--json"],
            stickers.as_bytes(),
        );
        assert_eq!(from_file.json(), [result]);
        let printed =
            untwist.run(&["solve", &stickers, "--method", method, "--first", "Blue"]).stdout;
        assert!(printed.contains("blue"), "{printed}");
        assert_eq!(untwist.json(&["apply", &printed, "--from", &stickers], 0)[0]["solved"], true);
    }
}

#[test]
fn a_method_refuses_what_it_cannot_do() {
    let code = |arguments: &[&str], code| {
        Untwist::default().json(&[&["solve", "R U"], arguments].concat(), code)[0]["error"]["code"]
            .take()
    };
    assert_eq!(code(&["--method", "cfop", "--size", "2"], 1), "unsupported");
    assert_eq!(code(&["--method", "cfop", "--optimal"], 2), "usage");
    assert_eq!(code(&["--first", "red"], 2), "usage");
}
