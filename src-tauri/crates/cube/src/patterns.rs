//! Well-known cubes that are nice to look at.

use untwist_words::{Message, message};

use crate::Size;

/// A pattern, and how to make it.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// What cubers call it.
    pub title: Message,
    /// The moves that make it from solved.
    pub moves: &'static str,
}

const POCKET: [(&str, &str); 3] = [
    ("pattern-four-columns", "R2 F2 R2"),
    ("pattern-four-checkerboards", "U2 R2 F2 R2"),
    ("pattern-cube-in-a-cube", "R F U' R2 U F' R U F2 R2"),
];

const STANDARD: [(&str, &str); 8] = [
    ("pattern-checkerboard", "R2 L2 U2 D2 F2 B2"),
    ("pattern-superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"),
    ("pattern-cube-in-a-cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
    ("pattern-nested-cubes", "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"),
    ("pattern-six-spots", "U D' R L' F B' U D'"),
    ("pattern-crosses", "R2 L' D F2 R' D' R' L U' D R D B2 R' U D2"),
    ("pattern-anaconda", "L U B' U' R L' B R' F B' D R D' F'"),
    ("pattern-stripes", "F U F R L2 B D' R D2 L D' B R2 L F U F"),
];

/// The patterns for one size of cube.
pub fn of(size: Size) -> Vec<Pattern> {
    let named = |&(key, moves): &_| Pattern { title: message!(key), moves };
    [&POCKET[..], &STANDARD][size as usize].iter().map(named).collect()
}
