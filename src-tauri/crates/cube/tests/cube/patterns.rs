use untwist_cube::{Cube, CubieCube, Size, patterns};

use crate::scrambled;

/// Each face with its colours renamed `a`, `b`, `c` in the order in which they appear.
fn designs(size: Size, name: &str) -> Vec<String> {
    let pattern = patterns::of(size).into_iter().find(|it| it.title.to_string() == name).unwrap();
    let stickers = scrambled(&pattern.moves, size);
    let design = |face: &[u8]| {
        let mut colours = face.to_vec();
        colours.sort_by_key(|colour| face.iter().position(|other| other == colour));
        colours.dedup();
        let letter = |colour| b"abcdef"[colours.iter().position(|other| other == colour).unwrap()];
        String::from_utf8(face.iter().map(letter).collect()).unwrap()
    };
    stickers.colours().chunks(size.per_face()).map(design).collect()
}

#[test]
fn patterns_look_as_their_names_say() {
    let count = |size, name, wanted: &[&str]| {
        designs(size, name).iter().filter(|design| wanted.contains(&design.as_str())).count()
    };
    assert_eq!(count(Size::Three, "Checkerboard", &["ababababa"]), 6);
    assert_eq!(count(Size::Three, "Six spots", &["aaaabaaaa"]), 6);
    assert_eq!(count(Size::Three, "Crosses", &["ababbbaba"]), 6);
    let corners = ["aaaabbabb", "aaabbabba", "aabaabbbb", "abbabbaaa"];
    assert_eq!(count(Size::Three, "Cube in a cube", &corners), 6);
    assert_eq!(count(Size::Two, "Cube in a cube", &["aaab", "aaba", "abaa", "abbb"]), 6);
    assert_eq!(count(Size::Two, "Four columns", &["abab"]), 4);
    assert_eq!(count(Size::Two, "Four checkerboards", &["abba"]), 4);
    let superflip = scrambled(&patterns::of(Size::Three)[1].moves, Size::Three);
    let superflip = Cube::from_stickers(&superflip).unwrap();
    assert_eq!(*superflip.cubies(), CubieCube { flips: [1; 12], ..CubieCube::SOLVED });
}

#[test]
fn every_cube_has_patterns_that_differ() {
    for puzzle in untwist_cube::Puzzle::cubes() {
        let mut seen = vec![scrambled("", puzzle)];
        for pattern in patterns::of(puzzle) {
            let stickers = scrambled(&pattern.moves, puzzle);
            assert!(
                !stickers.is_solved() && !seen.contains(&stickers),
                "{puzzle} {}",
                pattern.title
            );
            seen.push(stickers);
        }
        assert!(seen.len() > 2, "{puzzle}");
    }
}
