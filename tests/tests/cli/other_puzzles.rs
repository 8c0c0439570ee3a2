use serde_json::{Value, json};
use untwist_engine::cube::{Event, Move, Orientation, Palette, Puzzle, Stickers, notation};
use untwist_engine::{Engine, SolveOptions, read_entry};
use untwist_tests::{Studio, Untwist};

use crate::text;

fn after(moves: &str, puzzle: Puzzle) -> Stickers {
    Stickers::solved(puzzle).after(&notation::parse(moves, puzzle).unwrap())
}

#[test]
fn a_pyraminx_and_a_skewb_are_scrambled_checked_and_solved_in_the_fewest_moves() {
    let untwist = Untwist::default();
    for name in ["pyraminx", "skewb"] {
        let puzzle = Puzzle::named(name).unwrap();
        for drawn in untwist.json(&["scramble", "--puzzle", name, "--count", "3", "--seed", "1"], 0)
        {
            let (scramble, facelets) = (text(&drawn, "scramble"), text(&drawn, "facelets"));
            let solved = untwist.json(&["solve", scramble, "--puzzle", name], 0).remove(0);
            assert!(
                after(&format!("{scramble} {}", text(&solved, "solution")), puzzle).is_solved()
            );
            assert_eq!((&solved["optimal"], text(&solved, "facelets")), (&json!(true), facelets));
            assert_eq!(untwist.json(&["solve", facelets], 0), [solved]);
            assert_eq!(untwist.json(&["check", facelets], 0)[0]["puzzle"], name);
        }
    }
    let tips = untwist.json(&["solve", "u l'", "--puzzle", "Pyram"], 0).remove(0);
    assert_eq!((text(&tips, "solution"), &tips["note"]), ("u' l", &Value::Null));
    let words = untwist.run(&["solve", "R", "--puzzle", "skewb", "--words"]);
    assert!((words.stdout + &words.stderr).contains("the right centre goes to the bottom"));
    let file = b"Puzzle,Scramble\nskewb,R U\npyra,B r";
    let solved = untwist.run_with_input(&["solve", "--file", "-", "--json"], file).json();
    assert_eq!([0, 1].map(|at| text(&solved[at], "solution")), ["U' R'", "B' r'"]);
}

#[test]
fn photos_of_a_skewb_give_stickers_that_are_solved_as_it_is() {
    let (untwist, puzzle) = (Untwist::default(), Puzzle::named("skewb").unwrap());
    let stickers = after("R U' L B R' U L", puzzle);
    let mut studio = Studio::new(&Palette::colour_initials().write(&stickers));
    let photos = studio.guided_faces(puzzle);
    let scan = |flags: &[&str], code| {
        let photos = photos.iter().map(String::as_str);
        untwist
            .json(
                &Vec::from_iter(["scan"].into_iter().chain(photos).chain(flags.iter().copied())),
                code,
            )
            .remove(0)
    };
    let scanned = scan(&[], 0);
    assert_eq!((text(&scanned, "puzzle"), &scan(&["--puzzle", "skewb"], 0)), ("skewb", &scanned));
    let read = read_entry(text(&scanned, "colours"), None, None).unwrap();
    let solution = untwist.json(&["solve", text(&scanned, "facelets")], 0).remove(0);
    assert!(
        read.stickers
            .after(&notation::parse(text(&solution, "solution"), puzzle).unwrap())
            .is_solved()
    );
    assert!(
        stickers
            .in_every_orientation()
            .any(|it| Palette::colour_initials().write(&it) == read.write())
    );
    assert_eq!(scan(&["--faces"], 0)["faces"][0]["stickers"].as_array().unwrap().len(), 5);
    assert_eq!(scan(&["--puzzle", "pyraminx"], 1)["error"]["code"], "no_cube");
}

#[test]
fn what_another_puzzle_does_not_have_is_refused_by_name() {
    let untwist = Untwist::default();
    for (arguments, code) in [
        ("solve R++ --puzzle megaminx", "unsupported"),
        ("scan a.jpg --puzzle megaminx", "unsupported"),
        ("count --puzzle megaminx", "unsupported"),
        ("scramble --no-equal-neighbours --puzzle megaminx", "unsupported"),
        ("solve R --goal cross --puzzle skewb", "unsupported"),
        ("solve R --method beginner --puzzle skewb", "unsupported"),
        ("count --method tree --puzzle skewb", "unsupported"),
        ("count --rule diagonals --puzzle pyraminx", "unsupported"),
        ("solve F --puzzle pyraminx", "notation"),
        ("check GGGGGGGGGBBBBBBBBBRRRRRRRRRYYYYYYYY --puzzle pyraminx", "sticker_count"),
        ("check GGGGGGGGGBBBBBBBBBRRRRRRRRRYYYYYYYYG --puzzle pyraminx", "colour_count"),
    ] {
        let arguments = Vec::from_iter(arguments.split(' '));
        let error = untwist.json(&arguments, 1).remove(0)["error"].take();
        let is_named =
            text(&error, "message").to_lowercase().contains(arguments[arguments.len() - 1]);
        assert!(error["code"] == code && is_named, "{arguments:?}: {error}");
    }
    assert_eq!(untwist.run(&["solve", "R", "--size", "3", "--puzzle", "skewb"]).code, Some(2));
}

#[test]
fn each_event_has_scrambles_of_its_own_form() {
    let engine = Engine::new(None);
    for event in Event::ALL {
        let (puzzle, is_slow) = (event.puzzle(), event.id.starts_with("444"));
        let axis = |step: &Move| puzzle.definition().motion(*step).axis;
        let mut orientations = Vec::new();
        // With so many, an orientation is missed once in 15,000 seeds.
        let count = if event.id.ends_with("bf") { 300 } else { 60 };
        for index in 0..if is_slow { 3 } else { count } {
            let moves = engine.event_scramble(event, 7, index).unwrap();
            let (written, stickers) =
                (notation::write(&moves), Stickers::solved(puzzle).after(&moves));
            let turns = moves.iter().filter(|it| !it.is_tip()).count();
            let shortest =
                || engine.solve_exhaustively(&stickers, &SolveOptions::default()).unwrap().length;
            assert_eq!(untwist_engine::cube::algorithm::cancelled(&moves, puzzle), moves);
            assert!(!written.contains(['M', 'E', 'S']), "{event}: {written}");
            let holds = match event.id {
                "222" => turns == 11 && written.chars().all(|it| "RUF2' ".contains(it)),
                "pyram" => {
                    turns == 11 && moves.is_sorted_by_key(|it| it.is_tip()) && shortest() >= 6
                }
                "skewb" => turns == 11 && shortest() >= 7,
                "minx" => {
                    turns == 77
                        && moves.chunks(11).all(|line| line[9].turns() == 2 * line[10].turns())
                }
                "333fm" => {
                    let is_padded =
                        written.starts_with("R' U' F ") && written.ends_with(" R' U' F");
                    is_padded
                        && !written.contains('w')
                        && [2, turns - 4].iter().all(|&at| axis(&moves[at]) != axis(&moves[at + 1]))
                }
                "333" | "333oh" => turns <= 20 && !written.contains('w'),
                "555" | "666" | "777" => turns == 20 * (puzzle.cube_side().unwrap() - 2),
                _ => written.split(' ').rev().skip(2).all(|it| !it.contains(['x', 'y', 'z', '3'])),
            };
            assert!(holds, "{event}: {written}");
            let centres =
                Vec::from_iter(puzzle.model().centres().iter().map(|&at| stickers.colours()[at]));
            orientations.extend((!orientations.contains(&centres)).then_some(centres));
        }
        if ["333bf", "555bf"].contains(&event.id) {
            assert_eq!(orientations.len(), Orientation::all(puzzle).len(), "{event}");
        }
    }
    let untwist = Untwist::default();
    let drawn = || untwist.json(&["scramble", "--event", "333bf", "--seed", "1"], 0);
    assert_eq!(drawn(), drawn());
    assert_eq!(untwist.run(&["scramble", "--event", "sq1"]).code, Some(2));
}

#[test]
fn round_brackets_are_on_the_inverse_with_niss() {
    let untwist = Untwist::default();
    let solved = |flags: &[&str]| {
        untwist.json(&[&["apply", "F' (R U)", "--from", "R U F"], flags].concat(), 0)[0]["solved"]
            .clone()
    };
    assert_eq!([solved(&["--niss"]), solved(&[])], [true, false]);
    assert_eq!(untwist.json(&["apply", "R (U", "--niss"], 1)[0]["error"]["span"], json!([2, 3]));
}

#[test]
fn the_small_puzzles_are_counted_and_large_cubes_estimated() {
    let untwist = Untwist::default();
    let count = |arguments: &str| untwist.json(&Vec::from_iter(arguments.split(' ')), 0).remove(0);
    assert_eq!(count("count --puzzle pyraminx"), json!({ "count": "30352", "total": "75582720" }));
    let hardness = count("hardness --puzzle skewb");
    assert_eq!(
        hardness["no_equal_neighbours"],
        json!([0, 0, 0, 0, 0, 48, 540, 2478, 14988, 30136, 3360, 18])
    );

    let estimate = count("count --size 4 --method tree --seed 1");
    let [low, middle, high] = ["low", "estimate", "high"].map(|it| estimate[it].as_f64().unwrap());
    assert!(0.99 * middle < low && low < middle && middle < high && high < 1.01 * middle);
    let few = |threads| {
        count(&format!("count --size 7 --method tree --seed 1 --samples 9k --threads {threads}"))
    };
    assert_eq!((few(1), &few(2)["samples"]), (few(2), &json!(9000)));

    for which in ["--puzzle pyraminx", "--puzzle skewb", "--size 4"] {
        let drawn = count(&format!("scramble --no-equal-neighbours {which}"));
        let puzzle = read_entry(text(&drawn, "facelets"), None, None).unwrap().stickers.puzzle();
        let stickers = after(text(&drawn, "scramble"), puzzle);
        assert!(
            puzzle
                .model()
                .neighbours()
                .iter()
                .all(|&(one, other)| stickers.colours()[one] != stickers.colours()[other])
        );
    }
}
