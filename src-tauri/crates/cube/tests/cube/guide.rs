use untwist_cube::{Face, Move, Puzzle, Size, Stickers, Turn, grid, guide};

#[test]
fn the_tour_shows_each_face_exactly_as_it_lies_on_the_net() {
    for puzzle in Puzzle::all().filter(|puzzle| puzzle.face_count() == 6) {
        let stickers_of = |face: usize| puzzle.model().faces()[face].stickers.clone();
        let tour = guide::tour(puzzle);
        for visit in &tour {
            let seen = stickers_of(Face::F.index()).map(|at| visit.orientation.sticker(at));
            assert!(seen.eq(stickers_of(visit.face)));
        }
        let letters = |face: fn(&guide::Visit) -> Face| {
            String::from_iter(tour.iter().map(face).map(Face::letter))
        };
        assert_eq!(letters(|it| Face::ALL[it.face]), "FRBLUD");
        assert_eq!(letters(|it| it.orientation.face_on(Face::U)), "UUUUBF");
    }
    let pyraminx = guide::tour(Puzzle::named("pyraminx").unwrap());
    assert_eq!(Vec::from_iter(pyraminx.iter().map(|it| it.face)), [0, 1, 2, 3]);
}

#[test]
fn the_words_for_a_turn_say_where_its_stickers_go() {
    // The face that shows some of the front's colour, or of the top's, after the turn.
    let receives = |turn: Move, from: Face, to: Face| {
        let cube = Stickers::solved(Size::Three).after(&[turn]);
        cube.colours()[grid::stickers_of(Size::Three, to)].contains(&(from as u8))
    };
    for turn in Turn::ALL {
        let words = guide::how_to_make(turn).to_string();
        assert!(words.starts_with(&format!("Turn the {}", turn.face().name())), "{words}");
    }
    for turn in Size::Three
        .puzzle()
        .definition()
        .moves()
        .into_iter()
        .filter(|step| step.turns().abs() != 2 || !step.is_rotation())
    {
        let words = guide::how_to_make(turn).to_string();
        for (phrases, from, to) in [
            (&["to the left"][..], Face::F, Face::L),
            (&["to the right"], Face::F, Face::R),
            (&["away from you"], Face::U, Face::B),
            (&["towards you"], Face::U, Face::F),
            (&[" clockwise", "top goes right"], Face::U, Face::R),
            (&["anticlockwise", "top goes left"], Face::U, Face::L),
        ] {
            let says_so = phrases.iter().any(|phrase| words.ends_with(phrase));
            assert_eq!(says_so, receives(turn, from, to), "{turn}: {words}");
        }
    }
}

#[test]
fn every_move_has_its_own_words_and_reads_back_from_its_notation() {
    for (puzzle, count) in Puzzle::all().zip([27, 54, 90, 135, 189, 252]) {
        let moves = puzzle.definition().moves();
        let words = moves.iter().map(|&step| guide::how_to_make(step).to_string());
        assert_eq!(std::collections::HashSet::<_>::from_iter(words).len(), count);
        for step in moves {
            assert_eq!(untwist_cube::notation::parse(&step.to_string(), puzzle).unwrap(), [step]);
        }
    }
}
