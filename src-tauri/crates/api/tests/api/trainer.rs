//! The trainer's cases, scrambles, times and algorithms.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use untwist_api::Colours;
use untwist_engine::cube::algorithm::inverse;
use untwist_engine::cube::{Size, Stickers, notation};

use crate::course::said;
use crate::{Window, wire};

fn course(learner: u32) -> untwist_api::Course {
    wire(json!({ "method": "cfop", "first": "white", "twoLook": false, "learner": learner }))
}

fn after(moves: &str) -> Colours {
    (&Stickers::solved(Size::Three).after(&notation::parse(moves, Size::Three).unwrap())).into()
}

impl Window {
    fn case(&self, code: &str) -> Value {
        let cases = json!(self.api.trainer_cases(course(0)).unwrap());
        cases.as_array().unwrap().iter().find(|case| case["code"] == code).unwrap().clone()
    }

    fn draw(&self, is_look: bool) -> Value {
        json!(self.api.draw_case(course(0), is_look, None).unwrap())
    }
}

#[test]
fn a_scramble_makes_its_case_and_is_not_its_algorithm_backwards() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    assert_eq!(window.draw(false), Value::Null);
    for code in ["3x3/f2l4", "3x3/oll45", "3x3/pllAa", "3x3/pllT"] {
        window.achieve(0, json!({ "choose": [[code], true] }));
        let drawn = window.draw(false);
        let scramble = window.api.case_scramble(wire(drawn["colours"].clone())).unwrap();
        assert_eq!(json!(after(&format!("z2 {scramble}"))), drawn["colours"]);
        let algorithm =
            notation::parse(window.case(code)["algorithm"].as_str().unwrap(), Size::Three).unwrap();
        assert!(!scramble.contains(&notation::write(&inverse(&algorithm))), "{scramble}");
        assert_eq!(window.draw(true)["code"] == code, !code.contains("f2l"));
        window.achieve(0, json!({ "choose": [[code], false] }));
    }
}

#[test]
fn times_are_kept_and_a_weak_case_is_asked_for_more_often() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    window.achieve(0, json!({ "choose": [["3x3/pllH", "3x3/pllT", "3x3/pllZ"], true] }));
    for (case, time) in [
        ("H", json!([1, 1000, false])),
        ("T", json!([2, 1000, false])),
        ("Z", json!([3, 9, false])),
        ("Z", json!([4, 5000, false])),
        ("Z", json!([5, 3000, false])),
    ] {
        (0..2).for_each(|_| window.achieve(0, json!({ "time": [format!("3x3/pll{case}"), time] })));
    }
    window.achieve(0, json!({ "delete": ["3x3/pllZ", [3, 9, false]] }));
    let record = json!({ "count": 2, "latest": [[5, 3000, false], [4, 5000, false]], "best": 3000, "mean": 4000, "weakness": 200 });
    assert_eq!(Window::open(folder.path()).case("3x3/pllZ")["times"], record);

    let mut counts = BTreeMap::<String, u32>::new();
    for _ in 0..200 {
        let drawn = window.draw(false);
        assert!(drawn["offered"].as_array().unwrap().contains(&drawn["code"]));
        *counts.entry(drawn["code"].to_string()).or_default() += 1;
    }
    // Its share is 8 in 9, and 140 is more than eight standard deviations below that.
    assert!(counts[r#""3x3/pllZ""#] > 140 && counts.len() > 1, "{counts:?}");

    window.achieve(0, json!({ "time": ["3x3/pllT", [2, 1000, true]] }));
    let weakness = |code| window.case(code)["times"]["weakness"].as_u64();
    assert!(weakness("3x3/pllT") > weakness("3x3/pllZ"), "a failure is worse than a slow time");
}

#[test]
fn an_own_algorithm_is_checked_and_then_taught_to_its_learner_alone() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    let check = |text: &str| {
        window
            .api
            .check_algorithm("3x3/pllUa".into(), text.into())
            .map_err(|it| said(&json!(it)["message"]))
    };
    assert_eq!(check("M2 U' M U2 M' U' M2").unwrap_err(), "That solves another case: Ub perm.");
    assert!(check("M2 U M U2 M' U").unwrap_err().contains("first two layers unsolved"));
    assert!(
        check("").unwrap_err().contains("solves no case")
            && check("M2 Q").unwrap_err().contains("not a move")
    );
    let own = check("(M2 U) M U2 M’ U M2 // fast").unwrap();
    assert_eq!(own, "M2 U M U2 M' U M2");

    window.achieve(0, json!({ "algorithm": ["3x3/pllUa", own] }));
    let taught = |learner| {
        let directions =
            json!(window.api.teach(after("z2 M2 U' M U2 M' U' M2"), course(learner)).unwrap());
        directions["lesson"]["stages"][6]["steps"][0]["notation"].clone()
    };
    window.achieve(7, json!({ "name": "" }));
    assert_eq!([0, 7].map(taught), [&own, "R U' R U R U R U' R' U' R2"]);
    assert!(
        json!(window.api.drills(wire(json!("3x3")), course(0)).unwrap()).to_string().contains(&own)
    );
    window.achieve(0, json!({ "algorithm": ["3x3/pllUa", ""] }));
    assert_eq!((taught(0), &window.case("3x3/pllUa")["isOwn"]), (taught(7), &json!(false)));
}
