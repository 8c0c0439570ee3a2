//! The files in `ui` that are generated from Rust are what Rust gives today.

#![cfg(test)]

use std::fs;

use serde_json::{Map, json};
use untwist_api::{Facts, Layout};
use untwist_engine::cube::{Ability, Colour, Move, Puzzle, Size, Stickers, notation};
use untwist_tests::{SCRAMBLE, catalogue, workspace_root};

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
/// The 4x4 stands for the larger cubes.
#[test]
fn the_facts_fixture_is_current() {
    let puzzles = Vec::from_iter(Puzzle::all().filter(|it| it.sticker_count() < 100));
    let permutations = |puzzle: &Puzzle| {
        let sources = |step: Move| (step.to_string(), json!(puzzle.model().sources(&[step])));
        (
            puzzle.to_string(),
            Map::from_iter(puzzle.definition().moves().into_iter().map(sources)).into(),
        )
    };
    let sources = Map::from_iter(puzzles.iter().map(permutations));
    let further = puzzles.iter().copied().filter(|&it| Size::of(it).is_none()).map(Layout::of);
    let further = Vec::from_iter(further);
    let fixture = json!({ "facts": Facts::default(), "further": further, "sources": sources });
    assert_current("facts.fixture.json", &format!("{fixture}\n"));
}

/// The first screen draws these puzzles before Rust has been loaded.
#[test]
fn the_first_screens_puzzles_are_current() {
    let is_small = |puzzle: &Puzzle| Size::of(*puzzle).is_some();
    let pictured = |puzzle: Puzzle| {
        let scramble = if is_small(&puzzle) {
            notation::parse(SCRAMBLE, puzzle).unwrap()
        } else if puzzle.can(Ability::Draw) {
            notation::parse("U L' B R' U' L R B' U", puzzle).unwrap()
        } else {
            untwist_engine::random_moves(puzzle, 1)
        };
        let scrambled = Stickers::solved(puzzle).after(&scramble);
        let colours = scrambled.colours().iter().map(|&at| Colour::ALL[usize::from(at)].name());
        let mut solid = json!(Layout::of(puzzle))["solid"].take();
        // A flat picture has no use for what is behind the stickers.
        (solid["pieces"], solid["bodies"]) = (json!([]), json!([]));
        json!({ "puzzle": puzzle.name(), "solid": solid, "colours": Vec::from_iter(colours) })
    };
    let solvable = || Puzzle::all().filter(|puzzle| puzzle.can(Ability::Solve));
    let pictures =
        |small| Vec::from_iter(solvable().filter(|it| is_small(it) == small).map(pictured));
    let names = Vec::from_iter(solvable().map(Puzzle::name));
    let scanned = Vec::from_iter(solvable().filter(|it| it.can(Ability::Scan)).map(Puzzle::name));
    let first = json!({ "usual": Puzzle::usual().name(), "names": names, "scanned": scanned, "puzzles": pictures(true) });
    assert_current("showcase.json", &format!("{first}\n"));
    assert_current("showcase.large.json", &format!("{}\n", json!(pictures(false))));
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
