use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Colour, Face, Orientation, Puzzle, Size, Stickers};
use untwist_render::{Placement, differences};
use untwist_scan::{
    Known, LiveScan, Picture, Progress, Reading, ScanError, Shades, guided_orientations,
};

use crate::live::show;
use crate::{Shoot, cube_of, read};

fn puzzles() -> [Puzzle; 2] {
    ["Pyraminx", "Skewb"].map(|name| Puzzle::named(name).unwrap())
}

fn shoot(puzzle: Puzzle, seed: u64) -> Shoot {
    Shoot::of(Stickers::random(puzzle, &mut ChaCha8Rng::seed_from_u64(seed)), seed)
}

fn held(shoot: &mut Shoot, orientation: Orientation) -> Placement {
    Placement::holding(shoot.stickers.puzzle(), orientation, &mut shoot.rng)
}

/// Each face, turned about the line of sight by so many more quarters than the one before.
fn faces(shoot: &mut Shoot, quarters: u8) -> Vec<Picture> {
    let puzzle = shoot.stickers.puzzle();
    let picture = |(orientation, at): (Orientation, u8)| {
        let placement = held(shoot, orientation).turned(at * quarters);
        shoot.picture(&placement)
    };
    guided_orientations(puzzle).into_iter().zip(0..).map(picture).collect()
}

#[test]
fn photos_in_any_order_and_any_way_up_tell_the_puzzle_and_give_its_stickers() {
    for (puzzle, seed) in puzzles().into_iter().cycle().zip(0..6) {
        let mut shoot = shoot(puzzle, seed);
        let mut photos = faces(&mut shoot, 1);
        photos.swap(0, 2);
        let reading = read(&photos).unwrap();
        assert_eq!((reading.size, &reading.unsure[..]), (puzzle, &[][..]), "seed {seed}");
        assert_eq!(differences(&reading.stickers, &shoot.stickers), [], "seed {seed}");
    }
}

#[test]
fn a_pyraminx_may_have_other_colours() {
    let usual = shoot(puzzles()[0], 3).stickers;
    let other = |at: usize| match Colour::ALL[usize::from(usual.colours()[at])] {
        Colour::Yellow => Colour::White as u8,
        Colour::Red => Colour::Orange as u8,
        same => same as u8,
    };
    let mut shoot = Shoot::of(Stickers::from_fn(usual.puzzle(), other), 3);
    assert_eq!(read(&faces(&mut shoot, 0)).unwrap().stickers, shoot.stickers);
}

#[test]
fn someone_who_turns_it_as_guided_shows_each_face_once() {
    for (puzzle, seed) in puzzles().into_iter().cycle().zip(0..4) {
        let (start, mut scan) =
            (shoot(puzzle, seed).stickers, LiveScan::new(Shades::default(), None));
        let mut now = start;
        for missing in (0..puzzle.face_count()).rev() {
            let mut shoot = Shoot::of(now, seed);
            let placement = held(&mut shoot, Orientation::usual(puzzle));
            let progress = show(&mut scan, &shoot.picture(&placement));
            if missing == 0 {
                assert_eq!(cube_of(progress), start, "seed {seed}");
                break;
            }
            let again = show(&mut scan, &shoot.picture(&placement.turned(1)));
            assert!(
                matches!((progress, again), (Progress::Taken, Progress::NothingNew)),
                "seed {seed}"
            );
            assert_eq!(scan.guide().unwrap().missing, missing, "seed {seed}");
            now = now.after(&[scan.guide().unwrap().rotation.unwrap()]);
        }
    }
}

#[test]
fn a_missing_face_a_foreign_one_and_a_cube_are_named() {
    for puzzle in puzzles() {
        let mut photos = faces(&mut shoot(puzzle, 0), 0);
        let error = read(&photos[1..]).unwrap_err();
        assert!(matches!(error, ScanError::MissingFaces { count: 1, .. }), "{error:?}");
        let asked = Reading::of_photos(&photos, Some(Size::Three.into()), &Shades::default(), None);
        assert_eq!(asked.map(drop), Err(ScanError::OtherSize(0, puzzle)));
        let cube = Shoot::random(Size::Three, 0).face(Face::F, 0);
        for foreign in [faces(&mut shoot(puzzle, 3), 0).remove(2), cube] {
            photos[2] = foreign;
            assert_eq!(read(&photos).map(drop), Err(ScanError::MixedCubes(vec![2])), "{puzzle}");
        }
    }
}

#[test]
fn mirrored_photos_are_asked_about_and_then_read_rightly() {
    for puzzle in puzzles() {
        let mut shoot = shoot(puzzle, 0);
        let placements =
            Vec::from_iter(guided_orientations(puzzle).into_iter().map(|it| held(&mut shoot, it)));
        let photos = Vec::from_iter(placements.iter().map(|it| shoot.mirrored(it)));
        let Err(ScanError::Mirrored(readings)) = read(&photos) else { panic!("{puzzle}") };
        assert_eq!(differences(&readings[0], &shoot.stickers), []);
    }
}

#[test]
fn a_flipped_edge_is_read_as_it_is_and_one_face_is_scanned_again() {
    let puzzle = puzzles()[0];
    let mut right = shoot(puzzle, 0);
    let (mut flipped, edge) = (right.stickers, &puzzle.model().orbits()[2].slots[0]);
    flipped.colours_mut().swap(edge[0], edge[1]);
    assert_eq!(read(&faces(&mut Shoot::of(flipped, 0), 0)).unwrap().stickers, flipped);

    let mut stickers = right.stickers;
    stickers.colours_mut()[10] = Colour::White as u8;
    let known = Known { stickers, unsure: vec![], face: Face::R };
    let (mut scan, photos) = (LiveScan::new(Shades::default(), Some(known)), faces(&mut right, 1));
    assert!(matches!(show(&mut scan, &photos[0]), Progress::NothingNew));
    assert_eq!(cube_of(show(&mut scan, &photos[1])), right.stickers);
}
