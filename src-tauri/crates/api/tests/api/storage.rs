//! What the app keeps between starts.

use std::fs;

use serde_json::{Value, json};
use std::sync::Arc;
use untwist_api::notebook::Notebook;
use untwist_api::store::Store;
use untwist_engine::analysis::{Answer, Finding, Plan, Question, Rule, Size};
use untwist_engine::platform::Folder;
use untwist_engine::{Engine, Job};

use crate::{Window, data_of, fixture};

const PARTS: [&str; 4] = ["settings", "solve", "play", "analyse"];

fn latest(name: &str) -> String {
    fixture(&format!("{name}-{}.json", if name == "settings" { 2 } else { 3 }))
}

fn part(name: &str) -> Value {
    data_of(&latest(name))
}

fn estimate(
    notebook: &Notebook,
    method: fn(Plan) -> Question,
    samples: u64,
) -> (Finding, Option<untwist_engine::words::Message>) {
    let question = method(Plan { size: Size::Three, rule: Rule::Sides, samples, seed: u64::MAX });
    notebook.analyse(&Engine::new(None), &question, &Job::default(), &mut |_| ()).unwrap()
}

/// Every value of an older document is in the opened one, where today's names put it.
#[track_caller]
fn assert_holds(opened: &Value, old: &Value, name: &str) {
    let mut moved = old.clone();
    let renamed = |object: &mut Value, from: &str, to: &str| {
        if let Some(value) = object.as_object_mut().unwrap().remove(from) {
            object[to] = value;
        }
    };
    renamed(&mut moved, "specimen", "examined");
    let texts = moved.pointer_mut("/editor/texts").and_then(Value::as_array_mut);
    texts.into_iter().flatten().for_each(|text| renamed(text, "size", "puzzle"));
    if name == "solve" {
        for state in moved["history"].as_array_mut().unwrap() {
            *state = json!({ "puzzle": state["size"], "cubes": { "2x2": state["two"], "3x3": state["three"] } });
        }
        let others = old["otherSolutions"].as_array().into_iter().flatten();
        moved["solutions"] =
            others.chain([&old["solution"]]).filter(|it| !it.is_null()).cloned().collect();
        moved
            .as_object_mut()
            .unwrap()
            .retain(|key, _| key != "solution" && key != "otherSolutions");
    }
    assert_eq!(*opened, moved, "{name}");
}

#[test]
fn every_file_of_the_first_version_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (store, mut expected) = (Store::on(Arc::new(Folder::new(folder.path().into()))), json!({}));
    for name in PARTS.into_iter().chain(["findings"]) {
        let file = fixture(&format!("{name}-1.json"));
        fs::write(folder.path().join(format!("{name}.json")), &file).unwrap();
        expected[name] = data_of(&file);
    }
    fs::write(folder.path().join("hardness-3x3.jsonl"), fixture("hardness-1.jsonl")).unwrap();

    // What the migrations add: the centres of the one complete 3x3, and a timer for the one scramble.
    expected["solve"]["history"][8]["three"]["chosenCentres"] = json!([4, 13, 22, 31, 40, 49]);
    expected["play"]["history"][1]["time"] = json!({ "milliseconds": 0, "turns": 0 });
    let Window { saved, warnings: unusable, .. } = Window::open(folder.path());
    PARTS.iter().for_each(|name| assert_holds(&saved[name], &expected[name], name));
    let (mut findings, warnings) = Notebook::new(store).read().unwrap();
    assert_eq!((&unusable, warnings), (&json!([]), Vec::new()));
    let Answer::Distances(study) = findings.pop().unwrap().answer else { panic!() };
    assert_eq!(study.all.iter().sum::<u32>(), 1001);
    assert_eq!(json!(findings), expected["findings"]);
}

#[test]
fn findings_of_the_later_versions_open_whole() {
    for file in ["findings-2.json", "findings-3.json"].map(fixture) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("findings.json"), &file).unwrap();
        let (findings, _) =
            Notebook::new(Store::on(Arc::new(Folder::new(folder.path().into())))).read().unwrap();
        assert_eq!(json!(findings[..findings.len() - 1]), data_of(&file));
    }
}

#[test]
fn every_page_of_the_second_version_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["solve", "play", "analyse"] {
        let file = fixture(&format!("{name}-2.json"));
        fs::write(folder.path().join(format!("{name}.json")), &file).unwrap();
        assert_holds(&Window::open(folder.path()).saved[name], &data_of(&file), name);
    }
}

#[test]
fn every_file_of_the_latest_version_opens_and_is_saved_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in PARTS {
        let (file, path) = (latest(name), folder.path().join(format!("{name}.json")));
        fs::write(&path, &file).unwrap();
        let window = Window::open(folder.path());
        assert_eq!(window.saved[name], data_of(&file), "{name}");
        fs::remove_file(&path).unwrap();
        assert_eq!(window.save(name, part(name)), Ok(Value::Null));
        assert_eq!(fs::read_to_string(path).unwrap(), file);
    }
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_and_never_overwritten() {
    for name in PARTS {
        let folder = tempfile::tempdir().unwrap();
        let (path, sound) = (folder.path().join(format!("{name}.json")), latest(name));
        let assert_kept = |warning: &Value, key, aside: String, contents| {
            let aside = folder.path().join(aside);
            assert_eq!(
                *warning,
                json!({ "key": key, "arguments": { "name": name, "path": aside } })
            );
            assert_eq!(fs::read_to_string(aside).unwrap(), contents);
        };

        let half = &sound[..sound.len() / 2];
        fs::write(&path, half).unwrap();
        let window = Window::open(folder.path());
        assert_kept(&window.warnings[0], "saved-damaged", format!("{name}-unread.json"), half);

        // A newer release may write its file while this one is running.
        let newer = r#"{"version":99,"other":[]}"#;
        fs::write(&path, newer).unwrap();
        let warning = window.save(name, part(name)).unwrap();
        assert_kept(&warning, "saved-newer", format!("{name}-unread-2.json"), newer);
        assert_eq!(Window::open(folder.path()).saved[name], part(name));
    }
}

#[test]
fn a_file_of_the_right_shape_that_makes_no_sense_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let history = data_of(&fixture("play-1.json"))["history"].take();
    let followed =
        history.as_array().unwrap().iter().position(|state| state["route"].is_object()).unwrap();
    for (name, place, value) in [
        ("settings", "/speed".into(), json!(0)),
        ("settings", "/scheme/0/hex".into(), json!("url(x)")),
        ("solve", "/present".into(), json!(1000)),
        ("solve", "/solution/route/moves".into(), json!("R' U'")),
        ("solve", "/history/0/two/caret".into(), json!(25)),
        ("solve", "/history/0/three/stickers".into(), json!(".".repeat(24))),
        ("play", "/history/0/stickers".into(), json!("W".repeat(54))),
        ("play", "/history/0/solved".into(), json!(false)),
        ("play", format!("/history/{followed}/route/moves"), json!("R")),
        ("play", format!("/history/{followed}/route/done"), json!(99)),
    ] {
        let mut data = data_of(&fixture(&format!("{name}-1.json")));
        *data.pointer_mut(&place).unwrap() = value;
        let file = json!({ "version": 1, "data": data }).to_string();
        fs::write(folder.path().join(format!("{name}.json")), file).unwrap();
        assert_eq!(
            Window::open(folder.path()).warnings[0]["key"],
            "saved-damaged",
            "{name}{place}"
        );
    }
}

#[test]
fn what_cannot_be_read_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("play.json")).unwrap();
    let window = Window::open(folder.path());
    assert_eq!(window.warnings[0]["arguments"]["cause"]["key"], "io-read");
    assert_eq!(window.save("play", part("play")).unwrap_err()["message"], window.warnings[0]);
}

#[test]
fn a_notebook_keeps_the_latest_finding_on_each_topic() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Notebook::new(Store::on(Arc::new(Folder::new(folder.path().join("new")))));
    let keep = |method, samples| {
        let (finding, warning) = estimate(&open(), method, samples);
        assert_eq!(warning, None);
        finding
    };
    keep(Question::Tree as fn(Plan) -> Question, 100);
    let latest = [keep(Question::Sample, 100), keep(Question::Tree, 50_000)];
    let (findings, warnings) = open().read().unwrap();
    assert_eq!((&findings[..findings.len() - 1], warnings.len()), (&latest[..], 0));
}

#[test]
fn a_notebook_sets_its_unusable_files_aside() {
    let folder = tempfile::tempdir().unwrap();
    let (notebook, path) =
        (Notebook::new(Store::on(Arc::new(Folder::new(folder.path().into())))), |name| {
            folder.path().join(name)
        });
    for (contents, why, aside) in [
        (r#"{"version":1,"data":[{"que"#, "damaged", "findings-unread.json"),
        (r#"{"version":4,"data":[]}"#, "newer", "findings-unread-2.json"),
    ] {
        fs::write(path("findings.json"), contents).unwrap();
        let warning = estimate(&notebook, Question::Tree, 10).1.unwrap();
        assert!(
            warning.to_string().contains(why) && warning.to_string().contains(aside),
            "{warning}"
        );
        assert_eq!(fs::read_to_string(path(aside)).unwrap(), contents);
        assert_eq!(notebook.read().unwrap().0.len(), 2, "this one and the study");
    }

    let newer = fixture("hardness-1.jsonl").replace(r#""version":1"#, r#""version":3"#);
    fs::write(path("hardness-3x3.jsonl"), &newer).unwrap();
    let (findings, warnings) = notebook.read().unwrap();
    assert!(findings.len() == 2 && warnings[0].to_string().contains("newer"), "{warnings:?}");
    assert_eq!(fs::read_to_string(path("hardness-3x3-unread.jsonl")).unwrap(), newer);
    assert!(notebook.read().unwrap().1.is_empty());
}
