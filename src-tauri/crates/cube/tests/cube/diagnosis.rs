use proptest::prelude::*;
use untwist_cube::{Cube, CubieCube, Entry, Fault, FaultKind, Palette, Size, Stickers, pieces};

use crate::{SCRAMBLE, any_cube, read, scrambled, seeded};

fn fault_of(stickers: Stickers) -> Fault {
    Entry { stickers, palette: Palette::colour_initials() }.check().unwrap_err()
}

fn solved_except(size: Size, change: impl Fn(&mut [u8])) -> Fault {
    let mut stickers = Stickers::solved(size);
    change(stickers.colours_mut());
    fault_of(stickers)
}

fn scrambled_except(size: Size, change: impl Fn(&mut CubieCube)) -> Fault {
    let mut pieces = *Cube::from_stickers(&scrambled(SCRAMBLE, size)).unwrap().cubies();
    change(&mut pieces);
    fault_of(pieces.stickers(size))
}

#[test]
fn a_wrong_sticker_is_named_marked_and_repaired() {
    let fault = solved_except(Size::Three, |colours| colours[18] = 1);
    assert_eq!(fault.kind, FaultKind::ColourCount);
    assert_eq!(
        fault.cause.to_string(),
        "A 3x3 has 9 stickers of each colour, but this one has 10 red and 8 green."
    );
    assert_eq!(fault.suspects, [18]);
    assert_eq!(
        fault.repairs[0].change.to_string(),
        "Change the top-left sticker of the front face from red to green."
    );
    assert_eq!(fault.repairs[0].stickers, Stickers::solved(Size::Three));
}

#[test]
fn a_seventh_symbol_is_a_wrong_sticker() {
    let entry = read("wwww rrrr gggg yyyy oooo bbib");
    let fault = entry.check().unwrap_err();
    assert_eq!((fault.kind, &fault.suspects[..]), (FaultKind::ColourCount, &[22][..]));
    assert_eq!(entry.palette.write(&fault.repairs[0].stickers), "wwwwrrrrggggyyyyoooobbbb");
}

#[test]
fn each_impossibility_has_its_own_kind_and_words() {
    let cases: [(&[_], _, _, &[usize]); 5] = [
        (&[(4, 10)], FaultKind::Centres, "top and right faces are each red", &[4, 13]),
        (
            &[(9, 20)],
            FaultKind::ImpossiblePiece,
            "top-front-right corner has white, green and red in mirrored order",
            &[8, 9, 20],
        ),
        (
            &[(7, 25)],
            FaultKind::ImpossiblePiece,
            "top-front edge has green twice",
            &[7, 19, 25, 28],
        ),
        (
            &[(10, 32)],
            FaultKind::ImpossiblePiece,
            "white and yellow, which belong on opposite sides",
            &[5, 10, 16, 32],
        ),
        (
            &[(10, 25)],
            FaultKind::DuplicatePiece,
            "white and green, but here it is the top-right edge and the top-front edge",
            &[5, 7, 10, 16, 19, 25, 28, 32],
        ),
    ];
    for (swaps, kind, words, suspects) in cases {
        let fault = solved_except(Size::Three, |colours| {
            swaps.iter().for_each(|&(a, b)| colours.swap(a, b))
        });
        assert_eq!((fault.kind, &fault.suspects[..]), (kind, suspects), "{}", fault.cause);
        assert!(fault.cause.to_string().contains(words), "{}", fault.cause.to_string());
        assert_eq!(fault.repairs[0].stickers, Stickers::solved(Size::Three));
    }
}

#[test]
fn a_mirrored_corner_of_a_2x2_is_blamed_alone_even_where_it_is_the_anchor() {
    for slot in pieces::corner_stickers(Size::Two) {
        let mut stickers = scrambled(SCRAMBLE, Size::Two);
        stickers.colours_mut().swap(slot[0], slot[1]);
        let mut expected = slot.to_vec();
        expected.sort_unstable();
        let fault = fault_of(stickers);
        assert_eq!((fault.kind, fault.suspects), (FaultKind::ImpossiblePiece, expected));
    }
}

#[test]
fn exchanged_centres_are_among_the_suspects() {
    let mut stickers = scrambled(SCRAMBLE, Size::Three);
    stickers.colours_mut().swap(4, 13);
    let fault = fault_of(stickers);
    assert!(fault.suspects.contains(&4) && fault.suspects.contains(&13));
    assert_eq!(fault.repairs[0].stickers, scrambled(SCRAMBLE, Size::Three));
}

#[test]
fn a_twisted_corner_comes_with_the_way_to_twist_it_back() {
    // Twisting the top-front-right corner clockwise takes its top sticker to the right face.
    let fault = solved_except(Size::Three, |c| (c[9], c[20], c[8]) = (c[8], c[9], c[20]));
    assert_eq!((fault.kind, &fault.suspects[..]), (FaultKind::TwistedCorner, &[8, 9, 20][..]));
    assert!(
        fault.cause.to_string().contains("a third of a turn anticlockwise"),
        "{}",
        fault.cause.to_string()
    );
    assert_eq!(
        fault.repairs[0].change.to_string(),
        "Twist the top-front-right corner anticlockwise."
    );

    for size in Size::ALL {
        let fault = scrambled_except(size, |pieces| pieces.twists[2] = (pieces.twists[2] + 2) % 3);
        assert!(fault.cause.to_string().contains("a third of a turn clockwise"), "{}", fault.cause);
    }
}

#[test]
fn the_first_broken_law_is_the_kind_and_every_one_has_its_cure() {
    let flip = |pieces: &mut CubieCube| pieces.flips[3] ^= 1;
    let swap = |pieces: &mut CubieCube| pieces.corners.swap(0, 5);
    let twist = |pieces: &mut CubieCube| pieces.twists[0] = (pieces.twists[0] + 1) % 3;
    assert_eq!(scrambled_except(Size::Three, swap).kind, FaultKind::SwappedPieces);
    let both = scrambled_except(Size::Three, |p| _ = (flip(p), swap(p)));
    assert_eq!(both.kind, FaultKind::FlippedEdge);
    let all = scrambled_except(Size::Three, |p| _ = (flip(p), swap(p), twist(p)));
    assert_eq!((all.kind, all.repairs.len()), (FaultKind::TwistedCorner, 5));
    for cure in ["twist any one corner", "any one edge", "two edges of the top layer"] {
        assert!(all.cause.to_string().contains(cure), "{}", all.cause.to_string());
    }
}

#[test]
fn the_message_admits_when_many_repairs_are_equally_likely() {
    let fault = scrambled_except(Size::Three, |pieces| pieces.edges.swap(0, 1));
    assert!(
        fault.cause.to_string().contains("36 repairs are equally likely"),
        "{}",
        fault.cause.to_string()
    );
    let plain = solved_except(Size::Three, |colours| colours.swap(10, 19));
    assert!(!plain.cause.to_string().contains("equally likely"), "{}", plain.cause.to_string());
}

#[test]
fn several_slips_at_once_are_repaired_too() {
    let meant = scrambled(SCRAMBLE, Size::Three);
    let back_and_bottom_upside_down = |colours: &mut [u8]| {
        colours[27..36].reverse();
        colours[45..54].reverse();
    };
    let in_net_order = |colours: &mut [u8]| {
        let faces = [0, 4, 2, 1, 5, 3].map(|face| colours[face * 9..][..9].to_vec());
        colours.copy_from_slice(&faces.concat());
    };
    let three_wrong = |colours: &mut [u8]| {
        [0, 25, 47].into_iter().for_each(|at| colours[at] = (colours[at] + 3) % 6)
    };
    let slips = [back_and_bottom_upside_down, in_net_order, three_wrong];
    for slip in slips {
        let mut entered = meant;
        slip(entered.colours_mut());
        let fault = fault_of(entered);
        assert!(fault.repairs.iter().any(|repair| repair.stickers == meant), "{fault:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_entered_has_suspects_and_only_solvable_repairs(
        cube in any_cube(),
        changes in prop::collection::vec((0..54usize, 0..54usize, prop::option::weighted(0.2, 0..8u8)), 1..8),
    ) {
        let mut stickers = cube.stickers();
        let count = cube.size().sticker_count();
        for (a, b, colour) in changes {
            match colour {
                Some(colour) => stickers.colours_mut()[a % count] = colour,
                None => stickers.colours_mut().swap(a % count, b % count),
            }
        }
        prop_assume!(Cube::from_stickers(&stickers).is_none());
        let fault = fault_of(stickers);
        prop_assert!(!fault.suspects.is_empty() && fault.repairs.len() <= 5, "{fault:?}");
        prop_assert!(fault.repairs.iter().all(|repair| Cube::from_stickers(&repair.stickers).is_some()));
    }
}
