use std::fs;

use serde_json::{Value, json};

use crate::Window;

/// A window on the files of the first release.
fn released(folder: &std::path::Path) -> Window {
    for name in ["settings.json", "solve.json", "play.json", "analyse.json", "findings.json"] {
        let fixture = format!("tests/fixtures/{}", name.replace('.', "-1."));
        fs::copy(fixture, folder.join(name)).unwrap();
    }
    fs::copy("tests/fixtures/hardness-1.jsonl", folder.join("hardness-3x3.jsonl")).unwrap();
    Window::open(folder)
}

fn everything(window: &Window) -> Value {
    json!([window.saved, window.api.saved_findings().unwrap()])
}

#[test]
fn a_backup_brings_everything_to_another_folder_however_often_it_is_restored() {
    let [from, to] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let original = released(from.path());
    let fixture = fs::read_to_string("tests/fixtures/backup-1.json").unwrap();
    for backup in [fixture, original.back_up(json!([]))] {
        let window = Window::open(to.path());
        window.restore(backup).unwrap();
        assert!(window.save("play", original.saved["play"].clone()).is_err());
        assert_eq!(everything(&Window::open(to.path())), everything(&original));
    }
}

#[test]
fn a_backup_with_any_fault_changes_nothing() {
    let [from, to] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let backup: Value = serde_json::from_str(&released(from.path()).back_up(json!([]))).unwrap();
    let (window, empty) = (Window::open(to.path()), everything(&Window::open(to.path())));
    let refusal = |text: String| json!(window.restore(text).unwrap_err())["message"]["key"].take();
    for name in backup["files"].as_object().unwrap().keys() {
        let mut damaged = backup.clone();
        damaged["files"][name] = "nonsense\n".into();
        refusal(damaged.to_string());
    }
    let newer = json!({ "untwistBackup": 2, "files": 5 }).to_string();
    assert_eq!(
        ["{}".into(), newer, " ".repeat(129 << 20)].map(refusal),
        ["backup-damaged", "backup-newer", "backup-too-large"]
    );
    assert_eq!(everything(&Window::open(to.path())), empty);
}
