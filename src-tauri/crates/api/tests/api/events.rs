//! The Timer's events.

use serde_json::{Value, json};
use untwist_api::ChosenFile;

use crate::times::times;
use crate::{Window, wire};

#[test]
fn each_event_has_a_session_with_scrambles_and_reviews() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    let sessions = window.view("3x3")["sessions"].take();
    assert_eq!(sessions.as_array().unwrap().len(), 14);
    for event in sessions
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["event"])
        .filter(|it| it["puzzle"] != "4x4")
    {
        let drawn = json!(window.api.timer_scramble(wire(event["id"].clone())).unwrap());
        let scramble = drawn["scramble"].as_str().unwrap();
        assert_eq!(scramble.lines().count(), if event["id"] == "minx" { 7 } else { 1 });
        let course = wire(json!({ "method": "cfop", "first": "white", "twoLook": false }));
        let review = window.api.review_solve(
            wire(event["puzzle"].clone()),
            scramble.into(),
            String::new(),
            course,
        );
        assert_eq!(json!(review.unwrap())["colours"], drawn["cube"]["colours"], "{event}");
    }
}

#[test]
fn a_blindfold_solve_keeps_its_split_through_both_exports() {
    let [folder, second, third] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let window = Window::open(folder.path());
    for id in ["a", "b"] {
        let timing = json!({ "kind": "timed", "session": "333bf", "milliseconds": 95_000, "inspection": 0, "memo": 41_230 });
        window.keep(id, &format!("R U {}", id.len()), timing).unwrap();
    }
    window.amend("solve", "a", json!({ "dnf": true }));
    let figures = |view: &Value| {
        json!([
            view["chosen"]["event"]["id"],
            view["successes"],
            view["count"],
            view["latest"]["memo"]
        ])
    };
    assert_eq!(figures(&window.view("333bf")), json!(["333bf", 1, 2, "41.23"]));
    for (format, folder) in [("cstimer", second), ("csv", third)] {
        let exported = window.api.export_times(wire(json!(format))).unwrap();
        assert!(exported.contents.contains("333ni"));
        let imported = Window::open(folder.path()).api.import_times(
            ChosenFile::new(&exported.name, &exported.contents),
            0,
            "3x3".into(),
        );
        assert_eq!(
            figures(&json!(imported.unwrap())["view"]),
            figures(&window.view("333bf")),
            "{format}"
        );
    }
}

#[test]
fn the_fewest_moves_are_counted_and_a_dnf_keeps_what_was_written() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    let hand_in = |id, text| {
        let timing = json!({ "kind": "written", "session": "333fm", "text": text });
        window.keep(id, "R U F", timing).unwrap()
    };
    hand_in("a", "F' U' R'");
    hand_in("b", "F' U2 (R U) // so\nU2");
    let view = hand_in("c", "Bw' z' U' R' y");
    assert_eq!((times(&view), &view["figures"][1]["current"]), (vec!["3"; 3], &json!("3.00")));
    assert_eq!(view["solves"][1]["moves"], "F' U' R'");
    for (id, text) in [("d", "F' U'"), ("e", "F' Q")] {
        let latest = hand_in(id, text)["latest"].take();
        assert_eq!(latest["time"], "DNF");
        assert!([&latest["moves"], &latest["amendable"]["comment"]].contains(&&json!(text)));
    }
}
