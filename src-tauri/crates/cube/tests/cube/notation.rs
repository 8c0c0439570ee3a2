use proptest::prelude::*;
use untwist_cube::notation::{self, NotationError};
use untwist_cube::{Entry, Size, Stickers};

use crate::{any_moves, scrambled, seeded};

fn plain(text: &str, size: Size) -> String {
    notation::write(
        &notation::parse(text, size).unwrap_or_else(|error| panic!("{text:?}: {error}")),
    )
}

#[test]
fn every_form_of_the_notation_is_read() {
    for (text, expected) in [
        ("", ""),
        ("R R' R2 R2' R3 R3' R4 R5 R'2", "R R' R2 R2 R' R R R2"),
        ("Rw r Lw2 l' uw", "Rw Rw Lw2 Lw' Uw"),
        ("M E2 S' m", "M E2 S' M"),
        ("x y2 z' X Y Z", "x y2 z' x y z"),
        ("[r] [u2] [f'] [l] [d]' [ b ]2", "x y2 z' x' y z' z'"),
        ("(R U)3", "R U R U R U"),
        ("(R U)'", "U' R'"),
        ("(R U2)2'", "U2 R' U2 R'"),
        ("((R)2 U)2", "R R U R R U"),
        ("[R, U]", "R U R' U'"),
        ("[R: U]", "R U R'"),
        ("[r, u]", "Rw Uw Rw' Uw'"),
        ("[F: [R U, D]]'", "F D R U D' U' R' F'"),
        ("R // it's (a) 2' comment\nU//another", "R U"),
        ("R2U", "R2 U"),
        ("RUR'U'", "R U R' U'"),
        ("Ri U2i Rwi", "R' U2 Rw'"),
        ("1R 2R 3R 2Rw 3Rw 3r 2-3Rw 1-2r'", "R M' L' Rw x x Lw' Rw'"),
        ("12. R U", "R U"),
        ("12) R U", "R U"),
        ("1. R\n2. U\n3) (F\n2R)", "R U F M'"),
    ] {
        assert_eq!(plain(text, Size::Three), expected, "{text:?}");
    }
}

#[test]
fn text_from_documents_reads_as_clean_text_does() {
    for prime in "’‘′`´ʼʹ＇‵‛".chars() {
        assert_eq!(plain(&format!("R{prime} U2 F{prime}"), Size::Three), "R' U2 F'", "{prime}");
    }
    for text in [
        "\u{FEFF}R' U2 F'\r\n",
        "R'\u{A0}U2\u{2009}F'\u{3000}",
        "R\u{200B}'\tU\u{AD}2\rF'",
        "“R’ U2 F’”",
        "\"R' U2 F'\"",
        "‘R’ U2 F’’",
        "`R' U2 F'`",
        "3. “R’ U2 F’” // mine",
        "• R' U² F'.",
        "Ｒ＇　Ｕ２　Ｆ＇",
        "R', U2, F'",
        "\"R' U2 F'\",,",
    ] {
        assert_eq!(plain(text, Size::Three), "R' U2 F'", "{text:?}");
    }
}

#[test]
fn a_2x2_has_no_slices_and_turns_whole_for_wide_moves() {
    assert_eq!(plain("Rw u' Bw2 2R", Size::Two), "x y' z2 L'");
    for text in ["M", "E", "S'", "3R", "3Rw", "2-3Rw"] {
        let error = notation::parse(text, Size::Two).unwrap_err();
        assert!(error.to_string().contains("2x2"), "{text}: {error}");
    }
}

#[test]
fn nonsense_is_refused_at_its_place() {
    for (text, expected) in [
        ("R 2' U", 2..4),
        ("2'", 0..2),
        ("R U 2", 4..5),
        ("R 4L", 2..4),
        ("4Rw2", 0..4),
        ("0R", 0..2),
        ("3-2Rw", 0..5),
        ("2M", 0..2),
        ("2x", 0..2),
        ("R0", 1..2),
        ("R''", 2..3),
        ("R2'2", 3..4),
        ("R '", 2..3),
        ("'R U'", 0..1),
        ("Mw", 1..2),
        ("R Q", 2..3),
        ("R’ é U", 3..4),
        ("\u{FEFF}12. R 😀", 7..8),
        ("R (U", 2..3),
        ("R U)", 3..4),
        ("(R U]", 4..5),
        ("[]", 0..2),
        ("[R]", 0..3),
        ("[R, U", 0..1),
        ("[R, U, F]", 5..6),
        ("[, U]", 1..2),
        ("[R: ]", 2..3),
        ("R U, D", 3..4),
        ("R: U", 1..2),
        ("R / U", 2..3),
        ("R 1. U", 2..3),
    ] {
        match notation::parse(text, Size::Three) {
            Err(NotationError::Invalid { span, .. }) => assert_eq!(span, expected, "{text:?}"),
            other => panic!("{text:?} gave {other:?}"),
        }
    }
}

#[test]
fn limits_hold_exactly() {
    let count = |text: &str| notation::parse(text, Size::Three).map(|moves| moves.len());
    let nested = |depth| "(".repeat(depth) + "R" + &")".repeat(depth);
    assert_eq!(count(&nested(notation::MAX_NESTING)), Ok(1));
    assert_eq!(count(&nested(notation::MAX_NESTING + 1)), Err(NotationError::TooDeep));
    assert_eq!(count(&"[".repeat(100_000)), Err(NotationError::TooDeep));
    assert_eq!(count(&"R".repeat(notation::MAX_CHARACTERS)), Ok(100_000));
    assert_eq!(count(&"R".repeat(notation::MAX_CHARACTERS + 1)), Err(NotationError::TooLong));
    assert_eq!(count("(R U)50000"), Ok(notation::MAX_MOVES));
    let doubling = "[".repeat(40) + "R" + &", U]".repeat(40);
    for text in
        ["(R U)50000 F", "(R U)999999999", "R99999999999999999999999", "((R)999)999", &doubling]
    {
        assert_eq!(count(text), Err(NotationError::TooManyMoves), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn written_moves_read_back_the_same(text in "([URFDLBurfdlbxyzMES][23]?'? ?){0,25}") {
        let moves = notation::parse(&text, Size::Three).unwrap();
        let written = notation::write(&moves);
        prop_assert_eq!(&notation::parse(&written, Size::Three).unwrap(), &moves);
        prop_assert_eq!(notation::parse(&written.replace(' ', ""), Size::Three).unwrap(), moves);
    }

    #[test]
    fn a_group_and_its_inverse_cancel(moves in any_moves()) {
        for size in Size::ALL {
            prop_assert_eq!(scrambled(&format!("{moves} ({moves})'"), size), Stickers::solved(size));
        }
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_span_inside_it(
        texts in prop::collection::vec(
            prop::string::string_regex("[RrwMxi0-4'’ ,:.()\\[\\]/\n\"é\u{200B}-]{0,12}|\\PC{0,30}").unwrap(),
            100,
        ),
    ) {
        for text in texts {
            if let Err(NotationError::Invalid { span, .. }) = notation::parse(&text, Size::Three) {
                prop_assert!(!span.is_empty() && span.end <= text.chars().count(), "{text:?}: {span:?}");
            }
            if let Ok(entry) = Entry::read(&text, None, Size::Two) {
                prop_assert_eq!(entry.write().chars().count(), 24);
            }
        }
    }
}
