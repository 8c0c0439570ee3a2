//! End-to-end tests: the real window under Xvfb, driven through `tauri-driver`, with the real engine.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod analyse_page;
mod following;
mod layouts;
mod play_drawing;
mod play_page;
mod solve_keys;
mod solve_page;

use untwist_tests::Untwist;

const SCRAMBLE: &str = "F R' D2 B L U' F2 R B' D L2 U F' R2 D' B2 L' U2 R F";

/// The colour initials of a cube with the usual colours, after some moves.
fn stickers_after(moves: &str, side: usize) -> String {
    let solved: String = "WRGYOB".chars().flat_map(|colour| vec![colour; side * side]).collect();
    untwist_engine::apply(moves, Some(&solved), None).unwrap().write()
}

#[track_caller]
fn assert_solves(stickers: &str, moves: &str) {
    let applied = Untwist::default().json(&["apply", moves, "--from", stickers], 0);
    assert_eq!(applied[0]["solved"], true, "{moves} on {stickers}");
}
