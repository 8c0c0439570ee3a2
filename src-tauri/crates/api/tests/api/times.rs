use std::fs;

use serde_json::{Value, json};
use untwist_api::ChosenFile;

use crate::{Window, fixture, wire};

const CSTIMER: &str = include_str!("../../../../../tests/fixtures/cstimer.txt");

impl Window {
    pub fn keep(&self, id: &str, scramble: &str, timing: Value) -> Result<Value, Value> {
        let solve =
            json!({ "id": id, "date": 1_780_000_000, "scramble": scramble, "timing": timing });
        self.api.keep_solve(wire(solve)).map(|view| json!(view)).map_err(|problem| json!(problem))
    }

    pub fn time(&self, id: &str, milliseconds: u32) -> Result<Value, Value> {
        let timing = json!({ "kind": "timed", "session": "3x3", "milliseconds": milliseconds, "inspection": 0 });
        self.keep(id, "R U", timing)
    }

    pub fn view(&self, session: &str) -> Value {
        json!(self.api.times(session.into(), 0).unwrap())
    }

    pub fn import(&self, contents: impl AsRef<[u8]>) -> Value {
        let file = ChosenFile::new("file.csv", contents);
        json!(self.api.import_times(file, 330, "3x3".into()).unwrap())
    }

    fn export(&self, format: &str) -> String {
        self.api.export_times(wire(json!(format))).unwrap().contents
    }
}

pub fn times(view: &Value) -> Vec<&str> {
    view["solves"].as_array().unwrap().iter().rev().map(|it| it["time"].as_str().unwrap()).collect()
}

#[test]
fn the_first_version_opens_and_lines_that_cannot_be_read_stay() {
    let folder = tempfile::tempdir().unwrap();
    let (path, stored) = (folder.path().join("times-1.jsonl"), fixture("times-1.jsonl"));
    let stored = format!("nonsense\n{{\"version\":2,\"lap\":1}}\n{stored}");
    fs::write(&path, &stored).unwrap();
    let window = Window::open(folder.path());
    let view = window.view("s");
    assert_eq!(times(&view), ["6.56+", "DNF(3.00)"]);
    assert_eq!(
        json!([view["chosen"]["event"]["puzzle"], view["warning"]["arguments"]["count"]]),
        json!(["2x2", 2])
    );
    window.time("d", 1000).unwrap();
    assert!(fs::read_to_string(path).unwrap().starts_with(&stored));
}

#[test]
fn wherever_a_kill_cuts_a_line_the_solves_before_and_after_it_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (path, window) = (folder.path().join("times-1.jsonl"), Window::open(folder.path()));
    window.time("a", 1000).unwrap();
    let first = fs::read(&path).unwrap().len();
    window.keep("b", "é\"", json!({ "kind": "typed", "session": "3x3", "text": "DNF" })).unwrap();
    let whole = fs::read(&path).unwrap();
    for cut in first..whole.len() - 1 {
        fs::write(&path, &whole[..cut]).unwrap();
        Window::open(folder.path()).time("c", 3000).unwrap();
        let view = Window::open(folder.path()).view("3x3");
        assert_eq!((times(&view), &view["warning"]), (vec!["1.00", "3.00"], &Value::Null), "{cut}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_a_solve_is_not_shown_as_kept_and_is_kept_once_later() {
    let folder = tempfile::tempdir().unwrap();
    let (path, window) = (folder.path().join("times-1.jsonl"), Window::open(folder.path()));
    std::os::unix::fs::symlink("/dev/full", &path).unwrap();
    assert_eq!(window.time("a", 1000).unwrap_err()["code"], "io");
    assert_eq!(window.view("3x3")["count"], 0);
    fs::remove_file(path).unwrap();
    (0..2).for_each(|_| drop(window.time("a", 1000).unwrap()));
    assert_eq!(times(&Window::open(folder.path()).view("3x3")), ["1.00"]);
}

#[test]
fn two_windows_share_their_solves_over_several_files() {
    let folder = tempfile::tempdir().unwrap();
    let windows = [(); 2].map(|()| Window::open(folder.path()));
    for turn in 0..6 {
        let rows = String::from_iter((0..500).map(|at| format!("{}.{at:03},R U\n", turn + 1)));
        windows[turn % 2].import(format!("Time,Scramble\n{rows}"));
        let view = windows[1 - turn % 2].time(&turn.to_string(), 50_000).unwrap();
        assert_eq!(view["count"], turn + 1);
    }
    assert!(folder.path().join("times-3.jsonl").exists());
    let all = [&windows[0], &windows[1], &Window::open(folder.path())].map(|it| it.export("csv"));
    assert_eq!((all[0].lines().count(), &all[1], &all[2]), (3007, &all[0], &all[0]));
}

#[test]
fn no_file_of_the_same_solves_adds_doubles() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    let counts = |file: &str| {
        let imported = window.import(file);
        ["added", "known", "bad"].map(|count| imported[count].as_u64().unwrap())
    };
    assert_eq!(counts(CSTIMER), [5, 0, 0]);
    for file in [CSTIMER.into(), window.export("cstimer"), window.export("csv")] {
        assert_eq!(counts(&file), [0, 5, 0]);
    }
    // The first solve again, in India's time and with a penalty since; then a bad row, and a new solve.
    let csv = "No.;Time;Comment;Scramble;Date;P.1\n1;22.50+;;F2 U' R B L2 D;2026-05-29 01:56:40;20.50\n\
        2;soon;;R;;\n3;20.50;;F2 U' R B L2 D;2026-05-29 02:00:00;20.50";
    assert_eq!(counts(csv), [1, 1, 1]);
    assert_eq!(window.import(csv)["badRows"][0]["arguments"]["line"], 3);
}

#[test]
fn exports_and_backups_bring_every_solve_elsewhere_and_formulas_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    window.import(CSTIMER);
    let csv = window.export("csv");
    assert!(
        csv.contains(
            "\"Evening\",333,2,\"19.25+\",\"'=1+1\",\"R U2 F'\",\"2026-05-28T20:27:40Z\",17250,2000,\"\",2,0\n"
        ),
        "{csv}"
    );
    let ways: [&dyn Fn(&Window); 3] = [
        &|other| drop(other.import(&csv)),
        &|other| drop(other.import(window.export("cstimer"))),
        &|other| (0..2).for_each(|_| other.restore(window.back_up(json!([]))).unwrap()),
    ];
    for bring in ways {
        let folder = tempfile::tempdir().unwrap();
        bring(&Window::open(folder.path()));
        assert_eq!(Window::open(folder.path()).export("csv"), csv);
    }
}

#[test]
fn a_deleted_solve_comes_back_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    for (id, milliseconds) in [("a", 1000), ("b", 500), ("c", 3000)] {
        window.time(id, milliseconds).unwrap();
    }
    for (deleted, expected, best) in
        [(true, "1.00 3.00", "1.00"), (false, "1.00 0.50 3.00", "0.50")]
    {
        let to = json!({ "penalty": 0, "dnf": false, "comment": "", "deleted": deleted });
        let change = wire(json!({ "kind": "solve", "id": "b", "to": to }));
        let view = json!(window.api.change_times(change, "3x3".into(), 0).unwrap());
        assert_eq!(
            json!([times(&view).join(" "), view["figures"][0]["best"]]),
            json!([expected, best])
        );
        assert_eq!(Window::open(folder.path()).view("3x3"), view);
    }
}

#[test]
fn a_solve_on_play_has_its_scramble_and_its_moves_apart() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    for (set_up, moves) in [("R U", "y U' F'"), ("R", "U y U' F'"), ("", "y U' F'")] {
        let timing = json!({ "kind": "played", "puzzle": "3x3", "milliseconds": 900, "moves": moves, "turns": 2 });
        let view = window.keep(set_up, set_up, timing).unwrap();
        assert_eq!(
            (&view["chosen"]["played"], &view["latest"]["moves"]),
            (&json!("3x3"), &json!("y U' F'"))
        );
        let scramble = view["latest"]["scramble"].as_str().unwrap();
        assert!(set_up.is_empty() || scramble == "R U", "{scramble}");
        let course = wire(json!({ "method": "cfop", "first": "white", "twoLook": false }));
        let review =
            window.api.review_solve(wire(json!("3x3")), scramble.into(), "y U' F'".into(), course);
        assert_eq!(json!(review.unwrap())["replay"][2]["solved"], true);
    }
}

#[test]
fn a_review_has_a_shortest_cross_of_each_colour_on_the_bottom() {
    let folder = tempfile::tempdir().unwrap();
    let course = wire(json!({ "method": "cfop", "first": null, "twoLook": false }));
    let review = Window::open(folder.path()).api.review_solve(
        wire(json!("3x3")),
        "U R".into(),
        "".into(),
        course,
    );
    let review = json!(review.unwrap());
    let crosses = review["crosses"].as_array().unwrap();
    assert_eq!(Vec::from_iter(crosses.iter().map(|cross| &cross["length"])), [1, 1, 2, 2, 2, 2]);
    for cross in crosses {
        let end = &cross["steps"].as_array().unwrap().last().unwrap()["after"];
        let colour = &cross["title"]["arguments"]["colour"]["colour"];
        assert!([28, 30, 31, 32, 34].iter().all(|&at| end[at] == *colour));
        assert!([13, 22, 40, 49].iter().all(|&centre| end[centre] == end[centre + 3]));
    }
}
