//! Moves as solvers, timers, websites and chats write them.

use untwist_cube::as_face_turns;
use untwist_cube::notation::{self, NotationError};
use untwist_cube::{Entry, Size};

use crate::{read, scrambled};

#[track_caller]
fn assert_reads_as(text: &str, plain: &str) {
    assert_eq!(notation::parse(text, Size::Three), notation::parse(plain, Size::Three), "{text:?}");
    assert_eq!(read(text).stickers, scrambled(plain, Size::Three), "{text:?}");
}

/// The part of the text that the error points at, and the message.
fn refusal(text: &str) -> (String, String) {
    match notation::parse(text, Size::Three) {
        Err(NotationError::Invalid { span, message }) => {
            (text.chars().take(span.end).skip(span.start).collect(), message.to_string())
        }
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn what_surrounds_the_moves_changes_nothing() {
    for text in [
        "F1 D3 L2 B1 (4f)",
        "F D' L2 B (4f*)",
        "F D' L2 B (4 HTM, 5 QTM)",
        "F D' L2 B [4 moves]",
        "F D' L2 B  4 htm",
        "F D' L2 B (4)",
        "F D' (2f)\nL2 B (2f) // two phases",
        "- F D' L2 B",
        "* F D'\n* L2 B",
        "> – F D' L2 B",
        "(1) F D' L2 B",
        "Scramble 3: F D' L2 B",
        "F D' .  L2 B",
        ". F D' ... L2 | B",
        "F·D'·L2·B",
        "F /* see https://example.org\n(R) */ D'/**/L2 B",
        "F@0 D'@95 L2@1200 @1.5s B@1801",
        "[F D' L2 B]",
        "[F D'] [L2 B]",
        r#"["F", "D'", "L2", "B"]"#,
        "[\n  \"F\",\n  \"D\\u0027\",\n  \"L2\",\n  \"B\"\n]",
        r#"['F', "D'", 'L2', 'B']"#,
        r"['F','D\'','L2','B']",
        "[F, D', L2, B]",
        "8.03 F D' L2 B",
        "12. (1:04.20)   F D' L2 B   @2025-11-30 18:04:59 ",
        "3. 14.20+[so close]   F D' L2 B",
        "4. (DNF(8.03))   F D' L2 B",
        "5) 8,03=2.00+6.03 - F D' L2 B",
    ] {
        assert_reads_as(text, "F D' L2 B");
    }
}

#[test]
fn an_x_after_a_group_repeats_it_unless_it_is_written_as_rotations_are() {
    for (text, plain) in [
        ("B (F D)x3 B'", "B (F D)3 B'"),
        ("(F D) x5", "(F D)5"),
        ("(F D)X4", "(F D)4"),
        ("(F D)×2", "(F D)2"),
        ("(F D) * 2 L", "(F D)2 L"),
        ("(F D) x 2", "(F D)2"),
        ("(F D)'x3", "(F D)3'"),
        ("[F, D]x3", "[F, D]3"),
        ("3x(F D)", "(F D)3"),
        ("(F D) x2", "F D x2"),
        ("(F D)x L", "F D x L"),
        ("(F D)x2'", "F D x2"),
        ("(F D) x 2R", "F D x M'"),
        ("(F D)\nx3", "F D x'"),
        ("F D x3", "F D x'"),
        ("Uv F Lv2 Bv'", "y F x2 z"),
        ("(3f)", "z"),
        ("F (3f) D", "F z D"),
        ("[2f, 3f]", "Fw z Fw' z'"),
    ] {
        assert_reads_as(text, plain);
    }
    assert_eq!(notation::parse("(F D)x50001", Size::Two), Err(NotationError::TooManyMoves));
}

#[test]
fn text_with_two_readings_or_two_cubes_is_refused_with_its_cause() {
    for (text, place, cause) in [
        ("L (F D)x2", "x2", "write (F D)2 to repeat the group, or (F D) x2,"),
        ("F D L B (3f)", "(3f)", "length tag"),
        ("(F D) (3)", "3", "belongs to no move"),
        ("F [D']", "[D']", "two readings"),
        ("F D ×3", "×", "repeats nothing"),
        ("F /* D", "/", "never closed"),
        ("...", ".", "not a move"),
        ("1. 8.03 F D\n2. 9.10 L B", "9.10", "another solve"),
        ("1. 8.03 /* é */ F Q", "Q", "not a move"),
        (r#"["F", "Q"]"#, "Q", "not a move"),
        ("https://alg.cubing.net/?alg=F%E2%80%99%20Q_D", "Q", "not a move"),
        ("https://alg.cubing.net/?puzzle=4x4x4&alg=F", "4x4x4", "not for a 3x3"),
        ("https://alg.cubing.net/?puzzle=9x9x9&alg=F", "9x9x9", "doesn't know"),
        ("https://alpha.twizzle.net/edit/?alg=R&puzzle=clock", "clock", "puzzle"),
        ("https://alg.cubing.net/?puzzle=2x2x2&alg=F", "2x2x2", "for a 2x2"),
        ("https://example.org/", "https://example.org/", "no moves"),
        ("https://example.org/?alg=_", "https://example.org/?alg=_", "no moves"),
        ("alg.cubing.net/?alg=F\nD", "D", "one cube at a time"),
        ("alg.cubing.net/?type=alg&alg=F_Q", "Q", "not a move"),
        ("UB: [F, D]", "UB:", "two readings"),
        ("F: D, L, B", ",", "out of place"),
        ("F D L Solution: B'", "o", "not a move"),
        ("F D Q\nScramble: L'", "Q", "not a move"),
        ("Scramble: F\nCross: D Q", "Q", "not a move"),
        ("Time List:", "T", "not a move"),
    ] {
        let (found, message) = refusal(text);
        assert!(found == place && message.contains(cause), "{text:?}: {found:?}, {message}");
    }
}

#[test]
fn a_link_gives_its_setup_and_then_its_alg() {
    for text in [
        "https://alg.cubing.net/?alg=L2_B&setup=F_D-&title=R_U",
        "alg.cubing.net?setup=F_D-_%2F%2F_first&alg=L2_//_next%0AB#top",
        "<https://alg.cubing.net/?puzzle=3x3x3&amp;alg=F%5FD-_L2_B>",
        "[my solve](https://alpha.twizzle.net/edit/?setup-alg=F+D%27&alg=%28L%292%20B)",
        "- https://alpha.twizzle.net/edit/?alg=1-1Fw+D'+L2+B.",
        "https://alg.cubing.net/?alg=1%26%2345%3B1Fw_D-_L2_B // mine",
        "https://ÿ\u{2}é:port/?alg=F_D-_L2_B",
    ] {
        assert_eq!(read(text).stickers, scrambled("F D' L2 B", Size::Three), "{text}");
    }
    let pocket = Entry::read("https://alg.cubing.net/?puzzle=2x2x2&alg=F", None, Size::Three);
    assert_eq!(pocket.unwrap().stickers, scrambled("F", Size::Two));
    assert_reads_as("F // https://alg.cubing.net/?alg=D", "F");
}

#[test]
fn whatever_looks_like_an_apostrophe_is_a_prime() {
    // Hebrew, N'Ko, Canadian syllabics, Runic, Miao, Greek, Armenian and modifier letters.
    for prime in "יߴߵᑊᛌ𖽑𖽒´`՝ʾ˴｀".chars() {
        assert_reads_as(&format!("F{prime} (D L){prime} B2{prime}"), "F' L' D' B2");
    }
    assert_eq!(refusal("F″").0, "″");
}

#[test]
fn only_a_scramble_wholly_in_lower_case_is_offered_as_face_turns() {
    for (text, faces) in [
        ("r u r' u'", "R U R' U'"),
        ("(r u)9 x m2 [f] dw", "(R U)9 x M2 z Dw"),
        ("1. DNF(8.03) ｆ d2 // Full", "F D2"),
        ("https://alg.cubing.net/?alg=r_u-", "R U'"),
    ] {
        assert_reads_as(&as_face_turns(text, crate::three()).unwrap(), faces);
        assert_ne!(read(text), read(faces));
    }
    for text in ["", "r U", "r M", "x y m", "[r]", "rw uw", "r q", "uuuurrrrffffddddllllbbbb"] {
        assert_eq!(as_face_turns(text, crate::three()), None, "{text}");
    }
}

#[test]
fn a_link_that_ends_at_its_setup_gives_the_case_that_its_alg_solves() {
    for (text, plain) in [
        ("https://alg.cubing.net/?type=alg&alg=F_D-_L2", "L2 D F'"),
        (
            "alg.cubing.net/?alg=F_D-_//_one%0AL2&setup=x2&type=reconstruction-end-with-setup",
            "x2 L2 D F'",
        ),
        (
            "https://alpha.twizzle.net/edit/?setup-anchor=end&alg=%5BF%2C+D%5D&setup-alg=B",
            "B D F D' F'",
        ),
        ("https://alpha.twizzle.net/edit/?setup-anchor=start&alg=F+D", "F D"),
        ("https://alg.cubing.net/?type=reconstruction&alg=F_D", "F D"),
    ] {
        assert_reads_as(text, plain);
    }
}

#[test]
fn commutators_are_read_as_blindfold_sheets_write_them() {
    for (text, plain) in [
        ("B2 L:[F D F',U]", "[B2 L: [F D F', U]]"),
        ("L' : F D F', U", "[L': [F D F', U]]"),
        ("[L: F D F', U]", "[L: [F D F', U]]"),
        ("UD': [F, L]", "[U D': [F, L]]"),
        ("Rw: (M' U)2", "[Rw: (M' U)2]"),
        ("x y // hold\nL: [F, D] // AB\nB: [U, M']\nF", "x y [L: [F, D]] [B: [U, M']] F"),
        ("AB: L: [F, D]", "[L: [F, D]]"),
    ] {
        assert_reads_as(text, plain);
    }
}

#[test]
fn the_title_labels_and_notes_of_a_reconstruction_turn_nothing() {
    for text in [
        "Scramble: F D'\nSolution: L2 B",
        "Scramble:\r\nF D'\r\n\r\nSolve:\r\nL2 B",
        "Scramble\nF D'\nSolution\nL2 B",
        "**Mezcla:** F D'\n**Solución:** L2 B",
        "Best of the week (7.71)\nSolver: Red\nScramble: F\nEO: D' // two\nFB: L2\nFR: B\nOLL: skip\nTime: 7.71s",
        "Cross: F\nF2L 1: D'\n2nd pair: L2\nU perm: B",
    ] {
        assert_reads_as(text, "F D' L2 B");
    }
    assert_reads_as("A slow one\nScramble: F D\nFirst layer: L\nF2L: [B, U]", "F D L [B, U]");
    assert_reads_as("A slow one\nScramble: F D\nFirst layer: L", "F D L");
}
