//! Learnt algorithms: the beginner's eight, and one in common use for each case of F2L, OLL and PLL.

use std::sync::LazyLock;

use untwist_cube::words::{Message, message};
use untwist_cube::{Move, Size, Stickers, notation};

/// In the order of the cases' usual numbers, from 1.
const OLL: [&str; 57] = [
    "R U2 R2 F R F' U2 R' F R F'",
    "F R U R' U' F' f R U R' U' f'",
    "f R U R' U' f' U' F R U R' U' F'",
    "f R U R' U' f' U F R U R' U' F'",
    "r' U2 R U R' U r",
    "r U2 R' U' R U' r'",
    "r U R' U R U2 r'",
    "r' U' R U' R' U2 r",
    "R U R' U' R' F R2 U R' U' F'",
    "R U R' U R' F R F' R U2 R'",
    "r U R' U R' F R F' R U2 r'",
    "F R U R' U' F' U F R U R' U' F'",
    "F U R U' R2 F' R U R U' R'",
    "R' F R U R' F' R F U' F'",
    "r' U' r R' U' R U r' U r",
    "r U r' R U R' U' r U' r'",
    "R U R' U R' F R F' U2 R' F R F'",
    "r U R' U R U2 r2 U' R U' R' U2 r",
    "M U R U R' U' M' R' F R F'",
    "r U R' U' M2 U R U' R' U' M'",
    "R U2 R' U' R U R' U' R U' R'",
    "R U2 R2 U' R2 U' R2 U2 R",
    "R2 D' R U2 R' D R U2 R",
    "r U R' U' r' F R F'",
    "F' r U R' U' r' F R",
    "R U2 R' U' R U' R'",
    "R U R' U R U2 R'",
    "r U R' U' M U R U' R'",
    "R U R' U' R U' R' F' U' F R U R'",
    "F R' F R2 U' R' U' R U R' F2",
    "R' U' F U R U' R' F' R",
    "L U F' U' L' U L F L'",
    "R U R' U' R' F R F'",
    "R U R2 U' R' F R U R U' F'",
    "R U2 R2 F R F' R U2 R'",
    "L' U' L U' L' U L U L F' L' F",
    "F R' F' R U R U' R'",
    "R U R' U R U' R' U' R' F R F'",
    "L F' L' U' L U F U' L'",
    "R' F R U R' U' F' U R",
    "R U R' U R U2 R' F R U R' U' F'",
    "R' U' R U' R' U2 R F R U R' U' F'",
    "F' U' L' U L F",
    "F U R U' R' F'",
    "F R U R' U' F'",
    "R' U' R' F R F' U R",
    "F' L' U' L U L' U' L U F",
    "F R U R' U' R U R' U' F'",
    "r U' r2 U r2 U r2 U' r",
    "r' U r2 U' r2 U' r2 U r'",
    "F U R U' R' U R U' R' F'",
    "R U R' U R U' B U' B' R'",
    "r' U' R U' R' U R U' R' U2 r",
    "r U R' U R U' R' U R U2 r'",
    "R U2 R2 U' R U' R' U2 F R F'",
    "r' U' r U' R' U R U' R' U R r' U r",
    "R U R' U' M' U R U' r'",
];

const PLL: [(&str, &str); 21] = [
    ("Aa", "x R' U R' D2 R U' R' D2 R2 x'"),
    ("Ab", "x R2 D2 R U R' D2 R U' R x'"),
    ("E", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"),
    ("F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
    ("Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'"),
    ("Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"),
    ("Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D"),
    ("Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'"),
    ("H", "M2 U M2 U2 M2 U M2"),
    ("Ja", "R' U L' U2 R U' R' U2 R L"),
    ("Jb", "R U R' F' R U R' U' R' F R2 U' R'"),
    ("Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"),
    ("Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"),
    ("Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'"),
    ("Rb", "R' U2 R U2 R' F R U R' U' R' F' R2"),
    ("T", "R U R' U' R' F R2 U' R' U' R U R' F'"),
    ("Ua", "R U' R U R U R U' R' U' R2"),
    ("Ub", "R2 U R U R' U' R' U' R' U R'"),
    ("V", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"),
    ("Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
    ("Z", "M' U M2 U M2 U M' U2 M2"),
];

/// For the slot at the front on the right, in the order of the cases' usual numbers.
const F2L: [&str; 41] = [
    "U R U' R'",
    "F R' F' R",
    "F' U' F",
    "R U R'",
    "U' R U R' U2 R U' R'",
    "U F' U' F U2 F' U F",
    "U' R U2 R' U2 R U' R'",
    "U F' U2 F U2 F' U F",
    "U' R U' R' U F' U' F",
    "U' R U R' U R U R'",
    "U' R U2 R' U F' U' F",
    "R U' R' U R U' R' U2 R U' R'",
    "U F' U F U' F' U' F",
    "U' R U' R' U R U R'",
    "R U R' U2 R U' R' U R U' R'",
    "R U' R' U2 F' U' F",
    "R U2 R' U' R U R'",
    "F' U2 F U F' U' F",
    "U R U2 R' U R U' R'",
    "U' F' U2 F U' F' U F",
    "U2 R U R' U R U' R'",
    "U2 F' U' F U' F' U F",
    "U R U' R' U' R U' R' U R U' R'",
    "F U R U' R' F' R U' R'",
    "U' R' F R F' R U R'",
    "U R U' R' F R' F' R",
    "R U' R' U R U' R'",
    "R U R' U' F R' F' R",
    "R' F R F' U R U' R'",
    "R U R' U' R U R'",
    "U' R' F R F' R U' R'",
    "U R U' R' U R U' R' U R U' R'",
    "U' R U' R' U2 R U' R'",
    "U R U R' U2 R U R'",
    "U' R U R' U F' U' F",
    "U F' U' F U' R U R'",
    "R2 U2 F R2 F' U2 R' U R'",
    "R U' R' U' R U R' U2 R U' R'",
    "R U' R' U R U2 R' U R U' R'",
    "r U' r' U2 r U r' R U R'",
    "R U' R' r U' r' U2 r U r'",
];

/// What speedcubers call the shape on top, and the cases that have it.
const OLL_SHAPES: [(&str, &[usize]); 21] = [
    ("dot", &[1, 2, 3, 4, 17, 18, 19, 20]),
    ("square", &[5, 6]),
    ("small_lightning", &[7, 8, 11, 12]),
    ("fish", &[9, 10, 35, 37]),
    ("knight", &[13, 14, 15, 16]),
    ("h", &[21]),
    ("pi", &[22]),
    ("headlights", &[23]),
    ("chameleon", &[24]),
    ("bowtie", &[25]),
    ("antisune", &[26]),
    ("sune", &[27]),
    ("corners", &[28, 57]),
    ("awkward", &[29, 30, 41, 42]),
    ("p", &[31, 32, 43, 44]),
    ("t", &[33, 45]),
    ("c", &[34, 46]),
    ("w", &[36, 38]),
    ("big_lightning", &[39, 40]),
    ("l", &[47, 48, 49, 50, 53, 54]),
    ("line", &[51, 52, 55, 56]),
];

#[derive(Clone)]
pub(crate) struct Algorithm {
    /// A name for programs, such as `sune`, `oll27` or `pllT`.
    pub code: String,
    pub name: Message,
    pub moves: Vec<Move>,
    /// For each position on a 3x3, the position whose sticker it brings there.
    pub sources: Stickers,
    pub chunks: Vec<Chunk>,
}

/// A few moves of an algorithm that are remembered together.
#[derive(Clone, Debug)]
pub struct Chunk {
    /// What it is remembered by.
    pub name: Message,
    /// Its moves.
    pub moves: Vec<Move>,
}

pub(crate) struct Beginner {
    pub right_insert: Algorithm,
    pub left_insert: Algorithm,
    pub cross_maker: Algorithm,
    pub sune: Algorithm,
    pub antisune: Algorithm,
    pub corner_swap: Algorithm,
    pub edges_right: Algorithm,
    pub edges_left: Algorithm,
}

pub(crate) static BEGINNER: LazyLock<Beginner> = LazyLock::new(|| {
    let named = Algorithm::in_chunks;
    let (flip, roll, hop) = (("flip", "B2"), ("roll", "R2"), ("hop", "R U'"));
    Beginner {
        right_insert: named("right_insert", &[("fetch", "U R U' R'"), ("both_home", "U' F' U F")]),
        left_insert: named("left_insert", &[("fetch", "U' L' U L"), ("both_home", "U F U' F'")]),
        cross_maker: named(
            "cross_maker",
            &[("open", "F"), ("shuffle", "R U R' U'"), ("close", "F'")],
        ),
        sune: named("sune", &[("out", "R U R'"), ("walk", "U"), ("far_home", "R U2 R'")]),
        antisune: named("antisune", &[("far_out", "R U2 R'"), ("walk", "U'"), ("home", "R U' R'")]),
        corner_swap: named(
            "corner_swap",
            &[("come", "R' F R'"), flip, ("go", "R F' R'"), flip, roll],
        ),
        edges_right: named(
            "edges_right",
            &[hop, ("climb", "R U R U"), hop, ("drop", "R' U'"), roll],
        ),
        edges_left: named(
            "edges_left",
            &[roll, ("swing", "U R U"), ("descend", "R' U' R' U'"), ("land", "R' U R'")],
        ),
    }
});

pub(crate) static OLLS: LazyLock<Vec<Algorithm>> = LazyLock::new(|| {
    let numbered = |(number, text): (usize, &str)| {
        let shape = OLL_SHAPES.iter().find(|(_, numbers)| numbers.contains(&number));
        let shape = message!("lesson-shape", shape = shape.map_or("", |&(shape, _)| shape));
        Algorithm::new(
            format!("oll{number}"),
            message!("lesson-oll-case", number, shape),
            moves(text),
        )
    };
    (1..).zip(OLL).map(numbered).collect()
});

pub(crate) static PLLS: LazyLock<[Algorithm; 21]> = LazyLock::new(|| {
    PLL.map(|(letters, text)| {
        Algorithm::new(format!("pll{letters}"), message!("lesson-pll-case", letters), moves(text))
    })
});

pub(crate) static F2LS: LazyLock<Vec<Algorithm>> = LazyLock::new(|| {
    let numbered = |(number, text): (usize, &str)| {
        Algorithm::new(format!("f2l{number}"), message!("lesson-f2l-case", number), moves(text))
    };
    (1..).zip(F2L).map(numbered).collect()
});

impl Beginner {
    pub fn named(&self, code: &str) -> Option<&Algorithm> {
        let Beginner { right_insert, left_insert, cross_maker, sune, antisune, .. } = self;
        let permutations = [&self.corner_swap, &self.edges_right, &self.edges_left];
        let all = [right_insert, left_insert, cross_maker, sune, antisune].into_iter();
        all.chain(permutations).find(|algorithm| algorithm.code == code)
    }
}

impl Algorithm {
    pub fn new(code: String, name: Message, moves: Vec<Move>) -> Algorithm {
        Algorithm {
            code,
            name,
            sources: Stickers::from_fn(Size::Three, |at| at as u8).after(&moves),
            moves,
            chunks: Vec::new(),
        }
    }

    /// A beginner's, from the name and the moves of each chunk.
    fn in_chunks(name: &str, chunks: &[(&str, &str)]) -> Algorithm {
        let text = Vec::from_iter(chunks.iter().map(|chunk| chunk.1)).join(" ");
        let chunk = |&(name, text): &(&str, &str)| Chunk {
            name: message!("lesson-chunk", name),
            moves: moves(text),
        };
        let whole = Algorithm::new(name.into(), message!("lesson-algorithm", name), moves(&text));
        Algorithm { chunks: chunks.iter().map(chunk).collect(), ..whole }
    }
}

/// Moves that are written in this crate.
pub(crate) fn moves(text: &str) -> Vec<Move> {
    notation::parse(text, Size::Three).expect("the tests make each of these")
}

/// The moves that take some back.
pub(crate) fn undone(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|step| step.inverse()).collect()
}
