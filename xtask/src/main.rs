//! `cargo xtask`: sets up, builds, tests and measures Untwist.

mod background;
mod fuzz;
mod icons;
mod interface;
mod licences;
mod package;
mod phones;
mod platforms;
mod process;
mod setup;
mod system;
mod toolchain;
mod tools;
mod web;

use std::process::ExitCode;

use background::Background;
use process::{Outcome, cargo, run};

const USAGE: &str = "\
Usage: cargo xtask <task>

  run        build the app and open it
  check      check formats and lints, and run the unit tests
  test       run every check; further arguments go to `cargo test`
  build      make the release app and command in target/release
  package    make this system's installer: a .deb, a .dmg or a setup program
  web        make the web app in target/web; with --serve, open it too
  android    make the APK
  ios        make the iOS app
  windows    build for Windows from Linux, and test the command under Wine
  platforms  type-check for the other platforms, and test the NEON path
  licences   check the licences of all dependencies
  fuzz       fuzz each parser for some seconds, 60 unless given
  bench      measure speed and memory; further arguments choose parts
  bindings   regenerate the interface's TypeScript bindings
  icons      render the icon in every size
  format     format all Rust and interface code

Each task first installs what it lacks, after asking if there is a terminal.";

/// The same packages every time, so that tasks share one build. A running xtask cannot be replaced.
const PRODUCT: [&str; 4] = ["--locked", "--workspace", "--exclude", "xtask*"];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["run"] => open_app(),
        ["check"] => check(),
        ["test", ref filters @ ..] => test(filters),
        ["build"] => package::build(),
        ["web"] => web::build(),
        ["web", "--serve"] => web::serve(),
        ["package"] => package::package(),
        ["android", ref arguments @ ..] => phones::android(arguments),
        ["ios", ref arguments @ ..] => phones::ios(arguments),
        ["windows"] => platforms::windows(),
        ["platforms"] => platforms::check(),
        ["licences"] => licences::check(),
        ["fuzz"] => fuzz::fuzz("60"),
        ["fuzz", seconds] => fuzz::fuzz(seconds),
        ["icons"] => icons::render(),
        ["bench", ref parts @ ..] => bench(parts),
        ["bindings"] => bindings(),
        ["format"] => format(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn open_app() -> Outcome {
    setup::for_building()?;
    interface::build()?;
    run(cargo("build").args(["--locked", "--package", "untwist-app"]))?;
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    if cfg!(target_os = "linux") && !has_display {
        return Err("the app is built, but there is no display to open it on".into());
    }
    run(cargo("run").args(["--quiet", "--locked", "--package", "untwist-app"]))
}

fn test(filters: &[&str]) -> Outcome {
    let (is_everything, is_linux) = (filters.is_empty(), cfg!(target_os = "linux"));
    // The user is asked now, rather than some minutes in.
    if is_everything {
        setup::for_tools(&[&tools::DENY])?;
    }
    setup::for_testing()?;
    interface::build()?;
    if is_linux {
        web::build()?;
    }
    if is_everything {
        check_sources()?;
        licences::check()?;
    }
    if is_everything && is_linux {
        interface::script("test:wasm")?;
    }
    // The tests start the app and the command, which `cargo test` alone would not build.
    run(cargo("build").args(PRODUCT).arg("--all-targets"))?;
    // Only now, since it shares the macros that were just built, and Cargo's lock on them.
    let platforms =
        (is_everything && is_linux).then(|| Background::start("platforms")).transpose()?;
    run(cargo("test").args(PRODUCT).args(if is_everything {
        &["--no-fail-fast"]
    } else {
        filters
    }))?;
    platforms.map_or(Ok(()), Background::finish)
}

/// What needs no window, no browser and no other platform.
fn check() -> Outcome {
    setup::for_building()?;
    interface::build()?;
    check_sources()?;
    run(cargo("test").args(PRODUCT).arg("--lib"))
}

fn check_sources() -> Outcome {
    run(cargo("fmt").args(["--all", "--check"]))?;
    ["lint", "check", "test"].into_iter().try_for_each(interface::script)?;
    run(cargo("clippy").args([
        "--locked",
        "--workspace",
        "--all-targets",
        "--",
        "--deny",
        "warnings",
    ]))?;
    run(cargo("test").args(["--locked", "--package", "xtask"]))
}

fn bench(parts: &[&str]) -> Outcome {
    let is_everything = parts.first().is_none_or(|first| first.starts_with('-'));
    let wants = |names: [&str; 3]| is_everything || names.iter().any(|name| parts.contains(name));
    if wants(["web", "camera", "timer"]) {
        setup::for_testing()?;
        web::build()?;
    }
    if wants(["window", "launch", "timer"]) {
        setup::for_testing()?;
        package::build()?;
    } else {
        run(cargo("build").args(["--locked", "--release", "--package", "untwist-cli"]))?;
    }
    run(cargo("run")
        .args(["--locked", "--release", "--package", "untwist-bench", "--"])
        .args(parts))
}

fn bindings() -> Outcome {
    setup::for_building()?;
    interface::build()?;
    run(cargo("test").args(PRODUCT).args(["--test", "bindings"]).env("UNTWIST_WRITE_BINDINGS", "1"))
}

fn format() -> Outcome {
    setup::for_building()?;
    run(cargo("fmt").arg("--all"))?;
    interface::script("format")
}
