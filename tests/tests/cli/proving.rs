use std::fs;

use serde_json::{Value, json};
use untwist_engine::analysis::{Kind, Rule, Trials};
use untwist_tests::Untwist;

use crate::tables::spoiled;
use crate::{SCRAMBLE, assert_is_solution, text};

const FOURTEEN: &str = "F R' D2 B L U' F2 R B' D L2 U F' R2";
const HARD: &str = "D2 F' U2 B R2 F D2 L2 R2 F' U' L' B2 D' R' F' L D U' B' R2";
pub const SIXTEEN: &str = "F R' D2 B L U' F2 R B' D L2 U F' R2 D' B2";

fn solve(untwist: &Untwist, arguments: &[&str]) -> Vec<Value> {
    let results = untwist.json(&[&["solve"], arguments].concat(), 0);
    results.iter().for_each(assert_is_solution);
    results.iter().map(|result| json!([result["length"], result["optimal"]])).collect()
}

#[test]
fn short_cubes_are_proved_in_both_metrics_with_nothing_cached() {
    let untwist = Untwist::default();
    assert_eq!(solve(&untwist, &[FOURTEEN, "--optimal"]), [json!([14, true])]);
    assert_eq!(
        solve(&untwist, &[FOURTEEN, "--optimal", "--portable", "--memory", "4M"]),
        [json!([14, true])]
    );
    assert_eq!(solve(&untwist, &["", "--all"]), [json!([0, true])]);
    assert_eq!(solve(&untwist, &["U D", "--all"]), [json!([2, true])]);
    assert_eq!(solve(&untwist, &["R2 L2 U2 D2 F2 B2", "--all"]), vec![json!([6, true]); 6]);
    assert_eq!(solve(&untwist, &["R2 U F2", "--metric", "qtm", "--all"]), [json!([5, true])]);
    assert_eq!(
        solve(&untwist, &["R U R' U R U2 R' U2", "--metric", "qtm", "--optimal"]),
        [json!([10, true])]
    );
    let quick = untwist.json(&["solve", SCRAMBLE, "--metric", "qtm"], 0).remove(0);
    let moves = text(&quick, "solution");
    assert_eq!(
        json!([quick["length"], quick["optimal"]]),
        json!([moves.split(' ').count() + moves.matches('2').count(), false])
    );
    assert!(!untwist.cache().exists());
}

#[test]
fn a_proof_keeps_to_its_limits() {
    let untwist = Untwist::default();
    assert_eq!(solve(&untwist, &[SCRAMBLE, "--optimal", "--time", "1"])[0][1], false);
    for (arguments, code) in [
        (&[FOURTEEN, "--optimal", "--max-length", "13"][..], "no_solution"),
        (&["R2 U2", "--metric", "qtm", "--max-length", "3"], "no_solution"),
        (&[SCRAMBLE, "--all", "--time", "1"], "no_solution"),
        (&[FOURTEEN, "--optimal", "--memory", "1K"], "too_large"),
    ] {
        assert_eq!(
            untwist.json(&[&["solve"], arguments].concat(), 1)[0]["error"]["code"],
            code,
            "{arguments:?}"
        );
    }
}

#[test]
fn the_table_that_a_proof_was_allowed_is_cached_and_damage_never_gives_a_false_shortest() {
    let untwist = Untwist::default();
    assert_eq!(solve(&untwist, &[SIXTEEN, "--optimal", "--memory", "200M"]), [json!([16, true])]);
    let table = untwist.json(&["tables"], 0).remove(0);
    let (path, sound) = (text(&table, "path"), fs::read(text(&table, "path")).unwrap());
    assert!(table["name"] == "optimal" && (150_000_000..=200 << 20).contains(&sound.len()));
    let damage = |damaged: &[u8]| {
        fs::write(path, damaged).unwrap();
        assert_eq!(untwist.json(&["tables", "verify"], 1)[0]["error"]["code"], "damaged_table");
    };
    let mut emptied = sound.clone();
    emptied[sound.len() / 2..].fill(0);
    // This much could be a whole table of a smaller size.
    let cut = &sound[..100_000_040];
    spoiled(&sound).for_each(|(_, damaged)| damage(&damaged));
    // Building it again takes seconds, so each way to that has only its worst damage.
    damage(&emptied);
    assert_eq!(solve(&untwist, &[SIXTEEN, "--optimal"]), [json!([16, true])]);
    assert!(fs::read(path).unwrap() == sound);
    damage(cut);
    untwist.json(&["tables", "build", "--tier", "optimal"], 0);
    assert!(fs::read(path).unwrap() == sound);
}

#[test]
fn each_metric_caches_a_table_of_its_own() {
    let untwist = Untwist::default();
    let states = |action| {
        let tables = untwist.json(&["tables", action], 0);
        Vec::from_iter(
            tables.iter().map(|table| format!("{} {}", text(table, "name"), text(table, "state"))),
        )
    };
    let quarters = [FOURTEEN, "--optimal", "--metric", "qtm", "--memory", "14M"];
    assert_eq!(solve(&untwist, &quarters), [json!([18, true])]);
    assert_eq!(states("list"), ["optimal-qtm cached"]);
    untwist.json(&["tables", "build", "--tier", "optimal", "--memory", "14M"], 0);
    assert_eq!(states("verify"), ["optimal sound", "optimal-qtm sound"]);

    let [halves, own] =
        ["optimal.table", "optimal-qtm.table"].map(|name| untwist.cache().join(name));
    fs::copy(&own, &halves).unwrap();
    assert_eq!(untwist.json(&["tables", "verify"], 1)[0]["error"]["code"], "damaged_table");
    assert_eq!(solve(&untwist, &[SIXTEEN, "--optimal", "--memory", "14M"]), [json!([16, true])]);
    assert_eq!(states("clear"), ["optimal deleted", "optimal-qtm deleted"]);
    untwist.json(&["tables", "build", "--tier", "optimal-qtm", "--memory", "14M"], 0);
    assert_eq!(states("list"), ["optimal-qtm cached"]);
}

fn shipped_lines() -> Vec<String> {
    Trials::shipped()
        .unwrap()
        .under(Rule::Sides)
        .iter()
        .map(|trial| format!("{}\n", json!(trial)))
        .collect()
}

#[test]
fn the_shipped_study_replays() {
    let trials = Trials::shipped().unwrap().under(Rule::Sides);
    for (trial, place) in trials.iter().zip(0..) {
        // With no gaps, no cube was left out for being slow to solve.
        assert_eq!(
            (trial.index, trial.kind),
            (place / 2, [Kind::All, Kind::NoEqualNeighbours][place as usize % 2])
        );
        assert_eq!(trial.drawn_cube().facelets(), trial.facelets);
        assert_is_solution(&json!(trial));
    }
    assert!(trials.iter().count() >= 2000);
}

#[test]
fn a_study_resumes_after_a_kill_and_its_shards_merge() {
    let (untwist, folder) = (Untwist::default(), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name).display().to_string();
    // The cube that is left to solve is a short one, so that this takes seconds.
    let lines = shipped_lines();
    let short = lines.iter().position(|line| line.contains(r#""length":16"#)).unwrap();
    let (samples, lines) = ((short / 2 + 1).to_string(), &lines[..short / 2 * 2 + 2]);
    let of_shard = |part: usize| -> String {
        lines
            .iter()
            .enumerate()
            .filter(|&(at, _)| at / 2 % 2 == part && at != short)
            .map(|(_, line)| line.as_str())
            .collect()
    };
    let torn = short / 2 % 2;
    fs::write(path("a"), of_shard(torn) + &lines[short][..50]).unwrap();
    fs::write(path("b"), of_shard(1 - torn)).unwrap();
    fs::write(path("whole"), lines.concat()).unwrap();

    let study = |more: &[&str], code| {
        untwist
            .json(&[&["hardness", "--size", "3", "--samples", &samples], more].concat(), code)
            .remove(0)
    };
    let whole = study(&["--out", &path("whole")], 0);
    let shard = study(&["--shard", &format!("{}/2", 2 - torn), "--out", &path("a")], 0);
    assert_eq!([&whole["partial"], &shard["partial"]], [&Value::Null, &json!(true)]);
    assert_eq!(
        study(&["--merge", &path("a"), &path("b"), &path("a"), "--out", &path("merged")], 0),
        whole
    );
    assert_eq!(fs::read_to_string(path("merged")).unwrap().lines().count(), lines.len());

    let mut swapped: Value = serde_json::from_str(&lines[0]).unwrap();
    swapped["facelets"] = untwist.json(&["apply", "R"], 0)[0]["facelets"].take();
    (swapped["solution"], swapped["length"]) = (json!("R'"), json!(1));
    for contents in [
        "my notes",
        &lines[0].replace(r#""length":1"#, r#""length":"#),
        &lines[0].replace(r#""index":0"#, r#""index":1"#),
        &format!("{swapped}\n"),
    ] {
        fs::write(path("other"), contents).unwrap();
        for flag in ["--out", "--merge"] {
            assert_eq!(study(&[flag, &path("other")], 1)["error"]["code"], "bad_results");
        }
        assert_eq!(fs::read_to_string(path("other")).unwrap(), contents);
    }
}

#[test]
fn a_proof_in_quarter_turns_that_runs_out_of_time_has_shortened_its_answer() {
    let untwist = Untwist::default();
    let length = |flags: &[&str]| {
        let arguments = [&["solve", HARD, "--metric", "qtm", "--threads", "1"], flags].concat();
        let answer = untwist.json(&arguments, 0).remove(0);
        assert_is_solution(&answer);
        assert_eq!(answer["optimal"], false);
        answer["length"].as_u64().unwrap()
    };
    assert!(length(&["--optimal", "--memory", "2M", "--time", "4000"]) < length(&[]));
}
