//! The packages for Python and npm, installed outside the checkout. They run the manual's examples.

#![cfg(test)]
#![cfg(target_os = "linux")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex::Regex;
use serde_json::json;
use untwist_engine::cube::Face;
use untwist_requests::field_names;
use untwist_tests::window::{Phone, Site};
use untwist_tests::{
    Run, SCRAMBLE, Studio, assert_solves, manual_examples, stickers_after, workspace_root,
};

const COMMANDS: [&str; 5] = ["solve", "apply", "check", "scramble", "scan"];

/// A user's folder, with photos of a cube.
struct Project(Studio);

impl Project {
    fn new() -> Project {
        let mut studio = Studio::new(&stickers_after(SCRAMBLE, 3));
        for face in Face::ALL {
            let image = studio.face(face);
            studio.save(&image, &format!("{}.jpg", face.letter()));
            fs::write(studio.path(&format!("{}.rgb", face.letter())), image.into_raw()).unwrap();
        }
        studio.two_corners();
        Project(studio)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path(name).into()
    }

    #[track_caller]
    fn run(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> String {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.path(""))
            .env("UNTWIST_CACHE_DIR", self.path("cache"));
        let run = Run::of(command.env("CUBE", stickers_after(SCRAMBLE, 3)));
        assert_eq!(run.code, Some(0), "{arguments:?}: {}", run.stderr);
        run.stdout
    }

    /// A line that prints has what it prints as its comment. Gives what the others print.
    fn run_examples(
        &self,
        language: &str,
        comment: &str,
        run: impl Fn(&str) -> String,
    ) -> Vec<String> {
        let unchecked = |example: &String| {
            let (printed, promised) =
                (run(example), example.lines().filter_map(|line| line.split_once(comment)));
            let promised = Vec::from_iter(promised.map(|(_, text)| text));
            assert!(
                promised.is_empty() || printed.lines().eq(promised.iter().copied()),
                "{example}\n{printed}"
            );
            promised.is_empty().then_some(printed)
        };
        manual_examples(language).iter().filter_map(unchecked).collect()
    }
}

fn only_file_in(folder: &str) -> String {
    let files = Vec::from_iter(fs::read_dir(workspace_root().join(folder)).unwrap().flatten());
    assert_eq!(files.len(), 1, "{folder}");
    files[0].path().display().to_string()
}

fn script(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/packages").join(name))
        .unwrap()
}

/// Each field of each request is declared, as the language spells it.
fn assert_declares(types: &Path, spelt: impl Fn(&str) -> String) {
    let types = fs::read_to_string(types).unwrap();
    for field in COMMANDS.into_iter().flat_map(field_names) {
        assert!(
            Regex::new(&format!(r"\b{}[_?]?:", spelt(&field))).unwrap().is_match(&types),
            "{field}"
        );
    }
}

#[test]
fn the_wheel_runs_the_manual_and_drives_a_robot_with_five_arms() {
    let (project, wheel) = (Project::new(), only_file_in("target/quick/wheels"));
    assert!(wheel.contains("-cp39-abi3-"), "{wheel}");
    let pip = workspace_root().join("target/tools/python/bin/python");
    project.run(
        &pip,
        &[
            "-m",
            "pip",
            "install",
            "--no-index",
            "--disable-pip-version-check",
            "--target",
            ".",
            &wheel,
        ],
    );
    assert_declares(&project.path("untwist/__init__.pyi"), str::to_owned);

    let python = |code: &str| project.run("python3", &["-c", code]);
    let [robot] = &project.run_examples("python", "  # ", python)[..] else {
        panic!("the robot is one example")
    };
    let moves = robot.replace(" -1", "'").replace(" 1", "").replace(" 2", "2");
    assert!(!moves.contains('U'), "{moves}");
    assert_solves(&stickers_after(SCRAMBLE, 3), &moves);
    python(&script("checks.py"));
}

#[tokio::test]
async fn the_npm_package_runs_the_manual_in_node_and_solves_in_a_browser() {
    let project = Project::new();
    fs::write(project.path("package.json"), "{}").unwrap();
    project.run(
        "npm",
        &["install", "--offline", "--no-audit", "--no-fund", &only_file_in("target/npm")],
    );
    let camel = |field: &str| Regex::new("_(.)").unwrap().replace_all(field, "(?i:$1)").into();
    assert_declares(&project.path("node_modules/untwist/types.d.ts"), camel);

    let node = |code: &str| project.run("node", &["--input-type=module", "--eval", code]);
    assert_eq!(project.run_examples("js", "; // ", node), [""; 0]);
    node(&script("checks.mjs"));

    fs::write(project.path("index.html"), "<!doctype html><title>A page</title>").unwrap();
    let browser = Phone::start(Site::serve(project.path("")), tempfile::tempdir().unwrap()).await;
    browser.client.goto(&browser.site.address).await.unwrap();
    let scan_and_solve = "return import('./node_modules/untwist/browser.js').then(async ({ scan, solve }) => {
        const photos = await Promise.all([...'URFDLB'].map(async (face) => (await fetch(`${face}.jpg`)).blob()));
        const { facelets } = await scan(photos);
        return [(await solve(facelets)).solution, (await solve('R Q').catch((error) => error)).code];
    })";
    let answers = browser.script(scan_and_solve, &[]).await;
    assert_solves(&stickers_after(SCRAMBLE, 3), answers[0].as_str().unwrap());
    assert_eq!(answers[1], json!("notation"));
}
