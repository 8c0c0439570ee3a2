//! The files in `ui` that are generated from Rust are what Rust gives today.

#![cfg(test)]

use std::fs;

use serde_json::{Map, json};
use untwist_engine::cube::{Move, Size, Stickers};
use untwist_shell::Layout;
use untwist_tests::workspace_root;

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

/// The interface's unit tests check its geometry against this.
#[test]
fn the_geometry_fixture_is_current() {
    let describe = |size: Size| {
        let numbered = Stickers::from_fn(size, |at| at as u8);
        let sources = |step: Move| (step.to_string(), json!(numbered.after(&[step]).colours()));
        let sources: Map<_, _> = Move::all(size).map(sources).collect();
        (size.to_string(), json!({ "layout": Layout::of(size), "sources": sources }))
    };
    let sizes: Map<_, _> = Size::ALL.into_iter().map(describe).collect();
    assert_current("geometry.fixture.json", &format!("{}\n", json!(sizes)));
}
