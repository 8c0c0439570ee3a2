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
    for topic in
        ["", "solve", "apply", "check", "scramble", "count", "hardness", "tables", "completions"]
    {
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

#[test]
fn the_manual_and_the_completions_know_every_flag() {
    let printed = |arguments: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_untwist")).args(arguments).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let texts = [printed(&["manual"]).replace("\\-", "-"), printed(&["completions", "bash"])];
    for command in ["solve", "scramble", "count", "hardness", "tables"] {
        let help = printed(&[command, "--help"]);
        let flags = help.lines().filter_map(|line| line.split_whitespace().next());
        let flags: Vec<&str> = flags.filter(|word| word.starts_with("--")).collect();
        assert!(flags.len() > 2, "{help}");
        flags
            .iter()
            .for_each(|flag| assert!(texts.iter().all(|text| text.contains(flag)), "{flag}"));
    }
}
