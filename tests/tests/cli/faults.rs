//! The command when the disk, the memory or the process itself fails it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use untwist_tests::{Run, Untwist, built_program, is_root};

use crate::proving::SIXTEEN;
use crate::{SCRAMBLE, assert_is_solution};

const BUILD: [&str; 6] = ["tables", "build", "--tier", "optimal", "--memory", "180M"];
const PROVE: [&str; 3] = ["solve", SIXTEEN, "--optimal"];
const NOBODY: u32 = 65534;

/// Runs the command after a shell has set some limits.
fn run_limited(untwist: &Untwist, limits: &str, arguments: &[&str]) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -c 0; {limits}; exec \"$@\" --json"), "sh"]);
    Run::of(
        shell
            .arg(built_program("untwist"))
            .args(arguments)
            .env("UNTWIST_CACHE_DIR", untwist.cache()),
    )
}

fn files_in_cache(untwist: &Untwist) -> Vec<String> {
    let files = fs::read_dir(untwist.cache()).unwrap();
    files.map(|file| file.unwrap().path().extension().unwrap().display().to_string()).collect()
}

#[track_caller]
fn assert_proved(results: &[Value]) {
    assert_is_solution(&results[0]);
    assert_eq!(json!([results[0]["length"], results[0]["optimal"]]), json!([16, true]));
}

/// A cache with a table that the next solve has to build again, and so tries to save.
fn with_damaged_table() -> Untwist {
    let untwist = Untwist::default();
    fs::create_dir(untwist.cache()).unwrap();
    fs::write(untwist.cache().join("two-phase-default.table"), "cut short").unwrap();
    untwist
}

#[test]
fn on_a_full_disk_tables_live_in_memory_and_nothing_is_left_behind() {
    // Past this size, every write to a file fails.
    let (untwist, full) = (with_damaged_table(), "trap '' XFSZ; ulimit -f 64");
    assert_proved(&run_limited(&untwist, full, &PROVE).json());
    assert_eq!(run_limited(&untwist, full, &["tables", "build"]).json()[0]["error"]["code"], "io");
    assert_eq!(files_in_cache(&untwist), ["table"]);
}

#[test]
fn a_read_only_cache_is_left_as_it_is() {
    let (untwist, folder) = (with_damaged_table(), tempfile::tempdir().unwrap());
    let allow = |path: &std::path::Path, mode| {
        fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap()
    };
    // Root may write anywhere, so it runs a copy as another user.
    let program = folder.path().join("untwist");
    assert!(
        Command::new("cp").arg(built_program("untwist")).arg(&program).status().unwrap().success()
    );
    [folder.path(), untwist.cache().parent().unwrap()].iter().for_each(|path| allow(path, 0o755));
    allow(&untwist.cache(), 0o555);
    let run = |arguments: &[&str]| {
        let mut command = Command::new(&program);
        if is_root() {
            command.uid(NOBODY);
        }
        Run::of(command.args(arguments).arg("--json").env("UNTWIST_CACHE_DIR", untwist.cache()))
            .json()
    };
    assert_proved(&run(&PROVE));
    assert!(
        run(&["tables", "build"])[0]["error"]["message"].to_string().contains("Permission denied")
    );
    assert_eq!(fs::read(untwist.cache().join("two-phase-default.table")).unwrap(), b"cut short");
    allow(&untwist.cache(), 0o755);
}

#[test]
fn a_kill_in_mid_build_leaves_no_table_and_two_builders_then_leave_one() {
    let untwist = Untwist::default();
    let start = || untwist.command(&BUILD).stdout(Stdio::null()).spawn().unwrap();
    let mut killed = start();
    std::thread::sleep(std::time::Duration::from_millis(100));
    killed.kill().and_then(|()| killed.wait()).unwrap();
    // At this size the system kills it, in the middle of saving.
    assert_eq!(run_limited(&untwist, "ulimit -f 4096", &BUILD).code, None);
    assert_eq!(files_in_cache(&untwist), ["partial"]);
    assert!(untwist.json(&["tables"], 0).is_empty());

    let builders = [start(), start()];
    assert_proved(&untwist.json(&PROVE, 0));
    assert!(builders.into_iter().all(|mut builder| builder.wait().unwrap().success()));
    assert_eq!(files_in_cache(&untwist), ["table"]);
    assert_eq!(untwist.json(&["tables", "verify"], 0)[0]["state"], "sound");
    assert_proved(&untwist.json(&PROVE, 0));
    untwist.json(&["tables", "clear"], 0);
    assert!(files_in_cache(&untwist).is_empty());
}

#[test]
fn work_goes_on_with_the_threads_that_can_be_had() {
    let (untwist, file) = (Untwist::default(), tempfile::NamedTempFile::new().unwrap());
    fs::write(&file, format!("{SCRAMBLE}\n").repeat(50)).unwrap();
    let limited = |arguments: &[&str]| {
        let arguments = [arguments, &["--threads", "1000"]].concat();
        let run = run_limited(&untwist, "ulimit -v 1000000", &arguments);
        assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{arguments:?}");
        run.json()
    };
    let solved = limited(&["solve", "--file", file.path().to_str().unwrap()]);
    solved.iter().for_each(assert_is_solution);
    assert_eq!(solved.len(), 50);
    assert_proved(&limited(&PROVE));
    for arguments in [
        &["count", "--size", "3"][..],
        &["count", "--method", "tree", "--samples", "1e5", "--seed", "1"],
        &["scramble", "--count", "50", "--seed", "1", "--size", "2"],
    ] {
        assert_eq!(limited(arguments), untwist.json(arguments, 0));
    }
}

#[test]
fn a_proof_takes_a_table_that_fits_and_refuses_one_that_does_not() {
    let (untwist, cap) = (Untwist::default(), "ulimit -v 200000");
    assert_proved(&run_limited(&untwist, cap, &PROVE).json());
    for arguments in [&[&PROVE[..], &["--memory", "200M"]].concat()[..], &BUILD] {
        let lines = run_limited(&untwist, cap, arguments).json();
        assert_eq!(lines[0]["error"]["code"], "too_large", "{arguments:?}");
    }

    // A cached table that is too large is passed over, and left for others.
    let cached = untwist.json(&BUILD, 0).remove(0);
    assert_proved(&run_limited(&untwist, cap, &PROVE).json());
    assert_eq!(untwist.json(&["tables"], 0)[0]["bytes"], cached["bytes"]);
}

#[test]
fn text_that_would_explode_is_refused_within_a_little_memory_and_processor_time() {
    let (untwist, limits) = (Untwist::default(), "ulimit -v 100000; ulimit -t 2");
    assert_is_solution(
        &run_limited(&untwist, limits, &["solve", SCRAMBLE, "--size", "2"]).json()[0],
    );
    let nested = |open: &str, close: &str| format!("{}R{}", open.repeat(60), close.repeat(60));
    for text in [
        "(R U)999999999".into(),
        "(".repeat(100_000),
        "[".repeat(100_000),
        "R U ".repeat(30_000),
        nested("(", ")9"),
        nested("[", ", U]"),
        nested("((R)99999 ", ")"),
        "(R)99999 ".repeat(10_000),
    ] {
        let run = run_limited(&untwist, limits, &["solve", &text]);
        assert_eq!(
            (run.code, &run.json()[0]["error"]["code"]),
            (Some(1), &json!("too_large")),
            "{text:.30}"
        );
    }
}

#[test]
fn a_file_that_does_not_fit_under_a_cap_is_too_large() {
    let (untwist, file) = (Untwist::default(), tempfile::NamedTempFile::new().unwrap());
    let path = file.path().to_str().unwrap();
    let backup =
        |count| format!("{{\"session1\":[{}[[0,1000],\"R\"]]}}", "[[0,1000],\"R\"],".repeat(count));
    // Too many bytes, and too many rows.
    for contents in [backup(4_000_000), backup(130_000)] {
        std::fs::write(path, contents).unwrap();
        for command in [&["times", path][..], &["solve", "--file", path]] {
            let lines = run_limited(&untwist, "ulimit -v 150000", command).json();
            assert_eq!(lines[0]["error"]["code"], "too_large", "{command:?}");
        }
    }
    std::fs::write(path, backup(9999)).unwrap();
    assert_eq!(
        run_limited(&untwist, "ulimit -v 150000", &["times", path]).json()[0]["solves"],
        10_000
    );
}
