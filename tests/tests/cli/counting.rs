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
    assert_eq!(table.lines().next(), Some("method,size,rule,corners,members,each,subtotal"));
    let subtotals =
        table.lines().skip(1).map(|line| line.rsplit(',').next().unwrap().parse::<u64>().unwrap());
    assert_eq!(subtotals.sum::<u64>().to_string(), count["count"]);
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
        ("count --size 3 --rule diagonals", 1, "unsupported"),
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
