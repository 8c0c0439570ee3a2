//! Well-known cubes that are nice to look at.

use untwist_words::{Message, message};

use crate::Puzzle;

/// A pattern, and how to make it.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// What cubers call it.
    pub title: Message,
    /// The moves that make it from solved.
    pub moves: String,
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

/// The patterns for a puzzle.
pub fn of(puzzle: impl Into<Puzzle>) -> Vec<Pattern> {
    let named = |&(key, moves): &(_, &str)| Pattern { title: message!(key), moves: moves.into() };
    match puzzle.into().cube_side() {
        None => Vec::new(),
        Some(2) => POCKET.iter().map(named).collect(),
        Some(3) => STANDARD.iter().map(named).collect(),
        Some(side) => of_large_cube(side),
    }
}

/// Some of the 3x3's, made again at each depth or with blocks of layers.
fn of_large_cube(side: usize) -> Vec<Pattern> {
    let at_depths = |key: &'static str, moves: &str, depths: &[usize]| {
        let widened = |&depth: &usize| {
            moves.split(' ').map(move |step| match (depth, step.split_at(1)) {
                (1, _) => step.into(),
                (2, (face, amount)) => format!("{face}w{amount}"),
                (_, (face, amount)) => format!("{depth}{face}w{amount}"),
            })
        };
        Pattern {
            title: message!(key),
            moves: Vec::from_iter(depths.iter().flat_map(widened)).join(" "),
        }
    };
    let [checkerboard, _, in_a_cube, _, spots, ..] = STANDARD;
    let depths = Vec::from_iter(1..=side / 2);
    let checkered = (side % 2 == 1).then(|| {
        let axes =
            ["R2 L2", "U2 D2", "F2 B2"].map(|axis| at_depths(checkerboard.0, axis, &depths).moves);
        Pattern { title: message!(checkerboard.0), moves: axes.join(" ") }
    });
    let others = [
        at_depths(in_a_cube.0, in_a_cube.1, &[(side - 1) / 2]),
        at_depths("pattern-cubes-in-cubes", in_a_cube.1, &depths),
        at_depths(spots.0, spots.1, &[1]),
    ];
    checkered.into_iter().chain(others).collect()
}
