//! Pasted cubes, as the editor and the simulator take them.

use untwist_api::draft::Draft;
use untwist_api::play::PlayCube;
use untwist_engine::cube::{Colour, Size, UserColour};

#[test]
fn pasted_stickers_are_kept_even_when_no_cube_has_them() {
    let draft = Draft::from_text(
        "wwww rrrr gggg yyyy oooo bbbg",
        Size::Three,
        &UserColour::of_initials(Colour::INITIALS),
    )
    .unwrap();
    assert_eq!((draft.puzzle(), draft.colours()[23]), (Size::Two.puzzle(), Some(Colour::Green)));
    assert_eq!(draft.cube().unwrap_err().code(), "colour_count");
}

#[test]
fn a_stray_symbol_becomes_a_blank_wherever_it_is() {
    for solved in ["WWWWRRRRGGGGYYYYOOOOBBBB", "111122223333444455556666"] {
        let draft = Draft::from_text(
            &format!("?{}", &solved[1..]),
            Size::Two,
            &UserColour::of_initials(Colour::INITIALS),
        )
        .unwrap();
        assert_eq!(draft.cube().unwrap_err().to_string(), "One sticker is still without a colour.");
        assert_eq!(draft.with_inferred().cube().unwrap().facelets(), "UUUURRRRFFFFDDDDLLLLBBBB");
    }
}

#[test]
fn the_simulator_writes_a_cube_as_apply_does() {
    let written = |text: &str| {
        PlayCube::read(text, Size::Two, &UserColour::of_initials(Colour::INITIALS)).unwrap().write()
    };
    assert_eq!(
        written("R x"),
        untwist_engine::apply("R x", None, Some(Size::Two.puzzle())).unwrap().write()
    );
    for solved in ["yyyyooooggggwwwwrrrrbbbb", "555511113333222266664444"] {
        let stickers = untwist_engine::apply("R U y", Some(solved), None).unwrap().write();
        assert_eq!(written(&stickers), stickers);
    }
    let refused = PlayCube::read(
        "WWWWRRRRGGGGYYYYOOOOBBBG",
        Size::Two,
        &UserColour::of_initials(Colour::INITIALS),
    )
    .unwrap_err();
    assert_eq!(refused.code(), "colour_count");
}

#[test]
fn pasted_initials_mean_the_users_own_colours() {
    // This user's cube is blue where others are yellow, and the reverse, and purple for orange.
    let own = ['W', 'R', 'G', 'B', 'P', 'Y'];
    for text in ["wwww rrrr gggg bbbb pppp yyyy", "UUUURRRRFFFFDDDDLLLLBBBB", "R R'"] {
        let draft = Draft::from_text(text, Size::Two, &UserColour::of_initials(own)).unwrap();
        assert_eq!(draft, Draft::of(PlayCube::solved(Size::Two).stickers()), "{text}");
    }
}
