use std::fs;
use std::process::Stdio;

use untwist_tests::Untwist;

use crate::{SCRAMBLE, assert_is_solution, text};

#[test]
fn tables_are_built_listed_verified_and_cleared() {
    let untwist = Untwist::default();
    let without_tables = untwist.json(&["solve", SCRAMBLE, "--threads", "1"], 0);
    assert!(untwist.json(&["tables"], 0).is_empty());

    let builders = [(); 2]
        .map(|()| untwist.command(&["tables", "build"]).stdout(Stdio::null()).spawn().unwrap());
    assert!(builders.into_iter().all(|mut builder| builder.wait().unwrap().success()));
    assert_eq!(fs::read_dir(untwist.cache()).unwrap().count(), 1);
    let table = untwist.json(&["tables", "list"], 0).remove(0);
    assert_eq!(table["name"], "two-phase-default");
    assert_eq!(table["bytes"], fs::metadata(text(&table, "path")).unwrap().len());
    assert_eq!(untwist.json(&["tables", "verify"], 0)[0]["state"], "sound");
    assert_eq!(untwist.json(&["solve", SCRAMBLE, "--threads", "1"], 0), without_tables);

    let unrelated = untwist.cache().join("notes.txt");
    fs::write(&unrelated, "mine").unwrap();
    assert_eq!(untwist.json(&["tables", "clear"], 0).len(), 1);
    assert!(untwist.json(&["tables"], 0).is_empty() && unrelated.exists());
}

/// A table that is cut short, has one flipped bit, or is of another format or layout, with the reason.
pub fn spoiled(sound: &[u8]) -> impl Iterator<Item = (&str, Vec<u8>)> {
    let flips = [
        ("checksum", sound.len() / 2),
        ("not from this version", 8),
        ("not from this version", 12),
    ];
    let flipped = flips
        .into_iter()
        .map(|(reason, at)| (reason, [&sound[..at], &[sound[at] ^ 1], &sound[at + 1..]].concat()));
    let cut =
        [1000, sound.len() - 1].into_iter().map(|length| ("wrong size", sound[..length].to_vec()));
    cut.chain(flipped)
}

#[test]
fn a_damaged_table_is_reported_and_then_rebuilt_by_the_next_solve() {
    let untwist = Untwist::default();
    let path = text(&untwist.json(&["tables", "build"], 0)[0], "path").to_owned();
    let sound = fs::read(&path).unwrap();
    for (reason, damaged) in spoiled(&sound) {
        fs::write(&path, damaged).unwrap();
        let error = &untwist.json(&["tables", "verify"], 1)[0]["error"];
        assert!(
            error["code"] == "damaged_table" && text(error, "message").contains(reason),
            "{error}"
        );
    }
    assert_is_solution(&untwist.json(&["solve", SCRAMBLE], 0)[0]);
    assert!(fs::read(&path).unwrap() == sound);
}

#[test]
fn a_table_of_an_earlier_format_is_built_again() {
    let untwist = Untwist::default();
    let path = text(&untwist.json(&["tables", "build"], 0)[0], "path").to_owned();
    let sound = fs::read(&path).unwrap();
    let first = [&sound[..8], &1u32.to_le_bytes(), &sound[12..24], &sound[40..]].concat();
    fs::write(&path, &first).unwrap();
    assert_is_solution(&untwist.json(&["solve", SCRAMBLE], 0)[0]);
    assert!(fs::read(&path).unwrap() == sound);
}

#[test]
fn a_cache_that_cannot_be_written_stops_only_the_build() {
    let untwist = Untwist::default();
    fs::write(untwist.cache(), "a file where the folder should be").unwrap();
    assert_eq!(untwist.json(&["tables", "build"], 1)[0]["error"]["code"], "io");
    assert_is_solution(&untwist.json(&["solve", SCRAMBLE], 0)[0]);
}

#[test]
fn a_long_file_of_3x3s_builds_the_default_tables_and_a_short_one_does_not() {
    let (untwist, file) = (Untwist::default(), tempfile::NamedTempFile::new().unwrap());
    for (cubes, tables) in [(100, 0), (600, 1)] {
        fs::write(file.path(), "R U F\n".repeat(cubes)).unwrap();
        assert_eq!(
            untwist.json(&["solve", "--file", file.path().to_str().unwrap()], 0).len(),
            cubes
        );
        assert_eq!(untwist.json(&["tables"], 0).len(), tables);
    }
}
