use proptest::prelude::*;
use untwist_cube::algorithm::{Algorithm, Rewrite, cycles, order};
use untwist_cube::{Puzzle, Stickers, notation};

use crate::{any_moves, scrambled, seeded, three, two};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn rewritten(rewrite: Rewrite, text: &str) -> String {
    rewrite.of(text, three()).unwrap()
}

fn algorithm(puzzle: Puzzle, set_up: &str, solution: &str) -> Algorithm {
    Algorithm { puzzle, set_up: set_up.into(), solution: solution.into() }
}

#[test]
fn each_move_has_its_place_and_a_group_has_those_that_it_adds() {
    let placed = notation::parse_placed("R’ // é\n[U, F2] x", three()).unwrap();
    let places = Vec::from_iter(placed.into_iter().map(|(_, place)| place));
    assert_eq!(places, [0..2, 9..10, 12..14, 8..15, 8..15, 16..17]);
}

#[test]
fn rewriting_keeps_lines_and_comments() {
    let text = "y R U // cross\n\n/* one\ntwo */ U [M, F2]\n";
    assert_eq!(
        [Rewrite::Invert, Rewrite::Mirror, Rewrite::Cancel].map(|it| rewritten(it, text)),
        [
            "F2 M F2 M' U' /* one\ntwo */\n\nU' R' y' // cross\n",
            "y' L' U' // cross\n\nU' M F2 M' F2 /* one\ntwo */\n",
            "y R U2 // cross\n\nM F2 M' F2 /* one\ntwo */\n",
        ]
    );
    assert_eq!(rewritten(Rewrite::Cancel, "F R L U U' R' L F"), "F L2 F");
}

#[test]
fn lines_and_comments_are_known_in_every_form_that_moves_are_read_in() {
    for end in ["\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
        let text = format!("R // one{end}U ／／ two{end}F");
        assert_eq!(rewritten(Rewrite::Invert, &text), "F'\nU' ／／ two\nR' // one");
        let shared = Algorithm::read(&format!("// set-up{end}R{end}// moves{end}U"), three());
        assert_eq!(shared, Some(algorithm(three(), "R", "U")));
        let link = |end| algorithm(three(), &format!("R // one{end}U’"), "").link();
        assert_eq!(link(end), link("\n"));
    }
    assert_eq!(rewritten(Rewrite::Invert, "https://alg.cubing.net/?alg=R_U&title=/*"), "U' R'");
}

#[test]
fn orders_are_the_published_ones() {
    let of = |text| order(&notation::parse(text, three()).unwrap(), three());
    assert_eq!(
        ["", "R", "R U", "R U'", "[R, U]", "R U2 D' B D'", "R y", T_PERM].map(of),
        [1, 4, 105, 63, 6, 1260, 1260, 2]
    );
}

#[test]
fn cycles_name_the_pieces_that_move_whatever_the_last_orientation() {
    let of = |text: &str, size| {
        let all = cycles(&notation::parse(text, size).unwrap(), size).into_iter();
        Vec::from_iter(all.map(|cycle| format!("{} {}", cycle.places.join(" "), cycle.turn)))
    };
    assert_eq!(of("U", three()), ["URF UFL ULB UBR 0", "UR UF UL UB 0"]);
    assert_eq!(of(&format!("{T_PERM} x"), three()), ["URF UBR 0", "UR UL 0"]);
    assert_eq!(of(&format!("{T_PERM} y"), two()), ["URF UBR 0"]);
    // The first half takes the corner's top sticker to the right, which is clockwise.
    assert_eq!(of("[[D', R']2, U]", three()), ["URF 1", "UBR 2"]);
}

#[test]
fn reconstructions_are_parted_as_people_write_them() {
    for text in [
        "Scramble: R U\nSolution: U' // first\nR'",
        "R U // scramble\nU' // first\nR'",
        "Scramble: R U\nfirst: U'\nR'",
        "Mezcla:\nR U\n\nU' // first\nR'",
        "Solution: U' // first\nR'\nScramble: R U",
        "https://alg.cubing.net/?type=alg&alg=U-_%2F%2F_first%0AR-",
        "/* Scramble */\r\nR U\r\n\r\n/* Solve */\r\nU' // first\r\nR'\r\n",
        "https://alg.cubing.net/?setup=R_U&alg=U-_%2F%2F_first%0AR-",
    ] {
        let meant = algorithm(three(), "R U", "U' // first\nR'");
        assert_eq!(Algorithm::read(text, three()), Some(meant), "{text}");
    }
    for text in ["R U // cross", "Scramble: R Q", "UUUURRRRFFFFDDDDLLLLBBBB"] {
        assert_eq!(Algorithm::read(text, three()), None, "{text}");
    }
}

#[test]
fn the_words_of_a_reconstruction_become_comments() {
    let text = "At last\nScramble: R U\nCross: U' // easy\nOLL: skip\nLL:\nR'";
    let solution = "U' // Cross: easy\n// OLL: skip\n// LL\nR'";
    let meant = algorithm(three(), "// At last\nR U", solution);
    assert_eq!(Algorithm::read(text, three()), Some(meant));
}

#[test]
fn a_scramble_that_is_added_to_either_part_replaces_the_set_up() {
    let rescrambled = |set_up, solution| algorithm(three(), set_up, solution).rescrambled();
    for (set_up, solution, left) in [
        ("R U", "Scramble: F D", ""),
        ("R U", "// 3x3 set-up\nF D", ""),
        ("R U", "U' // back\nScramble: F D", "U' // back"),
        ("R U", "U'\nScramble: F D\nSolution: D'", "D'"),
        ("R U\nScramble: F D", "U'", "U'"),
        ("Scramble: R UScramble: F D", "", ""),
    ] {
        let meant = algorithm(three(), "F D", left);
        assert_eq!(rescrambled(set_up, solution), Some(meant), "{set_up:?} {solution:?}");
    }
    for (set_up, solution) in
        [("Scramble: R", "U"), ("R", "Scramble:"), ("R", "U // my scramble: F")]
    {
        assert_eq!(rescrambled(set_up, solution), None, "{set_up:?} {solution:?}");
    }
}

#[test]
fn moves_that_are_not_kept_stay_as_comments() {
    assert_eq!(
        rewritten(Rewrite::KeepFirst(3), "R U // one\n[F, D] // two\nL"),
        "R U // one\nF // two // D F' D'\n// L"
    );
}

#[test]
fn a_link_of_comments_alone_is_read_back() {
    let notes = algorithm(two(), "// first", "// and then");
    assert_eq!(Algorithm::read(&notes.link().unwrap(), three()), Some(notes));
}

#[test]
fn a_link_leaves_out_a_part_that_has_nothing_in_it() {
    let link = |set_up| algorithm(three(), set_up, "R").link();
    assert_eq!(link("()"), link(""));
}

#[test]
fn a_link_has_only_what_twizzle_reads() {
    let alg = |text| {
        let link = algorithm(three(), "", text).link().unwrap();
        Algorithm::read(&link, two()).unwrap().solution
    };
    for kept in ["(r U2')3 [R: [U, M']] // a & b = 100%.", "x2\n\nRw"] {
        assert_eq!(alg(kept), kept);
    }
    assert_eq!(
        ["RUi", "R’ /* a */ U", "[r] U", "(R U)x3", "[R U] F"].map(alg),
        ["R U'", "R' U // a", "x U", "R U R U R U", "R U F"]
    );
    assert_eq!(
        ["R U'// a\n(F)2//b", "R: [U, F]", "[R: U, F] [D L]", "(R U)'2", "Cross: R", "R02"]
            .map(alg),
        ["R U' // a\n(F)2 //b", "R U F U' F' R'", "R U F U' F' R' D L", "U' R' U' R'", "R", "R2"]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn rewritten_moves_do_what_they_should(moves in any_moves()) {
        let after = |text: &str| scrambled(text, three());
        let undone = format!("{moves} {}", rewritten(Rewrite::Invert, &moves));
        prop_assert_eq!(after(&undone), after(""));
        prop_assert_eq!(rewritten(Rewrite::Cancel, undone.trim()), "");
        prop_assert_eq!(after(&rewritten(Rewrite::Cancel, &moves)), after(&moves));

        let in_mirror = |at: usize| {
            let model = three().model();
            model.sticker_at(model.stickers()[at].middle.reflect(untwist_cube::puzzle::Vec3::X)).unwrap()
        };
        let colour = |at| (in_mirror(9 * usize::from(after(&moves).colours()[in_mirror(at)])) / 9) as u8;
        prop_assert_eq!(after(&rewritten(Rewrite::Mirror, &moves)), Stickers::from_fn(three(), colour));
    }

    #[test]
    fn shared_text_and_links_give_the_same_back(
        puzzle in prop::sample::select(Vec::from_iter(Puzzle::cubes())),
        set_up in "([URF](2|')? ){0,9}[RU]",
        solution in "(([URFxy](2|')? ){1,5}(// [a-z&=%#+_.é-]{1,8})?\n){0,4}",
    ) {
        let shared = algorithm(puzzle, &set_up, solution.trim());
        for text in [shared.text(), shared.link().unwrap()] {
            prop_assert_eq!(Algorithm::read(&text, three()), Some(shared.clone()));
        }
    }
}
