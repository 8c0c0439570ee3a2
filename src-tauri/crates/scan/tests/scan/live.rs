use untwist_cube::{Colour, Face, Size};
use untwist_render::differences;
use untwist_scan::{Known, LiveScan, Picture, Progress, Shades};

use crate::{Shoot, add, cube_of};

/// What comes of holding the cube still before the camera.
pub fn show(scan: &mut LiveScan, picture: &Picture) -> Progress {
    let view = scan.view_in(picture);
    let is_waiting = |progress: &Progress| matches!(progress, Progress::Unsteady);
    (0..12)
        .map(|_| scan.frame(view.as_ref()))
        .find(|progress| !is_waiting(progress))
        .unwrap_or(Progress::Unsteady)
}

#[test]
fn a_face_is_taken_once_and_only_when_it_is_steady() {
    let (mut shoot, mut scan) =
        (Shoot::random(Size::Three, 0), LiveScan::new(Shades::default(), None));
    let views = [Face::F, Face::R].map(|face| shoot.face(face, 0).view());
    for view in views.iter().cycle().take(12) {
        assert!(matches!(scan.frame(view.as_ref()), Progress::Unsteady));
    }
    assert!(matches!(show(&mut scan, &shoot.face(Face::F, 0)), Progress::Taken));
    assert!(matches!(show(&mut scan, &shoot.face(Face::F, 1)), Progress::NothingNew));
    let guide = scan.guide().unwrap();
    assert_eq!(guide.missing, 5);
    assert!(!guide.missing_centres.contains(&(Colour::Green as u8)));
}

#[test]
fn someone_who_turns_the_cube_as_guided_is_done_after_six_faces() {
    for seed in 0..6 {
        let size = Size::ALL[seed as usize % 2];
        let (start, mut scan) =
            (Shoot::random(size, seed).stickers, LiveScan::new(Shades::default(), None));
        let mut held = start;
        for missing in (1..6).rev() {
            assert!(
                matches!(show(&mut scan, &Shoot::of(held, seed).face(Face::F, 0)), Progress::Taken),
                "seed {seed}"
            );
            let guide = scan.guide().unwrap();
            assert_eq!(guide.missing, missing, "seed {seed}");
            assert!(
                guide
                    .colours
                    .iter()
                    .zip(held.colours())
                    .all(|(shown, &real)| shown.is_none_or(|shown| shown == real)),
                "seed {seed}: {guide:?} {held:?}"
            );
            held = held.after(&[guide.rotation.unwrap()]);
        }
        assert_eq!(
            cube_of(show(&mut scan, &Shoot::of(held, seed).face(Face::F, 0))),
            start,
            "seed {seed}"
        );
    }
}

#[test]
fn a_face_of_another_cube_is_dropped_and_the_rest_are_kept() {
    let (mut shoot, mut scan) =
        (Shoot::random(Size::Three, 0), LiveScan::new(Shades::default(), None));
    show(&mut scan, &Shoot::random(Size::Two, 0).face(Face::U, 0));
    show(&mut scan, &Shoot::random(Size::Three, 3).face(Face::U, 0));
    let outcomes = [Face::B, Face::L, Face::D, Face::F, Face::R]
        .map(|face| show(&mut scan, &shoot.face(face, 2)));
    assert!(outcomes.iter().any(|outcome| matches!(outcome, Progress::Misfit)), "{outcomes:?}");
    let mut again = Face::ALL.into_iter().map(|face| show(&mut scan, &shoot.face(face, 0)));
    assert_eq!(
        cube_of(again.find(|outcome| matches!(outcome, Progress::Done(_))).unwrap()),
        shoot.stickers
    );
}

#[test]
fn photos_of_two_corners_complete_a_scan() {
    let (mut shoot, mut scan) =
        (Shoot::random(Size::Three, 2), LiveScan::new(Shades::default(), None));
    let photos = shoot.two_corners();
    assert!(matches!(add(&mut scan, &photos[1..], 1), Progress::Taken));
    assert_eq!(scan.guide().unwrap().missing_centres, [0, 1, 2]);
    assert_eq!(differences(&cube_of(add(&mut scan, &photos[..1], 0)), &shoot.stickers), []);
}

#[test]
fn one_face_is_scanned_again_any_way_up_and_no_other_is_taken_for_it() {
    for size in Size::ALL {
        let mut shoot = Shoot::random(size, 3);
        let mut stickers = shoot.stickers;
        let wrong = size.per_face();
        stickers.colours_mut()[wrong] = (stickers.colours()[wrong] + 1) % 6;
        let mut scan = LiveScan::new(
            Shades::default(),
            Some(Known { stickers, unsure: vec![], face: Face::R }),
        );
        assert!(matches!(show(&mut scan, &shoot.face(Face::F, 0)), Progress::NothingNew));
        assert_eq!(cube_of(show(&mut scan, &shoot.face(Face::R, 3))), shoot.stickers);
    }
}
