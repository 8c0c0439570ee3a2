use untwist_cube::{Colour, Entry, InputError, ReadAs, Size};

use crate::{SCRAMBLE, cube_in, read, scrambled};

fn in_symbols(symbols: &str, size: Size) -> String {
    let symbols: Vec<char> = symbols.chars().collect();
    scrambled(SCRAMBLE, size).colours().iter().map(|&colour| symbols[usize::from(colour)]).collect()
}

#[test]
fn any_six_symbols_give_the_same_cube_and_are_kept() {
    for size in Size::ALL {
        let expected = cube_in(&in_symbols("URFDLB", size));
        for symbols in [
            "WRGYOB",
            "wrgyob",
            "012345",
            "BLUDFR",
            "WRGY0B",
            "ghijkl",
            "⬜🟥🟩🟨🟧🟦",
            "бкзжос",
            "לאיצכח",
        ] {
            let text = in_symbols(symbols, size);
            assert_eq!(cube_in(&text), expected, "{symbols}");
            assert_eq!(read(&text).write(), text);
        }
    }
}

#[test]
fn case_and_separators_do_not_matter() {
    let clean = in_symbols("WRGYOB", Size::Three);
    let faces: Vec<&str> = (0..6).map(|face| &clean[face * 9..][..9]).collect();
    let mixed_case = clean[..20].to_lowercase() + &clean[20..];
    let decorated =
        ["\u{FEFF}{}\r\n", "“{}”", "'{}'", "1. {} // mine"].map(|form| form.replace("{}", &clean));
    let separated =
        [" ", ", ", "\r\n", "\u{A0}", "\t", "/", ";"].map(|separator| faces.join(separator));
    for text in decorated.into_iter().chain(separated).chain([mixed_case]) {
        assert_eq!(cube_in(&text), cube_in(&clean), "{text:?}");
    }
}

#[test]
fn the_text_says_whether_it_is_stickers_or_a_scramble() {
    let seventeen = "R U F D L B R U F D L B R U F D L";
    for scramble in [
        "",
        seventeen,
        &format!("{seventeen} B'"),
        &format!("{seventeen} Bi"),
        &format!("{seventeen} B2"),
        &format!("({seventeen} B)"),
    ] {
        assert_eq!(read(scramble).stickers, scrambled(scramble, Size::Three), "{scramble}");
    }
    let eighteen = format!("{seventeen} B");
    let as_guessed = Entry::read(&eighteen, None, Size::Three);
    assert_eq!(as_guessed, Err(InputError::UnmarkedMoves(18)));
    let as_scramble = Entry::read(&eighteen, Some(ReadAs::Scramble), Size::Two);
    assert_eq!(as_scramble.unwrap().stickers, scrambled(&eighteen, Size::Two));
    let as_stickers = Entry::read("RU", Some(ReadAs::Stickers), Size::Three);
    assert_eq!(as_stickers, Err(InputError::StickerCount { found: 2, puzzle: None }));
}

#[test]
fn symbols_are_drawn_in_the_colours_that_they_suggest() {
    let first_sticker_of_each_face = |symbols: &str| {
        let entry = read(&symbols.chars().flat_map(|symbol| [symbol; 4]).collect::<String>());
        [0, 4, 8, 12, 16, 20].map(|at| entry.palette.real_colours(&entry.stickers)[at].unwrap())
    };
    use Colour::*;
    assert_eq!(first_sticker_of_each_face("yrbwog"), [Yellow, Red, Blue, White, Orange, Green]);
    assert_eq!(first_sticker_of_each_face("DRBULF"), [Yellow, Red, Blue, White, Orange, Green]);
    assert_eq!(first_sticker_of_each_face("YRBWPG"), [Yellow, Red, Blue, White, Orange, Green]);
    assert_eq!(first_sticker_of_each_face("654321"), Colour::ALL);
}

#[test]
fn the_marks_of_bullets_and_comments_can_still_be_symbols() {
    for symbols in ["-*+>.=", "*-+>.=", ">*+-.=", "+*->.=", ".*->+=", "=*->+."] {
        let spaced: String =
            in_symbols(symbols, Size::Three).chars().flat_map(|s| [s, ' ']).collect();
        assert_eq!(cube_in(&spaced), cube_in(SCRAMBLE), "{symbols}");
    }
}

#[test]
fn a_message_names_what_the_writer_did() {
    let message = |text: &str| match Entry::read(text, None, Size::Three) {
        Ok(entry) => entry.check().unwrap_err().to_string(),
        Err(error) => error.to_string(),
    };
    let clean = in_symbols("WRGYOB", Size::Three);
    let divided = |count: usize, divider: &str| {
        let faces = clean.as_bytes()[..count].chunks(9).map(|face| str::from_utf8(face).unwrap());
        faces.collect::<Vec<_>>().join(divider)
    };
    let face_letters = in_symbols("URFDLB", Size::Three);
    let spaced: String = face_letters[1..].chars().flat_map(|letter| [letter, ' ']).collect();
    for (text, cause) in [
        (divided(53, "/"), "There are 53 stickers"),
        (divided(52, " | "), "There are 52 stickers"),
        (divided(49, "/"), "There are 49 stickers"),
        (format!("[{}]", divided(53, "][")), "There are 53 stickers"),
        (format!("{:?}", Vec::from_iter(face_letters[1..].chars())), "There are 53 stickers"),
        (spaced, "There are 53 stickers"),
        (clean[1..].replace('O', "0"), "There are 53 stickers"),
        (clean.replacen('O', "0", 1), "1 “0” (a zero, not the letter O)"),
        (clean.replacen('B', "В", 1), "1 “В” (not the letter B)"),
        (clean.replacen('G', "6", 1), "8 green"),
        ("WWGRRBOOY".into(), "There are 9 stickers"),
        ("w g o b".into(), "There are 4 stickers"),
        ("🟩🟩🟥\n🟦🟩🟥\n⬜🟨🟧".into(), "There are 9 stickers"),
        ("red blue red red".into(), "There are 4 stickers"),
        ("R U F D L B ".repeat(3), "If they are moves"),
        ("R U F D L B ".repeat(4), "If they are moves"),
        ("R U R U F D ".repeat(5), "If they are moves"),
        ("the quick brown fox jumps over a lazy dog".into(), "neither moves nor stickers"),
        ("R U W".into(), "“W” at character 5 is not a move"),
        ("Rw Bw Rw0".into(), "no amount of turning"),
    ] {
        assert!(message(&text).contains(cause), "{text}: {}", message(&text));
    }
}
