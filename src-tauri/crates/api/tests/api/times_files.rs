//! Solves that come from an export, another timer or a backup.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tempfile::TempDir;
use untwist_api::times::{Book, Entry, Import, SessionInfo, Solve};
use untwist_engine::platform::Native;

use crate::Window;
use crate::times::times;

/// Solves of the session `3x3`, from a year before those that the tests time.
const OLD: &str = "Session,Time,Scramble,Date\n3x3,11,R U F2 L,2025-05-01 10:00\n3x3,12,D B2 L U,2025-05-01 10:01";

fn window() -> (Window, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Window::open(folder.path()), folder)
}

/// Each session that has solves, with its times.
fn sessions(window: &Window) -> Vec<String> {
    let text = |choice: &Value| {
        let view = window.view(choice["session"]["id"].as_str().unwrap());
        let name = choice["session"]["name"].as_str().unwrap();
        (view["count"] != 0).then(|| format!("{name}: {}", times(&view).join(" ")))
    };
    window.view("3x3")["sessions"].as_array().unwrap().iter().filter_map(text).collect()
}

#[test]
fn restoring_brings_back_what_was_deleted_since_and_leaves_other_changes() {
    let (window, _folder) = window();
    for (id, milliseconds) in [("a", 1000), ("b", 2000), ("c", 3000), ("d", 4000)] {
        window.time(id, milliseconds).unwrap();
    }
    let club = window.import("Session,Time\nClub,5")["view"]["chosen"]["session"]["id"].take();
    window.amend("solve", "d", json!({ "deleted": true }));
    let backup = window.back_up(json!([]));
    window.amend("solve", "b", json!({ "deleted": true }));
    window.amend("solve", "c", json!({ "penalty": 2000 }));
    window.amend("session", club.as_str().unwrap(), json!({ "deleted": true }));
    window.restore(backup).unwrap();
    assert_eq!(sessions(&window), ["3x3: 1.00 2.00 5.00+", "Club: 5.00"]);
}

#[test]
fn restoring_does_not_double_what_both_sides_imported() {
    let ((here, _here), (there, _there)) = (window(), window());
    let club = OLD.replace("3x3", "Club");
    for file in [&club, "7.10, 7.20, 7.30"] {
        here.import(file);
        there.import(file);
    }
    there.import(format!("{club}\nClub,13,F L2 D,2025-05-01 10:02"));
    let deleted =
        here.import(format!("{club}\nClub,13,F L2 D,2025-05-01 10:02\nClub,14,B,2025-05-02"));
    here.amend(
        "solve",
        deleted["view"]["solves"][1]["id"].as_str().unwrap(),
        json!({ "deleted": true }),
    );
    there.import(format!("{club}\nClub,10,U2 B,2025-04-01"));
    for _ in 0..2 {
        here.restore(there.back_up(json!([]))).unwrap();
        assert_eq!(
            sessions(&here),
            ["Club: 10.00 11.00 12.00 13.00 14.00", "file: 7.10 7.20 7.30"]
        );
    }
}

#[test]
fn restoring_does_not_double_a_session_that_was_deleted_and_imported_again() {
    let (window, _folder) = window();
    let club = OLD.replace("3x3", "Club");
    let id = window.import(&club)["view"]["chosen"]["session"]["id"].take();
    let backup = window.back_up(json!([]));
    window.amend("session", id.as_str().unwrap(), json!({ "deleted": true }));
    window.import(&club);
    window.restore(backup).unwrap();
    assert_eq!(sessions(&window), ["Club: 11.00 12.00"]);
}

#[test]
fn older_solves_go_before_newer_ones_and_a_new_solve_is_always_the_latest() {
    let (there, _there) = window();
    there.import(OLD);
    let ways: [&dyn Fn(&Window); 2] = [&|window| drop(window.import(OLD)), &|window| {
        window.restore(there.back_up(json!([]))).unwrap()
    }];
    for bring in ways {
        let (window, folder) = window();
        window.time("a", 1000).unwrap();
        bring(&window);
        assert_eq!(window.view("3x3")["figures"][0]["current"], "1.00");
        window.import("Session,Time,Date\n3x3,13,2090-01-01");
        window.time("b", 2000).unwrap();
        assert_eq!(sessions(&window), ["3x3: 11.00 12.00 1.00 13.00 2.00"]);
        assert_eq!(Window::open(folder.path()).view("3x3"), window.view("3x3"));
    }
}

#[test]
fn a_solve_is_known_without_its_date_and_by_way_of_another_timer() {
    let twisty = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\
        \"333\";\"A\";\"11000\";\"1780000199700\";\"R U F\";\"1\";\"\"\n\
        \"333\";\"A\";\"12000\";\"1780000260200\";\"D B L\";\"0\";\"\"\n\
        \"333\";\"A\";\"13000\";\"1780000320600\";\"\";\"2\";\"\"";
    // csTimer rounds the dates, and adds the penalty again.
    let cstimer = r#"{"session1":[[[2000,11000],"R U F","",1780000200],[[0,12000],"D B L","",1780000260],[[-1,13000],"","",1780000321]]}"#;
    let list = "1. 11.00+   R U F\n2. 12.00   D B L";
    for (first, second, added) in [
        (twisty, cstimer, 0),
        (cstimer, twisty, 0),
        (twisty, list, 0),
        (list, twisty, 1),
        (twisty, "11.00+, 12.00, DNF", 0),
        ("Time\n5\n6", "Time\n5\n6\n5", 1),
        // Equal times by chance
        (twisty, "1. 12.00   D B L2", 1),
        ("7.10, 7.20, 7.30, 7.40", "7.40, 8.00, 7.10, 7.20", 4),
        ("Time,Date\n5,2026-03-01", "Time,Date\n5,2026-03-02", 1),
    ] {
        let (window, _folder) = window();
        window.import(first);
        assert_eq!(window.import(second)["added"], added, "{second}\nafter\n{first}");
    }
}

#[test]
fn a_legacy_encoding_keeps_its_letters() {
    let imported = window().0.import(b"Session;Time\nCaf\xE9;5");
    assert_eq!(imported["view"]["chosen"]["session"]["name"], "Café");
}

/// Text of the pieces that a table's reader could take for something else.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = "splits|\n|\n2, 6, 2, 1|\n1,2,3,4,5,6,7,8,9,10,11\n|\"|\";\"|\",\"|,|;|\t| |'|=|# |//|{\"|Time|Average|DNF|é|R U";
    prop::collection::vec(prop::sample::select(Vec::from_iter(pieces.split('|'))), 0..5)
        .prop_map(|it| it.concat())
}

prop_compose! {
    fn any_solve()(
        milliseconds in prop_oneof![10..60_000u32, 590_000..4_000_000u32],
        (penalty, dnf) in prop::sample::select(&[(0, false), (2000, false), (4000, false), (0, true)]),
        date in prop_oneof![Just(0), 1_780_000_000..1_780_000_020u32],
        [scramble, comment, moves] in [awkward_text(), awkward_text(), awkward_text()],
    ) -> Solve {
        Solve { milliseconds, penalty, dnf, date, scramble, comment, moves, ..Solve::default() }
    }
}

prop_compose! {
    fn any_session()(
        name in prop_oneof![Just("3x3".into()), Just("Club".into()), awkward_text().prop_map(|it| it + "a")],
        event in prop::sample::select(&["333", "222so", "pll", "mgmp"]),
        mut solves in prop::collection::vec(any_solve(), 1..6),
    ) -> (SessionInfo, Vec<Solve>) {
        solves.sort_by_key(|solve| solve.date);
        (SessionInfo { id: String::new(), name, event: event.into(), deleted: false }, solves)
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_export_comes_back_whole_and_only_once(sessions in prop::collection::vec(any_session(), 1..5)) {
        let mut book = Book::default();
        for (place, (session, solves)) in sessions.iter().enumerate() {
            book.take(Entry::Session(SessionInfo { id: place.to_string(), ..session.clone() }));
            for (at, solve) in solves.iter().enumerate() {
                book.take(Entry::Solve(Solve { id: format!("{place}.{at}"), session: place.to_string(), ..solve.clone() }));
            }
        }
        for file in [book.csv(), book.cstimer_backup()] {
            let import = Import::read(file.as_bytes(), "file", 330, &Native::default()).unwrap();
            prop_assert!(import.bad_rows.is_empty(), "{:?}\n{file}", import.bad_rows);
            prop_assert_eq!(book.entries_for_import(&import, "again"), [], "{}", file);
            let mut other = Book::default();
            other.entries_for_import(&import, "new").into_iter().for_each(|entry| other.take(entry));
            let mut found = Vec::from_iter(other.sessions().filter(|it| it.solves().next().is_some()).map(|session| {
                let solves = session.solves().map(|it| Solve { id: String::new(), session: String::new(), ..it.clone() });
                (SessionInfo { id: String::new(), ..session.info.clone() }, Vec::from_iter(solves))
            }));
            // The built-in session `3x3` is always the first.
            let mut expected = sessions.clone();
            for all in [&mut found, &mut expected] {
                all.sort_by_key(|it| (it.0.name.clone(), it.0.event.clone()));
            }
            prop_assert_eq!(found, expected, "{}", file);
        }
    }
}
