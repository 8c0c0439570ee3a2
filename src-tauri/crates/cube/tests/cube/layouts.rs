//! Stickers as nets, as words, as arrays, under labels and as pieces.

use proptest::prelude::*;
use untwist_cube::{Cube, Entry, Face, FaultKind, InputError, ReadAs, Size, grid};

use crate::{SCRAMBLE, any_cube, cube_in, read, scrambled, seeded};
use Face::{B, D, F, L, R, U};

const LETTERS: [&str; 6] = ["U", "R", "F", "D", "L", "B"];
const WORDS: [&str; 6] = ["white", "Red", "GREEN", "yellow", "orange", "blue"];
const EMOJI: [&str; 6] = ["⬜\u{FE0F}", "🟥", "🟩", "🟨", "🟧", "🟦"];

fn cells<'a>(cube: &Cube, symbols: [&'a str; 6]) -> Vec<&'a str> {
    cube.stickers().colours().iter().map(|&colour| symbols[usize::from(colour)]).collect()
}

/// A net with this band, whose empty places hold a filler.
fn net(cube: &Cube, symbols: [&str; 6], gap: &str, filler: &str, band: [Face; 4]) -> String {
    let (cells, side) = (cells(cube, symbols), cube.size().side());
    let row = |face: Face, row: usize| {
        cells[grid::stickers_of(cube.size(), face)][row * side..][..side].join(gap)
    };
    let margin =
        [filler, gap].concat().repeat(side * band.iter().position(|&own| own == F).unwrap());
    let cap = |face| (0..side).map(|at| margin.clone() + &row(face, at)).collect::<Vec<_>>();
    let middle = (0..side).map(|at| band.map(|face| row(face, at)).join(gap)).collect();
    [cap(U), middle, cap(D)].concat().join("\n")
}

fn usual_net(cube: &Cube) -> String {
    net(cube, LETTERS, " ", " ", [L, F, R, B])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn every_layout_gives_its_cube(cube in any_cube()) {
        let usual = [L, F, R, B];
        let by_face = |symbols, face| {
            cells(&cube, symbols)[grid::stickers_of(cube.size(), face)].join(" ")
        };
        for text in [
            usual_net(&cube),
            usual_net(&cube).replace('\n', "\r\n\r\n"),
            usual_net(&cube).replace('U', "[U]").to_lowercase(),
            format!("My cube\n+---+---+\n{}\n+---+---+\n{}", usual_net(&cube), cube.facelets()),
            net(&cube, LETTERS, "", "", usual),
            net(&cube, LETTERS, " ", "-", usual),
            net(&cube, LETTERS, " ", " ", [F, R, B, L]),
            net(&cube, ["1", "2", "3", "4", "5", "6"], "\t", "", usual),
            net(&cube, ["W", "R", "G", "Y", "O", "B"], " | ", ".", usual),
            net(&cube, EMOJI, "", "⬛", usual),
            net(&cube, EMOJI, "", "⬜", usual),
            net(&cube, WORDS, ",", "", usual),
            cells(&cube, WORDS).join(", "),
            cells(&cube, ["weiß", "rot", "grün", "gelb", "orange", "blau"]).join("\n"),
            format!("{:?}", cells(&cube, WORDS)),
            format!("{:?}", cells(&cube, LETTERS)),
            format!("- {}", cube.facelets()),
            Face::ALL.map(|face| format!("[{}]", by_face(LETTERS, face))).join(" "),
            [F, B, L, R, U, D].map(|face| format!("{face:?}: {}", by_face(LETTERS, face))).join(" "),
            [D, U, L, F, R, B].map(|face| format!("{} = {}", face.name(), by_face(WORDS, face))).join("\n"),
        ] {
            for read_as in [None, Some(ReadAs::Stickers)] {
                let read = Entry::read(&text, read_as, Size::Three).map(|entry| Cube::from_stickers(&entry.stickers));
                prop_assert_eq!(read, Ok(Some(cube)), "{}", text);
            }
        }
    }
}

#[test]
fn the_marks_of_pauses_may_be_stickers_beside_the_letters_of_moves() {
    let cube = scrambled("F D2", Size::Two);
    let text: String =
        cube.colours().iter().map(|&at| ["x", ".", "y", "|", "z", "'"][usize::from(at)]).collect();
    assert_eq!(read(&text).write(), text);
}

#[test]
fn a_fault_in_a_layout_is_named() {
    let cube = cube_in(SCRAMBLE);
    let error = |text: &str| Entry::read(text, None, Size::Three).unwrap_err();
    let mut rows: Vec<String> = usual_net(&cube).lines().map(str::to_owned).collect();
    rows[4].pop();
    assert_eq!(error(&rows.join("\n")), InputError::NetRow { row: 5, found: 11, expected: 12 });

    let solved = Cube::solved(Size::Three);
    for more in [usual_net(&solved), solved.facelets(), "F D2".to_owned()] {
        assert_eq!(error(&format!("{}\n\n{more}", usual_net(&cube))), InputError::SeveralCubes);
    }
    assert_eq!(cube_in(&format!("{SCRAMBLE}\n{}", usual_net(&cube))), cube);

    let words = cells(&cube, WORDS).join(" ");
    assert_eq!(
        error(&format!("{words} red")),
        InputError::StickerCount { found: 55, puzzle: None }
    );
    let misspelt = read(&words.replacen("yellow", "yelow", 1)).check().unwrap_err();
    assert!(misspelt.cause.to_string().contains("8 yellow and 1 “yelow”"), "{misspelt}");
}

#[test]
fn pieces_in_reids_order_give_their_cube() {
    let edges = "UR UB UL UF DF DR DB DL FR FL BR BL";
    let after_u = format!("{edges} URB UBL ULF UFR DRF DFL DLB DBR");
    let after_f = "LF UR UB UL RF DR DB DL FU FD BR BL LFU URB UBL LDF RUF RFD DLB DBR";
    for (text, moves, size) in [
        (after_u.clone(), "U", Size::Three),
        (after_f.to_owned(), "F", Size::Three),
        (after_f.to_lowercase().replace(' ', ", "), "F", Size::Three),
        (format!("{:?}", Vec::from_iter(after_f.split(' '))), "F", Size::Three),
        (format!("{after_f} U L F R B D"), "F", Size::Three),
        (after_f[edges.len()..].to_owned(), "F", Size::Two),
    ] {
        assert_eq!(read(&text).stickers, scrambled(moves, size), "{text}");
    }

    let flipped = read(&after_u.replacen("UR", "RU", 1)).check().unwrap_err();
    assert_eq!(flipped.kind, FaultKind::FlippedEdge);
    let short = Entry::read(&after_u[3..], None, Size::Three);
    assert_eq!(short, Err(InputError::PieceCount { edges: 11, corners: 8 }));
    let in_threes = read("UFU FRR RRF DFD DBD BLL LLU BUB");
    assert_eq!(Cube::from_stickers(&in_threes.stickers), Some(cube_in("UFUFRRRRFDFDDBDBLLLLUBUB")));
}
