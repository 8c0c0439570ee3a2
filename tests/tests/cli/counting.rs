use std::collections::HashSet;

use serde_json::{Value, json};
use untwist_tests::Untwist;

use crate::{SOLVED, apply_independently, text};

fn answer(command: &str) -> Value {
    Untwist::default().json(&command.split(' ').collect::<Vec<_>>(), 0).remove(0)
}

#[test]
fn exact_counts_are_strings_and_the_classes_add_up() {
    assert_eq!(answer("count --size 2"), json!({ "count": "155414", "total": "3674160" }));
    assert_eq!(answer("count --size 2 --rule diagonals --method exact")["count"], "17004");

    let file = tempfile::Builder::new().suffix(".CSV").tempfile().unwrap();
    let count = answer(&format!("count --size 3 --export {}", file.path().display()));
    assert_eq!(count, json!({ "count": "234173555841235", "total": "43252003274489856000" }));
    let table = std::fs::read_to_string(file.path()).unwrap();
    let header = "method,size,rule,corners,members,each,subtotal,count,total";
    assert_eq!(table.lines().next(), Some(header));
    let rows: Vec<Vec<&str>> =
        table.lines().skip(1).map(|line| line.split(',').collect()).collect();
    let sum: u64 = rows.iter().map(|row| row[6].parse::<u64>().unwrap()).sum();
    assert_eq!(sum.to_string(), count["count"]);
    assert!(rows.iter().all(|row| row[7] == count["count"] && row[8] == count["total"]));
}

#[test]
fn the_diagonal_rule_has_its_count_its_scrambles_and_its_hardness() {
    let count = answer("count --size 3 --rule diagonals");
    assert_eq!(count, json!({ "count": "2809222708", "total": "43252003274489856000" }));
    let distances = answer("hardness --size 2 --rule diagonals");
    let distances = distances["no_equal_neighbours"].as_array().unwrap();
    assert_eq!(distances.iter().flat_map(Value::as_u64).sum::<u64>(), 17_004);

    let cube = answer("scramble --no-equal-neighbours --rule diagonals --seed 1");
    let stickers = apply_independently(SOLVED, text(&cube, "scramble"));
    for face in stickers.as_bytes().chunks(9) {
        let squares = [0, 1, 3, 4].map(|at| HashSet::from([0, 1, 3, 4].map(|to| face[at + to])));
        assert!(squares.iter().all(|square| square.len() == 4), "{stickers}");
    }
}

#[test]
fn the_distribution_of_the_2x2_has_every_cube() {
    let pairs = answer("count --size 2 --distribution")["pairs"].clone();
    let pairs: Vec<String> = serde_json::from_value(pairs).unwrap();
    assert_eq!((pairs.len(), &*pairs[0], &*pairs[24]), (25, "155414", "1"));
    assert_eq!(pairs.iter().map(|count| count.parse::<u32>().unwrap()).sum::<u32>(), 3_674_160);
}

#[test]
fn a_printed_interval_holds_the_true_one_and_is_not_much_wider() {
    for samples in ["300", "30000", "3000000"] {
        let command = format!("count --size 2 --method tree --seed 1 --samples {samples}");
        let exact = answer(&command);
        let [low, high] = ["low", "high"].map(|end| exact[end].as_f64().unwrap());
        let printed = Untwist::default().run(&command.split(' ').collect::<Vec<_>>()).stdout;
        let ends = printed.lines().find_map(|line| line.strip_prefix("95% interval: ")).unwrap();
        let ends: Vec<f64> =
            ends.split(" to ").map(|end| end.replace(',', "").parse().unwrap()).collect();
        assert!(ends[0] <= low && high <= ends[1], "{printed}");
        assert!(ends[1] - ends[0] <= 1.4 * (high - low), "{printed}");
    }
}

#[test]
fn a_seed_gives_the_same_estimate_on_any_number_of_threads() {
    for (method, samples) in [("sample", 20_000_001), ("tree", 300_001)] {
        let run = |seed, threads| {
            answer(&format!(
                "count --size 3 --method {method} --samples {samples} --seed {seed} --threads {threads}"
            ))
        };
        let one = run(7, 1);
        assert_eq!([&run(7, 2), &run(7, 5)], [&one, &one]);
        assert_ne!(run(8, 1)["estimate"], one["estimate"]);
        let [low, estimate, high] =
            ["low", "estimate", "high"].map(|field| one[field].as_f64().unwrap());
        assert!(1.5e14 < low && low < estimate && estimate < high && high < 3.5e14, "{one}");
        assert_eq!(one["samples"], samples);
    }
}

#[test]
fn what_cannot_be_counted_is_refused() {
    for (command, exit_code, code) in [
        ("count --distribution --rule diagonals", 1, "unsupported"),
        ("count --distribution --method tree", 1, "unsupported"),
        ("scramble --rule diagonals", 2, "usage"),
        ("count --size 2 --method sample --samples 1e30", 1, "too_large"),
        ("count --size 2 --method tree --samples 0", 2, "usage"),
        ("count --size 2 --export count.xlsx", 2, "usage"),
    ] {
        let lines = Untwist::default().json(&command.split(' ').collect::<Vec<_>>(), exit_code);
        assert_eq!(lines[0]["error"]["code"], code, "{command}");
    }
}

#[test]
fn the_hardness_of_the_2x2_has_the_published_distances() {
    let half = answer("hardness --size 2");
    assert_eq!(
        half["all"],
        json!([1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644])
    );
    assert_eq!(
        half["no_equal_neighbours"],
        json!([0, 0, 0, 24, 192, 446, 1980, 8548, 33348, 77476, 33104, 296])
    );
    let quarter = answer("hardness --size 2 --metric qtm");
    assert_eq!(
        (&quarter["all"][14], &quarter["no_equal_neighbours"][14]),
        (&json!(276), &json!(0))
    );
}

#[test]
fn scrambles_with_no_equal_neighbours_have_none() {
    let arguments = ["scramble", "--no-equal-neighbours", "--count", "20", "--seed", "3"];
    let cubes = Untwist::default().json(&arguments, 0);
    assert_eq!(Untwist::default().json(&[&arguments[..], &["--threads", "1"]].concat(), 0), cubes);
    for cube in &cubes {
        let stickers = apply_independently(SOLVED, text(cube, "scramble"));
        assert_eq!(stickers, cube["facelets"]);
        let differs = |at: usize, step| stickers.as_bytes()[at] != stickers.as_bytes()[at + step];
        assert!(
            (0..54).all(|at| (at % 3 == 2 || differs(at, 1)) && (at % 9 > 5 || differs(at, 3)))
        );
    }
}
