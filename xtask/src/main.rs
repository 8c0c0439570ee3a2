//! `cargo xtask`: sets up, builds, tests and measures Untwist.

mod checks;
mod fuzz;
mod icons;
mod interface;
mod licences;
mod npm;
mod package;
mod phones;
mod platforms;
mod process;
mod python;
mod selection;
mod setup;
mod stages;
mod system;
mod toolchain;
mod tools;
mod web;

use std::process::ExitCode;

use process::{Outcome, cargo, run};
use stages::Stages;

const USAGE: &str = "\
Usage: cargo xtask <task>

  run        build the app and open it
  check      check formats and lints, and run the unit tests
  test       run every check here and of the web app, and print each stage's time
             with --all, check the other platforms and the licences too
             with other arguments, run what they select of `cargo test`
  build      make the release app and command in target/release
  package    make this system's installer: a .deb, a .dmg or a setup program
  web        make the web app in target/web; with --serve, open it too
  python     make the wheel in target/wheels; with --notices, only its LICENSES.txt
  npm        make the npm package in target/npm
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

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["run"] => open_app(),
        ["check"] => Stages::of(checks::check),
        ["test"] => Stages::of(checks::test),
        ["test", "--all"] => Stages::of(checks::test_all),
        ["test", ref arguments @ ..] => checks::test_some(arguments),
        ["build"] => package::build(),
        ["web"] => web::build(),
        ["web", "--serve"] => web::serve(),
        ["python"] => python::build(),
        ["python", "--notices"] => python::write_notices(),
        ["npm"] => npm::build(),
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

fn bench(parts: &[&str]) -> Outcome {
    let is_everything = parts.first().is_none_or(|first| first.starts_with('-'));
    let wants = |names: &[&str]| is_everything || names.iter().any(|name| parts.contains(name));
    if wants(&["web", "first-screen", "camera", "timer"]) {
        setup::for_testing()?;
        web::build()?;
    }
    if wants(&["packages"]) {
        python::build()?;
        npm::build()?;
    }
    if wants(&["window", "launch", "timer"]) {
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
    run(checks::cargo_test().args(["--test", "bindings"]).env("UNTWIST_WRITE_BINDINGS", "1"))
}

fn format() -> Outcome {
    setup::for_building()?;
    run(cargo("fmt").arg("--all"))?;
    interface::script("format")
}
