//! The files in `ui` that are generated from Rust are what Rust gives today.

#![cfg(test)]

use std::fs;

use serde_json::{Map, json};
use untwist_api::Facts;
use untwist_engine::cube::{Move, Size, Stickers};
use untwist_tests::{catalogue, workspace_root};

#[track_caller]
fn assert_current(name: &str, fresh: &str) {
    let committed = workspace_root().join("ui/src/backend").join(name);
    if std::env::var_os("UNTWIST_WRITE_BINDINGS").is_some() {
        fs::write(&committed, fresh).unwrap();
    }
    let is_current = fs::read_to_string(committed).unwrap() == fresh;
    assert!(is_current, "{name} is stale: run `cargo xtask bindings`");
}

#[test]
fn the_bindings_are_current() {
    let fresh = tempfile::NamedTempFile::new().unwrap();
    untwist_shell::export_bindings(fresh.path()).unwrap();
    assert_current("bindings.ts", &fs::read_to_string(fresh.path()).unwrap());
}

/// The interface's unit tests start from these facts, and check its geometry against these moves.
#[test]
fn the_facts_fixture_is_current() {
    let permutations = |size: Size| {
        let numbered = Stickers::from_fn(size, |at| at as u8);
        let sources = |step: Move| (step.to_string(), json!(numbered.after(&[step]).colours()));
        (size.to_string(), Move::all(size).map(sources).collect::<Map<_, _>>().into())
    };
    let sources: Map<_, _> = Size::ALL.into_iter().map(permutations).collect();
    assert_current(
        "facts.fixture.json",
        &format!("{}\n", json!({ "facts": Facts::default(), "sources": sources })),
    );
}

#[test]
fn the_keys_of_the_catalogue_are_current() {
    let keys: String = catalogue::keys("en")
        .iter()
        .filter(|key| !key.starts_with("help-"))
        .map(|key| format!("\n  | '{key}'"))
        .collect();
    assert_current(
        "keys.ts",
        &format!(
            "// Generated from locales/en by `cargo xtask bindings`.\n\nexport type MessageKey ={keys};\n"
        ),
    );
}
