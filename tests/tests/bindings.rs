//! The TypeScript bindings in the repository are those that the commands give today.

use std::fs;

use untwist_tests::workspace_root;

#[test]
fn the_bindings_are_current() {
    let committed = workspace_root().join("ui/src/backend/bindings.ts");
    if std::env::var_os("UNTWIST_WRITE_BINDINGS").is_some() {
        untwist_app::export_bindings(&committed).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let fresh = folder.path().join("bindings.ts");
    untwist_app::export_bindings(&fresh).unwrap();
    assert!(
        fs::read_to_string(committed).unwrap() == fs::read_to_string(fresh).unwrap(),
        "the bindings are stale: run `cargo xtask bindings`"
    );
}
