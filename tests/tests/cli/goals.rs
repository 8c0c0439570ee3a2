use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;
use untwist_tests::{Untwist, assert_solves, stickers_after};

use crate::{SCRAMBLE, SOLVED, apply_independently, assert_is_solution, text};

const CHECKERS: &str = "U2 D2 F2 B2 R2 L2";

fn solve(arguments: &[&str]) -> Vec<Value> {
    Untwist::default().json(&[&["solve"], arguments].concat(), 0)
}

fn end_of(result: &Value) -> String {
    apply_independently(text(result, "facelets"), text(result, "solution"))
}

#[test]
fn a_solve_ends_at_another_cube_however_that_is_written() {
    let (wanted, start) = (apply_independently(SOLVED, CHECKERS), stickers_after(SCRAMBLE, 3));
    let in_other_hold = stickers_after(&format!("{CHECKERS} x y"), 3);
    for to in [CHECKERS, &wanted, &stickers_after(CHECKERS, 3).to_lowercase(), &in_other_hold] {
        let result = &solve(&[&start, "--to", to])[0];
        assert_eq!(
            apply_independently(SOLVED, &format!("{SCRAMBLE} {}", text(result, "solution"))),
            wanted,
            "{to}"
        );
        assert!(result["length"].as_u64().unwrap() <= 20);
    }
    let proved = &solve(&[SCRAMBLE, "--to", &format!("{SCRAMBLE} U F' L2 D"), "--optimal"])[0];
    assert_eq!((text(proved, "solution"), &proved["optimal"]), ("U F' L2 D", &Value::Bool(true)));
    assert_eq!(solve(&["R U", "--size", "2", "--to", "R U F"])[0]["solution"], "F");
}

#[test]
fn a_painted_cross_is_the_named_one() {
    let is_cross =
        |at: usize| at % 9 == 4 || at / 9 == 3 && at.is_multiple_of(2) || at % 9 == 7 && at > 9;
    let painted = String::from_iter(
        SOLVED.char_indices().map(|(at, face)| if is_cross(at) { face } else { '?' }),
    );
    let results = [["--to", &painted], ["--goal", "cross"], ["--goal", "Cross:d"]]
        .map(|flags| solve(&[SCRAMBLE, flags[0], flags[1]]).remove(0));
    for result in &results {
        assert!(
            end_of(result)
                .chars()
                .zip(painted.chars())
                .all(|(own, wanted)| wanted == '?' || own == wanted)
        );
        assert_eq!(
            (&result["length"], &result["optimal"]),
            (&results[0]["length"], &Value::Bool(true))
        );
    }
}

#[test]
fn chosen_moves_are_kept_to_and_counted_in_their_metric() {
    for moves in ["R U", "RU", "<R, U>", "R' U"] {
        let results = solve(&["R U R' U R U2 R' U2", "--moves", moves, "--count", "3"]);
        assert_eq!(Vec::from_iter(results.iter().map(|result| &result["length"])), [8, 13, 14]);
        for result in &results {
            assert_is_solution(result);
            let listed = Vec::from_iter(
                result["moves"].as_array().unwrap().iter().map(|step| step.as_str().unwrap()),
            );
            assert!(
                listed.join(" ") == result["solution"]
                    && listed.iter().all(|step| step.starts_with(['R', 'U']))
            );
        }
    }
    let cycle = "M2 U M U2 M' U M2";
    let result = &solve(&[cycle, "--moves", "M U", "--metric", "stm"])[0];
    assert_eq!(result["length"], 7);
    assert_solves(cycle, text(result, "solution"));
    assert_eq!(solve(&["M2 E2 S2", "--metric", "stm"])[0]["length"], 3);
}

#[test]
fn what_cannot_be_done_is_refused_by_its_cause() {
    let untwist = Untwist::default();
    let two_centres = format!("????U????????U{}", "?".repeat(40));
    for (flags, code) in [
        (&["--moves", "R U"][..], "unreachable"),
        (&["--moves", "U2 D2 R2 L2 F2 B2", "--goal", "eo:any"], "unreachable"),
        (&["--to", &two_centres], "unreachable"),
        (&["--moves", "R Q"], "notation"),
        (&["--moves", "x"], "unsupported"),
        (&["--goal", "cross", "--max-length", "2"], "no_solution"),
    ] {
        let answer = untwist.run(&[&["solve", SCRAMBLE, "--json"], flags].concat()).json();
        assert_eq!(answer[0]["error"]["code"], code, "{flags:?}: {answer:?}");
    }
}

#[test]
fn the_best_side_is_named_as_the_flag_takes_it() {
    let best = &solve(&[SCRAMBLE, "--goal", "xcross:any"])[0];
    let goal = format!("xcross:{}", text(best, "side"));
    assert_eq!(solve(&[&end_of(best), "--goal", &goal])[0]["length"], 0);
}

#[test]
fn a_pipe_gets_its_answers_while_the_default_tables_are_built() {
    let untwist = Untwist::default();
    let mut command = untwist.command(&["solve", "--file", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    for _ in 0..501 {
        writeln!(input, "R U'").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "U R'");
    }
    assert!(untwist.json(&["tables"], 0).is_empty());
    drop(input);
    assert!(child.wait().unwrap().success());
    assert_eq!(untwist.json(&["tables"], 0).len(), 1);
}
