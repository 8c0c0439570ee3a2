//! Cubes for tests, and the check of their solutions.

use crate::Untwist;

/// Twenty moves that mix a cube well.
pub const SCRAMBLE: &str = "F R' D2 B L U' F2 R B' D L2 U F' R2 D' B2 L' U2 R F";

/// The colour initials of a cube with the usual colours, after some moves.
pub fn stickers_after(moves: &str, side: usize) -> String {
    let solved: String = "WRGYOB".chars().flat_map(|colour| vec![colour; side * side]).collect();
    untwist_engine::apply(moves, Some(&solved), None).expect("these are moves").write()
}

/// Has the command apply some moves, which have to solve the cube.
#[track_caller]
pub fn assert_solves(stickers: &str, moves: &str) {
    let applied = Untwist::default().json(&["apply", moves, "--from", stickers], 0);
    assert_eq!(applied[0]["solved"], true, "{moves} on {stickers}");
}
