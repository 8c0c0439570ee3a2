use serde_json::{Value, json};
use untwist_engine::Engine;
use untwist_engine::cube::Size;
use untwist_tests::Untwist;

fn times(file: impl AsRef<[u8]>) -> Vec<Value> {
    Untwist::default().run_with_input(&["times", "-", "--json"], file.as_ref()).json()
}

fn figures(session: &Value) -> Value {
    json!(["solves", "best", "ao5", "ao12", "best_ao5"].map(|name| &session[name]))
}

#[test]
fn a_backup_gives_each_session_that_has_solves_in_its_order() {
    let sessions = times(include_str!("../../fixtures/cstimer.txt"));
    assert_eq!(
        json!(Vec::from_iter(sessions.iter().map(|it| [
            &it["name"],
            &it["solves"],
            &it["best"],
            &it["mo3"]
        ]))),
        json!([["3", 1, 95_000, null], ["Evening", 4, 18_880, "DNF"]])
    );
}

#[test]
fn every_timer_gives_the_same_figures_however_its_file_is_saved() {
    let backup = r#"{"session1":[[[0,8009],"R","",1],[[2000,5000],"U","5\"",2],[[-1,6000],"F"],[[0,61000],"D"],[[0,9010],"L"]]}"#;
    // Both timers leave a comment's quotes as they are, and Twisty Timer's time includes its penalty.
    let csv = "No.;Time;Comment;Scramble;Date;P.1\n1;8.00;\"a;\nb\";R;N/A;8.00\n2;7.00+;\"open;U;N/A;5.00\n\
        3;DNF(6.00);;F;N/A;6.00\n4;1:01.00;\"c;d\";D;N/A;1:01.00\n5;9.01;;L;N/A;9.01";
    let row = |cells: &str| format!("\"333\";\"Normal\";\"{}\"\n", cells.replace('|', "\";\""));
    let rows = [
        "8009|1000|R|0|a\nb",
        "7000|2000|U|1|5\"",
        "6000|3000|F|2|",
        "0|0||10|",
        "9010|5000|L|0|",
        "61000|4000|D|0|\"a\"",
    ];
    let twisty = format!(
        "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n{}",
        rows.map(row).concat()
    );
    let list = "avg of 5: 26.00\n\nTime List:\n1. 8.00   R\n2. (7.00+[a b])   U\n3. (DNF(6.00))   F\n4. 1:01.00   D\n5. 9.01   L\n";
    let sheet = "\nTime\tScramble\n8\tR\n7+\tU\nDNF\tF\n1:01\tD\n9,01\tL\n\t\n";
    let titled = format!("sep=;\nMy Time list\nTime;evening\n\n{csv}");
    for file in [backup, csv, &titled, &twisty, list, sheet] {
        let windows = format!("\u{FEFF}{}", file.replace('\n', "\r\n"));
        let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        for saved in [file.as_bytes(), windows.as_bytes(), &utf16] {
            let lines = times(saved);
            assert_eq!(
                Vec::from_iter(lines.iter().map(figures)),
                [json!([5, 7000, 26_000, null, 26_000])],
                "{file}"
            );
        }
    }
}

#[test]
fn a_bad_row_is_named_and_the_rest_count() {
    let lines = times("Time,Comment\n1,\"a\nb\"\n\nsoon,\n2,\n");
    assert_eq!(
        json!([lines[0]["solves"], lines[1]["line"], lines[1]["error"]["code"]]),
        json!([2, 5, "bad_times"])
    );
    let lines = times(r#"{"session1":[[[0,1000],""],[[0,-5],""],[[0,2000],""]]}"#);
    assert_eq!(lines[0]["solves"], 2);
    assert!(crate::text(&lines[1]["error"], "message").starts_with("In solve 2 of session 1"));
    for file in ["", "R U", "{}", r#"{"session1":[[[0,"#] {
        assert_eq!(times(file)[0]["error"]["code"], "bad_times", "{file}");
    }
}

#[test]
fn a_competition_scramble_is_the_usual_one_unless_that_is_too_near_solved() {
    let engine = Engine::new(None);
    let usual = |index| engine.scramble(Size::Two, 1, index).unwrap();
    let near = (0..).find(|&index| usual(index).turns.len() < 4).unwrap();
    let allowed = |index| engine.competition_scramble(Size::Two, 1, index).unwrap();
    assert!(allowed(near).turns.len() >= 4);
    assert_eq!(allowed(near + 1), usual(near + 1));
}
