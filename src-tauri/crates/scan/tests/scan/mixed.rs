//! Photos that are not all of one cube in one state.

use rand::seq::SliceRandom;
use untwist_cube::{Face, Size, Turn};
use untwist_render::differences;
use untwist_scan::{Known, LiveScan, Progress, Remark, ScanError, Shades};

use crate::{Shoot, add, cube_of, read};

#[test]
fn a_photo_of_another_cube_is_named_at_each_place_in_any_order() {
    for size in Size::ALL {
        let (mut shoot, mut other) = (Shoot::random(size, 0), Shoot::random(size, 6));
        let (mut pictures, mut foreign) = (shoot.six_faces(), other.six_faces());
        for is_shuffled in [false, true] {
            if is_shuffled {
                pictures.shuffle(&mut shoot.rng);
            }
            for at in 0..6 {
                std::mem::swap(&mut pictures[at], &mut foreign[at]);
                let named = Err(ScanError::MixedCubes(vec![at]));
                assert_eq!(read(&pictures).map(drop), named, "{size:?} {is_shuffled}");
                std::mem::swap(&mut pictures[at], &mut foreign[at]);
            }
        }
        pictures.insert(2, foreign.remove(0));
        assert_eq!(read(&pictures).map(drop), Err(ScanError::MixedCubes(vec![2])), "{size:?}");
    }
}

#[test]
fn a_photo_that_is_only_turned_or_out_of_order_is_not_blamed() {
    for size in Size::ALL {
        let mut shoot = Shoot::random(size, 0);
        let mut pictures = shoot.six_faces();
        pictures[3] = shoot.face(Face::D, 1);
        assert_eq!(read(&pictures).unwrap().stickers, shoot.stickers);

        let mut scan = LiveScan::new(Shades::default(), None);
        let progress = [5, 3, 2, 4, 1, 0].map(|at| add(&mut scan, &pictures[at..=at], at));
        assert_eq!(scan.take_remarks(), [], "{size:?}");
        assert_eq!(differences(&cube_of(progress[5].clone()), &shoot.stickers), []);
    }
}

#[test]
fn a_layer_that_is_turned_between_photos_gives_no_cube() {
    for size in Size::ALL {
        let mut before = Shoot::random(size, 0);
        let turned = before.stickers.after(&[Turn::new(Face::U, 1).unwrap()]);
        let mut after = Shoot::of(turned, 0);
        let (mut pictures, mut later) = (before.six_faces(), after.six_faces());
        // Until the turn comes before the second photo, some side is seen as it no longer is.
        for first_after in (2..6).rev() {
            std::mem::swap(&mut pictures[first_after], &mut later[first_after]);
            let outcome = read(&pictures);
            assert!(matches!(outcome, Err(ScanError::MixedCubes(_))), "{first_after}: {outcome:?}");
        }
        let corners = [before.two_corners().remove(0), after.two_corners().remove(1)];
        assert_eq!(read(&corners).map(drop), Err(ScanError::MixedCubes(vec![0, 1])), "{size:?}");
    }
}

#[test]
fn in_a_live_scan_it_is_named_and_replaced_however_the_photos_come() {
    for size in Size::ALL {
        let mut shoot = Shoot::random(size, 0);
        let order = [Face::B, Face::D, Face::F, Face::L, Face::R, Face::U];
        let mut pictures = Vec::from(order.map(|face| shoot.face(face, 0)));
        let mut foreign = Shoot::random(size, 3).face(Face::F, 0);
        for (at, at_once) in [(0, 1), (1, 6), (2, 1), (2, 6), (2, 7), (3, 6), (4, 7), (5, 1)] {
            pictures.push(foreign);
            pictures.swap(at, 6);
            let (mut scan, mut remarks) = (LiveScan::new(Shades::default(), None), Vec::new());
            let mut progress = Progress::NoCube;
            for (lot, first) in pictures.chunks(at_once).zip((0..).step_by(at_once)) {
                assert!(!matches!(progress, Progress::Done(_)), "{size:?} {at} {at_once}");
                progress = add(&mut scan, lot, first);
                remarks.extend(scan.take_remarks());
            }
            remarks.retain(|remark| !matches!(remark, Remark::Suspects(_)));
            assert_eq!(remarks, [Remark::Foreign(at.to_string())], "{size:?} {at_once}");
            assert_eq!(differences(&cube_of(progress), &shoot.stickers), [], "{size:?} {at}");
            foreign = pictures.swap_remove(at);
        }
    }
}

#[test]
fn a_photo_that_a_live_scan_does_not_use_is_named() {
    let mut shoot = Shoot::random(Size::Three, 0);
    let pocket = Shoot::random(Size::Two, 0).face(Face::U, 0);
    let pictures = [pocket, shoot.face(Face::R, 0), shoot.face(Face::R, 1), shoot.face(Face::F, 0)];
    let mut scan = LiveScan::new(Shades::default(), None);
    add(&mut scan, &pictures, 0);
    let remarks = scan.take_remarks();
    assert!(
        matches!(&remarks[..], [Remark::Foreign(stray), Remark::Repeat(repeat)] if stray == "0" && repeat != "3"),
        "{remarks:?}"
    );
    assert_eq!(scan.guide().unwrap().missing, 4);

    let known = Known { stickers: shoot.stickers, unsure: vec![], face: Face::U };
    let mut scan = LiveScan::new(Shades::default(), Some(known));
    let foreign = Shoot::random(Size::Three, 3).face(Face::U, 0);
    assert!(matches!(add(&mut scan, &[foreign], 0), Progress::NothingNew));
    let remarks = scan.take_remarks();
    assert!(
        matches!(&remarks[..], [Remark::Foreign(name) | Remark::OtherSide(name)] if name == "0")
    );
}
