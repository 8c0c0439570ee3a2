use proptest::prelude::*;
use untwist_cube::{Size, Stickers, infer_stickers, pieces};

use crate::{SCRAMBLE, any_cube, scrambled, seeded};

fn without(stickers: &Stickers, blanks: &[usize]) -> Vec<Option<u8>> {
    let colours = stickers.colours().iter().enumerate();
    colours.map(|(at, &colour)| (!blanks.contains(&at)).then_some(colour)).collect()
}

#[test]
fn two_stickers_of_a_corner_give_the_third() {
    let mut entered = vec![None; 54];
    (0..6).for_each(|face| entered[face * 9 + 4] = Some(face as u8));
    (entered[8], entered[9]) = (Some(3), Some(2));
    assert_eq!(infer_stickers(Size::Three, &entered), [(20, 1)]);
    // White beside yellow is no corner at all.
    entered[9] = Some(0);
    assert_eq!(infer_stickers(Size::Three, &entered), []);
}

#[test]
fn a_2x2_waits_until_its_corners_show_the_colour_scheme() {
    let mut entered = vec![None; 24];
    (entered[3], entered[4]) = (Some(0), Some(1));
    assert_eq!(infer_stickers(Size::Two, &entered), []);

    let cube = scrambled(SCRAMBLE, Size::Two);
    let mut inferred = infer_stickers(Size::Two, &without(&cube, &[12, 13, 14, 15]));
    inferred.sort_unstable();
    assert_eq!(inferred, [12, 13, 14, 15].map(|at| (at, cube.colours()[at])));
}

#[test]
fn twist_flip_and_parity_are_never_used() {
    for size in Size::ALL {
        let cube = scrambled(SCRAMBLE, size);
        let last_corner = pieces::corner_stickers(size)[0];
        assert_eq!(infer_stickers(size, &without(&cube, &last_corner)), []);
    }
    let last_edge = pieces::edge_stickers(Size::Three)[0];
    assert_eq!(
        infer_stickers(Size::Three, &without(&scrambled(SCRAMBLE, Size::Three), &last_edge)),
        []
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_inferred_is_true_in_any_scheme(
        cube in any_cube(),
        blanks in prop::collection::vec(0..54usize, 0..40),
        colours in Just(vec![0u8, 1, 2, 3, 4, 5]).prop_shuffle(),
    ) {
        let real = Stickers::from_fn(cube.size(), |at| colours[usize::from(cube.stickers().colours()[at])]);
        for (at, colour) in infer_stickers(cube.size(), &without(&real, &blanks)) {
            prop_assert!(blanks.contains(&at));
            prop_assert_eq!(colour, real.colours()[at]);
        }
    }
}
