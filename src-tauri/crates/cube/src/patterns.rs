//! Well-known cubes that are nice to look at.

use crate::Size;

/// A pattern, and how to make it.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// What cubers call it.
    pub name: &'static str,
    /// The moves that make it from solved.
    pub moves: &'static str,
}

const fn pattern(name: &'static str, moves: &'static str) -> Pattern {
    Pattern { name, moves }
}

const POCKET: [Pattern; 3] = [
    pattern("Four columns", "R2 F2 R2"),
    pattern("Four checkerboards", "U2 R2 F2 R2"),
    pattern("Cube in a cube", "R F U' R2 U F' R U F2 R2"),
];

const STANDARD: [Pattern; 8] = [
    pattern("Checkerboard", "R2 L2 U2 D2 F2 B2"),
    pattern("Superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"),
    pattern("Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
    pattern("Three nested cubes", "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"),
    pattern("Six spots", "U D' R L' F B' U D'"),
    pattern("Crosses", "R2 L' D F2 R' D' R' L U' D R D B2 R' U D2"),
    pattern("Anaconda", "L U B' U' R L' B R' F B' D R D' F'"),
    pattern("Stripes", "F U F R L2 B D' R D2 L D' B R2 L F U F"),
];

/// The patterns for one size of cube.
pub fn of(size: Size) -> &'static [Pattern] {
    match size {
        Size::Two => &POCKET,
        Size::Three => &STANDARD,
    }
}
