//! Which of the user's colours pasted text loads in.

use untwist_api::draft::Draft;
use untwist_api::play::PlayCube;
use untwist_engine::cube::UserColour;
use untwist_engine::cube::{Colour, Entry, Size, notation};
use untwist_engine::words::{Language, message};

type Scheme = [UserColour; 6];

const USUAL_LOOKS: [u32; 6] = [0xF8F8F8, 0xC81E2D, 0x14A04B, 0xFFD500, 0xFF7A00, 0x0F55C8];

fn scheme(initials: &str, names: [&str; 6], looks: [u32; 6]) -> Scheme {
    std::array::from_fn(|at| {
        let [_, rgb @ ..] = looks[at].to_be_bytes();
        UserColour::new(initials.chars().nth(at).unwrap(), names[at], rgb)
    })
}

fn japanese() -> Scheme {
    let mut looks = USUAL_LOOKS;
    looks.swap(3, 5);
    scheme("WRGBOY", ["white", "red", "green", "blue", "orange", "yellow"], looks)
}

/// Four of its initials are face letters.
fn lemon() -> Scheme {
    scheme("WRDLOB", ["white", "red", "dark green", "lemon", "orange", "blue"], USUAL_LOOKS)
}

/// Its names say nothing in English, its colours are on other faces, and black stands for white.
fn german() -> Scheme {
    let [_, red, green, yellow, orange, blue] = USUAL_LOOKS;
    let names = ["Gelb", "Blau", "Rot", "Schwarz", "Grün", "Apfelsine"];
    scheme("GBRSÜA", names, [yellow, blue, red, 0x101010, green, orange])
}

fn schemes() -> [Scheme; 4] {
    let faces = ["brick", "lime", "dun", "fawn", "rose", "umber"];
    [japanese(), lemon(), german(), scheme("BLDFRU", faces, USUAL_LOOKS)]
}

/// A solved 2x2 with these symbols on its faces.
fn solved(symbols: &str) -> String {
    symbols.split(',').flat_map(|symbol| [symbol; 4]).collect::<Vec<_>>().join(" ")
}

fn slots(symbols: &str, scheme: &Scheme) -> [usize; 6] {
    let draft = Draft::from_text(&solved(symbols), Size::Three, scheme).unwrap();
    [0, 4, 8, 12, 16, 20].map(|at| draft.colours()[at].unwrap() as usize)
}

#[test]
fn a_scramble_and_face_letters_mean_the_same_under_every_scheme() {
    let moves = notation::parse("R U", Size::Three).unwrap();
    let expected = Draft::of(&PlayCube::solved(Size::Three).stickers().after(&moves));
    let facelets = expected.cube().unwrap().facelets();
    for scheme in schemes() {
        let initials = scheme.each_ref().map(|colour| colour.initial);
        for text in ["R U", &facelets, &facelets.to_lowercase()] {
            assert_eq!(Draft::from_text(text, Size::Three, &scheme).unwrap(), expected);
            assert_eq!(
                Draft::from_text(text, Size::Three, &UserColour::of_initials(initials)).unwrap(),
                expected
            );
            assert_eq!(
                Draft::of(
                    PlayCube::read(text, Size::Three, &UserColour::of_initials(initials))
                        .unwrap()
                        .stickers()
                ),
                expected
            );
        }
    }
}

#[test]
fn the_users_initials_and_names_mean_the_users_colours() {
    assert_eq!(slots("L,D,w,r,O,B", &lemon()), [3, 2, 0, 1, 4, 5]);
    assert_eq!(slots("Lemon,dark-green,white,red,orange,blue", &lemon()), [3, 2, 0, 1, 4, 5]);
    assert_eq!(slots("A,Ü,S,R,B,G", &german()), [5, 4, 3, 2, 1, 0]);
    assert_eq!(slots("apfelsine,grün,schwarz,rot,blau,gelb", &german()), [5, 4, 3, 2, 1, 0]);
}

#[test]
fn usual_initials_words_and_emoji_load_in_their_own_colours() {
    let usual = UserColour::of_initials(Colour::INITIALS);
    for symbols in [
        "Y,B,O,W,G,R",
        "yellow,blue,orange,white,green,red",
        "🟨,🟦,🟧,⬜,🟩,🟥",
        "🟡,🔵,🟠,⚫,🟢,🔴",
    ] {
        assert_eq!(slots(symbols, &usual), [3, 5, 4, 0, 2, 1], "{symbols}");
        assert_eq!(slots(symbols, &lemon()), [3, 5, 4, 0, 2, 1], "{symbols}");
        assert_eq!(slots(symbols, &japanese()), [5, 3, 4, 0, 2, 1], "{symbols}");
        assert_eq!(slots(symbols, &german()), [0, 1, 5, 3, 4, 2], "{symbols}");
    }
}

#[test]
fn what_the_simulator_writes_pastes_back_in_the_same_colours() {
    let moves = notation::parse("R U' x F2 y", Size::Two).unwrap();
    for scheme in schemes() {
        let own = scheme.each_ref().map(|colour| colour.name.as_str()).join(",");
        let usual = "yellow,blue,orange,white,green,red";
        for symbols in
            ["6,2,4,1,3,5", "Y,B,O,W,G,R", "🟨,🟦,🟧,⬜,🟩,🟥", "/,a,b,c,d,e", usual, &own]
        {
            let cube = PlayCube::read(&solved(symbols), Size::Two, &scheme).unwrap();
            assert_eq!(slots(symbols, &scheme)[0], usize::from(cube.stickers().colours()[0]));
            let turned = Draft::of(&cube.stickers().after(&moves));
            let copied =
                PlayCube::from_draft(&turned).unwrap().with_symbols(cube.symbols().into()).write();
            assert_eq!(Draft::from_text(&copied, Size::Two, &scheme).unwrap(), turned, "{symbols}");
        }
    }
}

#[test]
fn a_fault_names_the_slot_that_the_app_renames() {
    let error = PlayCube::read("WWWWRRRRGGGGBBBBOOOOYYYG", Size::Two, &japanese()).unwrap_err();
    assert!(error.to_string().contains("3 blue"), "{error}");
}

#[test]
fn colour_words_of_every_language_load_in_their_own_colours() {
    let usual = UserColour::of_initials(Colour::INITIALS);
    // Its names go against its looks, so only they can tell.
    let spanish = scheme(
        "ZNMVRB",
        ["Azul", "Naranja", "Amarillo", "Verde claro", "Rojo", "Blanco"],
        USUAL_LOOKS,
    );
    let spoken = Language::ALL.map(|language| {
        let name = |at: usize| language.say(&message!("colour", colour = Colour::ALL[at].name()));
        [3, 5, 4, 0, 2, 1].map(name).join(",")
    });
    let others =
        ["AMARILLA,Azul,anaranjado,blanca,verde,roja", "jaune,bleu,orange,blanc,vert,rouge"];
    for symbols in spoken.iter().map(String::as_str).chain(others) {
        assert_eq!(slots(symbols, &usual), [3, 5, 4, 0, 2, 1], "{symbols}");
        assert_eq!(slots(symbols, &lemon()), [3, 5, 4, 0, 2, 1], "{symbols}");
        assert_eq!(slots(symbols, &japanese()), [5, 3, 4, 0, 2, 1], "{symbols}");
        assert_eq!(slots(symbols, &german()), [0, 1, 5, 3, 4, 2], "{symbols}");
        assert_eq!(slots(symbols, &spanish), [2, 0, 1, 5, 3, 4], "{symbols}");
        // The command knows no scheme.
        let Entry { stickers, palette } = Entry::read(&solved(symbols), None, Size::Two).unwrap();
        let real = palette.real_colours(&stickers);
        assert_eq!([0, 4, 8, 12, 16, 20].map(|at| real[at].unwrap() as usize), [3, 5, 4, 0, 2, 1]);
    }
}
