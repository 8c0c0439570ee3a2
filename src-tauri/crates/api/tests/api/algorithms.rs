use serde_json::{Value, json};
use untwist_api::Colours;
use untwist_engine::cube::{Size, Stickers, notation};

use crate::{Window, wire};

fn after(moves: &str, size: Size) -> Colours {
    (&Stickers::solved(size).after(&notation::parse(moves, size).unwrap())).into()
}

#[test]
fn a_reading_has_places_counts_and_the_moves_before_a_mistake() {
    let folder = tempfile::tempdir().unwrap();
    let written = json!({ "puzzle": "3x3", "setUp": "R Q U", "solution": "x // 😀\nM2 R'\n" });
    let reading = json!(Window::open(folder.path()).api.read_algorithm(wire(written)).unwrap());
    let (set_up, solution) = (&reading["setUp"], &reading["solution"]);
    assert_eq!(
        json!([set_up["places"], set_up["problem"]["key"]]),
        json!([[[0, 1]], "notation-not-a-move"])
    );
    assert_eq!(
        json!(
            ["places", "lines", "halfTurns", "quarterTurns", "sliceTurns"].map(|it| &solution[it])
        ),
        json!([[[0, 1], [8, 10], [11, 13]], [0, 3, 0], 3, 5, 2])
    );
    assert_eq!(solution["steps"][2]["after"], json!(after("R x M2 R'", Size::Three)));
}

#[test]
fn a_cube_in_any_hold_is_shared_and_pasted_back_with_its_colours() {
    let folder = tempfile::tempdir().unwrap();
    let api = Window::open(folder.path()).api;
    let shade = json!({ "initial": "W", "name": "white", "rgb": [0, 0, 0] });
    for (size, moves) in [(Size::Two, "x L F2 D' y"), (Size::Three, "z M U2 r F")] {
        // Its solution ends solved, so the cube that it is about is the one before that.
        let end = after("y", size);
        let solution = format!("({moves})' y // back");
        let algorithm = api.algorithm_to(end, Some("R".into()), solution.clone()).unwrap();
        let shared = json!(api.share(algorithm.clone()).unwrap());
        assert_eq!(
            (&json!(algorithm)["solution"], &shared["colours"]),
            (&json!(solution), &json!(after(moves, size)))
        );
        for text in [&shared["text"], &shared["link"]] {
            let source = json!({ "kind": "text", "text": text, "puzzle": "3x3", "scheme": Value::from(vec![shade.clone(); 6]) });
            assert_eq!(
                json!(api.load_cube(wire(source)).unwrap())["review"]["colours"],
                shared["colours"]
            );
        }
        let pasted = api.pasted_algorithm(wire(shared["text"].clone()), wire(json!("3x3")));
        assert_eq!(pasted.unwrap(), Some(algorithm));
    }
}

#[test]
fn every_cube_has_one_shape_of_piece_and_is_scrambled_by_moves_that_it_can_share() {
    let folder = tempfile::tempdir().unwrap();
    let api = Window::open(folder.path()).api;
    for puzzle in untwist_engine::cube::Puzzle::cubes().map(|puzzle| json!(puzzle.name())) {
        let solid = json!(api.layout(wire(puzzle.clone())).unwrap())["solid"].take();
        assert_eq!(["bodies", "outlines"].map(|it| solid[it].as_array().unwrap().len()), [1, 1]);

        let source = json!({ "kind": "random", "puzzle": puzzle, "rule": null });
        let set_up = json!(api.set_up(wire(source)).unwrap());
        let (colours, scramble) = (&set_up["cube"]["colours"], set_up["scramble"].clone());
        let algorithm = api.algorithm_to(wire(colours.clone()), wire(scramble), String::new());
        assert_eq!(&json!(api.share(algorithm.unwrap()).unwrap())["colours"], colours);
        assert_eq!(set_up["cube"]["solved"], false);
    }
}
