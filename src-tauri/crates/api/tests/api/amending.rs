//! Changes to solves, from several windows and while the disk fails.

use std::fs;

use serde_json::{Value, json};

use crate::times::times;
use crate::{Window, wire};

impl Window {
    pub fn amend(&self, kind: &str, id: &str, to: Value) -> Value {
        let change = wire(json!({ "kind": kind, "id": id, "to": to }));
        json!(self.api.change_times(change, "3x3".into(), 0).unwrap())
    }
}

#[test]
fn a_change_leaves_what_another_window_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Window::open(folder.path()));
    first.time("a", 1000).unwrap();
    second.amend("solve", "a", json!({ "comment": "lucky" }));
    let latest = first.amend("solve", "a", json!({ "penalty": 2000 }))["latest"].take();
    assert_eq!(json!([latest["time"], latest["amendable"]["comment"]]), json!(["3.00+", "lucky"]));
    second.amend("solve", "a", json!({ "deleted": true }));
    assert_eq!(first.amend("solve", "a", json!({ "dnf": true }))["count"], 0);

    let new = json!({ "kind": "newSession", "id": "s", "name": "Old", "event": "333" });
    first.api.change_times(wire(new), "s".into(), 0).unwrap();
    second.amend("session", "s", json!({ "name": "New" }));
    first.amend("session", "s", json!({ "deleted": true }));
    first.amend("session", "s", json!({ "deleted": false }));
    assert_eq!(second.view("s")["chosen"]["session"]["name"], "New");
}

#[test]
fn two_seconds_after_a_late_start_make_four() {
    let folder = tempfile::tempdir().unwrap();
    let timing =
        json!({ "kind": "timed", "session": "3x3", "milliseconds": 9870, "inspection": 15_500 });
    let view = Window::open(folder.path()).keep("a", "R U", timing).unwrap();
    assert_eq!(
        (times(&view), &view["latest"]["amendable"]["penalty"]),
        (vec!["11.87+"], &json!(0))
    );
    for (to, time) in [
        (json!({ "penalty": 2000 }), "13.87+"),
        (json!({ "penalty": 0 }), "11.87+"),
        (json!({ "late": false }), "9.87"),
    ] {
        assert_eq!(times(&Window::open(folder.path()).amend("solve", "a", to)), [time]);
    }
}

#[test]
fn a_typed_dnf_that_is_taken_off_is_no_best_time() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    window.time("a", 9000).unwrap();
    window.keep("b", "", json!({ "kind": "typed", "session": "3x3", "text": "DNF" })).unwrap();
    assert_eq!(window.amend("solve", "b", json!({ "dnf": false }))["figures"][0]["best"], "9.00");
}

#[test]
fn a_solve_that_a_browser_could_not_store_gives_way_to_that_of_another_window() {
    let [folder, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let window = Window::open(folder.path());
    window.time("a", 1000).unwrap();
    Window::open(other.path()).time("b", 2000).unwrap();
    fs::copy(other.path().join("times-1.jsonl"), folder.path().join("times-1.jsonl")).unwrap();
    assert_eq!(times(&window.view("3x3")), ["2.00"]);
}

#[test]
fn a_backup_has_the_solves_that_are_waiting_for_the_disk() {
    let [from, to] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let window = Window::open(from.path());
    window.time("a", 1000).unwrap();
    let timing = json!({ "kind": "typed", "session": "3x3", "text": "2.00" });
    let waiting = json!([{ "id": "b", "date": 1_780_000_060, "scramble": "", "timing": timing }]);
    Window::open(to.path()).restore(window.back_up(waiting)).unwrap();
    assert_eq!(times(&Window::open(to.path()).view("3x3")), ["1.00", "2.00"]);
}
