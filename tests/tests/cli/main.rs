//! The `untwist` command, held to its contract.

#![cfg(test)]

mod commands;
mod counting;
mod errors;
mod exports;
#[cfg(target_os = "linux")]
mod faults;
mod files;
mod goals;
mod languages;
mod large_cubes;
mod methods;
mod other_puzzles;
mod pasted;
mod proving;
mod scanning;
mod serving;
mod solving;
mod tables;
mod times;

use serde_json::Value;
use untwist_tests::SCRAMBLE;

const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

#[track_caller]
fn text<'a>(value: &'a Value, field: &str) -> &'a str {
    value[field].as_str().unwrap_or_else(|| panic!("no {field} in {value}"))
}

/// Applies moves with the `min2phase` crate, which shares no code with Untwist. A 2x2 is taken as
/// the corners of a 3x3, so its edges are left out of account.
fn apply_independently(facelets: &str, moves: &str) -> String {
    if facelets.len() == 54 {
        return min2phase::apply_moves(&facelets.to_owned(), &moves.to_owned()).unwrap();
    }
    let with_edges = |edges: &str| -> String {
        let corner = |at: usize| {
            [0, 2, 6, 8].iter().position(|&cell| cell == at % 9).map(|cell| at / 9 * 4 + cell)
        };
        (0..54)
            .map(|at| {
                char::from(
                    corner(at).map_or(edges.as_bytes()[at], |from| facelets.as_bytes()[from]),
                )
            })
            .collect()
    };
    // Either the solved edges or those a quarter turn away have the corners' parity.
    let turned = [SOLVED.to_owned(), apply_independently(SOLVED, "U")]
        .iter()
        .find_map(|edges| min2phase::apply_moves(&with_edges(edges), &moves.to_owned()));
    turned
        .unwrap()
        .char_indices()
        .filter(|(at, _)| [0, 2, 6, 8].contains(&(at % 9)))
        .map(|(_, face)| face)
        .collect()
}

#[track_caller]
fn assert_is_solution(result: &Value) {
    let end = apply_independently(text(result, "facelets"), text(result, "solution"));
    let mut faces = end.as_bytes().chunks(end.len() / 6);
    assert!(faces.all(|face| face.iter().all(|&sticker| sticker == face[0])), "{result}");
}
