//! The solves and cubes that files hold, and what is refused.

#![cfg(test)]

use untwist_cube::Size;
use untwist_files::{Cubes, Lines, Refusal, Room, Solves, puzzle};

/// Nine in the morning of 13 March 2026, in UTC.
const NINE: u32 = 1_773_392_400;
const USUAL: &str = "14.20 9.50+ DNF 1:05.00";

fn read(file: impl AsRef<[u8]>) -> Result<Solves, Refusal> {
    Solves::read(file.as_ref(), 60, Room::within(u64::MAX))
}

/// Each session's times, and then each bad row's line and key; or the key of the refusal.
fn outcome(file: &str) -> String {
    let read = match read(file) {
        Ok(read) => read,
        Err(Refusal::Unclear(why) | Refusal::Broken(why, _)) => return why.key.into(),
        Err(other) => panic!("{other:?}"),
    };
    let times = |session: &untwist_files::Session| {
        let times = session.solves.iter().map(|solve| solve.time.to_string());
        Vec::from_iter(times.map(|it| if it.starts_with("DNF") { "DNF".into() } else { it }))
            .join(" ")
    };
    let bad = read.bad_rows.iter().map(|row| format!("{} {}", row.line, row.cause.key));
    Vec::from_iter(read.sessions.iter().map(times).chain(bad)).join(" | ")
}

#[track_caller]
fn assert_outcomes(cases: &[(&str, &str)]) {
    let wrong = cases.iter().map(|&(file, right)| (file, outcome(file), right));
    let wrong = Vec::from_iter(wrong.filter(|(_, found, right)| found != right));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
fn assert_usual(files: &[&str]) {
    assert_outcomes(&Vec::from_iter(files.iter().map(|&file| (file, USUAL))));
}

#[test]
fn a_time_is_read_in_its_unit_and_with_its_penalties() {
    assert_usual(&[
        "Time\n14.2\n9,50+\nDNF\n65",
        "Tiempo (s);Mezcla\n14,20;R U\n9,50+;R\nDNF;U\n1:05;F",
        "Time [ms],Penalty\n14200,\n7500,+2\n3000,dnf\n65000,OK",
        "time_ms\tpenalty\n14200\t0\n7500\t2000\n3000\t-1\n65000\t0",
        "Time in hundredths,+2,DNF\n1420,,\n750,x,\n,,x\n6500,,",
        "Time,Penalty\n14200,\n7500,2\n3000,DNF\n65000,",
        "Time,Penalty\n14.20,none\n9.50+,+2\nDNF,DNF\n65.00,-",
        "Time,Solve\n18:00,14.20\n18:01,9.50+\n18:02,DNF\n18:03,1:05.00",
        "Time,Result\n14.20,OK\n7.50,+2\n3.00,DNF\n65.00,OK",
        "Time,Penalty,Result\n14.20,,14.20\n7.50,+2,9.50\n3.00,DNF,DNF\n65.00,,65.00",
        "ID,DNF,TIME,SOLVING_METHOD,ONE_TURN_AWAY_TWO_SECOND_PENALTY,TIMER_TIME\n\
         a,false,14200,,false,14200\nb,false,9500,,true,7500\nc,true,,,false,\nd,false,65000,,false,",
        "cubetype,solvetype,time,plustwo,comment\n3x3x3,A,14.200,n,so, so\n3x3x3,A,9.500,y,\"open\n\
         3x3x3,\"A\",DNF,n,\n3x3x3,A,1:05.000,n,",
        "\"Time (MM:SS.SSS)\";\"Penalty +2 (yes or no)\";\"DNF (yes or no)\"\n\"00:14.200\";\"no\";\"no\"\n\
         \"00:07.500\";\"yes\";\"no\"\n\"00:03.000\";\"no\";\"yes\"\n\"01:05.000\";\"no\";\"no\"",
        r#"{"solves":[{"time":14.2,"steps":[{"time":2}]},{"time":9.5,"raw_time":7.5,"plus_two":true},
           {"time":-1,"dnf":true},{"time":65,"plus_two":false}]}"#,
    ]);
    assert_outcomes(&[
        ("solve_id,total_time\n1,4200", "4.20"),
        (
            "time,one_turn_away_two_second_penalty,inspection_two_second_penalty\n5.0,true,true",
            "9.00+",
        ),
    ]);
}

#[test]
fn solves_need_no_header() {
    assert_usual(&[
        "14.20\n9.50+\nDNF\n1:05.00",
        "Some timer\n333\nAverage: 29.56\nBest: 9.50\nTimes:\n14.20, (9.50+), (DNF(3.00)),\n1:05.00",
        "Ao4: 14.20 9.50+ DNF 1:05.00 = DNF",
        "Ao4: 29.56 - 14.20, 9.50+, DNF, 1:05.00",
        "- 14.20\n• 9.50+\nSolve 3: DNF\n1:05.00 R U",
        "14,20; 9,50+; DNF; 1:05,00",
        "1. 14.20=4.00+10.20[a] b]   R U\n2) (9.50+=1.00+6.50)   R\n#3 3.00 DNF U F\n4 - 1:05.00   F @2026-03-13",
        "Monday\n1: 14.20\n2: 7.50 (+2)\n3: DNF\n4: 1:05.00\nMean: 29.56",
        "\"14.20\";\"\";\"2026-03-13T09:00:00Z\"\n\"9.50+\";\"R++ D--\nU\";\"2026-03-13T09:01:00Z\"\n\
         \"3.00\";\"R U\";\"2026-03-13T09:02:00Z\";\"DNF\"\n\"1:05.00\";\"R F\";\"2026-03-13T09:03:00Z\"",
        "1\t14.20\tR U\n2\t9.50+\tR F\n3\tDNF\tU F\n4\t1:05.00\tF R",
    ]);
}

#[test]
fn titles_and_figures_around_a_table_are_no_solves() {
    assert_usual(&[
        "Results, March\nNo.;Time;Comment\n1;14.20;best\n2;9.50+;\n3;DNF;\n4;1:05.00;\nAo4;29.56;\n;9.50;Best",
        "Scramble,Time\nR U,14.20\nR,9.50+\nU,DNF\nF,1:05.00\n,\nSession mean:,29.56",
        "Who,Time,Notes\nAna,14.20,my best\nAna,9.50+,\nAna,DNF,\nAna,1:05.00,\nPromedio,29.56,",
        "| # | Time |\n| --- | ---: |\n| 1 | 14.20 |\n| 2 | 9.50+ |\n| 3 | DNF |\n| 4 | 1:05.00 |",
        "Time\n14.20\n9.50+\nDNF\n1:05.00\nAverage: 29.56",
    ]);
}

#[test]
fn dates_give_the_order() {
    assert_usual(&[
        "Time,Date\nDNF,2026-03-13 11:00 +0200\n14.20,2026-03-13 08:58Z\n1:05,2026-03-13 10:01\n9.5+,2026-03-13 03:59-05:00",
        "Time,Date\n1:05,Mar 14 2026\nDNF,Mar 14 2026\n9.5+,Mar 13 2026\n14.20,Mar 13 2026",
        "Date,Time,Result\n2026-03-13,1:00 pm,DNF\n2026-03-13,9:00 am,14.20\n2026-03-14,8:00 am,1:05.00\n2026-03-13,12:30 pm,9.50+",
        "Time,Date\nDNF,01/03/2026\n14.20,02/01/2026\n1:05,13/03/2026\n9.5+,01/02/2026",
        "Time,Date\nDNF,03/01/2026\n14.20,01/02/2026\n1:05,03/13/2026\n9.5+,02/01/2026",
        "Time,Date\n14.20,05/01/2026\n9.5+,01/02/2026\nDNF,02/02/2026\n1:05,01/03/2026",
        r#"{"session1":[[[-1,3000],"","",30],[[0,14200],"","",10],[[0,65000],"","",40],[[2000,7500],"","",20]]}"#,
    ]);
    for date in [
        "2026-03-13 10:00:00",
        "2026-03-13T14:30:00.250+05:30",
        "2026/03/13 09:00:00 UTC",
        "Mar 13 2026 - 10:00:00",
        "Fri Mar 13 2026 04:00:00 GMT-0500 (Eastern)",
        "13 de marzo de 2026 10:00",
        "13.03.26 10:00",
        "3/13/2026 10:00 AM",
        "1773392400",
        "1773392400999",
        "46094.4166667",
    ] {
        let read = read(format!("Time;Date\n1;{date}")).unwrap();
        assert_eq!(read.sessions[0].solves[0].date, Some(NINE), "{date}");
    }
    assert_eq!(read("Time;Date\n1;01/03/2026").unwrap().sessions[0].solves[0].date, None);
}

#[test]
fn what_cannot_be_told_is_refused_with_its_cause() {
    assert_outcomes(&[
        ("Scramble,Speed\nR U,14.20", "file-no-time-column"),
        ("First,Second,Average\n14.20,9.50,11.85", "file-no-time-column"),
        ("Date,Time,Speed\n2026-03-13,9:00,14.20", "file-time-of-day"),
        ("Date,Time\n2026-03-13,09:00", "file-time-of-day"),
        ("Time,Date\n1,02/01/2026\n2,03/03/2026\n3,01/02/2026", "file-day-or-month"),
        ("Time\n1420\n95", "1:35.00 | 2 file-no-unit"),
        ("Time,Penalty\n1,late\n2,1\n3,", "3.00 | 2 file-no-penalty | 3 file-no-penalty"),
        ("Time,Scramble\n14,20,R U\n9,R U", "9.00 | 2 file-more-cells"),
        ("No.,Time\n1,14,20\n2,9", "9.00 | 2 file-more-cells"),
        ("Time (ms)\n14.200\n0\n900", "0.90 | 2 times-no-time | 3 times-no-time"),
        ("14.20, 9.5x, 11.00, 12.00", "14.20 11.00 12.00 | 1 times-no-time"),
        ("1. 14.20 R\n2.9.50 R\n3. soon R", "14.20 | 2 times-no-time | 3 times-no-time"),
        (
            "No.,Time\n1,14.20\n2,9.50\n,11.85\nSchnitt,11.85",
            "14.20 9.50 | 4 file-no-number | 5 file-no-number",
        ),
        ("Date,Time\n2026-03-13,18:00:00", "file-time-of-day"),
        ("1. 14.20 R\nnext 9.50 R U F\nBest: 9.50", "14.20 | 2 times-no-time"),
        ("1. R U\n2. F", "times-unknown-file"),
        (r#"{"scrambles":["R U"]}"#, "times-unknown-file"),
    ]);
}

#[test]
fn sessions_have_their_names_and_puzzles() {
    let sessions = |file: &str| {
        let sessions = read(file).unwrap().sessions.into_iter();
        Vec::from_iter(sessions.map(|it| format!("{} {} {}", it.name, it.event, it.solves.len())))
    };
    let newest_first = "cubetype,solvetype,time,date\n2x2x2,A,3,2026-03-14\n3x3x3,A,9,2026-03-13\n3x3x3,A,8,2026-03-12";
    assert_eq!(sessions(newest_first), ["3x3x3-A 333 2", "2x2x2-A 222so 1"]);
    let json = r#"{"solves":[{"time":9,"session_id":"a","cube_type":"pyram"},{"time":8,"session_id":"b"}],
        "sessions":[{"id":"a","name":"Club"},{"id":"b","name":"Club"}]}"#;
    assert_eq!(sessions(json), ["Club pyrso 1", "Club 333 1"]);
    for training in ["pll", "zbll", "3gen_F", "333oh"] {
        assert_eq!(puzzle::named(training), Some(Some(Size::Three.into())));
    }
    assert_eq!(
        ["mgmpll", "888", "444ll", "input"].map(puzzle::named),
        [Some(None), Some(None), Some(untwist_cube::Puzzle::cube(4)), None]
    );
}

#[test]
fn solves_and_cubes_have_the_same_text_in_every_encoding() {
    let file = "Session;Time;Scramble\r\nCafé;1;R’ U\r\n";
    let marked = format!("\u{FEFF}{file}");
    for bytes in [
        b"Session;Time;Scramble\rCaf\xE9;1;R\x92 U".to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        file.into(),
    ] {
        let session = read(&bytes).unwrap().sessions.remove(0);
        assert_eq!([&session.name, &session.solves[0].scramble], ["Café", "R’ U"]);
        let cube = Cubes::on(Lines::of(&bytes[..], Room::within(0))).next().unwrap().unwrap();
        assert_eq!((cube.line, cube.text.unwrap().trim()), (2, "R’ U"));
    }
}

#[test]
fn a_table_without_cubes_is_told_its_missing_column() {
    let mut cubes = Cubes::on(Lines::of(&b"Name,Time\nAna,14.20"[..], Room::within(0)));
    let refusal = cubes.next().unwrap().unwrap().text.unwrap_err();
    assert!(matches!(refusal, Refusal::Unclear(why) if why.key == "file-no-scramble-column"));
}
