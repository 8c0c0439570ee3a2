//! Lessons and drills, and what is kept of them.

use serde_json::{Value, from_value, json};
use untwist_api::{Colours, Course, Size};
use untwist_engine::cube::{self, Stickers, notation};

use crate::{Window, data_of, fixture, packed, wire};

fn course(method: &str) -> Course {
    from_value(json!({ "method": method, "first": "white", "twoLook": false })).unwrap()
}

fn after(moves: &str, size: cube::Size) -> Colours {
    (&Stickers::solved(size).after(&notation::parse(moves, size).unwrap())).into()
}

fn moves_of(directions: &Value) -> Vec<&str> {
    let steps = directions["steps"].as_array().unwrap();
    steps.iter().map(|step| step["notation"].as_str().unwrap()).collect()
}

#[test]
fn a_saved_lesson_comes_back_whole_or_else_as_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    let api = Window::open(folder.path()).api;
    for (size, method) in
        [(cube::Size::Two, "cfop"), (cube::Size::Three, "beginner"), (cube::Size::Three, "cfop")]
    {
        let start = after("F R' D2 B L U' F2 R B' D", size);
        let taught = json!(api.teach(start.clone(), course(method)).unwrap());
        let moves = moves_of(&taught);
        let stages = taught["lesson"]["stages"].as_array().unwrap();
        for step in stages.iter().flat_map(|stage| stage["steps"].as_array().unwrap()) {
            let [from, to] = ["from", "to"].map(|end| step[end].as_u64().unwrap() as usize);
            assert_eq!(step["notation"], moves[from..to].join(" "));
        }
        assert_eq!(taught["lesson"]["marks"].as_array().unwrap().len(), moves.len());

        let retrace =
            |moves: String| json!(api.retrace(start.clone(), moves, Some(course(method))).unwrap());
        assert_eq!(retrace(moves.join(" ")), taught);
        let longer = retrace(format!("{}{}", "R R' ".repeat(150), moves.join(" ")));
        assert_eq!((moves_of(&longer).len(), &longer["lesson"]), (300 + moves.len(), &Value::Null));
    }
}

#[test]
fn a_long_lesson_and_a_drill_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut page = data_of(&fixture("play-2.json"));
    let start = packed(&json!(after("R", cube::Size::Three)));
    let state = json!({
        "stickers": start, "symbols": ["U", "R", "F", "D", "L", "B"], "solved": false,
        "setUp": "R", "kept": 0, "added": "",
        "route": { "start": start, "moves": format!("{}R'", "U U' ".repeat(150)), "done": 300, "course": course("beginner") },
        "drill": { "code": "3x3/sune", "course": course("beginner"), "stagesAfter": 5, "isFinished": false },
    });
    page["history"].as_array_mut().unwrap().push(state);
    assert_eq!(Window::open(folder.path()).save("play", page.clone()), Ok(Value::Null));
    assert_eq!(Window::open(folder.path()).saved["play"], page);
}

#[test]
fn two_windows_keep_what_each_has_learnt() {
    let folder = tempfile::tempdir().unwrap();
    let mut settings = data_of(&fixture("settings-2.json"));
    Window::open(folder.path()).save("settings", settings.clone()).unwrap();
    let windows = [(); 2].map(|()| Window::open(folder.path()));
    for (window, code) in windows.iter().zip(["3x3/oll27", "3x3/pllT"]) {
        settings["streaks"] = json!({ code: 3 });
        window.save("settings", settings.clone()).unwrap();
    }
    let saved = Window::open(folder.path()).saved;
    assert_eq!(saved["settings"]["streaks"], json!({ "3x3/oll27": 3, "3x3/pllT": 3 }));
}

#[test]
fn a_drill_is_set_up_by_its_scramble_and_its_end_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let api = Window::open(folder.path()).api;
    for size in [Size::Two, Size::Three] {
        let course = course("beginner");
        for drill in json!(api.drills(wire(json!(size)), course).unwrap()).as_array().unwrap() {
            let code = drill["code"].as_str().unwrap();
            let set_up = json!(api.set_up_drill(wire(json!(size)), course, code.into()).unwrap());
            let cube = after(set_up["scramble"].as_str().unwrap(), size.into());
            assert_eq!(set_up["cube"]["colours"], json!(cube));

            let goal = drill["stagesAfter"].as_u64().unwrap();
            let taught = json!(api.teach(cube.clone(), course).unwrap());
            let stage = &taught["lesson"]["stages"][goal as usize - 1];
            let end = stage["steps"].as_array().unwrap().last().unwrap()["to"].as_u64().unwrap();
            let moves = moves_of(&taught)[..end as usize].join(" ");
            let progress = |moves: &str| {
                let learning = wire(json!({ "course": course, "reached": null, "goal": goal }));
                json!(api.play_moves(cube.clone(), moves.into(), Some(learning)).unwrap())["progress"].take()
            };
            let (before, after) = (progress(""), progress(&moves));
            assert!(
                before["reached"]["stages"] == goal - 1 && before["isAtGoal"] == false,
                "{code}: {before}"
            );
            assert!(after["finished"].is_object() && after["isAtGoal"] == true, "{code}: {after}");
        }
    }
}

#[test]
fn a_stage_that_an_algorithm_breaks_and_mends_is_no_news() {
    let folder = tempfile::tempdir().unwrap();
    let api = Window::open(folder.path()).api;
    let is_news = |moves_since: u32| {
        let reached = json!({ "stages": 99, "movesSince": moves_since });
        let learning =
            wire(json!({ "course": course("beginner"), "reached": reached, "goal": null }));
        let played = api.play_moves(after("R", Size::Three.into()), "R'".into(), Some(learning));
        json!(played.unwrap())["progress"]["finished"].is_object()
    };
    assert_eq!([3, 23, 24].map(is_news), [false, false, true]);
}
