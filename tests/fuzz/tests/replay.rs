//! Checks every kept input, and seeded changes to each.

#![cfg(test)]

use std::fs;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_fuzz::PARSERS;

const CHANGES_PER_PARSER: usize = 1500;

fn inputs(name: &str) -> Vec<Vec<u8>> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let fixtures =
        (name == "storage").then(|| here.join("../../src-tauri/crates/api/tests/fixtures"));
    let folders = fixtures.into_iter().chain([here.join("inputs").join(name)]);
    let files = folders.flat_map(|folder| fs::read_dir(folder).unwrap());
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn changed(input: &[u8], rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = input.to_vec();
    let [at, other] = [(); 2].map(|()| rng.random_range(0..bytes.len()));
    match rng.random_range(0..5) {
        0 => bytes.swap(at, other),
        1 => bytes[at] = bytes[other],
        2 => bytes.insert(at, bytes[other]),
        3 => bytes[at] = rng.random(),
        _ => bytes.truncate(at),
    }
    bytes
}

#[test]
fn every_parser_holds_on_the_kept_inputs_and_on_changes_to_them() {
    for parser in PARSERS {
        let (inputs, mut rng) = (inputs(parser.name), ChaCha8Rng::seed_from_u64(1));
        assert!(inputs.iter().filter(|input| (parser.check)(input)).count() > 0, "{}", parser.name);
        let changes = inputs.iter().cycle().take(CHANGES_PER_PARSER);
        let accepted = changes.filter(|input| (parser.check)(&changed(input, &mut rng))).count();
        assert!((1..CHANGES_PER_PARSER).contains(&accepted), "{}: {accepted}", parser.name);
    }
}
