use untwist_cube::{Face, Move, Size, Stickers, Turn, geometry, guide};

#[test]
fn each_pose_shows_its_face_exactly_as_it_lies_on_the_net() {
    for size in Size::ALL {
        let poses = guide::poses(size);
        let faces: String = poses.iter().map(|pose| pose.face.letter()).collect();
        assert_eq!(faces, "FRBLUD");
        for pose in &poses {
            let in_front = &pose.view[geometry::stickers_of(size, Face::F)];
            assert_eq!(in_front, geometry::stickers_of(size, pose.face).collect::<Vec<_>>());
        }
        let on_top: String = poses.iter().map(|pose| pose.face_on(Face::U).letter()).collect();
        assert_eq!(on_top, "UUUUBF");
    }
}

#[test]
fn the_words_for_a_turn_say_where_its_stickers_go() {
    // The face that shows some of the front's colour, or of the top's, after the turn.
    let receives = |turn: Move, from: Face, to: Face| {
        let cube = Stickers::solved(Size::Three).after(&[turn]);
        cube.colours()[geometry::stickers_of(Size::Three, to)].contains(&(from as u8))
    };
    for turn in Turn::ALL {
        let words = guide::how_to_make(turn).to_string();
        assert!(words.starts_with(&format!("Turn the {}", turn.face().name())), "{words}");
    }
    for turn in Move::all(Size::Three).filter(|step| step.quarters() != 2 || !step.is_rotation()) {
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
    for (size, count) in [(Size::Two, 27), (Size::Three, 54)] {
        let words: std::collections::HashSet<_> =
            Move::all(size).map(|step| guide::how_to_make(step).to_string()).collect();
        assert_eq!(words.len(), count);
        for step in Move::all(size) {
            assert_eq!(untwist_cube::notation::parse(&step.to_string(), size).unwrap(), [step]);
            assert_eq!(step.signed_quarters().rem_euclid(4) as u8, step.quarters());
        }
    }
}
