//! Fuzzes the parsers with libFuzzer, guided by coverage.

use std::fs;
use std::process::Command;

use crate::process::{Outcome, cargo, host, run, workspace_root};

/// Each parser has a folder of inputs here.
const INPUTS: &str = "tests/fuzz/inputs";
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Cdebug-assertions -Coverflow-checks";

/// Each parser gets this many seconds. An input that fails is saved among those that the tests replay.
pub fn fuzz(seconds: &str) -> Outcome {
    let (seconds, host): (u32, _) =
        (seconds.parse().map_err(|_| "give a number of seconds")?, host()?);
    // With a target named, the flags spare build scripts.
    run(cargo("build")
        .args(["--locked", "--release", "-p", "untwist-fuzz", "--features", "libfuzzer"])
        .args(["--target", &host])
        .envs([("RUSTFLAGS", COVERAGE), ("CARGO_PROFILE_RELEASE_LTO", "off")]))?;

    for folder in fs::read_dir(workspace_root().join(INPUTS))? {
        let parser = folder?.file_name().display().to_string();
        let (grown, kept) = (format!("target/fuzz/{parser}"), format!("{INPUTS}/{parser}"));
        fs::create_dir_all(workspace_root().join(&grown))?;
        run(Command::new(workspace_root().join(format!("target/{host}/release/untwist-fuzz")))
            .args([&grown, &kept])
            .args((parser == "storage").then_some("src-tauri/crates/api/tests/fixtures"))
            .args([format!("-max_total_time={seconds}"), format!("-artifact_prefix={kept}/")])
            .args([
                "-timeout=2",
                "-rss_limit_mb=1024",
                "-verbosity=0",
                "-print_funcs=0",
                "-print_final_stats=1",
            ])
            .env("UNTWIST_FUZZ", &parser)
            .current_dir(workspace_root()))?;
    }
    Ok(())
}
