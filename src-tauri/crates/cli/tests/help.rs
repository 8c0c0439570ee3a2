//! Every example in the help works as it is written.

use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn every_example_in_the_help_succeeds() {
    let cache = tempfile::tempdir().unwrap();
    let untwist = |arguments: &[String]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_untwist"));
        command.args(arguments).env("UNTWIST_CACHE_DIR", cache.path()).stdout(Stdio::piped());
        command.current_dir(cache.path());
        command
    };
    for topic in ["", "solve", "apply", "check", "scramble", "count", "hardness", "tables"] {
        let help = untwist(&shlex::split(&format!("{topic} --help")).unwrap()).output().unwrap();
        let help = String::from_utf8(help.stdout).unwrap();
        let examples = help.lines().skip_while(|line| *line != "Examples:").skip(1);
        let examples: Vec<&str> = examples.take_while(|line| !line.is_empty()).collect();
        assert!(examples.len() >= 2, "{topic}");
        for example in examples {
            // What each stage of a pipeline prints is small enough to pass on whole.
            example.split(" | ").fold(Vec::new(), |input, stage| {
                let mut command = untwist(&shlex::split(stage).unwrap()[1..]);
                let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
                child.stdin.take().unwrap().write_all(&input).unwrap();
                let output = child.wait_with_output().unwrap();
                assert!(output.status.success() && !output.stdout.is_empty(), "{example}");
                output.stdout
            });
        }
    }
}
