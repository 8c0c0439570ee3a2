//! Photos as a front camera saves them.

use untwist_cube::{Face, Size, Stickers};
use untwist_render::{Placement, differences};
use untwist_scan::{Known, LiveScan, Progress, Reading, ScanError, Shades};

use crate::{Shoot, add, cube_of, read};

/// The cube with red and orange exchanged, whose colours run as a mirror shows the usual ones.
fn other_way_round(stickers: &Stickers) -> Stickers {
    Stickers::from_fn(Size::of(stickers.puzzle()).unwrap(), |at| {
        [0, 4, 2, 3, 1, 5][usize::from(stickers.colours()[at])]
    })
}

#[test]
fn mirrored_photos_give_both_readings_until_that_is_settled() {
    for size in Size::ALL {
        let mut shoot = Shoot::random(size, 0);
        let pictures = shoot.mirrored_faces();
        let Err(ScanError::Mirrored(readings)) = read(&pictures) else { panic!("{size:?}") };
        let settled = [true, false].map(|answer| {
            Reading::of_photos(&pictures, None, &Shades::default(), Some(answer)).unwrap().stickers
        });
        assert_eq!((*readings, settled[0]), (settled, shoot.stickers));
        assert_ne!(differences(&settled[1], &shoot.stickers), []);
    }
}

#[test]
fn a_cube_whose_colours_run_the_other_way_is_asked_about_unless_they_are_the_users() {
    let stickers = other_way_round(&Shoot::random(Size::Three, 0).stickers);
    let mut shoot = Shoot::of(stickers, 0);
    let pictures = shoot.six_faces();
    assert!(matches!(read(&pictures), Err(ScanError::Mirrored(cubes)) if cubes[1] == stickers));

    let mut own = shoot.scene.build.shades;
    own.swap(1, 4);
    let scanned = |pictures| add(&mut LiveScan::new(Shades::of(own), None), pictures, 0);
    assert_eq!(cube_of(scanned(&pictures)), other_way_round(&stickers));
    let placements =
        [false, true].map(|is_opposite| Placement::corner(is_opposite, &mut shoot.rng));
    let corners = placements.map(|placement| shoot.mirrored(&placement));
    let Progress::Mirrored(readings) = scanned(&corners) else { panic!("it is not asked") };
    assert_eq!(readings[0].stickers, other_way_round(&stickers));
}

#[test]
fn a_face_that_is_scanned_again_may_be_mirrored() {
    let mut shoot = Shoot::random(Size::Three, 3);
    let known = Known { stickers: shoot.stickers, unsure: vec![9], face: Face::R };
    let mut scan = LiveScan::new(Shades::default(), Some(known));
    assert_eq!(cube_of(add(&mut scan, &shoot.mirrored_faces()[1..2], 0)), shoot.stickers);
}
