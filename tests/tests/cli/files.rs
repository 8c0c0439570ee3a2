use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use untwist_tests::{Untwist, workspace_root};

use crate::{assert_is_solution, text};

const FROM_INPUT: [&str; 4] = ["solve", "--file", "-", "--json"];

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let untwist = Untwist::default();
    let path = workspace_root().join("tests/fixtures/cubes.txt");
    let expected = untwist.json(&["solve", "--file", path.to_str().unwrap()], 0);
    assert_eq!(expected.len(), 5);
    expected.iter().for_each(assert_is_solution);

    let clean = std::fs::read_to_string(path).unwrap();
    let curly = format!("\u{FEFF}{}", clean.replace('\'', "’").replace('\n', "\r\n"));
    let forms = [
        clean.trim_end().replace('\n', "\r").into_bytes(),
        clean.lines().map(|line| format!("\"{line}\",,\n")).collect::<String>().into_bytes(),
        clean
            .lines()
            .map(|line| format!("\x1b[1;32m{line}\x1b[m\x1b[K\n"))
            .collect::<String>()
            .into_bytes(),
        format!("# Monday's cubes\n{clean}").into_bytes(),
        clean.bytes().map(|byte| if byte == b'\'' { 0x92 } else { byte }).collect(),
        curly.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        curly.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        curly.into_bytes(),
    ];
    for form in forms {
        assert_eq!(
            untwist.run_with_input(&FROM_INPUT, &form).json(),
            expected,
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn a_bad_line_is_reported_in_its_place_and_the_rest_are_solved() {
    let input = [b"R\r\n\r\nR 4L\n", &[b'R'; 3_000_000][..], b"\n\xFF\x00\nU"].concat();
    let run = Untwist::default().run_with_input(&FROM_INPUT, &input);
    let summary = |line: &serde_json::Value| match line.get("error") {
        Some(error) => format!("{} {}", error["line"], text(error, "code")),
        None => text(line, "solution").to_owned(),
    };
    let lines: Vec<String> = run.json().iter().map(summary).collect();
    assert_eq!(lines, ["R'", "3 notation", "4 too_large", "5 notation", "U'"]);
    assert_eq!(run.code, Some(1));
}

#[test]
fn results_keep_their_order_on_many_threads() {
    let untwist = Untwist::default();
    let draw = |size, count| {
        untwist.json(&["scramble", "--size", size, "--count", count, "--seed", "4"], 0)
    };
    let cubes = [draw("3", "50"), draw("2", "3000"), draw("3", "5")].concat();
    let input: Vec<&str> = cubes.iter().map(|cube| text(cube, "facelets")).collect();
    let results = untwist
        .run_with_input(
            &[&FROM_INPUT[..], &["--threads", "5"]].concat(),
            input.join("\n").as_bytes(),
        )
        .json();
    assert_eq!(results.iter().map(|result| text(result, "facelets")).collect::<Vec<_>>(), input);
    results.iter().for_each(assert_is_solution);
}

#[test]
fn answers_come_while_the_input_is_open_and_a_closed_pipe_ends_it_quietly() {
    let untwist = Untwist::default();
    let mut command = untwist.command(&["solve", "--file", "-", "--size", "2"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (scramble, solution) in [("R U", "U' R'"), ("F2", "F2")] {
        writeln!(input, "{scramble}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), solution);
    }
    drop(answers);
    while writeln!(input, "R").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn an_unreadable_file_is_named() {
    let untwist = Untwist::default();
    for path in ["no-such-file.txt", "."] {
        let error = &untwist.json(&["solve", "--file", path], 1)[0]["error"];
        assert!(text(error, "message").starts_with(&format!("Could not read {path}: ")), "{error}");
    }
}
