//! `untwist serve`

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};
use untwist_requests::field_names;
use untwist_tests::{SCRAMBLE, Studio, Untwist, manual_examples, stickers_after, workspace_root};

struct Pipe(Child, Lines<BufReader<ChildStdout>>);

impl Pipe {
    fn open(untwist: &Untwist) -> Pipe {
        let mut command = untwist.command(&["serve"]);
        let mut child = command
            .env("LANGUAGE", "es")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Pipe(child, lines)
    }

    fn send(&mut self, line: impl AsRef<[u8]>) {
        self.0.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    }

    fn next(&mut self) -> Value {
        serde_json::from_str(&self.1.next().unwrap().unwrap()).unwrap()
    }

    fn ask(&mut self, line: impl ToString) -> Value {
        self.send(line.to_string());
        self.next()
    }

    /// The answers that are left once the input has ended.
    fn close(mut self) -> Vec<Value> {
        self.0.stdin.take();
        let rest = self.1.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
        assert!(self.0.wait().unwrap().success());
        rest
    }
}

#[test]
fn the_manual_has_every_field_and_its_dialogue_is_true() {
    let page =
        std::fs::read_to_string(workspace_root().join("docs/reference/programs.md")).unwrap();
    for command in ["solve", "apply", "check", "scramble", "scan"] {
        let row = page.lines().find(|line| line.starts_with(&format!("| `{command}`"))).unwrap();
        assert!(
            row.split('`').skip(3).step_by(2).eq(field_names(command)),
            "{:?}",
            field_names(command)
        );
    }
    let untwist = Untwist::default();
    let (mut pipe, dialogue) = (Pipe::open(&untwist), manual_examples("console").concat());
    for exchange in Vec::from_iter(dialogue.lines().skip(1)).chunks(2) {
        assert_eq!(pipe.ask(exchange[0]).to_string(), exchange[1]);
    }
    assert_eq!(pipe.close(), [Value::Null; 0]);
}

#[test]
fn fields_give_what_flags_give() {
    let (untwist, mut studio) = (Untwist::default(), Studio::new(&stickers_after(SCRAMBLE, 3)));
    let [one, other] = &studio.two_corners();
    let mut pipe = Pipe::open(&untwist);
    for (request, arguments) in [
        (
            json!({ "cube": "R U", "moves": ["R", "F", "D", "L", "B"], "threads": 1, "to": "R", "goal": "cross" }),
            None,
        ),
        (
            json!({ "cube": ["R", "U2"], "max_length": 3.0, "words": true, "all": false, "to": null }),
            Some(vec!["solve", "R U2", "--words"]),
        ),
        (
            json!({ "cube": "r u", "method": "CFOP", "first": "red" }),
            Some(vec!["solve", "r u", "--method", "cfop", "--first", "red"]),
        ),
        (
            json!({ "cube": "U L", "puzzle": "skewb" }),
            Some(vec!["solve", "U L", "--puzzle", "skewb"]),
        ),
        (
            json!({ "cube": "-R", "as": "scramble" }),
            Some(vec!["solve", "--as", "scramble", "--json", "--", "-R"]),
        ),
        (
            json!({ "command": "check", "cube": "WWWWRRRRGGGGYYYYOOOOBBBG" }),
            Some(vec!["check", "WWWWRRRRGGGGYYYYOOOOBBBG"]),
        ),
        (
            json!({ "command": "apply", "moves": "(R) U", "niss": true, "from": "F" }),
            Some(vec!["apply", "(R) U", "--niss", "--from", "F"]),
        ),
        (
            json!({ "command": "scramble", "seed": u64::MAX, "event": "pyram" }),
            Some(vec!["scramble", "--seed", "18446744073709551615", "--event", "pyram"]),
        ),
        (
            json!({ "command": "scan", "photos": [one, other], "mirrored": false }),
            Some(vec!["scan", one, other, "--mirrored", "no"]),
        ),
    ] {
        let answer = pipe.ask(&request);
        match arguments {
            Some(arguments) => {
                let flags = if arguments.contains(&"--json") { &[][..] } else { &["--json"] };
                assert_eq!(untwist.run(&[&arguments, flags].concat()).json(), [answer]);
            }
            None => assert_eq!(
                answer["error"]["message"],
                "the argument 'to' cannot be used with 'goal'"
            ),
        }
    }
    pipe.close();
}

#[test]
fn a_bad_line_gets_its_error_and_the_next_its_answer() {
    let untwist = Untwist::default();
    let mut pipe = Pipe::open(&untwist);
    for (line, code) in [
        (&b"R U"[..], "notation"),
        (b"{\"cube\": \"R", "notation"),
        (b"\xff\x00{", "notation"),
        (b"[1]", "usage"),
        (b"{}", "usage"),
        (br#"{"cube": "R", "file": "-"}"#, "usage"),
        (br#"{"cube": "R", "help": true}"#, "usage"),
        (br#"{"cube": {"a": 1}}"#, "usage"),
        (br#"{"cube": "R", "size": 9}"#, "usage"),
        (br#"{"command": "help"}"#, "usage"),
        (br#"{"command": "cancel"}"#, "usage"),
        (br#"{"cube": "R", "size": 5, "optimal": true}"#, "unsupported"),
        (&vec![b' '; 9 << 20], "too_large"),
    ] {
        pipe.send(line);
        assert_eq!(
            pipe.next()["error"]["code"],
            code,
            "{}",
            String::from_utf8_lossy(&line[..line.len().min(50)])
        );
    }
    let unknown =
        pipe.ask(json!({ "id": { "robot": 1 }, "command": "check", "cube": "R", "colour": 1 }));
    assert_eq!(
        unknown["error"]["message"],
        r#"check has no field "colour". It has cube, size, puzzle and as."#
    );
    assert_eq!(unknown["id"], json!({ "robot": 1 }));
    assert_eq!(pipe.ask("\n\u{FEFF}{\"cube\": \"R\"}\r")["solution"], "R'");
    pipe.close();
}

#[test]
fn a_long_request_is_overtaken_and_cancelled_and_the_rest_is_finished_at_the_end() {
    let untwist = Untwist::default();
    let mut pipe = Pipe::open(&untwist);
    let hard = pipe.ask(json!({ "command": "scramble", "seed": 1 }))["facelets"].clone();
    pipe.send(json!({ "id": "long", "cube": hard, "time": 600_000, "threads": 1 }).to_string());
    assert_eq!(pipe.ask(json!({ "id": "short", "cube": "R" }))["id"], "short");
    let stopped = pipe.ask(json!({ "command": "cancel", "id": "long" }));
    assert_eq!([&stopped["id"], &stopped["error"]["code"]], ["long", "cancelled"]);

    pipe.send(json!({ "command": "cancel", "id": "long" }).to_string());
    pipe.send(json!({ "cube": hard, "time": 300 }).to_string());
    pipe.send(json!({ "id": 2, "command": "scramble", "size": 2, "count": 3 }).to_string());
    let rest = Vec::from_iter(pipe.close().iter().map(|it| json!([it["id"], it["more"]])));
    assert_eq!(json!(rest), json!([[null, null], [2, true], [2, true], [2, null]]));
}

#[test]
fn a_file_notes_each_field_of_serve_once_and_reads_its_own_output_silently() {
    let untwist = Untwist::default();
    let solve =
        |input: &str| untwist.run_with_input(&["solve", "--file", "-", "--json"], input.as_bytes());
    let run = solve(&"{\"scramble\": \"R U\", \"moves\": \"R F\", \"label\": 1}\n".repeat(2));
    assert_eq!(
        run.stderr,
        "note: line 1: The field \"moves\" is not read here. `untwist serve` takes options on each line.\n"
    );
    let checked = untwist.run(&["check", "R", "--json"]).stdout;
    let again = solve(&(run.stdout + &checked));
    assert_eq!((again.json().len(), &*again.stderr), (3, ""));
}
